"""Nodes in a process, with no launch file: python -m dybbt_ros.nodes NAME... [--ros-args ...]"""

import signal

signal.signal(signal.SIGINT, signal.SIG_DFL)  # no traceback for a Ctrl-C that comes during the imports

from dybbt_ros.nodes.process import main  # noqa: E402

main()
