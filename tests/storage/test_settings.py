from pathlib import Path

import pytest

from host import folders
from host.errors import BadFileError
from host.storage.settings import Settings, load_settings, save_setting, settings_file


def load(text, name="settings.yaml"):
    folders.config().mkdir(parents=True, exist_ok=True)
    (folders.config() / name).write_text(text, encoding="utf-8")
    return load_settings()


def test_no_file_an_empty_file_and_blank_values_give_the_defaults():
    assert load_settings() == load("# nothing yet\n") == load("engine:\nport:\n") == Settings()


def test_settings_are_read_as_people_write_them():
    text = """\
Language: no
ENGINE: Vosk
input device: 007
Echo-Cancellation: Off
phones: YES
port: "9000"
packs: classic, mine/quiz.yaml
models_dir: ~/models
record: sound
standby minutes: 2,5
"""
    assert load(text, "settings.yml") == Settings(
        language="no",
        engine="vosk",
        input_device="007",
        echo_cancellation=False,
        phones=True,
        port=9000,
        standby_minutes=2.5,
        packs=("classic", str(folders.config() / "mine/quiz.yaml")),
        models_dir=Path.home() / "models",
        record=folders.config() / "sound",
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("engin: vosk", 'unknown key "engin"; did you mean "engine"?'),
        ("engine: wisper", '"engine" cannot be "wisper"; did you mean "whisper"?'),
        ("Voice: piper", 'duplicate key "voice", first on line 1'),
        ("phones: maybe", '"phones" should be yes or no'),
        ("port: 70000", '"port" should be a number from 0 to 65535'),
        ("port: -1", '"port" should be a number from 0 to 65535'),
        ("standby_minutes: 0", '"standby_minutes" should be a number above 0'),
        ("standby_minutes: inf", '"standby_minutes" should be a number above 0'),
        ("record: no", '"record" should be a folder'),
        ("bind: [a, b]", '"bind" should be one line of text'),
    ],
)
def test_a_fault_names_line_and_cause(line, message):
    with pytest.raises(BadFileError) as fault:
        load(f"voice: auto\n{line}\n")
    assert f"settings.yaml, line 2: {message}" in str(fault.value)


@pytest.mark.parametrize("before", [None, "", "port: 80", "port: 80\noutput-device: old # ?\n"])
def test_a_saved_setting_is_read_back_and_the_rest_stay(before):
    if before is not None:
        settings_file().parent.mkdir(parents=True)
        settings_file().write_text(before)
    save_setting("output_device", 'Noé\'s "USB": Audio #2')
    port = 80 if before else 8765
    assert load_settings() == Settings(output_device='Noé\'s "USB": Audio #2', port=port)


def test_a_file_that_cannot_take_another_line_is_left_alone():
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text("{port: 80}")
    with pytest.raises(BadFileError, match='Add this yourself: output_device: "USB"'):
        save_setting("output_device", "USB")
    assert [path.read_text() for path in settings_file().parent.iterdir()] == ["{port: 80}"]
