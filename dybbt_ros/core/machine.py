"""What this computer has. It needs no library, so that a launch file can ask too."""

import ctypes
import os
import shutil
import threading
from functools import cache

MOST_THREADS = 4  # a model's; with more, small models gain nothing and the rest of the robot loses


@cache
def has_gpu() -> bool:
    """Whether NVIDIA's driver finds one. Asking torch would take seconds."""
    try:
        driver, count = ctypes.CDLL("libcuda.so.1"), ctypes.c_int()
    except OSError:
        return False
    return not driver.cuInit(0) and not driver.cuDeviceGetCount(ctypes.byref(count)) and count.value > 0


def profile_for(wanted: str, vllm: str = "vllm") -> str:
    """`auto` is `gpu` where there is a GPU and vLLM to use it."""
    return wanted if wanted != "auto" else "gpu" if shutil.which(os.path.expanduser(vllm)) and has_gpu() else "cpu"  # noqa: PTH111


def threads() -> int:
    """For one model."""
    chosen = os.environ.get("OMP_NUM_THREADS", "")
    return int(chosen) if chosen.isdecimal() and int(chosen) else min(len(os.sched_getaffinity(0)), MOST_THREADS)


def give_way(niceness: int) -> None:
    """Lower the priority of this thread, and of those that it starts."""
    thread = threading.get_native_id()
    os.setpriority(os.PRIO_PROCESS, thread, max(os.getpriority(os.PRIO_PROCESS, thread), niceness))
