"""The other ways to install. Each runs the product from outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT

pytestmark = pytest.mark.long
TOOLS = ("colcon-core", "colcon-cmake", "colcon-ros", "colcon-bash", "catkin_pkg", "cmake<4", "pytest")
OURS = ("_ROS_WHEELS_BOOTSTRAP_COMPLETE", "LD_LIBRARY_PATH", "AMENT_PREFIX_PATH", "PYTHONPATH")


def run(*command, cwd, **environment):
    inherited = {name: value for name, value in os.environ.items() if name not in OURS or "ROS_DISTRO" in os.environ}
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, env=inherited | environment, capture_output=True, text=True, input=""
    )
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout


@pytest.fixture
def source(tmp_path):
    skipped = shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__")
    return shutil.copytree(ROOT, tmp_path / "src" / "dybbt_ros", ignore=skipped)


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", folder, cwd=folder)
    run(folder / "bin/python", "-m", "pip", "install", "--upgrade", "pip", cwd=folder)
    yield folder
    shutil.rmtree(folder)


def plays_its_demo(environment, requirement, elsewhere):
    pip = (environment / "bin/python", "-m", "pip")
    run(*pip, "uninstall", "--yes", "dybbt_ros", cwd=elsewhere)
    run(*pip, "install", "--constraint", ROOT / "constraints.txt", requirement, cwd=elsewhere)
    shutil.rmtree(elsewhere / "src")
    out = run(environment / "bin/dybbt", "demo", "--inspector", "--set", "speaker=false", cwd=elsewhere)
    assert list(environment.glob("lib/*/site-packages/dybbt_ros/inspector/page/index.html"))
    return "It is red." in out and "deliver: item=blanket, place=gym" in out


def test_from_a_wheel(source, environment, tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, source, cwd=tmp_path)
    assert plays_its_demo(environment, f"{next(tmp_path.glob('*.whl'))}[all]", tmp_path)


def test_from_a_git_url(source, environment, tmp_path):
    author = ("-c", "user.name=test", "-c", "user.email=test@dybbt-ros.invalid")
    for arguments in (("init", "--quiet"), ("add", "."), (*author, "commit", "--quiet", "--message", "All")):
        run("git", *arguments, cwd=source)
    assert plays_its_demo(environment, f"dybbt_ros[all] @ git+file://localhost{source}", tmp_path)


@pytest.mark.parametrize("options", [(), ("--symlink-install",)])
def test_colcon_builds_and_tests_it_and_leaves_ros_as_it_was(source, environment, tmp_path, options):
    """The environment, with its ROS wheels and without dybbt_ros, stands for a robot's ROS."""
    pip = (environment / "bin/python", "-m", "pip")
    lists = [f"--requirement={ROOT / name}.txt" for name in ("requirements", "ros-wheels")]
    run(*pip, "install", "--constraint", ROOT / "constraints.txt", *lists, *TOOLS, cwd=tmp_path)
    run(*pip, "uninstall", "--yes", "dybbt_ros", cwd=tmp_path)

    def installed():
        return {file: file.stat().st_mtime_ns for file in environment.rglob("*.*") if "__pycache__" not in str(file)}

    before, path = installed(), f"{environment / 'bin'}{os.pathsep}{os.environ['PATH']}"
    ros = {"PATH": path, "CMAKE_PREFIX_PATH": str(environment), "AMENT_PREFIX_PATH": str(environment)}
    python = f"-DPython3_EXECUTABLE={environment / 'bin/python'}"
    run("colcon", "build", *options, "--cmake-args", python, cwd=tmp_path, **ros)
    run("colcon", "test", "--return-code-on-test-failure", "--event-handlers", "console_direct+", cwd=tmp_path, **ros)
    out = run("bash", "-c", ". install/setup.bash && dybbt doctor --set speaker=false", cwd=tmp_path, **ros)
    assert ("messages: Built." in out, installed() == before) == (True, True)
    assert Path(tmp_path, "install/dybbt_ros/lib/dybbt_ros/manager").exists()
