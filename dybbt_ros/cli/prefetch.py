"""`dybbt prefetch`."""

from dybbt_ros.cli.options import SetOption


def prefetch(settings: SetOption = None) -> None:
    """Download every model now, so that the robot can run offline."""
    from dybbt_ros import assemble
    from dybbt_ros.core.settings import parse_settings

    for name in assemble.prefetch(parse_settings(settings or ())):
        print(f"Getting {name}", flush=True)
