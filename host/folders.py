"""Where the shipped data and the user's own files live."""

from pathlib import Path

import platformdirs

_APP = "favhost"
_PACKAGE = Path(__file__).parent


def shipped(name: str) -> Path:
    """A data folder: inside the package in a wheel, beside it in a checkout."""
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


def config() -> Path:
    """Settings, and the user's own packs and languages."""
    return platformdirs.user_config_path(_APP)


def state() -> Path:
    return platformdirs.user_state_path(_APP)


def saved_games() -> Path:
    return state() / "games"


def friends() -> Path:
    return state() / "friends"


def models() -> Path:
    return platformdirs.user_data_path(_APP) / "models"


def cache() -> Path:
    return platformdirs.user_cache_path(_APP)
