"""What the models that torch runs have in common."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import torch
import transformers
from huggingface_hub.utils.tqdm import enable_progress_bars

from dybbt_ros.core.errors import MissingError
from dybbt_ros.models.hub import loading

_ONE_AT_A_TIME = threading.RLock()  # transformers patches torch globally while it builds a model


@contextmanager
def building(name: str) -> Iterator[Path]:
    """`loading`, for a model that transformers builds."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    enable_progress_bars()  # the line above turns off the hub's too
    with loading(name) as folder, _ONE_AT_A_TIME:
        yield folder


def choose_device(wanted: str) -> torch.device:
    if wanted == "cuda" and not torch.cuda.is_available():
        raise MissingError("device is cuda, but torch sees no GPU. Set device to auto or cpu.")
    return torch.device("cuda" if wanted != "cpu" and torch.cuda.is_available() else "cpu")
