import pytest

from host.dialogue import meanings as m
from host.dialogue.meanings import Command
from tests.support.paper import in_play
from tests.support.talk import Evening

TABLE = ("Ana", "Tía Lupe", "Lupe", "Ben")


@pytest.mark.parametrize(
    ("answer", "players"), [(Command.YES, TABLE), (Command.NO, ("Ana", "Tía Lupe", "Ben"))]
)
def test_a_name_that_is_part_of_another_draws_a_question(answer, players):
    evening = Evening.brisk().meant(m.AddPlayers(TABLE))
    assert evening.said == "Are Tía Lupe and Lupe two different people?"
    assert evening.meant(answer).view.players == players


def test_so_does_a_latecomers():
    evening = in_play().meant(m.Arrival("Big Ben"))
    assert "Ben and Big Ben" in evening.said
    assert not evening.meant(Command.NO).view.waiting


def test_a_script_a_nickname_and_the_names_said_afresh_draw_none():
    assert Evening().meant(m.AddPlayers(TABLE)).view.players == TABLE
    evening = Evening.brisk().meant(m.AddPlayers(("Ana", "Jo", "Jo")), m.AddPlayers(("Big Jo",)))
    assert evening.view.players == ("Ana", "Jo", "Big Jo")
    afresh = ("Ana", "Ben", "Grandma Jo")
    assert evening.meant(m.AddPlayers(afresh)).view.players == afresh
