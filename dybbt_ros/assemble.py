"""Settings to objects: the one place that names concrete classes.

Model libraries are imported only by the function that needs them, so that each node loads no more than its own.
"""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dybbt_ros import backends
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.errors import needs_extra
from dybbt_ros.core.events import Scene
from dybbt_ros.core.loading.loader import Defaults, load_domain
from dybbt_ros.core.loading.watch import DomainWatch
from dybbt_ros.core.protocols import Adviser, Answerer, Decider, Embedder, Robot, Sight, Verifier
from dybbt_ros.core.resources import config_folder, domain_file
from dybbt_ros.core.settings import Settings
from dybbt_ros.dialog.activation import HOSTED, VISUAL, ActivationManager, Policy
from dybbt_ros.dialog.commands import Commands
from dybbt_ros.dialog.conversation import TOP, Conversation, Parts
from dybbt_ros.dialog.exchange import Exchange
from dybbt_ros.dialog.robots import NoRobot
from dybbt_ros.dialog.traces import Tracer
from dybbt_ros.dialog.tracker import Tracker
from dybbt_ros.dialog.trust import Trust
from dybbt_ros.language.address import is_unfinished, is_urgent
from dybbt_ros.language.advice import ModelAdviser
from dybbt_ros.language.hints import captions, fixed_replies, vocabulary
from dybbt_ros.language.resource import Language, read_language
from dybbt_ros.language.spotter import Spotter
from dybbt_ros.language.understanding import Models, Understander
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
from dybbt_ros.verifier.sharing import Share, SharedVerifier
from dybbt_ros.verifier.witness import Witness

if TYPE_CHECKING:
    from dybbt_ros.models.listener import Listener
    from dybbt_ros.models.perceiver import Perceiver
    from dybbt_ros.models.synthesiser import PiperSynthesiser

_MATRICES: dict[str, Cooccurrence] = {}


def language(settings: Settings) -> Language:
    return read_language(Path(settings.language).expanduser()) if settings.language else read_language()


def watch(settings: Settings) -> DomainWatch:
    data, words = Path(settings.data).expanduser() if settings.data else None, language(settings)
    defaults = Defaults(words.replies, words.vision, words.words["summary_rows"])
    return load_domain(domain_file(settings.domain), defaults, data)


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
    lessons, shared = Lessons(), SharedVerifier(verifier) if verifier else None

    def seen() -> Scene | None:
        return lessons.corrected(sight())

    def policies(tracker: Tracker) -> dict[str, Policy[Any]]:
        return {
            TOP: top_policy(),
            TASK: TaskPolicy(
                tracker, decider, matrix or _cooccurrence(tracker.domain), Share(shared) if shared else None
            ),
            VISUAL: VisualPolicy(seen, lessons, solver),
            **_hosted(tracker.domain),
        }

    commands, trusted = Commands(robot or NoRobot()), trust or Trust()
    return Conversation(
        Parts(domain, policies, words or read_language(), commands, time.monotonic, _new_id, trusted, seen, control)
    )


def _new_id() -> str:
    return os.urandom(6).hex()


def _hosted(domain: Domain) -> dict[str, Policy[Any]]:
    return {HOSTED + name: hosted_policy(task) for name, task in domain.tasks.items() if task.policy}


def _cooccurrence(domain: Domain) -> Cooccurrence:
    """Tables that reload leave it as it was."""
    if domain.outline not in _MATRICES:
        _MATRICES[domain.outline] = rehearse(conversation(domain, Rules(), matrix=Cooccurrence()))
    return _MATRICES[domain.outline]


def trust(memory: Memory | None) -> Trust:
    return Trust(memory.hearings(), memory.keep_hearings) if memory else Trust()


def system1(settings: Settings, folder: Path) -> Decider:
    model = backends.adapted(settings, folder)
    return Stepwise(model) if AdapterCard.read(folder).encoding == 1 else System1(reader(model))


def system2(settings: Settings, base: str) -> System2:
    return System2(model_proposer(backends.deliberate(settings, base)))


def decider(settings: Settings, memory: Memory | None = None) -> Decider:
    if settings.policy == "rules":
        return Rules()
    folder = backends.adapter(settings, memory)
    if settings.policy == "system1":
        return system1(settings, folder)
    card = AdapterCard.read(folder)
    if settings.policy == "system2":
        return system2(settings, card.base_model)
    visits = Visits(Counter(card.visits) + Counter(memory.visits() if memory else {}))
    fast, slow = system1(settings, folder), system2(settings, card.base_model)
    return MetaController(fast, slow, visits, Trigger(settings.tau, settings.kappa), memory.witness if memory else None)


def adviser(settings: Settings) -> Adviser:
    return ModelAdviser(backends.answerer(settings), language(settings))


