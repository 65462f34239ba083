"""Finding the output that can be heard, by playing a tone on each."""

from collections.abc import Callable

from host.audio.card import SoundCard
from host.audio.checks import play_tone
from host.audio.devices import NoMicrophoneError, NoSoundError, find_speaker, list_devices
from host.audio.duplex import SoundLostError


def find_audible_speaker(
    microphone: str | None, tell: Callable[[str], None], ask: Callable[[str], bool]
) -> str | None:
    """Its name, for the settings. The user is asked wherever the microphone hears nothing."""
    devices = list_devices()
    for speaker in (device for device in devices if device.outputs):
        tell(f"Playing a tone on {speaker.name}")
        try:
            with _open(microphone, speaker.name) as card:
                heard = play_tone(card)
        except (NoSoundError, SoundLostError) as error:
            tell(str(error))
            continue
        if heard or ask("Did you hear it?"):
            is_clear = find_speaker(devices, speaker.lasting_name, microphone) == speaker
            return speaker.lasting_name if is_clear else speaker.name
    return None


def _open(microphone: str | None, speaker: str) -> SoundCard:
    try:
        return SoundCard(microphone, speaker)
    except NoMicrophoneError:
        return SoundCard(microphone, speaker, deaf=True)
