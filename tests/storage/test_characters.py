import pytest

from host import folders
from host.cli.main import main
from host.errors import BadFileError
from host.storage.characters import load_character, load_characters, load_common_tastes
from host.storage.packs import load_packs
from tests.support.endings import cast
from tests.support.talk import english

IDA = """\
name: Ida
introduction: Ida keeps bees. She hums.
likes: honey, clover
answers:
  - theme: Knots
    favorites: [Bowline, Reef, Clove hitch, Sheet bend, Figure eight]
    dislike: Granny
    best: It never slips.
"""


def written(folder, text, name="ida.yaml"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)
    return folder / name


def test_every_stand_in_has_a_whole_character_on_the_packs_themes():
    asks = {t.ask for pack in load_packs("en")[0] if not pack.adults_only for t in pack.themes}
    assert {character.name for character in cast()} == set(english().stand_in_names)
    for character in cast():
        assert character.introduction.count(".") == 2
        assert character.likes and character.dislikes
        assert len(character.rankings) >= 40
        assert all(r.theme in asks and r.why_best and r.why_worst for r in character.rankings)
    assert {opinion.rank for opinion in load_common_tastes("en")} == {0, 1}


def test_a_reason_names_no_other_card_of_its_hand():
    for ranking in (ranking for character in cast() for ranking in character.rankings):
        for place, reason in ((0, ranking.why_best), (5, ranking.why_worst)):
            others = [item.lower() for item in ranking.items if item != ranking.items[place]]
            assert not [item for item in others if f" {item}" in f" {reason.lower()}"], reason


def test_the_users_characters_join_or_replace_the_shipped_ones(capsys):
    own = folders.config() / "characters"
    written(own, IDA)
    written(own, IDA.replace("Ida", "robin"), "mine.yaml")
    written(own, "name: Nobody", "broken.yaml")
    loaded = {character.name: character for character in load_characters("en")}
    assert len(loaded) == len(cast()) + 1
    assert loaded["robin"].likes == ("honey", "clover")
    assert loaded["Ida"].ranking("knots").items[::5] == ("Bowline", "Granny")
    assert "skipping a character" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("name: Ida\n", "", 'line 1: a character needs "name"'),
        ("likes", "liks", 'line 3: unknown key "liks"; did you mean "likes"'),
        ("Reef, ", "", "line 6: Ida needs 5 favorites, not 4"),
        ("Granny", "reef", 'line 7: Ida\'s answers to "Knots" have the same item twice'),
        ("    dislike: Granny\n", "", 'line 5: this answer needs "dislike"'),
        ("slips.\n", "slips.\n" + IDA[IDA.index("  - ") :], 'line 9: Ida answers "Knots" twice'),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, old, new, fault):
    with pytest.raises(BadFileError, match=fault):
        load_character(written(tmp_path, IDA.replace(old, new)))


def test_packs_check_tells_a_character_from_a_pack(tmp_path, capsys):
    written(tmp_path, IDA)
    written(tmp_path, "- Knots\n- Favorites: the best", "knots.yaml")
    assert main(["packs", "check", str(tmp_path)]) == 0
    said = capsys.readouterr().out
    assert "ida.yaml: OK, Ida answers 1 theme\n" in said
    assert "knots.yaml: OK, 2 themes" in said
    written(folders.config() / "characters", "name: Nobody")
    assert main(["packs", "check"]) == 2
    assert 'needs "introduction"' in capsys.readouterr().err
