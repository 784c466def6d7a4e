"""Settings to objects: the one place that names concrete classes.

Model libraries are imported only by the function that needs them, so that each node loads no more than its own.
"""

import time
import uuid
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.errors import needs_extra
from dybbt_ros.core.events import Scene
from dybbt_ros.core.loading.loader import Defaults, load_domain
from dybbt_ros.core.loading.watch import DomainWatch
from dybbt_ros.core.protocols import Adviser, Answerer, Decider, Embedder, LabelModel, Robot, Sight, Verifier
from dybbt_ros.core.resources import config_folder, domain_file
from dybbt_ros.core.settings import Settings
from dybbt_ros.dialog.activation import HOSTED, ActivationManager
from dybbt_ros.dialog.commands import NoRobot
from dybbt_ros.dialog.conversation import TOP, Conversation, Parts
from dybbt_ros.dialog.exchange import Exchange
from dybbt_ros.dialog.trust import Trust
from dybbt_ros.language.address import is_unfinished
from dybbt_ros.language.advice import ModelAdviser
from dybbt_ros.language.hints import captions, fixed_replies, vocabulary
from dybbt_ros.language.resource import Language, read_language
from dybbt_ros.language.spotter import Spotter
from dybbt_ros.language.understanding import Understander
from dybbt_ros.policies.dybbt.adapter import AdapterCard
from dybbt_ros.policies.dybbt.cognition import Cooccurrence, Visits
from dybbt_ros.policies.dybbt.memory import Memory
from dybbt_ros.policies.dybbt.meta import MetaController, Trigger
from dybbt_ros.policies.dybbt.stepwise import Stepwise
from dybbt_ros.policies.dybbt.system1 import System1, reader
from dybbt_ros.policies.dybbt.system2 import System2, model_proposer
from dybbt_ros.policies.finite_state import TASK, top_policy
from dybbt_ros.policies.hosted import hosted_policy
from dybbt_ros.policies.rules import Rules
from dybbt_ros.policies.task import TaskPolicy
from dybbt_ros.policies.visual.lessons import Lessons
from dybbt_ros.policies.visual.policy import VisualPolicy
from dybbt_ros.policies.visual.solver import Solver, best_move
from dybbt_ros.simulation.dialogs import rehearse
from dybbt_ros.verifier.calibration import Calibration, calibrate, fingerprint
from dybbt_ros.verifier.judge import Judge
from dybbt_ros.verifier.mapper import Mapper
from dybbt_ros.verifier.pipeline import ConstraintVerifier, FollowingVerifier
from dybbt_ros.verifier.respondent import Respondent
from dybbt_ros.verifier.witness import Witness

if TYPE_CHECKING:
    from dybbt_ros.models.listener import Listener
    from dybbt_ros.models.perceiver import Perceiver
    from dybbt_ros.models.synthesiser import PiperSynthesiser


def language(settings: Settings) -> Language:
    return read_language(Path(settings.language).expanduser()) if settings.language else read_language()


def watch(settings: Settings) -> DomainWatch:
    data, words = Path(settings.data).expanduser() if settings.data else None, language(settings)
    return load_domain(domain_file(settings.domain), Defaults(words.replies, words.vision), data)


def domain(settings: Settings) -> Domain:
    return watch(settings).domain


def conversation(
    domain: Domain,
    decider: Decider,
    verifier: Verifier | None = None,
    robot: Robot | None = None,
    sight: Sight = lambda: None,
    trust: Trust | None = None,
    matrix: Cooccurrence | None = None,
    words: Language | None = None,
    control: type[ActivationManager] = ActivationManager,
    solver: Solver = best_move,
) -> Conversation:
    known, lessons = matrix or _cooccurrence(domain), Lessons()

    def seen() -> Scene | None:
        return lessons.corrected(sight())

    return Conversation(
        Parts(
            domain,
            lambda tracker: {
                TOP: top_policy(),
                TASK: TaskPolicy(tracker, decider, known, verifier),
                "visual": VisualPolicy(seen, lessons, solver),
                **{HOSTED + name: hosted_policy(task) for name, task in domain.tasks.items() if task.policy},
            },
            words or read_language(),
            robot or NoRobot(),
            time.monotonic,
            lambda: uuid.uuid4().hex[:12],
            trust or Trust(),
            seen,
            control,
        )
    )


@lru_cache(1024)
def _cooccurrence(domain: Domain) -> Cooccurrence:
    return rehearse(conversation(domain, Rules(), matrix=Cooccurrence()))


def memory(settings: Settings) -> Memory | None:
    return Memory(settings.memory) if settings.learn else None


def trust(memory: Memory | None) -> Trust:
    return Trust(memory.hearings(), memory.keep_hearings) if memory else Trust()


def adapter(settings: Settings, memory: Memory | None = None) -> Path:
    """The one that is set, or else the one promoted last, or else the shipped one."""
    if settings.adapter:
        return Path(settings.adapter).expanduser()
    return (memory and memory.adapter()) or config_folder() / "adapter"


def system1(settings: Settings, folder: Path) -> Decider:
    from dybbt_ros.models.causal import CausalLabels, load_adapted
    from dybbt_ros.models.hub import choose_device

    card, device = AdapterCard.read(folder), choose_device(settings.device)
    model = CausalLabels(*load_adapted(card.base_model, folder), device, card.temperature, settings.fuse)
    return Stepwise(model) if card.encoding == 1 else System1(reader(model))


