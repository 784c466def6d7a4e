"""The nodes as processes: ros2 launch dybbt_ros dialog.launch.py domain:=FILE"""

from pathlib import Path

import yaml
from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch_ros.actions import LifecycleNode, Node
from launch_ros.parameter_descriptions import ParameterValue

from dybbt_ros.core.machine import profile_for
from launch import LaunchDescription

CORE, EXTRAS = ("manager", "policy", "verifier"), ("speech", "vision", "voice")
BAD_SETUP = 2  # a node's exit status when it cannot start
RESPAWN_DELAY_S = 2.0
# These become parameters. Left empty, they leave the value to params_file.
TEXTS = {
    "domain": "A domain file, or the name of a bundled one. The default is hotel.",
    "data": "The folder of the domain's table files, if not the domain file's own.",
    "policy": "What decides in a task: dual (the default), system1, system2 or rules.",
    "profile": "cpu, gpu (which starts vllm serve on loopback), or auto (the default).",
    "server": "A running model server's URL.",
    "server_model": "The model on that server, or on the one that the gpu profile starts.",
    "audio_source": "microphone (the default), an audio file, or topic.",
    "image_topic": "The camera's sensor_msgs/Image topic. The default is image.",
    "trace": "A folder in which to keep all that is said. By default none is kept.",
}
FLAGS = {
    "autostart": "Whether the nodes configure and activate themselves. The default is true.",
    "use_sim_time": "Whether to follow /clock. The default is false.",
}
SWITCHES = {
    **{name: ("true", f"Start the {name} node.") for name in EXTRAS},
    "inspector": ("false", "Serve the inspector page on loopback."),
    "use_respawn": ("false", "Restart a node or model server that dies."),
    "use_composition": ("false", "Run the nodes in one process."),
}
OTHERS = {
    "params_file": ("", "A file like config/params.yaml."),
    "namespace": ("dialog", "Of the nodes and their topics."),
    "log_level": ("info", "debug, info, warn, error or fatal."),
}
TRUTHS = ["true", "false", "True", "False"]


def end_if_it_cannot_start(event, context):
    failed = event.returncode == BAD_SETUP and not context.is_shutdown
    return [Shutdown(reason="the manager cannot start")] if failed else None


def nodes(context):
    chosen = context.launch_configurations
    on = {name for name in (*FLAGS, *SWITCHES) if chosen[name].lower() == "true"}
    given = {name: ParameterValue(chosen[name], value_type=str) for name in TEXTS if chosen[name]}
    given |= {name: name in on for name in FLAGS if chosen[name]}
    common = {
        "package": "dybbt_ros",
        "namespace": chosen["namespace"],
        "parameters": [source for source in (chosen["params_file"], given) if source],
        "ros_arguments": ["--log-level", chosen["log_level"]],
        "respawn": "use_respawn" in on,
        "respawn_delay": RESPAWN_DELAY_S,
        "output": "screen",
    }
    names = [*CORE, *(name for name in (*EXTRAS, "inspector") if name in on)]
    if "use_composition" in on:
        found = [Node(executable="composed", arguments=names, on_exit=end_if_it_cannot_start, **common)]
    else:
        ending = {"manager": end_if_it_cannot_start}
        found = [LifecycleNode(executable=name, name=name, on_exit=ending.get(name), **common) for name in names]
    return [*found, Node(executable="server", **common)] if starts_server(chosen) else found


def starts_server(chosen):
    """By the arguments, or else by the parameters that params_file gives to every node."""
    written = yaml.safe_load(Path(chosen["params_file"]).read_bytes()) if chosen["params_file"] else {}
    values = {"server": "", "profile": "auto", "vllm": "vllm"} | (written or {}).get("/**", {}).get(
        "ros__parameters", {}
    )
    values |= {name: chosen[name] for name in ("server", "profile") if chosen[name]}
    return not values["server"] and profile_for(values["profile"], values["vllm"]) == "gpu"


def generate_launch_description():
    return LaunchDescription(
        [
            *(DeclareLaunchArgument(name, default_value="", description=text) for name, text in TEXTS.items()),
            *(
                DeclareLaunchArgument(name, default_value="", description=text, choices=["", *TRUTHS])
                for name, text in FLAGS.items()
            ),
            *(
                DeclareLaunchArgument(name, default_value=default, description=text, choices=TRUTHS)
                for name, (default, text) in SWITCHES.items()
            ),
            *(DeclareLaunchArgument(name, default_value=d, description=text) for name, (d, text) in OTHERS.items()),
            OpaqueFunction(function=nodes),
        ]
    )
