from host import folders
from host.cli.main import main


def test_list_names_every_pack_and_where_to_add_more(capsys):
    assert main(["packs", "list"]) == 0
    output = capsys.readouterr().out
    assert "classic" in output
    assert "adults only" in output
    assert str(folders.config() / "packs") in output


def test_show_prints_themes_and_examples(capsys):
    assert main(["packs", "show", "classic"]) == 0
    output = capsys.readouterr().out
    assert "B movies" in output
    assert "Sharknado" in output


def test_check_passes_the_shipped_packs(capsys):
    assert main(["packs", "check"]) == 0
    assert "classic.yaml: OK" in capsys.readouterr().out


def test_check_reports_on_every_file_and_fails_for_a_bad_one(tmp_path, capsys):
    (tmp_path / "bad.yaml").write_text("themes: [a]\nnmae: x")
    (tmp_path / "good.yaml").write_text("themes: [Knots, knots]")
    assert main(["packs", "check", str(tmp_path), "food"]) == 2
    output, errors = capsys.readouterr()
    assert 'bad.yaml, line 2: unknown key "nmae"; did you mean "name"?' in errors
    assert '"Knots" is listed 2 times' in output
    assert "food: OK" in output
