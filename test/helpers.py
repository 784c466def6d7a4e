import subprocess
import sys
from datetime import datetime
from functools import cache
from pathlib import Path

from dybbt_ros import assemble, backends
from dybbt_ros.core.acts import Act, Heard
from dybbt_ros.core.events import Chance, Hypothesis, Outcome, Property, SceneObject
from dybbt_ros.core.settings import Settings
from dybbt_ros.core.view import SlotView, TaskView
from dybbt_ros.dialog.exchange import Event
from dybbt_ros.language.resource import read_language
from dybbt_ros.language.understanding import Understander
from dybbt_ros.policies.rules import Rules

ROOT = Path(__file__).resolve().parents[1]
LIBRARY = ROOT / "test" / "data" / "library.yaml"
PORTER = ROOT / "test" / "data" / "porter.yaml"
HOUSE = ROOT / "test" / "data" / "house.yaml"
RELEASED = ROOT / "test" / "data" / "released"  # a file of each stored format
DEMO = ROOT / "config" / "demo"
DYBBT = [sys.executable, "-c", "from dybbt_ros.cli.main import main; main()"]
NOW = datetime(2030, 1, 2, 10, 0)  # a Wednesday


def embedder():
    return backends.embedder(Settings().embedding_model)


@cache
def understander(domain, adviser=None):
    return Understander(domain, read_language(), assemble.language_models(Settings(), adviser), lambda: NOW)


class Talk:
    """The real turn loop and understanding, by default with the rules deciding."""

    def __init__(self, domain, decider=None, adviser=None, **parts):
        self.domain, self.adviser = domain, adviser
        self.conversation = assemble.conversation(domain, decider or Rules(), **parts)
        self.commands = []

    def __call__(self, *texts, confidence=1.0):
        for text in texts:
            n_best = [Hypothesis(*pair) for pair in (text if isinstance(text, dict) else {text: confidence}).items()]
            reader, context = understander(self.domain, self.adviser), self.conversation.context()
            heard, self.by = reader.stop(n_best, context) or reader.understand(n_best, context)
            decision = self.hear(*heard, text=n_best[0].text)
        return decision

    def hear(self, *heard, text=""):
        acts = [item if isinstance(item, Heard) else Heard(Act(*item)) for item in heard]
        decision = self.conversation.respond(acts, text)
        self.commands += [(c.task, {s.slot: s.value for s in c.slots}) for c in decision.commands]
        return decision

    @property
    def state(self):
        return self.conversation.tracker.values()


def view(*beliefs, **more):
    return TaskView("fetch", tuple(SlotView(f"slot{n}", True, b) for n, b in enumerate(beliefs)), **more)


def thing(left, **properties):
    """A seen object. A property is a value, or a distribution."""
    spread = {name: {value: 0.99} if isinstance(value, str) else value for name, value in properties.items()}
    found = (Property(name, tuple(Chance(*pair) for pair in chances.items())) for name, chances in spread.items())
    return SceneObject((left, 0.4, left + 0.05, 0.6), tuple(found))


def dybbt(*arguments, stdin=b"", timeout=600, **options):
    done = subprocess.run([*DYBBT, *map(str, arguments)], input=stdin, capture_output=True, timeout=timeout, **options)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


class Porter:
    """A robot whose actions go on until they are told to end. Other tasks succeed at once."""

    def __init__(self):
        self.places, self.cancelled, self.news = [], [], {}
        self.answer = "stopped"  # to a cancel; None if it takes its time

    def start(self, command):
        if not command.exclusive:
            return Outcome(command, True, {})
        self.places.append(command.slots[0].value)
        return None

    def cancel(self, command):
        self.cancelled.append(command)
        return self.answer and Outcome(command, False, {}, self.answer)

    def has_strays(self):
        return False

    def feedback(self, command):
        return self.news


class Desk:
    """The real exchange, with the rules deciding."""

    def __init__(self, file, **settings):
        settings, self.robot = Settings(domain=str(file), **settings), Porter()
        self.watch = assemble.watch(settings)
        talk = assemble.conversation(self.watch.domain, Rules(), robot=self.robot)
        self.exchange = assemble.exchange(settings, self.watch, talk, None)
        self.tracer, self.states = assemble.tracer(settings, self.exchange), []
        self.exchange.commands.publish = lambda status: self.states.append(status.state)

    def __call__(self, *texts, speaker=""):
        return [self.exchange.turn(Event("words", speaker, (Hypothesis(text),))) for text in texts][-1]

    def finish(self, succeeded=True, instead=""):
        outcome = Outcome(self.exchange.commands.running[0], succeeded and not instead, {}, instead)
        return self.exchange.handle(Event("outcome", outcome=outcome))
