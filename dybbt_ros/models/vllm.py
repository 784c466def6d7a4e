"""Running `vllm serve` on loopback."""

import hashlib
import json
import os
import shutil
import socket
import sys
import time
from pathlib import Path
from typing import NoReturn

from dybbt_ros.core.children import supervisor
from dybbt_ros.core.errors import MissingError, ModelError
from dybbt_ros.core.settings import Settings

CONTEXT = 2048  # tokens; the longest utterance and the thinking fit
RANKS = (8, 16, 32, 64, 128, 256)
# Unless told otherwise, vLLM reports its use to its makers, and its workers listen on every interface.
PRIVATE = {"VLLM_NO_USAGE_STATS": "1", "DO_NOT_TRACK": "1", "VLLM_HOST_IP": "127.0.0.1", "GLOO_SOCKET_IFNAME": "lo"}


def adapter_name(folder: Path) -> str:
    """vLLM caches an adapter by name, so other weights get another name."""
    return f"dybbt-{hashlib.sha256((folder / 'adapter_model.safetensors').read_bytes()).hexdigest()[:12]}"


def command(settings: Settings, adapter: Path | None, host: str = "127.0.0.1") -> list[str]:
    if not (program := shutil.which(Path(settings.vllm).expanduser())):
        raise MissingError(
            f"There is no program '{settings.vllm}'. Install vLLM in an environment of its own and set vllm to its "
            "path, or set server to a running one's URL, or profile to cpu."
        )
    options = {"host": host, "port": settings.server_port, "gpu-memory-utilization": settings.server_memory}
    options |= {"max-model-len": CONTEXT, "max-num-seqs": 32, "load-format": "safetensors"}
    switches = ["--enable-prefix-caching", "--disable-uvicorn-access-log"]
    if adapter:
        rank = json.loads((adapter / "adapter_config.json").read_bytes())["r"]
        options["max-lora-rank"] = min(size for size in RANKS if size >= rank)
        options["lora-modules"] = json.dumps({"name": adapter_name(adapter), "path": str(adapter.absolute())})
        switches.append("--enable-lora")
    pairs = [part for name, value in options.items() for part in (f"--{name}", str(value))]
    return [str(program), "serve", settings.server_model, *pairs, *switches, *settings.vllm_arguments.split()]


def start(arguments: list[str], port: int) -> None:
    """Returns once it listens. It ends with this program."""
    print(f"Starting vLLM with {arguments[2]}. The first time takes minutes.", file=sys.stderr, flush=True)
    child = supervisor.start(arguments, environment())
    while not listening(port):
        if child.poll() is not None:
            raise ModelError(f"vLLM could not serve '{arguments[2]}'; it says why above. Or set profile to cpu.")
        time.sleep(0.2)


def become(arguments: list[str]) -> NoReturn:
    """Turn this process into the server, so that whoever started it can signal and restart that."""
    os.execve(arguments[0], arguments, {**os.environ, **environment()})


def environment() -> dict[str, str]:
    """vLLM has a Python of its own, which must not find ROS's packages."""
    return {"VLLM_LOGGING_LEVEL": os.environ.get("VLLM_LOGGING_LEVEL", "WARNING"), "PYTHONPATH": "", **PRIVATE}


def listening(port: int) -> bool:
    with socket.socket() as probe:
        return not probe.connect_ex(("127.0.0.1", port))
