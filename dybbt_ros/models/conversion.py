"""What is made once from a model and kept in the hub's cache, such as its weights in CTranslate2's format."""

import hashlib
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from huggingface_hub import cached_assets_path


def kept(kind: str, key: str, make: Callable[[Path], None]) -> Path:
    """A file or folder that `make` writes, whole or not at all."""
    cache = cached_assets_path("dybbt_ros", kind)
    if not (cache / key).exists():
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            make(Path(scratch, key))
            with suppress(OSError):  # another process got there first
                Path(scratch, key).rename(cache / key)
    return cache / key


def weights_key(folder: Path) -> str:
    weights = sorted((str(file.resolve()), file.stat().st_mtime_ns) for file in folder.glob("*.safetensors"))
    if not weights:
        raise FileNotFoundError("it has no safetensors weights")
    return hashlib.sha256(repr(weights).encode()).hexdigest()[:16]


def converted(name: str, folder: Path) -> str:
    def convert(target: Path) -> None:
        from ctranslate2.converters import TransformersConverter

        from dybbt_ros.models.pretrained import building

        print(f"Converting {name} to int8. This is done once.", file=sys.stderr, flush=True)
        with building(str(folder)):
            TransformersConverter(str(folder), load_as_float16=True).convert(str(target), quantization="int8")

    return str(kept("int8", weights_key(folder), convert))
