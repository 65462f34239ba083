"""Every test gets private XDG folders, apart from the models, which are fetched once and shared."""

import os

import pytest
from hypothesis import HealthCheck, Phase, settings

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does
# The workers give large blocks back at once, to fit a Pi. That is a third of Piper's time.
os.environ.setdefault(
    "GLIBC_TUNABLES", "glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold=1000000000"
)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.explicit, Phase.generate],  # shrinking a whole evening takes minutes
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


# Games in real time. Started first, each on a worker of its own, they overlap all the rest.
LONGEST = ("test_room_table_game.py", "test_room_paper_game.py", "test_voice_with_phones.py")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: (*LONGEST, item.path.name).index(item.path.name))


@pytest.fixture(autouse=True)
def private_folders(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    for name in ("CONFIG", "STATE", "CACHE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(home / name.lower()))
