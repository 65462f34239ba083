"""Checks that use the voice, the recogniser and the sound device for real."""

import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

from host import portability
from host.audio import checks, mixer, pipewire
from host.audio.card import SoundCard
from host.audio.devices import Device, NoSoundError, list_devices
from host.audio.duplex import SoundLostError
from host.audio.samples import Clip
from host.catalog.store import ModelStore
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.lines import Line
from host.dialogue.meanings import Query
from host.errors import HostError
from host.language.language import Language
from host.recognition import choice
from host.recognition.recogniser import SLOWEST_PACE, open_recogniser
from host.service.findings import SPEAKER, Finding, Grade
from host.session.voice.recordings import hear_clip
from host.storage.settings import Settings
from host.synthesis.choice import open_voice

_METER_SECONDS = 2.0
_DEAD_DB = -90.0  # no real microphone is this quiet, even in an empty room
_CLIPPING_DB = -0.1
_FAINT_PERCENT = 25  # the mixer's scale is cubic, so this is 36 dB below full volume


def check_sound(settings: Settings) -> Iterator[Finding]:
    language = Language.load(settings.language)
    speech = None
    try:
        finding, speech, word = _check_voice(settings, language)
        yield finding
        yield from _check_recogniser(settings, language, word)
    except HostError as error:
        yield Finding(Grade.FAIL, "Speech", str(error), "favhost models fetch")
    yield from check_devices(settings, speech)


def check_devices(settings: Settings, speech: Clip | None) -> Iterator[Finding]:
    devices: list[Device] = []
    through_pipewire = False
    try:
        yield from map(_device, devices := list_devices())
        with SoundCard(settings.input_device, settings.output_device) as card:
            through_pipewire = card.through_pipewire
            yield _check_microphone(card)
            yield from _check_volume(card)
            yield _check_speaker(card)
            if speech:
                yield _check_echo(card, speech)
    except (NoSoundError, SoundLostError) as error:
        fix = (
            f"plug in a USB speakerphone, and {portability.how_to_allow_sound()}. "
            "Choose among devices with --input-device and --output-device"
        )
        yield Finding(Grade.FAIL, "Sound", str(error), fix)
    has_plugin = through_pipewire or any(device.name == "pipewire" for device in devices)
    if not has_plugin and pipewire.routing():
        detail = "the host has to compete with it for the sound card, and may get the wrong speaker"
        # The package conflicts with PulseAudio, on which a whole desktop may depend.
        fix = portability.how_to_install("--no-remove pipewire-alsa")
        yield Finding(Grade.WARN, "PipeWire", detail, fix)


def _check_voice(settings: Settings, language: Language) -> tuple[Finding, Clip, Clip]:
    """Also gives a long clip for the echo check, and one command for the recogniser."""
    store = ModelStore.of(settings)
    if not any(store.has(m.name) for m in store.catalog.find("piper", "host", language.code)[:1]):
        settings = replace(settings, voice="pyttsx3")  # or Piper would be downloaded
    with closing(open_voice(settings, language.code, lambda _: None)) as voice:
        word = voice.render(language.phrase(Query("what_was_played")))
        started = time.perf_counter()
        speech = voice.render(language.prompts.text(Line("echo_test")))
        detail = f"{speech.seconds:.1f} s of speech in {time.perf_counter() - started:.1f} s"
        return Finding(Grade.OK, "Voice", f"{voice.name}: {detail}"), speech, word


def _check_recogniser(settings: Settings, language: Language, word: Clip) -> Iterator[Finding]:
    store = ModelStore.of(settings)
    plans = choice.choices(store, settings.engine, language.code)
    plan = next((plan for plan in plans if store.has(plan.model)), None)
    if plan is None or store.damage(plan.model):
        return  # the check of the models has said so
    # With the engine named, nothing else is fetched.
    settings = replace(settings, engine=plan.engine)
    with open_recogniser(settings, lambda _: None, dictation=False) as recogniser:
        recogniser.wait_ready()
        hear_clip(recogniser, language, word, Expectation(Ask.NEXT))  # the first is always slow
        started = time.perf_counter()
        heard = hear_clip(recogniser, language, word, Expectation(Ask.NEXT))
        seconds = time.perf_counter() - started
        detail = f"{recogniser.model} heard {heard.text!r} in {seconds * 1000:.0f} ms"
    if seconds > SLOWEST_PACE:
        yield Finding(Grade.WARN, "Recogniser", detail, "set `engine: vosk` in the settings")
    else:
        yield Finding(Grade.OK, "Recogniser", detail)


def _device(device: Device) -> Finding:
    uses = [
        f"{'default ' if default else ''}{kind}"
        for kind, channels, default in (
            ("microphone", device.inputs, device.default_input),
            ("speaker", device.outputs, device.default_output),
        )
        if channels
    ]
    return Finding(Grade.OK, "Device", f"{device.name} ({', '.join(uses)}, {device.rate} Hz)")


def _check_microphone(card: SoundCard) -> Finding:
    level = checks.meter(card, _METER_SECONDS)
    detail = f"{card.input_name}: {level.rms_db:.0f} dB on average, {level.peak_db:.0f} dB at most"
    where = portability.where_microphone_volume_is()
    if level.peak_db < _DEAD_DB:
        # Only a warning: speakerphones gate a quiet room down to nothing.
        fix = f"talk while this runs; if it stays silent, unmute it {where}"
        return Finding(Grade.WARN, "Microphone", f"{detail}: silent", fix)
    if level.peak_db > _CLIPPING_DB:
        return Finding(Grade.WARN, "Microphone", f"{detail}: clipping", f"turn it down {where}")
    return Finding(Grade.OK, "Microphone", detail)


def _check_volume(card: SoundCard) -> Iterator[Finding]:
    if (percent := mixer.playback_percent(card.output_name)) is None:
        return
    detail = f"{card.output_name}: {f'{percent}%' if percent else 'muted'}"
    if percent < _FAINT_PERCENT:
        fix = "turn it up in alsamixer (F6 picks the device, and M unmutes)"
        yield Finding(Grade.WARN, "Volume", detail, fix)
    else:
        yield Finding(Grade.OK, "Volume", detail)


def _check_speaker(card: SoundCard) -> Finding:
    if checks.play_tone(card):
        return Finding(Grade.OK, SPEAKER, f"{card.output_name}: the microphone heard the tone")
    # Only a warning: headphones are not heard either, and a speakerphone removes its own sound.
    detail = f"{card.output_name}: the microphone did not hear the tone"
    fix = "if you did not either, turn it up, or run `favhost doctor --find-speaker`"
    return Finding(Grade.WARN, SPEAKER, detail, fix)


def _check_echo(card: SoundCard, speech: Clip) -> Finding:
    echo = checks.measure_echo(card, speech)
    detail = "the microphone does not hear the speaker"
    if echo.delay_ms is not None:
        detail = (
            f"{echo.level_db:.0f} dB after {echo.delay_ms} ms, {echo.removed_db:.0f} dB removed"
        )
    if echo.interruptible:
        return Finding(Grade.OK, "Echo", f"{detail}; players can interrupt")
    fix = "turn the speaker down, move it from the microphone, or use a speakerphone"
    return Finding(Grade.WARN, "Echo", f"{detail}; the host will take turns", fix)
