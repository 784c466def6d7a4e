"""What `dybbt doctor` sees of a running system: its nodes' own reports, silent topics, and QoS that cannot match."""

import re
import time
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, ReliabilityPolicy

import dybbt_ros.msg as msg
from dybbt_ros.core.findings import Finding
from dybbt_ros.core.settings import NODES
from dybbt_ros.nodes.fields import FieldError, interface
from dybbt_ros.nodes.sensors import best_offered
from dybbt_ros.nodes.visitor import visiting

LISTEN_S, DISCOVERY_S = 2.5, 7.0  # DDS repeats an announcement that was missed only every three seconds
PICTURES = {"sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"}
LOST = "It has a publisher. If that sends, its messages are being lost: make it reliable, or compress them."
# What a subscriber may demand and a publisher may fail to offer.
DEMANDS = {
    "reliability": (ReliabilityPolicy.RELIABLE, ReliabilityPolicy.BEST_EFFORT),
    "durability": (DurabilityPolicy.TRANSIENT_LOCAL, DurabilityPolicy.VOLATILE),
}


def outdated_messages(folder: Path) -> list[str]:
    """Those whose built fields are not their file's."""

    def current(file: Path) -> bool:
        fields = re.findall(r"^[\w/\[\]]+ (\w+)", file.read_text(encoding="utf-8"), re.MULTILINE)
        return hasattr(msg, file.stem) and list(getattr(msg, file.stem).get_fields_and_field_types()) == fields

    return [file.stem for file in sorted(folder.glob("*.msg")) if not current(file)]


def survey(namespace: str, audio_wanted: bool) -> Iterator[Finding]:
    space, reports = f"/{namespace.strip('/')}", dict[str, Any]()
    with visiting(partial(Node, "doctor")) as node:
        node.create_subscription(
            DiagnosticArray, "/diagnostics", lambda r: reports.update({s.name: s for s in r.status}), 50
        )
        deadline = time.monotonic() + DISCOVERY_S
        while "manager" not in _running(node, space) and time.monotonic() < deadline:
            time.sleep(0.1)
        time.sleep(LISTEN_S * bool(_running(node, space)))
        running = _running(node, space)
        if "manager" not in running:
            fix = "Start the nodes and run this again, with their ROS_DOMAIN_ID and --namespace."
            yield Finding("warning", f"No manager is running in {space}.", fix)
            return
        found = [
            *_reports(reports, space, running),
            *_mismatches(node, space),
            *_silent(node, space, running, audio_wanted),
        ]
        yield from found or [Finding("ok", f"Running and well: {', '.join(sorted(running))}.")]


def _running(node: Any, space: str) -> list[str]:
    return [name for name, where in node.get_node_names_and_namespaces() if where == space and name in NODES]


def _reports(reports: dict[str, Any], space: str, running: list[str]) -> Iterator[Finding]:
    for name in NODES:
        status = reports.get(f"{space.rstrip('/')}/{name}")
        if status and status.level != DiagnosticStatus.OK:
            level: Any = "error" if status.level == DiagnosticStatus.ERROR else "warning"
            fix = "Restart it, or launch with use_respawn:=true." * (status.message == "Not running.")
            yield Finding(level, f"{name}: {status.message}", fix)
    if running.count("manager") > 1:
        yield Finding("error", f"Two managers share {space}, so commands would be doubled.", "Give each a namespace.")


def _mismatches(node: Any, space: str) -> Iterator[Finding]:
    for topic, _ in node.get_topic_names_and_types():
        pairs = product(node.get_publishers_info_by_topic(topic), node.get_subscriptions_info_by_topic(topic))
        for sender, taker in (pair for pair in pairs if any(_is_ours(end, space) for end in pair)):
            deaf = f"{taker.node_name} gets nothing from {sender.node_name} on {topic}"
            other = taker if _is_ours(sender, space) else sender
            if sender.topic_type != taker.topic_type:
                wanted = sender.topic_type if other is taker else taker.topic_type
                yield Finding("error", f"{deaf}: their types differ.", f"Make {other.node_name} use {wanted}.")
            for policy, (demanded, offered) in DEMANDS.items():
                if (getattr(taker.qos_profile, policy), getattr(sender.qos_profile, policy)) == (demanded, offered):
                    fix = f"Set {other.node_name}'s {policy} to {(offered if other is taker else demanded).short_key}."
                    yield Finding("error", f"{deaf}: their QoS differs in {policy}.", fix)


def _is_ours(end: Any, space: str) -> bool:
    return bool(end.node_namespace == space and end.node_name in NODES)


def _silent(node: Any, space: str, running: list[str], audio_wanted: bool) -> Iterator[Finding]:
    """The sensors' topics: those that the vision and speech nodes take from others."""
    sensors, heard = dict[str, str](), set[str]()
    for name in {"vision", "speech"} & set(running):
        for topic, (kind, *_) in node.get_subscriber_names_and_types_by_node(name, space):
            if (
                kind in PICTURES
                or "Detection" in kind
                or ("Audio" in kind and (audio_wanted or node.count_publishers(topic)))
            ):
                sensors[topic] = kind
    for topic, kind in sensors.items():
        try:
            note = partial(lambda topic, _: heard.add(topic), topic)
            node.create_subscription(interface(kind), topic, note, best_offered(node, topic), raw=True)
        except FieldError:
            heard.add(topic)  # its package is not sourced here, so there is no telling
    time.sleep(LISTEN_S * bool(sensors))
    for topic in sensors.keys() - heard:
        alike = PICTURES if sensors[topic] in PICTURES else {sensors[topic]}
        others = [
            t for t, kinds in node.get_topic_names_and_types() if alike & set(kinds) and not t.startswith(f"{space}/")
        ]
        others = [other for other in others if other != topic and node.count_publishers(other)]
        how = "Set image_topic to" if sensors[topic] in PICTURES else "Remap it to"
        fix = LOST if node.count_publishers(topic) else "Start its driver."
        yield Finding("warning", f"{topic} is silent.", f"{how} {' or '.join(others)}." if others else fix)