def frozen(settings: Settings, name: str) -> LabelModel:
    from dybbt_ros.models.causal import CausalLabels, load_base
    from dybbt_ros.models.hub import choose_device

    device = choose_device(settings.device)
    return CausalLabels(*load_base(name), device)


def system2(settings: Settings, base: str) -> System2:
    return System2(model_proposer(frozen(settings, settings.system2_model or base)))


def decider(settings: Settings, memory: Memory | None = None) -> Decider:
    if settings.policy == "rules":
        return Rules()
    folder = adapter(settings, memory)
    if settings.policy == "system1":
        return system1(settings, folder)
    card = AdapterCard.read(folder)
    if settings.policy == "system2":
        return system2(settings, card.base_model)
    visits = Visits(Counter(card.visits) + Counter(memory.visits() if memory else {}))
    fast, slow = system1(settings, folder), system2(settings, card.base_model)
    return MetaController(fast, slow, visits, Trigger(settings.tau, settings.kappa), memory.witness if memory else None)


@cache
def embedder(name: str) -> Embedder:
    from dybbt_ros.models.embedder import SentenceEmbedder

    return SentenceEmbedder(name)


@cache
def answerer(name: str) -> Answerer:
    from dybbt_ros.models.answerer import T5Answerer

    return T5Answerer(name)


def adviser(settings: Settings) -> Adviser:
    return ModelAdviser(answerer(settings.verifier_model), language(settings))


def exchange(settings: Settings, tables: DomainWatch, talk: Conversation, adviser: Adviser) -> Exchange:
    words, vectors = language(settings), embedder(settings.embedding_model)
    return Exchange(tables, talk, lambda domain: Understander(domain, words, vectors, datetime.now, adviser))


def calibration(settings: Settings) -> Calibration:
    """The shipped one, or for another model or language, one that is made once and kept."""
    from dybbt_ros.models.conversion import kept

    name, words = settings.verifier_model, language(settings)
    shipped = Calibration.model_validate_json((config_folder() / "judge.json").read_bytes())
    if shipped.fingerprint == (mark := fingerprint(name, words)):
        return shipped

    def make(file: Path) -> None:
        file.write_text(calibrate(name, Witness(answerer(name), words), words).model_dump_json(), encoding="utf-8")

    return Calibration.model_validate_json(kept("judge", mark, make).read_bytes())


def verifier(settings: Settings, domain: Domain, models: tuple[Answerer, Embedder] | None = None) -> ConstraintVerifier:
    model, vectors = models or (answerer(settings.verifier_model), embedder(settings.embedding_model))
    words, worth = language(settings), calibration(settings)
    respondent = Respondent(domain, words, model, vectors, worth.worth_proposing)
    mapper = Mapper(vectors, Spotter(domain, words, vectors, datetime.now))
    return ConstraintVerifier(domain, respondent, Judge(Witness(model, words), words, worth).examine, mapper.ground)


def following_verifier(settings: Settings, tables: DomainWatch) -> FollowingVerifier:
    return FollowingVerifier(lambda: tables.domain, partial(verifier, settings))


def listener(settings: Settings, domain: Domain) -> "Listener":
    with needs_extra("speech"):
        from dybbt_ros.models.listener import Listener
        from dybbt_ros.models.recogniser import WhisperRecogniser

    words, wake = language(settings), [settings.wake_phrase] * (settings.listen == "wake_phrase")
    recogniser = WhisperRecogniser(settings.speech_model, words.code, wake + vocabulary(domain))
    return Listener(recogniser, (settings.end_of_turn_s, settings.unfinished_s), partial(is_unfinished, words))


def perceiver(settings: Settings, domain: Domain) -> "Perceiver":
    with needs_extra("vision"):
        from dybbt_ros.models.detector import Detector
        from dybbt_ros.models.perceiver import Perceiver
    from dybbt_ros.models.hub import choose_device

    device, described = choose_device(settings.device), captions(domain, language(settings))
    things = [text for texts in described.get("kind", {}).values() for text in texts] + [*language(settings).things]
    if settings.detections_topic:
        return Perceiver(lambda _: [], settings.property_model, described, device)
    detector = Detector(settings.detector_model, things, language(settings).backgrounds, device)
    return Perceiver(detector.boxes, settings.property_model, described, device)


def synthesiser(settings: Settings, domain: Domain) -> "PiperSynthesiser":
    with needs_extra("voice"):
        from dybbt_ros.models.synthesiser import PiperSynthesiser

    return PiperSynthesiser(settings.voice_model, fixed_replies(domain, language(settings)))


def prefetch(settings: Settings) -> Iterator[str]:
    """Download every model, naming each first."""
    from dybbt_ros.models.conversion import converted
    from dybbt_ros.models.hub import MODEL_FILES, loading, voice_files

    names = [value for name, value in settings if name.endswith("_model") and value]
    names.insert(0, AdapterCard.read(adapter(settings)).base_model)
    for name in names:
        yield name
        place, files = voice_files(name) if name == settings.voice_model else (name, MODEL_FILES)
        with loading(name, files, place) as folder:
            if name in (settings.verifier_model, settings.speech_model):
                converted(name, folder)
    calibration(settings)
