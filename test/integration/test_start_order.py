"""Nodes that start one after another, each once the last is up. test_nodes.py starts the manager first."""

from itertools import permutations

import pytest
from helpers import DEMO
from ros_helpers import Children, probing

OPTIONS = {
    "speech": {"audio_source": DEMO / "request.wav"},  # the first utterance, spoken as soon as this node is up
    "manager": {"startup_wait_s": 300, "learn": False},
    "policy": {"policy": "rules"},
}
QUICK = ("speech", "manager", "policy")


@pytest.mark.parametrize(
    "order",
    [pytest.param(o, id="-".join(o), marks=[] if o == QUICK else pytest.mark.long) for o in permutations(OPTIONS)],
)
def test_the_first_utterance_is_answered_once(tmp_path, order):
    with Children(tmp_path) as children, probing() as probe:
        for name in order:
            children.node(name, **OPTIONS[name])
            probe.wait_for(lambda name=name: name in probe.health, name)
            if name != "manager":  # which waits for the policy before it is active
                probe.wait_until_active(name)
        first = probe.reply()
        assert (first.turn, first.decided_by) == (1, "rules")
        assert first.say == "I will bring the towel to the gym. Is that right?"
        done = probe.ask("yes")
        assert (done.turn, done.heard, len(done.commands)) == (2, "yes", 1)
