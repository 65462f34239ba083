from host.bench.stand_ins import measure_stand_ins


def test_the_same_games_give_the_same_figures_beside_random_play():
    figures = measure_stand_ins("en", games=3)
    assert list(figures) == ["random play", "a stranger", "an old friend"]
    assert all(0 < row["tricks_won_%"] < 100 for row in figures.values())
    assert figures == measure_stand_ins("en", games=3)


def test_a_language_with_no_characters_has_no_figures():
    assert measure_stand_ins("ko") == {}
