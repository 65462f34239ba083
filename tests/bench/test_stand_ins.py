import json
from functools import partial

from host.bench.parts import SILENT_PARTS
from host.bench.stand_ins import measure_stand_ins
from host.cli.main import main


def test_the_part_needs_no_speech_and_gives_the_same_figures_each_time(capsys, monkeypatch):
    monkeypatch.setitem(SILENT_PARTS, "stand-ins", partial(measure_stand_ins, games=2))
    assert main(["bench", "--only", "stand-ins", "--json"]) == 0
    figures = measure_stand_ins("en", games=2)
    assert json.loads(capsys.readouterr().out) == {"stand-ins": figures}
    assert list(figures) == ["random play", "told nothing", "introduced", "an old friend"]
    assert all(0 < row["tricks_won_%"] < 100 for row in figures.values())


def test_a_language_with_no_characters_has_no_figures():
    assert measure_stand_ins("ko") == {}
