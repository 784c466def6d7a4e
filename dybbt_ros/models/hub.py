"""Getting a model's files, and saying plainly when that fails."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from huggingface_hub import snapshot_download
from huggingface_hub.errors import LocalEntryNotFoundError

from dybbt_ros.core.errors import DybbtError, ModelError

# Safetensors alone: no pickle and no remote code is ever fetched.
MODEL_FILES = ("*.json", "*.txt", "*.model", "*.jinja", "model*.safetensors")
VOICES = "rhasspy/piper-voices"


@contextmanager
def loading(name: str, files: Sequence[str] = MODEL_FILES, place: str = "") -> Iterator[Path]:
    """The folder of a model, downloaded with a progress bar if need be. Any failure inside names the model.

    `place` is its repository or folder, where that is not its name.
    """
    try:
        yield on_disk(place or name, files) or _download(place or name, files)
    except DybbtError:
        raise
    except Exception as error:
        reason = next((line for line in str(error).splitlines() if line.strip()), type(error).__name__)
        raise ModelError(
            f"Cannot load the model '{name}' ({reason[:160].rstrip('. ')}). Check its name and the network, "
            "or give a local folder. `dybbt prefetch` gets every model for offline use."
        ) from error


def on_disk(name: str, files: Sequence[str]) -> Path | None:
    if Path(name).expanduser().is_dir():
        return Path(name).expanduser()
    try:
        cached = Path(snapshot_download(name, allow_patterns=list(files), local_files_only=True))
    except LocalEntryNotFoundError:
        return None
    return cached if any(cached.glob(files[-1])) else None  # the weights come last


def _download(name: str, files: Sequence[str]) -> Path:
    os.environ.setdefault("TQDM_POSITION", "-1")  # makes the hub count bytes even with no terminal
    return Path(snapshot_download(name, allow_patterns=list(files)))


def voice_files(name: str) -> tuple[str, tuple[str, str]]:
    """Where a voice is, and its two files there."""
    if name.endswith(".onnx"):
        return str(Path(name).expanduser().absolute().parent), (f"{Path(name).name}.json", Path(name).name)
    if name.count("-") != 2:
        raise ModelError(f"'{name}' is no Piper voice. Give a name such as en_US-ljspeech-medium, or an .onnx file.")
    file = f"{name.split('_')[0]}/{name.replace('-', '/')}/{name}.onnx"
    return VOICES, (f"{file}.json", file)
