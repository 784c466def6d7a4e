"""Gazebo from the system, or else from conda-forge."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

from dybbt_ros.core.errors import MissingError
from dybbt_ros.core.resources import config_folder

PYTHON = sysconfig.get_python_version()
PACKAGES = (f"python={PYTHON}", "gz-sim9", "gz-transport14-python", "gz-msgs11-python")


class Gazebo(NamedTuple):
    environment: dict[str, str]  # for Gazebo, and for whatever talks to it
    bindings: str = ""  # where its Python packages are, if not on the path

    def server(self, window: bool, world: Path | None = None) -> list[str]:
        world = world or config_folder() / "worlds" / "lobby.sdf"
        return [self.program, "sim", "-r", *(() if window else ("-s", "--headless-rendering")), str(world)]

    @property
    def program(self) -> str:
        return shutil.which("gz", path=self.environment.get("PATH")) or "gz"


def find_gazebo() -> Gazebo:
    """Its traffic stays on this machine, and apart from that of a simulation on another ROS domain."""
    own = {"GZ_IP": "127.0.0.1", "GZ_PARTITION": f"dybbt{os.environ.get('ROS_DOMAIN_ID', '')}"}
    own = {name: os.environ.get(name, value) for name, value in own.items()}
    prefix = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "dybbt_ros", f"gazebo-py{PYTHON}")
    if (program := shutil.which("gz")) and not Path(program).is_relative_to(prefix):  # a child has both on its path
        return Gazebo(own)
    if not (prefix / ".ready").exists():
        _install(prefix)
    own |= {
        "PATH": f"{os.environ['PATH']}{os.pathsep}{prefix / 'bin'}",
        "OGRE2_RESOURCE_PATH": f"{prefix}/lib/OGRE-Next",
    }
    own["LD_PRELOAD"] = f"{prefix}/lib/libstdc++.so.6"  # its bindings need a newer one than rclpy would load
    return Gazebo(own, f"{prefix}/lib/python{PYTHON}/site-packages")


def _install(prefix: Path) -> None:
    installer = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if installer is None:
        raise MissingError(
            "There is no Gazebo. Install it, or install micromamba so that it can come from conda-forge."
        )
    print(f"Installing Gazebo from conda-forge in {prefix} (3 GB). This is done once.", file=sys.stderr, flush=True)
    command = [installer, "create", "--yes", "--prefix", str(prefix), "--override-channels", "--channel", "conda-forge"]
    if subprocess.run([*command, *PACKAGES], stdout=sys.stderr, check=False).returncode:
        raise MissingError("Gazebo could not be installed; the installer's message is above.")
    (prefix / ".ready").touch()
