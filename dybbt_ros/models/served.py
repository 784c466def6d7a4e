"""The roles of a model on a server. No reply is trusted: each must keep to the constraint that it was given."""

import json
import math
import re
import sys
import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Annotated, Any, TypeVar

import numpy as np
from pydantic import BaseModel, Field, ValidationError

from dybbt_ros.core.errors import ModelError, ServerError
from dybbt_ros.models.labels import REMEMBERED_PROMPTS, Labels
from dybbt_ros.models.server import Server

CHAT = "/v1/chat/completions"
# Every request starts alike, so the server computes that part once.
ROLE = {"role": "system", "content": "You help a service robot. Answer each question with a few words at most."}
FEW_WORDS, LONGEST_ANSWER = "[A-Za-z0-9][A-Za-z0-9 ]{0,39}", 8
TOP, UNLIKELY = 20, -30.0  # tokens listed, and the least log-probability that counts
PROBE = ("Say good morning.", ("xq7", "zv3"))  # no model would give these answers unforced
FIRST_REPLY_S = 120.0  # a server may still be compiling

Parsed = TypeVar("Parsed")


class _Token(BaseModel):
    token: str
    logprob: Annotated[float, Field(le=0.001)]


class ServedModel:
    """It answers for the verifier, for hard sentences and, through a `Thinker`, for System 2."""

    def __init__(self, server: Server, name: str) -> None:
        self.server, self.name = server, name

    def connect(self, wait_s: float) -> None:
        """Wait for the server, and make sure that it has the model and enforces constraints."""
        require(self.server, self.name, "Set server_model to one of them.", wait_s)
        [reply] = self.server.post(CHAT, [self._choosing(*PROBE) | {"max_tokens": 4}], FIRST_REPLY_S)
        if parse(self.server, _text, reply) not in PROBE[1]:
            raise ModelError(f"The model server at {self.server.url} ignores constraints. Use vLLM or llama.cpp.")
        self.server.watch()

    def log_chances(self, questions: Sequence[str], answers: Sequence[str]) -> list[list[float]]:
        """An answer is told by its first token."""
        replies = self.server.post(CHAT, [self._choosing(question, answers) for question in questions])
        return [parse(self.server, lambda choice: _chances(choice, answers), reply) for reply in replies]

    def write(self, questions: Sequence[str]) -> list[str]:
        constraint = {"structured_outputs": {"regex": FEW_WORDS}, "grammar": f"root ::= {FEW_WORDS}"}
        replies = self.server.post(CHAT, [self._asking(text, LONGEST_ANSWER) | constraint for text in questions])
        return [parse(self.server, _few_words, reply) for reply in replies]

    def thought(self, prompt: str, tokens: int) -> str:
        """Its thinking, cut off at the budget. A model with no think mode has none."""
        body = self._asking(prompt, tokens) | {"chat_template_kwargs": {"enable_thinking": True}, "stop": ["</think>"]}
        return parse(self.server, _thinking, self.server.post(CHAT, [body])[0])

    def _asking(self, question: str, tokens: int) -> dict[str, Any]:
        # A chat template's markers, such as <|im_start|>, must not come from a user.
        messages = [ROLE, {"role": "user", "content": question.replace("<", "(").replace(">", ")")}]
        options = {"max_tokens": tokens, "temperature": 0, "chat_template_kwargs": {"enable_thinking": False}}
        return {"model": self.name, "messages": messages, **options}

    def _choosing(self, question: str, answers: Sequence[str]) -> dict[str, Any]:
        """vLLM reads `structured_outputs`, and llama.cpp `grammar`. Each ignores the other."""
        grammar = f"root ::= {' | '.join(map(json.dumps, answers))}"
        constraint = {"structured_outputs": {"choice": list(answers)}, "grammar": grammar}
        return self._asking(question, 1) | constraint | {"logprobs": True, "top_logprobs": TOP}