def language_models(settings: Settings, adviser: Adviser | None = None) -> Models:
    return Models(backends.embedder(settings.embedding_model), backends.reader(settings.reader), adviser)


def exchange(
    settings: Settings,
    tables: DomainWatch,
    talk: Conversation,
    adviser: Adviser | None,
    now: Callable[[], datetime] = datetime.now,
) -> Exchange:
    words, models = language(settings), language_models(settings, adviser)
    tables.checks.append(_hosted)
    return Exchange(tables, talk, lambda domain: Understander(domain, words, models, now))


def tracer(settings: Settings, exchange: Exchange) -> Tracer | None:
    if not settings.trace:
        return None
    parts, data = exchange.conversation.parts, settings.data and str(Path(settings.data).expanduser().absolute())
    found = Tracer(
        Path(settings.trace).expanduser(), str(exchange.watch.file.absolute()), data, parts.trust, parts.sight
    )
    exchange.witness = found.record
    return found


def calibration(settings: Settings) -> Calibration:
    """The shipped one, or for another model or language, one that is made once and kept."""
    from dybbt_ros.models.conversion import kept

    name, words = backends.answerer_name(settings), language(settings)
    shipped = Calibration.model_validate_json((config_folder() / "judge.json").read_bytes())
    if shipped.fingerprint == (mark := fingerprint(name, words)):
        return shipped

    def make(file: Path) -> None:
        file.write_text(
            calibrate(name, Witness(backends.answerer(settings), words), words).model_dump_json(), encoding="utf-8"
        )

    return Calibration.model_validate_json(kept("judge", mark, make).read_bytes())


def verifier(settings: Settings, domain: Domain, models: tuple[Answerer, Embedder] | None = None) -> ConstraintVerifier:
    model, vectors = models or (backends.answerer(settings), backends.embedder(settings.embedding_model))
    words, worth = language(settings), calibration(settings)
    respondent = Respondent(domain, words, model, vectors, worth.worth_proposing)
    mapper = Mapper(vectors, Spotter(domain, words, vectors, datetime.now))
    return ConstraintVerifier(domain, respondent, Judge(Witness(model, words), words, worth).examine, mapper.ground)


def following_verifier(settings: Settings, tables: DomainWatch) -> FollowingVerifier:
    return FollowingVerifier(lambda: tables.domain, partial(verifier, settings))


def hints(settings: Settings, domain: Domain) -> list[str]:
    """The words that the recogniser leans towards."""
    return [settings.wake_phrase] * (settings.listen == "wake_phrase") + vocabulary(domain)


def listener(settings: Settings, domain: Domain) -> "Listener":
    with needs_extra("speech"):
        from dybbt_ros.models.listener import Endings, Listener
        from dybbt_ros.models.recogniser import WhisperRecogniser

    words = language(settings)
    recogniser = WhisperRecogniser(settings.speech_model, words.code, hints(settings, domain))
    pauses_s = settings.end_of_turn_s, settings.unfinished_s
    endings = Endings(*pauses_s, partial(is_unfinished, words), partial(is_urgent, words))
    return Listener(recogniser, endings, settings.echo_cancelled)


def perceiver(settings: Settings, domain: Domain) -> "Perceiver":
    with needs_extra("vision"):
        from dybbt_ros.models.detector import Detector
        from dybbt_ros.models.perceiver import Perceiver
    from dybbt_ros.models.pretrained import choose_device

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


def models_used(settings: Settings) -> dict[str, tuple[str, Sequence[str]]]:
    """Each model that these settings need on this machine, with where it is and its files there."""
    from dybbt_ros.models.hub import MODEL_FILES, voice_files
    from dybbt_ros.models.tagger import ReaderCard

    unused = {"verifier_model": settings.server_url, "server_model": not settings.starts_server}
    names = [value for name, value in settings if name.endswith("_model") and value and not unused.get(name)]
    names.insert(0, AdapterCard.read(backends.adapter(settings)).base_model)
    names.append(ReaderCard.read(backends.reader_folder(settings.reader)).base_model)
    return {name: voice_files(name) if name == settings.voice_model else (name, MODEL_FILES) for name in names}


def prefetch(settings: Settings) -> Iterator[str]:
    """Download and convert every model, naming each first."""
    from dybbt_ros.models.conversion import converted
    from dybbt_ros.models.hub import loading

    for name, (place, files) in models_used(settings).items():
        yield name
        with loading(name, files, place) as folder:
            if name == settings.speech_model or (name == settings.verifier_model and not settings.server_url):
                converted(name, folder)
    backends.embedder(settings.embedding_model)
    backends.reader(settings.reader)
    backends.adapted(settings.without_server(), backends.adapter(settings))
    calibration(settings)
