"""The pip build. Messages need CMake, so it runs CMakeLists.txt and ships what that installs."""

import os
import subprocess
import sys
import sysconfig
import tempfile
import warnings
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

from setuptools import Distribution, find_packages, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
ROS_IS_SOURCED = "ROS_DISTRO" in os.environ

# `make setup` needs that mode to put the checkout ahead of the generated package; pyproject.toml caps setuptools.
warnings.filterwarnings("ignore", "Compat editable")


def listed(name):
    return [line for line in (ROOT / name).read_text().splitlines() if not line.startswith("#")]


def cmake_environment():
    environment = dict(os.environ)
    environment.pop("_ROS_WHEELS_BOOTSTRAP_COMPLETE", None)
    if not ROS_IS_SOURCED:
        # Under build isolation the wheels are not in sys.prefix.
        prefix = str(Path(find_spec("std_msgs").origin).parents[4])
        environment |= {"CMAKE_PREFIX_PATH": prefix, "AMENT_PREFIX_PATH": prefix}
    return environment


class BuildMessages(build_ext):
    """Ship the generated package, its libraries and the share folder as data under the prefix."""

    def run(self):
        self.scratch = tempfile.TemporaryDirectory()  # must outlive this command
        build, prefix = Path(self.scratch.name, "build"), Path(self.scratch.name, "install")
        site = f"lib/python{sysconfig.get_python_version()}/site-packages"
        options = {
            "CMAKE_INSTALL_PREFIX": prefix,
            "Python3_EXECUTABLE": sys.executable,
            "PYTHON_INSTALL_DIR": site,
            "DYBBT_FOR_PIP": "ON",
            "BUILD_TESTING": "OFF",
        }
        for arguments in (
            ["-S", ROOT, "-B", build, *(f"-D{key}={value}" for key, value in options.items())],
            ["--build", build, "--target", "install", "--parallel", str(os.cpu_count())],
        ):
            subprocess.run(["cmake", *arguments], check=True, env=cmake_environment())
        shipped = ("lib/*.so", "lib/dybbt_ros/*", f"{site}/dybbt_ros/*.so", "share/**/*")
        shipped += (f"{site}/dybbt_ros/msg/*.py", f"{site}/dybbt_ros/action/*.py")
        self.distribution.data_files += [
            (str(file.parent.relative_to(prefix)), [str(file)])
            for pattern in shipped
            for file in prefix.glob(pattern)
            if file.is_file()
        ]


class Compiled(Distribution):
    def has_ext_modules(self):
        return True

    def has_data(self):  # what an editable install asks in place of has_data_files
        return True


ros = [] if ROS_IS_SOURCED else listed("ros-wheels.txt")
optional = dict(line.split("  # ") for line in listed("requirements-extras.txt"))
extras = {e: [name for name in optional if e in optional[name]] for e in ("speech", "vision", "voice", "train")}
extras["ros"] = ros
extras["all"] = [*optional, *ros]
extras["dev"] = [
    "hypothesis",
    "import-linter",
    "mypy",
    "pomdp-py",
    "pytest",
    "ruff",
    "selenium",
    "types-PyYAML",
    "types-tqdm",
]
extras["dev"] += [] if ROS_IS_SOURCED else ["ros-jazzy-test-msgs==2.0.3"]
manifest = ElementTree.parse(ROOT / "package.xml")

setup(
    name="dybbt_ros",
    version=manifest.findtext("version"),
    description=manifest.findtext("description"),
    license=manifest.findtext("license"),
    python_requires=">=3.10",
    packages=find_packages(include=["dybbt_ros*"]),
    package_data={"dybbt_ros": ["py.typed"], "dybbt_ros.language": ["*.yaml"], "dybbt_ros.inspector": ["page/*"]},
    data_files=[],  # BuildMessages fills this list
    setup_requires=[] if ROS_IS_SOURCED else ["catkin_pkg", "cmake<4", "numpy", *ros],
    install_requires=listed("requirements.txt"),
    extras_require=extras,
    entry_points={"console_scripts": ["dybbt = dybbt_ros.cli.main:main"]},
    cmdclass={"build_ext": BuildMessages},
    distclass=Compiled,
)