class Thinker:
    """System 2's model. Its prompts hold nothing of the user's, so each is thought through only once."""

    def __init__(self, model: ServedModel, tokens: int) -> None:
        self._model, self._tokens = model, tokens if tokens and model.thought(PROBE[0], 4) else 0
        self._remembered = lru_cache(REMEMBERED_PROMPTS)(self._deliberate)

    def probabilities(self, prompt: str, labels: Sequence[str]) -> list[float]:
        return self._remembered(prompt, tuple(label.strip() for label in labels))

    def _deliberate(self, prompt: str, labels: tuple[str, ...]) -> list[float]:
        notes = self._model.thought(prompt, self._tokens).removeprefix("<think>") if self._tokens else ""
        return [math.exp(chance) for chance in self._model.log_chances([f"{notes}\n\n{prompt}".lstrip()], labels)[0]]


class ServedAdapter(Labels):
    """System 1, as a LoRA adapter that vLLM holds beside its base."""

    def __init__(self, server: Server, name: str, temperature: float) -> None:
        super().__init__(name, temperature)
        self._server = server
        require(server, name, "Start it with `dybbt serve`, given the same adapter.")

    def tokens(self, label: str) -> Sequence[int]:
        [reply] = self._server.post("/tokenize", [{"model": self._name, "prompt": label, "add_special_tokens": False}])
        return parse(self._server, lambda found: list(map(int, found["tokens"])), reply, whole=True)

    def logits(self, prompt: str, ids: tuple[int, ...]) -> Sequence[float]:
        def read(choice: Any) -> list[float]:
            listed = choice["logprobs"]["top_logprobs"][0]
            return [_Token(token="", logprob=listed[f"token_id:{number}"]).logprob for number in ids]

        body = {"model": self._name, "prompt": prompt, "max_tokens": 1, "temperature": 0, "logprobs": len(ids)}
        body |= {"logprob_token_ids": ids, "return_tokens_as_token_ids": True}
        return parse(self._server, read, self._server.post("/v1/completions", [body])[0])


def require(server: Server, name: str, fix: str, wait_s: float = 0.0) -> None:
    deadline, told = time.monotonic() + wait_s, False
    while True:
        try:
            listed = server.models()
            break
        except ServerError as error:
            if time.monotonic() > deadline or "status 4" in str(error):
                raise ModelError(f"{error} The model '{name}' is needed from it.") from error
            if not told:
                print(f"Waiting for the model server at {server.url}.", file=sys.stderr, flush=True)
            told = True
            time.sleep(0.5)
    if name not in listed:
        raise ModelError(f"The model server at {server.url} has no '{name}', only {', '.join(listed[:5])}. {fix}")


def parse(server: Server, read: Callable[[Any], Parsed], reply: Any, whole: bool = False) -> Parsed:
    try:
        return read(reply if whole else reply["choices"][0])
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, ValidationError) as error:
        raise server.fault("sent a reply that does not keep to what was asked") from error


def _text(choice: Any) -> str:
    return str.strip(choice["message"]["content"])


def _few_words(choice: Any) -> str:
    if not re.fullmatch(FEW_WORDS, text := _text(choice)):
        raise ValueError
    return text


def _thinking(choice: Any) -> str:
    message = choice["message"]
    if parted := message.get("reasoning") or message.get("reasoning_content"):
        return f"<think>{parted}"
    return text if (text := str.lstrip(message["content"] or "")).startswith("<think>") else ""


def _chances(choice: Any, answers: Sequence[str]) -> list[float]:
    """A token counts for the one answer that it begins. An answer with none is less likely than all those listed."""
    if not (text := _text(choice)) or not any(answer.startswith(text) for answer in answers):
        raise ValueError
    listed = [_Token.model_validate(token) for token in choice["logprobs"]["content"][0]["top_logprobs"]]
    found = np.full(len(answers), max(min(token.logprob for token in listed) - 1, UNLIKELY))
    for token in listed:
        begun = [n for n, answer in enumerate(answers) if answer.casefold().startswith(token.token.strip().casefold())]
        if len(begun) == 1:
            found[begun[0]] = np.logaddexp(found[begun[0]], token.logprob)
    chances: list[float] = (found - np.logaddexp.reduce(found)).tolist()
    return chances
