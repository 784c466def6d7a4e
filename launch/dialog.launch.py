"""The six nodes as processes: ros2 launch dybbt_ros dialog.launch.py domain:=FILE"""

from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch_ros.actions import LifecycleNode
from launch_ros.parameter_descriptions import ParameterValue

from launch import LaunchDescription

CORE, EXTRAS = ("manager", "policy", "verifier"), ("speech", "vision", "voice")
BAD_SETUP = 2  # a node's exit status when it cannot start
PARAMETERS = {
    "domain": "A domain file, or the name of a bundled one. The default is hotel.",
    "data": "The folder of the domain's table files, if not the domain file's own.",
    "policy": "What decides in a task: dual (the default), system1, system2 or rules.",
    "audio_source": "microphone (the default), an audio file, or topic.",
    "image_topic": "The camera's sensor_msgs/Image topic. The default is image.",
}


def end_if_it_cannot_start(event, _context):
    return [Shutdown(reason="the manager cannot start")] if event.returncode == BAD_SETUP else None


def nodes(context):
    chosen = context.launch_configurations
    given = {name: ParameterValue(chosen[name], value_type=str) for name in PARAMETERS if chosen[name]}
    return [
        LifecycleNode(
            package="dybbt_ros",
            executable=name,
            name=name,
            namespace=chosen["namespace"],
            parameters=[source for source in (chosen["params_file"], given) if source],
            output="screen",
            on_exit=end_if_it_cannot_start if name == "manager" else None,
        )
        for name in (*CORE, *(name for name in EXTRAS if chosen[name].lower() == "true"))
    ]


def generate_launch_description():
    switch = {"default_value": "true", "choices": ["true", "false", "True", "False"]}
    return LaunchDescription(
        [
            *(DeclareLaunchArgument(name, default_value="", description=text) for name, text in PARAMETERS.items()),
            DeclareLaunchArgument("params_file", default_value="", description="A file like config/params.yaml."),
            DeclareLaunchArgument("namespace", default_value="dialog", description="Of the nodes and their topics."),
            *(DeclareLaunchArgument(name, description=f"Start the {name} node.", **switch) for name in EXTRAS),
            OpaqueFunction(function=nodes),
        ]
    )
