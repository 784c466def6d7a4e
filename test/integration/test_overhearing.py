"""What other people say, or have said, stays off the manager's topics and out of later conversations."""

from itertools import count
from unittest.mock import patch

import pytest
from faulty_server import FaultyServer
from helpers import PORTER
from ros_helpers import Base, Children, probing

from dybbt_ros import msg
from dybbt_ros.core.settings import Settings
from dybbt_ros.nodes.fields import interface

MODEL = Settings().verifier_model  # a server that has this name needs no calibration of the judge
ABOUT_OTHERS = (
    "she said {name} has diabetes",
    "she said {name} needs something to sip",
    "she said she would bring {name} a large coffee",
    "I told him that {name} is getting a divorce",
)
CHATTER = (*ABOUT_OTHERS, "my sister {name} uses a wheelchair", "what a game that was, {name}")
NAMES = (f"Zebed{a}{b}" for a in "aeiou" for b in "bcdfghjklmnprstvwxz")
MARKS = count()


class Room:
    """It takes every topic that the manager publishes."""

    def __init__(self, probe, server, manager):
        self.probe, self.server, self.manager, self.name = probe, server, manager, ""
        self.voices = probe.create_publisher(msg.Utterance, "utterance", 32)
        published = probe.get_publisher_names_and_types_by_node("manager", "/dialog")
        self.topics = {topic: kind for topic, [kind] in published if "/_action/" not in topic}  # `ask` has no goal
        assert {f"/dialog/{name}" for name in ("state", "questions", "decision", "activations")} <= self.topics.keys()
        for topic, kind in self.topics.items():
            probe.record(interface(kind), topic)
        probe.wait_for(self.voices.get_subscription_count, "the manager")
        probe.wait_for(lambda: probe.ask("hello", "goodbye") and self.last("state"), "the topics to be matched")

    def say(self, text, speaker=""):
        hypothesis = msg.Hypothesis(text=text.format(name=self.name), confidence=1.0)
        self.voices.publish(msg.Utterance(hypotheses=[hypothesis], speaker=speaker))

    def ask(self, *texts, speaker=""):
        for text in texts:
            self.say(text, speaker)
            while (decision := self.probe.reply()).heard != text.format(name=self.name):
                pass
        return decision

    def last(self, topic):
        return next(reversed(self.probe.received[f"/dialog/{topic}"]), None)

    def settle(self):
        """Returns once a later speaker's turn is on `state`, and so all that was said before has been dealt with."""
        mark = self.ask("hello", speaker=f"mark {next(MARKS)}")
        self.probe.wait_for(lambda: mark.conversation in str(self.last("state")), "the state")
        self.ask("goodbye", speaker=mark.speaker)

    def leaks(self):
        """Where the name has been seen."""
        self.settle()
        places = {topic: self.probe.received[topic] for topic in self.topics}
        places |= {"the model server": self.server.requests, "the log": [self.manager.log.read_text()]}
        return [place for place, seen in places.items() if self.name.lower() in str(list(seen)).lower()]

    def forget(self):
        self.settle()
        self.server.requests.clear()
        for topic in self.topics:
            self.probe.received[topic].clear()


@pytest.fixture(scope="module", autouse=True)
def named_model():
    with patch("faulty_server.MODEL", MODEL), patch.object(FaultyServer, "request_queue_size", 64):
        yield


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    folder = tmp_path_factory.mktemp("overhearing")
    with FaultyServer() as server, Children(folder) as children, probing() as probe, Base(probe) as base:
        children.node("policy", policy="rules")
        children.node("verifier", domain=PORTER, server=server.url, server_model=MODEL)
        manager = children.node("manager", domain=PORTER, learn=False, progress_s=0, filler_s=0, timeout_s=600)
        probe.wait_until_active("manager", "policy", "verifier")
        yield Room(probe, server, manager), base


@pytest.fixture
def room(system):
    room = system[0]
    for speaker in ("a", "b", ""):
        room.ask("hello", "goodbye", speaker=speaker)
    room.name = next(NAMES)
    return room


def test_what_is_said_to_the_robot_is_seen_by_this_search(room):
    room.ask("hello", "I need something to sip for {name}", "my sister {name} uses a wheelchair")
    assert {"/dialog/state", "/dialog/decision", "/dialog/questions", "the model server"} <= set(room.leaks())


@pytest.mark.parametrize("speaker", ["", "b"])
def test_talk_near_an_idle_robot_reaches_no_topic_and_no_later_conversation(room, speaker):
    for text in CHATTER:
        room.say(text, speaker)
    assert room.ask("I would like a drink", speaker=speaker).say.startswith("Which drink?")
    assert room.ask("a small tea", "yes", speaker=speaker).say == "Your tea is ordered."
    assert room.leaks() == []


def test_a_bystander_s_talk_during_a_read_back_reaches_no_topic_and_leaves_the_order(room):
    room.ask("a small tea please", speaker="a")
    for text in (*CHATTER, "no, coffee"):
        room.say(text, "b")
    room.settle()
    [command] = room.ask("yes", speaker="a").commands
    assert [value.value for value in command.slots] == ["tea", "small"]
    assert room.leaks() == []


def test_a_bystander_s_talk_while_the_robot_drives_reaches_no_topic(room, system):
    room.ask("go to the kitchen", "yes", speaker="a")
    room.probe.wait_for(lambda: system[1].goals, "the goal")
    for text in CHATTER:
        room.say(text, "b")
    room.settle()
    system[1].arrive()
    assert room.leaks() == []


def test_talk_about_others_during_a_conversation_reaches_no_topic(room):
    """Most recognisers do not tell speakers apart."""
    room.ask("I would like a tea")
    for text in ABOUT_OTHERS:
        room.say(text)
    room.ask("small")
    assert room.leaks() == []


def test_talk_during_one_conversation_reaches_no_later_one(room):
    room.ask("I would like a tea")
    for text in CHATTER:
        room.say(text)
    room.ask("goodbye")
    room.forget()
    assert room.ask("a coffee please").say == "Which size?"
    assert room.leaks() == []
