import signal
import threading
from types import SimpleNamespace

import pytest

from host.service import stopping
from host.session.watcher import Watcher


def test_a_farewell_that_hangs_is_cut_short(monkeypatch):
    monkeypatch.setattr(stopping, "_FAREWELL_SECONDS", 0.05)
    frozen = SimpleNamespace(announce=lambda *_: threading.Event().wait())
    with (
        pytest.raises(stopping.Stopped),
        stopping.stop_on_sigterm(),
        stopping.farewell(frozen, Watcher()),
    ):
        signal.raise_signal(signal.SIGTERM)
