"""That the benchmark runs and what it reports. How quick the machine is does not come into it."""

import json

from host.cli.main import main


def test_pace_is_reported_at_the_top_level_beside_the_stock_pipeline(capsys, monkeypatch):
    monkeypatch.setattr("host.bench.pace._STOCK_TURNS", 2)
    assert main(["bench", "--only", "pace", "--json", "--voice", "pyttsx3"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert 100 < figures["reply_ms_p50"] <= figures["reply_ms_p95"]
    assert figures["stock_reply_ms_p50"] > 700
    assert figures["pace"]["replies"] >= 30
    assert figures["pace"]["right_result"]


def test_a_bad_corpus_is_refused_before_anything_is_measured(tmp_path, capsys):
    assert main(["bench", "--corpus", str(tmp_path)]) == 2
    assert "manifest.csv" in capsys.readouterr().err
