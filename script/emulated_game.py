"""The part of script/check-pi that runs on the emulated processor."""

import platform
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from host.cli.main import main
from host.language.text import phonemes
from host.recognition import recogniser, remote, vad
from host.storage.settings import Settings
from host.synthesis import isolated
from host.synthesis.choice import open_voice

# The shortest game there is: three players, and ranks that nobody has to say.
TABLE = """
players: [Maya, Omar, Priya]
rounds:
  - &round
    Maya: &answers
      theme: Animals
      favorites: [Penguin, Octopus, Elephant, Kangaroo, Butterfly]
      dislike: Mosquito
    Omar: *answers
    Priya: *answers
  - *round
"""

# Emulation is so slow that every worker would be taken for hung.
remote.LOAD_SECONDS = remote.ANSWER_SECONDS = recogniser.PATIENCE_SECONDS = 1800
isolated._LOAD_SECONDS = isolated._RENDER_SECONDS = 1800
phonemes._LOAD_SECONDS = phonemes._ANSWER_SECONDS = 1800

print(f"Python {platform.python_version()} on {platform.machine()}", flush=True)
if not isinstance(vad.best_detector(), vad.SileroDetector):
    sys.exit("Silero was passed over.")
if not phonemes.phonemes("hello", "en-us"):
    sys.exit("The phonemiser did not start.")
__import__("vosk")
# Piper would take an hour over a whole game, so it says one word.
with closing(open_voice(Settings(voice="piper"), "en", sys.exit)) as voice:
    print(f"{voice.name} spoke for {voice.render('Hello.').seconds:.1f} s", flush=True)
with tempfile.TemporaryDirectory() as folder:
    table = Path(folder, "table.yaml")
    table.write_text(TABLE, encoding="utf-8")
    sys.exit(main(["demo", "--table", str(table), "--engine", "whisper", "--voice", "pyttsx3"]))
