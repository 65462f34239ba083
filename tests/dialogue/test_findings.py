from dataclasses import replace

import pytest

from host.dialogue import finale, findings
from host.dialogue.findings import Read, Standing
from host.rules import moves
from tests.support.endings import NAMES, TRICKS, dealt, plain, played
from tests.support.talk import english


def words(lines):
    return " ".join(sentence.text for said in lines for sentence in english().render(said))


def test_the_standings_are_told_from_last_to_first_and_then_the_champion():
    view = played(dealt(), *TRICKS).view
    told = [said.places for said in finale.lines(view) if said.places]
    assert told == [("Cleo",), ("Ben",), ("Ana",), ("Ana",)]
    assert "Cleo has no points. Ben has 2 points. Ana has 4 points." in words(finale.lines(view))


def test_those_who_are_level_share_a_place():
    view = played(dealt(), *TRICKS[:2]).view
    assert findings.standings(view) == (Standing(1, ("Ana", "Ben"), 1), Standing(3, ("Cleo",), 0))


def test_a_game_with_no_trick_has_no_winner():
    view = dealt().after(moves.Finish()).view
    assert words(finale.lines(view)) == "No trick was played, so there's no winner."


def test_a_read_is_measured_against_what_was_left_in_the_hand_and_not_by_tricks_won():
    view = played(dealt(), (1, 0, 5), (2, 1, 4), (3, 2, 3)).view
    assert set(findings.reads(view)) == {
        Read("Ana", "Cleo", 12, 12),
        Read("Ben", "Ana", 12, 12),  # a joker that catches a one is as good as a card gets
        Read("Cleo", "Ben", 1 + 1 + 1, 12),
    }


def test_one_lucky_card_or_play_no_better_than_chance_is_no_read():
    for tricks in (TRICKS[:1], [(5, 5, 5), (4, 4, 4)]):
        found = findings.findings(played(dealt(), *tricks).view)
        assert not any(isinstance(finding, Read) for finding in found)


def test_a_reader_with_no_points_is_called_unlucky_and_not_the_best():
    view = played(dealt(), (2, 1, 5), (3, 2, 4), (4, 3, 3)).view
    assert "Ben read Ana perfectly." in words(finale.found(view))
    view = replace(view, scores={**view.scores, "Ben": 0})
    assert "Ben had Ana figured out, and deserved better luck." in words(finale.found(view))


def test_the_screens_show_the_findings_that_are_spoken():
    view = played(dealt(NAMES), (1, 0, 2, 3, 4, 5), (4, 5, 5, 5, 5, 4), (2, 2, 3, 2, 2, 2)).view
    view = replace(view, scores={name: points for points, name in enumerate(NAMES)})
    spoken = tuple(said for said in finale.lines(view) if said.key.startswith("finding."))
    assert len(findings.findings(view)) > len(spoken)
    assert finale.found(view) == spoken


def test_a_card_that_the_host_chose_is_nobodys_read_and_no_surprise():
    game = played(dealt().after(moves.Leave("Ana", for_good=True)), (0, 2, 2), (1, 3, 3))
    assert "Ana" not in {read.reader for read in findings.reads(game.view)}
    assert "Ana opened" not in words(finale.found(game.view))


@pytest.mark.parametrize(
    ("tricks", "finding"),
    [
        ([(1, 0, 2)], "The upset of the night was Ben's, with Ana1x0."),
        ([(2, 0, 3)], "Ben opened a round with Ana1x0, which Ana can't stand."),
        ([(5, 4, 5)], "Ben won a trick with Ana1x4, and it was only a four."),
        ([(1, 1, 2), (2, 2, 3), (3, 3, 4)], "Ben's number one, Ben1x1, was never played."),
    ],
)
def test_surprises(tricks, finding):
    assert finding in words(finale.found(played(dealt(), *tricks).view))


def with_figs(**places):
    def items(writer, round_):
        place = places.get(writer) if round_ == 1 else None
        return tuple("Figs" if n == place else x for n, x in enumerate(plain(writer, round_)))

    return items


@pytest.mark.parametrize(
    ("places", "finding"),
    [
        ({"Ana": 1, "Ben": 0}, "Ben and Ana both love Figs."),
        ({"Ana": 5, "Ben": 0}, "Ben loves Figs, and Ana can't stand it."),
        ({"Ana": 5, "Ben": 5}, "Ana and Ben agree on one thing: no Figs."),
    ],
)
def test_a_taste_in_common_is_found_once_it_is_revealed(places, finding):
    game = dealt(items=with_figs(**places))
    assert finding in words(finale.found(played(game, *TRICKS).view))
    assert "Figs" not in words(finale.found(played(game, (3, 3, 3)).view))


def test_a_stand_ins_answers_are_nobodys_taste():
    view = played(dealt(NAMES[:2], with_figs(Ana=1, Robin=0), stand_in="Robin"), *TRICKS).view
    assert "both love" not in words(finale.found(view))
    assert {card.author for card in findings.number_ones(view)} == {"Ana", "Ben"}


def test_lists_tell_what_is_revealed_and_no_more():
    assert "None of Ana's ranks" in words(finale.whole_list(dealt().view, "Ana"))
    partly = words(finale.whole_list(played(dealt(), TRICKS[0]).view, "Ana"))
    assert partly == "Ana's list for Ana's theme 1. Ana1x2 was a two."
    view = played(dealt(), *TRICKS).view
    assert "Ana2x4 and Ana2x5. And the dislike: Ana2x0." in words(finale.whole_list(view, "Ana"))
    assert words(finale.number_ones(view)).startswith("For Ana, Ana1x1 and Ana2x1. For Ben,")
