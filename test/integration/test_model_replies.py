"""A model server that is late, broken or inventive, behind real policy and verifier nodes."""

import threading
from unittest.mock import patch

import pytest
from faulty_server import FAULTS, FaultyServer, completion
from ros_helpers import Children, probing
from std_msgs.msg import String

from dybbt_ros import msg
from dybbt_ros.core.settings import Settings

MODEL = Settings().verifier_model  # a server that has this name needs no calibration of the judge
DOMAIN = """
tasks:
  deliver:
    description: Bring something.
    examples: [bring me a towel, I need some soap]
    slots:
      item: {values: [towel, soap, blanket], ask: "Which item?"}
      size: {values: [small, large], ask: "Which size?"}
      room: {values: [kitchen, library, sauna, gym, office], optional: true}
"""
PATIENT = {"policy_deadline_s": 60, "verifier_deadline_s": 60, "advice_deadline_s": 60}


class Server(FaultyServer):
    """It says yes to every claim, writes `word` when it may write, and replies only while `awake`."""

    def __init__(self):
        super().__init__()
        self.word, self.awake = "words", threading.Event()
        self.awake.set()

        class Handler(self.RequestHandlerClass):
            def _send(self, status, body):
                if self.command == "POST":
                    self.server.awake.wait(120)
                super()._send(status, completion(self.server.word) if body == completion("words") else body)

        self.RequestHandlerClass = Handler


@pytest.fixture(scope="module", autouse=True)
def named_model():
    with patch("faulty_server.MODEL", MODEL), patch.object(FaultyServer, "request_queue_size", 64):
        yield


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    folder = tmp_path_factory.mktemp("replies")
    (file := folder / "domain.yaml").write_text(DOMAIN)
    with Server() as server, Children(folder) as children, probing() as probe:
        for kind, topic in ((String, "text_out"), (msg.Proposal, "proposal"), (msg.DialogState, "state")):
            probe.record(kind, topic)
        served = {"server": server.url, "server_model": MODEL, "server_deadline_s": 60}
        children.node("policy", tau=1e6, think_tokens=0, learn=False, **served)  # System 2 runs in every state
        children.node("verifier", domain=file, **served)
        children.node("manager", domain=file, learn=False, timeout_s=600, **PATIENT)
        probe.wait_until_active("manager", "policy", "verifier")
        yield probe, server


@pytest.fixture
def probe(system):
    probe, server = system
    server.fault = None
    server.awake.set()
    said(probe, probe.ask("goodbye"))
    probe.received["text_out"].clear()
    return probe


def said(probe, last):
    """All that has been given to the voice, up to this decision."""
    probe.wait_for(lambda: [text.data for text in probe.received["text_out"][-1:]] == [last.say], "the text")
    return [text.data for text in probe.received["text_out"]]


def held(probe, decision):
    def states():
        ids = decision.conversation, decision.turn, 0
        return [state for state in probe.received["state"] if (state.conversation, state.turn, state.request) == ids]

    probe.wait_for(states, "the state")
    return {value.slot: value.value for value in states()[0].values}


def test_an_answer_that_comes_after_a_cancel_is_never_spoken(probe, system):
    system[1].awake.clear()
    probe.type("bring me a blanket to the gym")  # a state of its own, as System 2 remembers its answers
    probe.wait_for(lambda: probe.received["text_out"] and probe.received["proposal"], "the filler and System 1")
    cancelled = probe.ask("cancel")
    system[1].awake.set()
    probe.wait_for(lambda: probe.received["proposal"][-1].choice.decided_by == "system2", "the late answer")
    after = probe.ask("yes")
    assert (after.heard, after.commands) == ("yes", [])
    assert [text for text in said(probe, after) if text != "One moment, please."] == [cancelled.say, after.say]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_bad_reply_in_mid_task_keeps_the_slots_and_is_not_spoken(probe, system, fault):
    system[1].fault = FAULTS[fault]
    before = held(probe, probe.ask("bring me a towel"))
    assert before == {"item": "towel"}
    hard = probe.ask("hmm, whichever would suit a giraffe")
    assert (hard.understood_by, held(probe, hard)) == ("fallback", before)
    read_back = probe.ask("a small one, to the office")
    assert (read_back.decided_by, held(probe, read_back)) == ("fallback", before | {"size": "small", "room": "office"})
    spoken = " ".join(said(probe, read_back))
    assert [part for part in ("vault", "think", "choices", "{") if part in spoken] == []


def test_the_verifier_s_server_fails_visibly_and_recovers_with_no_restart(probe, system):
    server, request = system[1], ("I am cooking dinner at the stove", "bring me a small towel")
    server.fault, server.word = FAULTS["an error"], "kitchen"
    assert held(probe, probe.ask(*request)) == {"item": "towel", "size": "small"}
    probe.wait_for(lambda: "status 500" in probe.health["verifier"], "diagnostics")
    server.fault = None
    assert held(probe, probe.ask("goodbye", *request)).get("room") == "kitchen"
    probe.wait_for(lambda: probe.health["verifier"] == "Ready.", "diagnostics to clear")


def test_a_room_that_the_model_invents_reaches_no_command(probe, system):
    server = system[1]
    server.word = "vault"
    server.requests.clear()
    done = probe.ask("I am cooking dinner at the stove", "bring me a small towel", "yes")
    assert any("regex" in request["structured_outputs"] for request in server.requests)  # it was asked to write one
    assert [{value.slot: value.value for value in c.slots} for c in done.commands] == [
        {"item": "towel", "size": "small"}
    ]
    assert "vault" not in " ".join(said(probe, done))
