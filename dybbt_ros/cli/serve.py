"""`dybbt serve`."""

from typing import Annotated

import typer

from dybbt_ros.cli.options import SetOption


def serve(
    host: Annotated[str, typer.Option(help="Any other than loopback needs VLLM_API_KEY.")] = "127.0.0.1",
    settings: SetOption = None,
) -> None:
    """Run vLLM as the gpu profile does, until interrupted. Several robots can share it."""
    import os

    from dybbt_ros import backends
    from dybbt_ros.core.errors import InputError
    from dybbt_ros.core.settings import parse_settings
    from dybbt_ros.models.vllm import become

    if host not in ("127.0.0.1", "localhost", "::1") and not os.environ.get("VLLM_API_KEY"):
        raise InputError("Others could use a server on that host. Set VLLM_API_KEY, here and on each robot.")
    chosen = parse_settings(settings or ())
    become(backends.serve_command(chosen, host))
