"""Settings to objects: the one place that names concrete classes.

Model libraries are imported only by the function that needs them, so that each node loads no more than its own.
"""

import time
import uuid
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.errors import needs_extra
from dybbt_ros.core.loading.loader import load_domain
from dybbt_ros.core.protocols import Decider, Embedder, Robot, Verifier
from dybbt_ros.core.resources import config_folder, domain_file
from dybbt_ros.core.settings import Settings
from dybbt_ros.dialog.commands import NoRobot
from dybbt_ros.dialog.conversation import TOP, Conversation, Parts, Sight
from dybbt_ros.language.hints import captions, vocabulary
from dybbt_ros.language.phraser import Phraser
from dybbt_ros.language.resource import english
from dybbt_ros.language.understanding import Understander
from dybbt_ros.policies.dybbt.adapter import AdapterCard
from dybbt_ros.policies.dybbt.cognition import Cooccurrence, Visits
from dybbt_ros.policies.dybbt.meta import MetaController
from dybbt_ros.policies.dybbt.system1 import System1
from dybbt_ros.policies.dybbt.system2 import System2
from dybbt_ros.policies.finite_state import TASK, top_policy
from dybbt_ros.policies.rules import Rules
from dybbt_ros.policies.task import TaskPolicy
from dybbt_ros.policies.visual.policy import VisualPolicy
from dybbt_ros.simulation.dialogs import rehearse
from dybbt_ros.verifier.judge import Judge
from dybbt_ros.verifier.mapper import Mapper
from dybbt_ros.verifier.pipeline import ConstraintVerifier
from dybbt_ros.verifier.respondent import Respondent

if TYPE_CHECKING:
    from dybbt_ros.models.detector import Perceiver
    from dybbt_ros.models.listener import Listener
    from dybbt_ros.models.synthesiser import PiperSynthesiser


def domain(settings: Settings) -> Domain:
    data = Path(settings.data).expanduser() if settings.data else None
    loaded = load_domain(domain_file(settings.domain), english().replies, data)
    return loaded if loaded.vision else replace(loaded, vision=english().vision)


def conversation(
    domain: Domain,
    decider: Decider,
    verifier: Verifier | None = None,
    robot: Robot | None = None,
    sight: Sight = lambda: None,
) -> Conversation:
    def assembled(decider: Decider, matrix: Cooccurrence, verifier: Verifier | None, robot: Robot) -> Conversation:
        return Conversation(
            Parts(
                domain,
                lambda tracker: {
                    TOP: top_policy(),
                    TASK: TaskPolicy(tracker, decider, matrix, verifier),
                    "visual": VisualPolicy(sight),
                },
                Phraser(domain, english()),
                robot,
                time.monotonic,
                lambda: uuid.uuid4().hex[:12],
            )
        )

    matrix = rehearse(assembled(Rules(), Cooccurrence(), None, NoRobot()), Random(0))
    return assembled(decider, matrix, verifier, robot or NoRobot())


def _adapter(settings: Settings) -> Path:
    return Path(settings.adapter).expanduser() if settings.adapter else config_folder() / "adapter"


def decider(settings: Settings) -> Decider:
    if settings.policy == "rules":
        return Rules()
    from dybbt_ros.models.causal import CausalLabels, load_adapted, load_base
    from dybbt_ros.models.hub import choose_device

    folder = _adapter(settings)
    card, device = AdapterCard.read(folder), choose_device(settings.device)

    def fast() -> System1:
        return System1(CausalLabels(*load_adapted(card.base_model, folder), device, card.temperature, settings.fuse))

    def slow() -> System2:
        return System2(CausalLabels(*load_base(settings.system2_model or card.base_model), device))

    if settings.policy == "dual":
        return MetaController(fast(), slow(), Visits(card.visits), settings.tau, settings.kappa)
    return fast() if settings.policy == "system1" else slow()


@cache
def _embedder(name: str) -> Embedder:
    from dybbt_ros.models.embedder import SentenceEmbedder

    return SentenceEmbedder(name)


def understander(settings: Settings, domain: Domain) -> Understander:
    return Understander(domain, english(), _embedder(settings.embedding_model), date.today)


def verifier(settings: Settings, domain: Domain) -> ConstraintVerifier:
    from dybbt_ros.models.answerer import T5Answerer

    respondent = Respondent(domain, english(), T5Answerer(settings.verifier_model))
    mapper = Mapper(_embedder(settings.embedding_model))
    return ConstraintVerifier(domain, respondent, Judge(respondent, english()), mapper)


def listener(settings: Settings, domain: Domain) -> "Listener":
    with needs_extra("speech"):
        from dybbt_ros.models.listener import Listener
        from dybbt_ros.models.recogniser import WhisperRecogniser

    recogniser = WhisperRecogniser(settings.speech_model, english().code, vocabulary(domain))
    return Listener(recogniser, settings.end_of_turn_s)


def perceiver(settings: Settings, domain: Domain) -> "Perceiver":
    with needs_extra("vision"):
        from dybbt_ros.models.detector import Detector, Perceiver
    from dybbt_ros.models.hub import choose_device

    device, described = choose_device(settings.device), captions(domain, english())
    things = [text for texts in described.get("kind", {}).values() for text in texts] + [*english().things]
    detector = Detector(settings.detector_model, things, english().backgrounds, device)
    return Perceiver(detector, settings.property_model, described, device)


def synthesiser(settings: Settings) -> "PiperSynthesiser":
    with needs_extra("voice"):
        from dybbt_ros.models.synthesiser import PiperSynthesiser

    return PiperSynthesiser(settings.voice_model)


def prefetch(settings: Settings) -> Iterator[str]:
    """Download every model, naming each first."""
    from dybbt_ros.models.conversion import converted
    from dybbt_ros.models.hub import MODEL_FILES, loading, voice_files

    names = [value for name, value in settings if name.endswith("_model") and value]
    names.insert(0, AdapterCard.read(_adapter(settings)).base_model)
    for name in names:
        yield name
        place, files = voice_files(name) if name == settings.voice_model else (name, MODEL_FILES)
        with loading(name, files, place) as folder:
            if name in (settings.verifier_model, settings.speech_model):
                converted(name, folder)
