"""How ONNX Runtime shares the CPU."""

from typing import Any

import onnxruntime

from dybbt_ros.core.machine import threads


def session_options() -> Any:
    """Its threads sleep as soon as a run ends, where by default they would spin and slow the next model down."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = threads(), 3
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return options
