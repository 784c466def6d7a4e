"""The dialog nodes with a robot in Gazebo: ros2 launch dybbt_ros sim.launch.py [gui:=true]"""

from pathlib import Path

from launch.actions import DeclareLaunchArgument, ExecuteProcess, IncludeLaunchDescription, OpaqueFunction, Shutdown
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch_ros.actions import Node

from dybbt_ros.gazebo.installation import find_gazebo
from dybbt_ros.nodes.bridge import CAMERA, bridge_command
from launch import LaunchDescription


def end_everything(_event, context):
    return None if context.is_shutdown else Shutdown()  # launch_ros logs an error at a second shutdown


def simulation(context):
    gazebo, window = find_gazebo(), context.launch_configurations["gui"].lower() == "true"
    options = {"additional_env": gazebo.environment, "output": "screen", "on_exit": end_everything}
    return [
        ExecuteProcess(cmd=gazebo.server(window), name="gazebo", **options),
        ExecuteProcess(cmd=bridge_command(), name="bridge", **options),
        Node(package="dybbt_ros", executable="driver", output="screen"),
    ]


def generate_launch_description():
    dialog = PythonLaunchDescriptionSource(str(Path(__file__).with_name("dialog.launch.py")))
    return LaunchDescription(
        [
            DeclareLaunchArgument("gui", default_value="false", description="Open Gazebo's window."),
            DeclareLaunchArgument("domain", default_value="lobby", description="A domain file, or a bundled name."),
            DeclareLaunchArgument("image_topic", default_value=CAMERA, description="The simulated camera's topic."),
            OpaqueFunction(function=simulation),
            IncludeLaunchDescription(dialog),
        ]
    )
