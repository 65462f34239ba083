import re

import pytest

from host import folders
from host.catalog.models import Catalog
from host.errors import BadFileError


def write_catalog(text):
    folders.config().mkdir(parents=True, exist_ok=True)
    (folders.config() / "catalog.yaml").write_text(text)


def test_every_shipped_model_has_a_licence_and_secure_sources():
    for model in Catalog.load():
        assert model.licence
        assert model.files
        assert all(url.startswith("https://") for file in model.files for url in file.sources)


def test_a_language_gets_its_own_models_before_those_for_any():
    def names(language):
        return [model.name for model in Catalog.load().find("whisper", "moves", language)]

    assert names("en") == ["whisper-tiny.en", "whisper-tiny"]
    assert names("de") == ["whisper-tiny"]


def test_the_users_entries_come_first_and_norwegian_is_not_false():
    write_catalog("mine: {engine: whisper, languages: [no, en]}")
    assert Catalog.load().find("whisper", "moves", "no")[0].name == "mine"


def test_a_pasted_entry_is_read_like_any_other_file():
    write_catalog("```yaml\nmine:\n\tengine: Vosk\n\tlanguages:\xa0[de]\n```\n")
    assert Catalog.load().find("vosk", "moves", "de")[0].name == "mine"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: [b", "line 1"),
        ("- a", "one entry for each model"),
        ("a: {engine: vosk}", "line 1: .* lacks languages"),
        ("a: {engine: kaldi, languages: en}", "none of whisper, vosk, piper"),
        ("a: {engine: vosk, languages: en, role: x}", "unknown key 'role'"),
        ("a: {engine: vosk, languages: en, roles: host}", "only have the roles moves"),
        ("../a: {engine: vosk, languages: en}", "needs a name"),
        ("a: {engine: vosk, languages: en, files: x}", "lacks from"),
        ("a: {engine: vosk, languages: en, files: [{from: a.zip, size: 1, sha256: 0}]}", "http"),
        (
            "a: {engine: vosk, languages: en, files: [{from: 'http://x/a', size: 1, sha256: 0}]}",
            "64 digits",
        ),
    ],
)
def test_a_bad_catalog_is_explained(text, cause):
    write_catalog(text)
    with pytest.raises(BadFileError, match=cause):
        Catalog.load()


def test_the_hub_is_asked_for_a_fixed_commit_first():
    for file in (file for model in Catalog.load() for file in model.files):
        assert re.search("/resolve/[0-9a-f]{40}/", file.sources[0]), file.sources[0]
