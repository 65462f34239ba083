"""Putting the voice console together, in the order that gets a first word out soonest."""

import contextlib
import logging
import queue
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

from host import folders
from host.audio.card import SoundCard
from host.audio.checks import play_through
from host.audio.devices import NoMicrophoneError, NoSoundError
from host.audio.duplex import Duplex, SoundLostError
from host.audio.link import SoundLink
from host.audio.recorder import Recorder
from host.dialogue.delivery import Delivery
from host.dialogue.lines import Line
from host.language.language import Language
from host.recognition.recogniser import Notice, open_recogniser
from host.session.voice.console import VoiceConsole
from host.session.voice.listener import Listener
from host.session.voice.wake import WakeListener
from host.storage.settings import Settings
from host.synthesis.cache import SpeechCache
from host.synthesis.choice import open_voice
from host.synthesis.synthesiser import Synthesiser

__all__ = ["NoSoundError", "open_synthesiser", "open_voice_console"]

_HEAD_START_SECONDS = 0.5  # for the greeting: loading the reader holds the interpreter


@contextmanager
def open_voice_console(
    settings: Settings,
    language: Language,
    show: Callable[[str], None],
    wait_for_device: bool = False,
    heartbeat: Callable[[], None] = lambda: None,
    device: Duplex | None = None,
    dictation: bool = True,
) -> Iterator[VoiceConsole]:
    """Raises NoSoundError unless told to wait. A `device` stands in for the sound card."""
    faults: queue.SimpleQueue[str] = queue.SimpleQueue()
    _ = language.trust  # a bad file is refused now, and not at the first answer

    def notify(message: str) -> None:
        logging.getLogger(__name__).warning("%s", message)
        show(message)

    def on_notice(notice: Notice) -> None:
        notify(notice.message)
        if notice.key:
            faults.put(notice.key)

    def open_device() -> Duplex:
        return device or SoundCard(settings.input_device, settings.output_device)

    with ExitStack() as stack:
        link = SoundLink(open_device, notify)
        stack.callback(link.close)
        if not wait_for_device:
            link.connect()  # before any download, which would be wasted without a device
        if settings.record:
            link.recorder = Recorder.new_in(settings.record)
            stack.callback(link.recorder.close)
        on_change = partial(faults.put, "voice_changed")
        synthesiser = stack.enter_context(open_synthesiser(settings, language, notify, on_change))
        recogniser = stack.enter_context(open_recogniser(settings, on_notice, dictation))
        if not link.live:  # waiting costs nothing there, and speech would be lost without it
            recogniser.wait_ready()
        link.on_failure = partial(_ask_for_a_microphone, settings, language, synthesiser)
        warming = threading.Timer(_HEAD_START_SECONDS, language.warm_up)
        warming.daemon = True
        warming.start()
        stack.callback(warming.cancel)
        while not link.up:
            heartbeat()
            link.read()
        phrase = settings.wake_phrase or language.wake_phrase
        yield VoiceConsole(
            link,
            synthesiser,
            Listener(recogniser, language, live=link.live),
            language,
            cancel_echo=settings.echo_cancellation,
            faults=faults,
            wake_listener=partial(WakeListener, recogniser, language, phrase),
            heartbeat=heartbeat,
        )


@contextmanager
def open_synthesiser(
    settings: Settings,
    language: Language,
    notify: Callable[[str], None],
    on_change: Callable[[], None] = lambda: None,
) -> Iterator[Synthesiser]:
    voice = open_voice(settings, language.code, notify)
    voice.on_change = on_change
    wording = "\n".join(text for texts in language.prompts.wordings.values() for text in texts)
    cache = SpeechCache(folders.cache() / "speech", is_stock=wording.__contains__)
    with contextlib.closing(Synthesiser(voice, cache, notify)) as synthesiser:
        yield synthesiser


def _ask_for_a_microphone(
    settings: Settings, language: Language, synthesiser: Synthesiser, error: NoSoundError
) -> None:
    if not isinstance(error, NoMicrophoneError):
        return
    with (
        contextlib.suppress(NoSoundError, SoundLostError),
        SoundCard(settings.input_device, settings.output_device, deaf=True) as speaker,
    ):
        for sentence in language.render(Line("microphone_lost")):
            play_through(speaker, synthesiser.request(sentence.text, Delivery()).result())
