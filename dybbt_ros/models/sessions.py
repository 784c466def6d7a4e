"""How ONNX Runtime shares the CPU."""

from typing import Any

import onnxruntime

from dybbt_ros.core.machine import threads


def session_options(alone: bool = False) -> Any:
    """Its threads sleep as soon as a run ends, where by default they would spin and slow the next model down.

    A model that runs `alone` has one thread, so it never waits for a second one to get a busy core.
    """
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1 if alone else threads(), 3
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return options
