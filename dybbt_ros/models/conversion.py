"""Models in CTranslate2's int8 format, made once and kept in the hub's cache."""

import hashlib
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import ctranslate2
from huggingface_hub import cached_assets_path


def converted(name: str, folder: Path) -> str:
    cache = cached_assets_path("dybbt_ros", "int8")
    weights = sorted((str(file.resolve()), file.stat().st_mtime_ns) for file in folder.glob("*.safetensors"))
    if not weights:
        raise FileNotFoundError("it has no safetensors weights")
    target = cache / hashlib.sha256(repr(weights).encode()).hexdigest()[:16]
    if not target.is_dir():
        print(f"Converting {name} to int8. This is done once.", file=sys.stderr, flush=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            made = Path(scratch, "model")
            converter = ctranslate2.converters.TransformersConverter(str(folder), load_as_float16=True)
            converter.convert(str(made), quantization="int8")
            with suppress(OSError):  # another process got there first
                made.rename(target)
    return str(target)
