"""The QoS with which to take a sensor's topic."""

from typing import Any

from rclpy.qos import QoSProfile, ReliabilityPolicy


def best_offered(node: Any, topic: str) -> Any:
    """Reliable, if every publisher is. At best effort, DDS loses most frames that are larger than its buffers."""
    offered = {end.qos_profile.reliability for end in node.get_publishers_info_by_topic(topic)}
    reliable = offered == {ReliabilityPolicy.RELIABLE}
    return QoSProfile(depth=1, reliability=ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT)
