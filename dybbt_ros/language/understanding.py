"""Text to acts with confidences, from the domain file alone."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple

from dybbt_ros.core.acts import CERTAIN, Act, Heard
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.events import Hypothesis
from dybbt_ros.core.protocols import Adviser, Embedder
from dybbt_ros.language.address import is_about_others
from dybbt_ros.language.advice import Consultation
from dybbt_ros.language.answers import picks
from dybbt_ros.language.context import Context
from dybbt_ros.language.leftovers import Leftovers
from dybbt_ros.language.meanings import Meanings
from dybbt_ros.language.mentions import Mention
from dybbt_ros.language.phrases import Phrase, Phrases
from dybbt_ros.language.reading.clauses import TAKING_BACK, Kind
from dybbt_ros.language.reading.consent import AGREES, Consent
from dybbt_ros.language.reading.endings import Endings
from dybbt_ros.language.reading.reader import LONGEST_UTTERANCE, Reader
from dybbt_ros.language.reading.situation import Asked
from dybbt_ros.language.reading.stops import Stops
from dybbt_ros.language.reading.turn import ReadTurn
from dybbt_ros.language.reading.unused import Unused
from dybbt_ros.language.reading.vocabulary import Vocabulary
from dybbt_ros.language.resource import Language
from dybbt_ros.language.roles import Roles
from dybbt_ros.language.routing import EXPLICIT, Router
from dybbt_ros.language.sentence import Sentence
from dybbt_ros.language.sight import SightReader
from dybbt_ros.language.spotter import Spotter
from dybbt_ros.language.task_reader import Knowledge, TaskReader
from dybbt_ros.language.work import about_the_work

MOST_HYPOTHESES = 10
PLAIN = 0.7  # wording that asks for a task, whatever else is said with it
LONGEST_ENDING = 4  # words; more are dictated text, whatever they say
ASIDES = ("repeat", "help", "human", "bye")  # these give way to a request in the same breath
STOP, READ_BACK = Heard(Act("stop")), Heard(Act("unused"))


class Models(NamedTuple):
    embedder: Embedder
    reader: Reader
    adviser: Adviser | None = None


class Understanding(NamedTuple):
    heard: list[Heard]
    by: str  # fast, model, or fallback if the model was wanted and did not answer


class Understander:
    def __init__(self, domain: Domain, language: Language, models: Models, now: Callable[[], datetime]) -> None:
        self._domain, self._language, (embedder, self._reader, self._adviser) = domain, language, models
        self._spotter, self._phrases = Spotter(domain, language, embedder, now), Phrases(domain, language)
        leftovers, router = Leftovers(domain, language, embedder, self._spotter), Router(domain, language, embedder)
        self._known = Knowledge(domain, router, leftovers, Roles(language))
        self._sight, self._meanings = SightReader(domain, language), Meanings(language, embedder)
        self._vocabulary = Vocabulary(domain, language, self._reader)
        self._endings = Endings(domain, router, self._vocabulary)
        self.stops = Stops(language, self._reader, self._vocabulary)

    def stop(self, hypotheses: Sequence[Hypothesis], context: Context, halted: bool = False) -> Understanding | None:
        """The acts of a turn that halts the robot, or has `halted` it already; None for any other turn."""
        if not (halted or self.stops.halts(hypotheses, context)):
            return None
        text = hypotheses[0].text
        if len(text) > LONGEST_UTTERANCE or self.stops.is_bare(text):
            return Understanding([STOP], "fast")
        return Understanding(self._with_a_stop(self._turn(text, context)), "fast")

    def understand(self, hypotheses: Sequence[Hypothesis], context: Context, consult: bool = True) -> Understanding:
        """The best hypothesis gives the acts. The others add their weight to those, and rival values."""
        if any(len(text) > LONGEST_UTTERANCE for text, _ in hypotheses):
            raise InputError(f"An utterance may have at most {LONGEST_UTTERANCE} characters.")
        confidences: dict[Act, float] = defaultdict(float)
        model = Consultation(self._adviser if consult else None)
        for rank, (text, weight) in enumerate(hypotheses[:MOST_HYPOTHESES]):
            stated = {act[:3] for act in confidences if act.intent in ("inform", "request")}
            for act, confidence in dict(self._read(text, context, Consultation(None) if rank else model)).items():
                if not rank or act in confidences or (act[:3] in stated and self._is_valid(act)):
                    confidences[act] += confidence * min(max(weight, 0.0), 1.0)
        return Understanding([Heard(act, min(total, CERTAIN)) for act, total in confidences.items()], model.outcome)

    def is_about_others(self, text: str) -> bool:
        return is_about_others(self._language, text)

    def is_aside(self, text: str, context: Context) -> bool:
        """In a conversation: talk about others that neither answers nor asks anything."""
        if context.situation.asked == Asked.TEXT or not self.is_about_others(text):
            return False
        return not self._turn(text, context).surely(Kind.ORDER, Kind.ANSWER, Kind.QUESTION, Kind.YES, Kind.NO)

    def _is_valid(self, act: Act) -> bool:
        slot = self._domain.tasks[act.task].slots.get(act.slot) if act.task in self._domain.tasks else None
        return slot is None or slot.canonical(act.value) is not None

    def _turn(self, text: str, context: Context) -> ReadTurn:
        return ReadTurn.of(Sentence(text, self._language), context, self._reader.read(text, context.situation))

    def _read(self, text: str, context: Context, model: Consultation) -> list[Heard]:
        if not text.strip():
            return []
        turn = self._turn(text, context)
        if order := about_the_work(turn.sentence, context):
            return [Heard(Act(order))]
        if quoted := self._with_quoted_text(turn.sentence, context, model):
            return quoted
        consent = Consent(self._domain, turn)
        mentions = consent.real_mentions(self._mentions(turn.sentence, context))
        taken = {position for mention in mentions for position in mention.span}
        clauses = turn.sentence.clauses(taken)
        phrases = self._phrases.find(turn.sentence, clauses, taken)
        if dictated := self._dictated(turn, mentions, phrases):
            return dictated
        self._endings.yield_to_tasks(turn, mentions)
        if whole := self._whole_turn(turn, mentions, phrases, model):
            return whole
        mentions = self._endings.rule_out(turn, mentions)
        heard = self._requests(turn, (mentions, clauses, phrases), consent, model)
        if any(act.intent in ASIDES for act, _ in heard):
            return heard
        unused = Unused((self._domain, self._vocabulary), turn, mentions, heard).acts()
        return (heard or [Heard(Act("unknown"))]) + unused + [Heard(Act("unanswered"))] * consent.unanswered

    def _mentions(self, sentence: Sentence, context: Context) -> list[Mention]:
        current = self._domain.tasks.get(context.current)
        mentions = [*picks(sentence, current, context)] if current and not context.visual else []
        if not context.visual or self._plainly_asks(sentence, sentence.whole, EXPLICIT):
            mentions += self._sight.pointed_out(sentence)
        return sorted(mentions + self._spotter.mentions(sentence, context), key=lambda found: found.span.start)

    def _with_quoted_text(self, sentence: Sentence, context: Context, model: Consultation) -> list[Heard]:
        """In "leave a note saying...", the words before the cue are the request, and those after it its text."""
        cues = [cue for cue in sentence.find(self._language.words["text_cues"]) if cue.stop < len(sentence.words)]
        if not cues or context.situation.asked == Asked.TEXT:
            return []
        cue = min(cues, key=lambda span: span.start)
        heard = self._read(sentence.original(range(cue.start)), context, model)
        tasks = [act.task for act, _ in heard if act.task in self._domain.tasks] or context.open_tasks[-1:]
        slots = [
            (task, name) for task in tasks for name, s in self._domain.tasks[task].slots.items() if s.type == "text"
        ]
        if not slots or any(act.intent in ("stop", "cancel", "prohibit") for act, _ in heard):
            return []
        text = Heard(Act("inform", *slots[0], sentence.original(sentence.whole[cue.stop :])))
        return [*(item for item in heard if item.act.task or item.act.intent == "unused"), text]

    def _dictated(self, turn: ReadTurn, mentions: Sequence[Mention], phrases: Sequence[Phrase]) -> list[Heard]:
        """Asked for free text, the whole turn is the answer, unless it is only a stop, a cancel or a set phrase."""
        sentence, context = turn.sentence, turn.context
        ends = turn.only(Kind.STOP, Kind.CANCEL) and len(turn.positions(Kind.STOP, Kind.CANCEL)) <= LONGEST_ENDING
        if context.situation.asked != Asked.TEXT or ends:
            return []
        if phrases and not mentions and not sentence.content(sentence.whole):
            return []
        asked = next(act for act in reversed(context.said) if act.intent == "request")
        return [Heard(Act("inform", asked.task, asked.slot, sentence.text.strip()))]

    def _whole_turn(
        self, turn: ReadTurn, mentions: Sequence[Mention], phrases: Sequence[Phrase], model: Consultation
    ) -> list[Heard]:
        """The acts of a turn that stops, ends or resumes something, or that calls for help."""
        sentence, context = turn.sentence, turn.context
        if restart := next((phrase for phrase in reversed(phrases) if phrase.intent == "restart"), None):
            return [Heard(Act("restart")), *self._fresh_request(sentence, restart.clause, model)]
        set_phrase = any(phrase.intent in (*ASIDES, "skip", "dontcare") for phrase in phrases)
        if set_phrase and not (mentions or sentence.content(sentence.whole)):
            return []
        if turn.surely(Kind.STOP) or (Kind.STOP in turn.kinds and not mentions):
            return self._with_a_stop(turn)
        if ending := self._endings.find(turn, mentions):
            return [Heard(ending[0]), *self._fresh_request(sentence, ending[1], model)]
        held = {value for values in context.values.values() for value in values.values()}
        if any(held.isdisjoint(reading.value for reading in mention.readings) for mention in mentions):
            return []
        if turn.surely(Kind.HELP) and not self._plainly_asks(sentence, sentence.whole):
            return [Heard(Act("human"))]
        if Kind.WAIT in turn.kinds and turn.only(Kind.WAIT, Kind.DOUBT):
            return [Heard(Act("hold_on"))]
        if (
            turn.surely(Kind.GO_ON)
            and turn.kinds.isdisjoint(TAKING_BACK | {Kind.ORDER, Kind.ANSWER})
            and not context.open_tasks[1:]
        ):
            sure = context.situation.asked != Asked.GO_ON or turn.agrees >= AGREES
            return [Heard(Act("go_on"))] * (sure and context.situation.asked not in (Asked.READ_BACK, Asked.YES_NO))
        return []

    def _with_a_stop(self, turn: ReadTurn) -> list[Heard]:
        """A stop may also give something up, call for help, or bring a request. That request is always read back."""
        sentence, context = turn.sentence, turn.context
        if about_the_work(sentence, context) == "replace":
            return [STOP, Heard(Act("replace"))]
        endings = [self._endings.act(turn, part) for part in turn.surely(Kind.CANCEL, Kind.CANCEL_NAMED)]
        acts = [act for act in endings if not act.value or act.value in (*context.running, *context.open_tasks)][-1:]
        acts += [Act("human")] * bool(turn.surely(Kind.HELP))
        rest = ", ".join(map(turn.quote, turn.spans(Kind.ORDER, Kind.ANSWER, Kind.CONDITION)))
        asks = turn.spans(Kind.ORDER, Kind.ANSWER) and not acts[1:] and len(rest) < len(sentence.text)
        heard = self._read(rest, context, Consultation(None)) if asks else []
        request = [item for item in heard if item.act.task or (item.act.intent == "unused" and item.act.value)]
        return [STOP, *map(Heard, acts), *([*request, READ_BACK] if any(act.task for act, _ in request) else ())]

    def _requests(
        self,
        turn: ReadTurn,
        found: tuple[list[Mention], list[range], list[Phrase]],
        consent: Consent,
        model: Consultation,
    ) -> list[Heard]:
        """What a turn says about tasks and the scene, with its yes, no and set phrases."""
        (mentions, clauses, phrases), sentence, context = found, turn.sentence, turn.context
        intents = consent.intents(phrases, mentions)
        if not any(mention.seen for mention in mentions) and (visual := self._sight.acts(sentence, context, mentions)):
            return [Heard(act) for act in (*(Act(i) for i in intents if i == "negate"), *visual)]
        aside = not mentions and next((intent for intent in ASIDES if intent in intents), "")
        reader = TaskReader(self._known, (sentence, context, Consultation(None) if aside else model), mentions)
        heard = reader.acts(clauses, phrases, intents)
        heard += [Heard(Act("remark", value=text)) for text in consent.reasons if not mentions]
        if aside and intents and not self._plainly_asks(sentence, sentence.whole):
            return [Heard(Act(aside))]
        agrees = "affirm" in intents and consent.stands(heard)
        if not (agrees or any(act.task for act, _ in heard)) and (meant := self._meant(sentence, clauses, model)):
            return [Heard(Act(meant))]
        return [Heard(Act(intent)) for intent in self._general(sentence, intents, heard, agrees)] + heard

    def _fresh_request(self, sentence: Sentence, ending: range, model: Consultation) -> list[Heard]:
        """As in "forget that, take me to the lift"."""
        rest = range(ending.stop, len(sentence.words))
        if not self._plainly_asks(sentence, rest):
            return []
        heard = self._read(sentence.original(rest).lstrip(" ,.;!"), Context(), model)
        return [item for item in heard if item.act.task or item.act.intent == "unused"]

    def _plainly_asks(self, sentence: Sentence, span: range, least: float = PLAIN) -> bool:
        return bool(sentence.content(span)) and max(self._known.router.wording(sentence, span, ()).values()) >= least

    def _meant(self, sentence: Sentence, clauses: Sequence[range], model: Consultation) -> str:
        wordy = [clause for clause in clauses if sentence.content(clause)][-2:]
        return next(filter(None, (self._meanings.intent(sentence.original(c), model) for c in reversed(wordy))), "")

    def _general(self, sentence: Sentence, intents: list[str], heard: Sequence[Heard], agrees: bool) -> list[str]:
        """Words such as "actually" and "yes, but" before a value are a no."""
        words = self._language.words
        states = any(act.intent == "inform" and act.slot for act, _ in heard)
        hedged = "affirm" in intents and any(sentence.free(span) for span in sentence.find(words["hedges"]))
        corrects = states and (hedged or any(sentence.free(span) for span in sentence.find(words["corrections"])))
        dropped = {"dontcare", *((*ASIDES, "skip") if any(act.task for act, _ in heard) else ())}
        dropped |= set() if agrees and not corrects else {"affirm"}
        return list(dict.fromkeys([*(intent for intent in intents if intent not in dropped), *["negate"] * corrects]))
