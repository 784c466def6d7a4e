import os
import tempfile

import pytest
from helpers import LIBRARY, Talk

from dybbt_ros import assemble
from dybbt_ros.core.settings import Settings

os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
os.environ["ROS_DOMAIN_ID"] = str(20 + os.getpid() % 70)
os.environ.pop("ROS_STATIC_PEERS", None)
HOME = tempfile.TemporaryDirectory(prefix="ros-home-")  # so that no test learns into a real robot's memory
os.environ["ROS_HOME"] = HOME.name


@pytest.fixture(scope="session")
def library():
    return assemble.domain(Settings(domain=str(LIBRARY)))


@pytest.fixture(scope="session")
def hotel():
    return assemble.domain(Settings())


@pytest.fixture
def talk(library):
    return Talk(library)


@pytest.fixture
def load(tmp_path):
    """Load a domain from its text, with table files beside it."""

    def load(text, **tables):
        for name, content in {"domain.yaml": text, **{k.replace("_", "."): v for k, v in tables.items()}}.items():
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return assemble.domain(Settings(domain=str(tmp_path / "domain.yaml")))

    return load
