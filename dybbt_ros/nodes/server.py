"""The launch file's `server` program: it reads the nodes' parameters, and then turns into `vllm serve`."""

import sys
from typing import NoReturn

from dybbt_ros import backends
from dybbt_ros.core.errors import DybbtError
from dybbt_ros.core.settings import SERVER, Settings
from dybbt_ros.models.vllm import become
from dybbt_ros.nodes.base import NAMESPACE
from dybbt_ros.nodes.parameters import declare, read
from dybbt_ros.nodes.process import BAD_SETUP, start_ros

USES = (*SERVER, "vllm_arguments", "server_memory", "adapter", "learn", "memory")


def main() -> NoReturn:
    rclpy = start_ros(sys.argv)
    node = rclpy.create_node("server", namespace=NAMESPACE)
    try:
        declare(node, USES, Settings())
        settings = read(node, USES)
        command = backends.serve_command(settings)
    except DybbtError as error:
        node.get_logger().error(str(error))
        sys.exit(BAD_SETUP)
    finally:
        node.destroy_node()
        rclpy.shutdown()
    become(command)
