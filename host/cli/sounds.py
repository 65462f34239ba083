"""`(sound FILE)` lines, for which nothing is imported or loaded until the first one comes."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from host.language.language import Language
from host.session.console import Console
from host.session.typed import PlaySound
from host.storage.settings import Settings


@contextmanager
def sounds_on_demand(
    settings: Settings, language: Language, note: Callable[[str], None]
) -> Iterator[PlaySound]:
    replay = None

    def play(path: Path) -> Console:
        nonlocal replay
        from host.session.voice.recordings import read_recording
        from host.simulation.replay import open_replay

        clip = read_recording(path)  # a bad file is refused before any model is fetched
        replay = replay or stack.enter_context(open_replay(settings, language, note))
        return replay.playing(clip)

    with ExitStack() as stack:
        yield play
