"""An installed favhost plays from outside the checkout, with nothing but what was packed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.needs import require

ROOT = Path(__file__).parent.parent
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def wheel(folder):
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("favhost-*.whl"))


def repository(_):
    require(shutil.which("git") and (ROOT / ".git").exists(), "needs a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, repository])
def test_an_installed_copy_plays_a_game(source, tmp_path):
    site = tmp_path / "site"
    subprocess.run([*PIP, "install", "--no-deps", "--target", site, source(tmp_path)], check=True)

    def run(*command):
        env = {**os.environ, "PYTHONPATH": str(site)}
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    favhost, examples = site / "bin" / "favhost", site / "host" / "examples"
    assert str(site) in run(sys.executable, "-c", "import host; print(host.__file__)")
    game = run(
        favhost, "play", "--table", examples / "table.yaml", "--script", examples / "script.txt"
    )
    assert "Priya has 4 points" in game
    assert "classic" in run(favhost, "packs", "list")
    assert "whisper" in run(favhost, "models", "list")
    pages = sorted(path.name for path in (ROOT / "host/web/pages").iterdir())
    assert sorted(path.name for path in (site / "host/web/pages").iterdir()) == pages
