"""What is made once from a model and kept in the hub's cache, such as its weights in CTranslate2's int8 format."""

import hashlib
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import ctranslate2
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


def converted(name: str, folder: Path) -> str:
    weights = sorted((str(file.resolve()), file.stat().st_mtime_ns) for file in folder.glob("*.safetensors"))
    if not weights:
        raise FileNotFoundError("it has no safetensors weights")

    def convert(target: Path) -> None:
        print(f"Converting {name} to int8. This is done once.", file=sys.stderr, flush=True)
        converter = ctranslate2.converters.TransformersConverter(str(folder), load_as_float16=True)
        converter.convert(str(target), quantization="int8")

    return str(kept("int8", hashlib.sha256(repr(weights).encode()).hexdigest()[:16], convert))
