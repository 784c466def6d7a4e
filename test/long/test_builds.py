"""The other ways to install."""

import shutil
import subprocess
import sys
import zipfile

import pytest
from helpers import ROOT

pytestmark = pytest.mark.long


@pytest.fixture
def source(tmp_path):
    skipped = shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__")
    return shutil.copytree(ROOT, tmp_path / "src" / "dybbt_ros", ignore=skipped)


def test_a_wheel_holds_the_messages_and_everything_bundled(source, tmp_path):
    subprocess.run([sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, source], check=True)
    names = zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist()
    for ending in (
        "dybbt_ros/msg/_decision.py",
        "lib/libdybbt_ros__rosidl_typesupport_c.so",
        "lib/dybbt_ros/manager",
        "language/english.yaml",
        "config/adapter/adapter_model.safetensors",
        "launch/dialog.launch.py",
    ):
        assert any(name.endswith(ending) for name in names), ending
