"""The respondent proposes explicit and implicit constraints for the slots that the user has not filled."""

from collections.abc import Iterator, Sequence
from functools import cache

from dybbt_ros.core.domain import Domain, Slot, Task
from dybbt_ros.core.events import DialogState
from dybbt_ros.core.protocols import Answerer, Embedder
from dybbt_ros.core.text import fill
from dybbt_ros.language.counts import parties
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence
from dybbt_ros.verifier.calibration import sigmoid
from dybbt_ros.verifier.carrying import Carrier
from dybbt_ros.verifier.claims import Claim, implied
from dybbt_ros.verifier.record import Record
from dybbt_ros.verifier.witness import Witness

LATELY = 5  # turns
FEW_VALUES = 4  # each of so few is tried; for a longer list the model writes one
MOST_PAIRS = 6  # of a remark and a slot, the most alike first; this bounds the work for one state
RELEVANT, RELEVANT_TO_A_LIST = 0.1, 0.35  # the least cosine between a remark and a claim


class Respondent:
    def __init__(self, domain: Domain, language: Language, model: Answerer, embedder: Embedder, least: float) -> None:
        """`least` is the belief, in log-odds, at which a claim is worth proposing."""
        self._domain, self._language, self._model, self._embedder, self._least = (
            domain,
            language,
            model,
            embedder,
            least,
        )
        self._witness, self._record = Witness(model, language), Record(domain, language)
        self._claim_vectors = cache(embedder.embed)  # only of the domain's own words

    def propose(self, state: DialogState) -> list[Claim]:
        """For one slot, the claim to be preferred comes first."""
        task = self._domain.tasks[state.task]
        held = {value.slot: value for value in state.values if value.task == task.name}
        empty = [slot for name, slot in task.slots.items() if name not in held or held[name].evidence]
        claims: list[Claim] = []
        if state.reference and (things := self._record.things(state)):
            stated = {task.slots[name]: v.value for name, v in held.items() if name in task.slots and not v.evidence}
            lately = [Sentence(text, self._language) for speaker, text in state.turns[-LATELY:] if speaker == "user"]
            between = any(sentence.places("both") for sentence in lately)
            claims += Carrier(Sentence(state.reference, self._language), things, empty, stated, between).claims()
        unspoken = [slot for slot in empty if slot.name not in held or held[slot.name].evidence in state.remarks]
        return [*claims, *self._parties(state, unspoken), *self._implicit(task, state.remarks, unspoken, set(held))]

    def _parties(self, state: DialogState, empty: Sequence[Slot]) -> Iterator[Claim]:
        """Travelling alone implies a room for one."""
        for slot in filter(self._language.counts_people, empty):
            for remark in reversed(state.remarks):
                sentence = Sentence(remark, self._language)
                if not sentence.find(self._language.words["negators"]):
                    yield from (Claim(slot.label, sentence.original(span), remark) for span, _ in parties(sentence))

    def _implicit(self, task: Task, remarks: Sequence[str], empty: Sequence[Slot], held: set[str]) -> list[Claim]:
        """The values that a remark makes believable: the latest remark's first, and then the likeliest.

        Where an empty slot comes to the same as a no, a no is proposed only against an earlier yes.
        """
        claims = [
            claim for remark, slot in self._pairs(task, remarks, empty) for claim in self._candidates(slot, remark)
        ]
        open_to_no = {slot.label for slot in empty if slot.name in held or slot.default or not slot.optional}
        claims.sort(key=lambda claim: remarks.index(claim.evidence))
        first = {claim.topic: claim.evidence for claim in reversed(claims)}
        claims = [c for c in claims if not c.denial or c.topic in open_to_no or c.evidence != first[c.topic]]
        beliefs = zip(self._witness.beliefs(self._language.claims.propose, claims), claims, strict=True)
        claims = [
            claim._replace(confidence=float(sigmoid(belief))) for belief, claim in beliefs if belief > self._bar(claim)
        ]
        open_to_no |= {claim.topic for claim in claims if not claim.denial}
        claims = [claim for claim in claims if claim.topic in open_to_no]
        return sorted(claims, key=lambda claim: (-remarks.index(claim.evidence), -claim.confidence))

    def _pairs(self, task: Task, remarks: Sequence[str], empty: Sequence[Slot]) -> list[tuple[str, Slot]]:
        """What a task must be told, such as where to go, is asked for and not guessed."""
        slots = [
            slot
            for slot in empty
            if slot.type == "boolean"
            or (
                slot.values
                and (slot.optional or slot.default)
                and not task.names_its_row(slot)
                and slot.values[0][0].isalpha()
            )
        ]
        if not (slots and remarks):
            return []
        said, scored = self._embedder.embed([f"{remark}. {self._background(remark)}" for remark in remarks]), []
        for slot in slots:
            few = len(slot.values) <= FEW_VALUES
            texts = (
                [implied(slot, value, "", self._language).statement for value in slot.values] if few else slot.values
            )
            cosines = (said @ self._claim_vectors(tuple(dict.fromkeys(texts[:64]))).T).max(1)
            least = RELEVANT if slot.type == "boolean" else RELEVANT_TO_A_LIST if not few else 2 * RELEVANT
            scored += [
                (cosine, remark, slot) for cosine, remark in zip(cosines, remarks, strict=True) if cosine > least
            ]
        return [pair[1:] for pair in sorted(scored, key=lambda pair: -pair[0])[:MOST_PAIRS]]

    def _candidates(self, slot: Slot, remark: str) -> list[Claim]:
        values: Sequence[str] = slot.values
        if len(values) > FEW_VALUES:
            values = self._model.write([fill(self._language.claims.open, {"evidence": remark, "label": slot.label})])
        known = self._background(remark)
        return [implied(slot, value, remark, self._language)._replace(background=known) for value in values]

    def _bar(self, claim: Claim) -> float:
        """Small models overlook a "not", so a remark with one must make its claim likelier than not."""
        denies = Sentence(claim.evidence, self._language).find(self._language.words["negators"])
        return max(self._least, 0.0) if denies else self._least

    def _background(self, remark: str) -> str:
        sentence, words = Sentence(remark, self._language), self._language.words
        if sentence.find(words["negators"] | words["bygone"]):
            return ""
        return ". ".join(fact for fact, signs in self._language.claims.background.items() if sentence.find(signs))
