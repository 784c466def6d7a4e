"""It runs all day: kills, a soak, floods and signals, on real processes."""

import random
import signal
import time
from array import array
from collections import Counter

import psutil
import pytest
from faulty_server import MODEL, FaultyServer
from helpers import DEMO, PORTER
from ros_helpers import Children, Probe, probing
from sensor_msgs.msg import Image
from std_msgs.msg import String

from dybbt_ros import msg
from dybbt_ros.bench.turns import script
from dybbt_ros.core.settings import NODES, Settings
from dybbt_ros.nodes.visitor import visiting

pytestmark = pytest.mark.long

OPTIONS = {"speech": {"audio_source": "topic"}, "voice": {"speaker": False}, "manager": {"timeout_s": 600}}
KILLS, TURNS, NOTICED_S = 100, 10_000, 2.0
ITEMS, PLACES = ("towel", "pillow", "charger"), ("gym", "spa", "bar")


class System:
    def __init__(self, children, probe):
        self.probe, self._children, self.nodes = probe, children, {}
        for name in NODES:
            self.start(name)
        probe.wait_until_active(*NODES)

    def start(self, name):
        self.nodes[name] = self._children.node(name, **OPTIONS.get(name, {}))

    def usage(self):
        processes = {name: psutil.Process(node.process.pid) for name, node in self.nodes.items()}
        return {name: (p.memory_full_info().uss / 1e6, p.num_threads(), p.num_fds()) for name, p in processes.items()}


@pytest.fixture
def system(tmp_path):
    with Children(tmp_path) as children, visiting(Probe) as probe:  # its executor takes far less of the CPU
        yield System(children, probe)


def test_a_hundred_kills_leave_no_turn_unanswered_and_no_command_doubled(system):
    probe, rng, wanted, noticed = system.probe, random.Random(7), [], []
    probe.record(msg.Command, "command")
    for _ in range(KILLS):
        name = rng.choice([name for name in NODES if name != "manager"])
        wanted.append({"item": rng.choice(ITEMS), "place": rng.choice(PLACES)})
        lines, when = [f"bring me a {wanted[-1]['item']}", f"the {wanted[-1]['place']}", "yes"], rng.randrange(3)
        for number, line in enumerate(lines):
            probe.type(line)
            if number == when:
                time.sleep(rng.uniform(0, 0.01))  # before, during or just after the node's part in the turn
                system.nodes[name].kill()
                killed = time.monotonic()
                probe.wait_for(lambda name=name: probe.health[name] == "Not running.", "diagnostics")
                noticed.append(time.monotonic() - killed)
            assert probe.reply().heard == line
        system.start(name)
        probe.wait_until_active(name)
    assert [{value.slot: value.value for value in c.slots} for c in probe.received["command"]] == wanted
    print(f"Diagnostics showed a kill after {sorted(noticed)[KILLS // 2]:.2f} s, and at most {max(noticed):.2f} s.")
    assert max(noticed) < NOTICED_S
    probe.hear_voice()
    probe.show(DEMO / "table.png")
    assert probe.ask("what colour is the ball?", "goodbye", "I use a wheelchair").say
    decision = probe.ask("take me to the gym")
    assert ("avoid stairs" in decision.say, decision.decided_by[:6]) == (True, "system")
    probe.speak(DEMO / "request.wav")
    assert "towel" in probe.reply().heard
    probe.wait_for(lambda: probe.voiced_at, "the voice")


def test_ten_thousand_turns_leave_memory_threads_and_files_flat(system):
    probe, lines = system.probe, script(Settings(), seed=3, turns=TURNS)
    probe.show(DEMO / "table.png")
    usage, deciders = [], Counter()
    for number, line in enumerate(lines[:TURNS], 1):
        deciders[probe.ask(line).decided_by] += 1
        if number in (TURNS // 2, TURNS):
            usage.append(system.usage())
    print(usage, deciders)
    assert not deciders["fallback"]
    for name, (megabytes, threads, files) in usage[0].items():
        later = usage[1][name]
        assert (later[0] < megabytes + 20, later[1] <= threads, later[2] <= files + 1) == (True, True, True), name


def test_a_flood_of_frames_sound_and_text_leaves_queues_bounded(system):
    probe, rng = system.probe, random.Random(0)
    camera, sound = probe.create_publisher(Image, "image", 1), probe.create_publisher(msg.Audio, "audio", 5)
    text = probe.create_publisher(String, "text_out", 5)
    probe.hear_voice()
    probe.show(DEMO / "table.png")
    probe.stop_showing()
    frames = [
        Image(width=640, height=480, step=1920, encoding="rgb8", data=array("B", [shade]) * 921_600)
        for shade in (0, 255)
    ]
    noise = msg.Audio(rate=16_000, samples=[rng.uniform(-0.3, 0.3) for _ in range(160_000)])
    before = system.usage()
    for number in range(2000):  # 1.8 GB of frames, and 1.3 GB of sound
        camera.publish(frames[number % 2])
        sound.publish(noise)
        text.publish(String(data=f"This is reply {number}."))
        probe.type("thanks")
        time.sleep(0.005)
    after = system.usage()
    assert {
        name: round(after[name][0] - before[name][0]) for name in NODES if after[name][0] > before[name][0] + 350
    } == {}
    probe.type("help")
    probe.wait_for(lambda: probe.reply().heard == "help", "an answer after the flood")


@pytest.mark.parametrize("name", NODES)
@pytest.mark.parametrize("after_s", [0.3, 1.5, 3.0, None])
def test_a_signal_ends_a_node_within_two_seconds_while_it_loads_or_idles(tmp_path, name, after_s):
    with Children(tmp_path) as children, probing() as probe:
        node = children.node(name, **OPTIONS.get(name, {}), startup_wait_s=0)
        time.sleep(after_s) if after_s else probe.wait_until_active(name)
        started = time.monotonic()
        _, log = node.stop(signal.SIGTERM if after_s == 1.5 else signal.SIGINT)
        assert (time.monotonic() - started < 2, "Traceback" in log) == (True, False)


def test_the_filler_comes_in_time(tmp_path):
    with FaultyServer() as server, Children(tmp_path) as children, visiting(Probe) as probe:
        probe.record(String, "text_out")
        children.node("policy", server=server.url, server_model=MODEL, tau=1e6, server_deadline_s=20, think_tokens=0)
        children.node("manager", domain=PORTER)
        probe.wait_until_active("manager", "policy")
        probe.ask("hello")
        probe.wait_for(lambda: probe.received["text_out"], "the greeting")
        probe.received["text_out"].clear()
        server.stalling, started = True, time.monotonic()
        probe.type("a small tea")
        probe.wait_for(lambda: probe.received["text_out"], "the filler")
        assert time.monotonic() - started < 1.2
