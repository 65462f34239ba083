from host.bench import report


def test_lists_grids_and_several_grids_are_all_shown(capsys):
    report.show("pace", {"reply_ms_p50": 312, "stock_reply_ms_p50": None, "right_result": True})
    report.show("accuracy", {"whisper": {"[bold]card\x1b": {"right": 98.5}}})
    shown = " ".join(capsys.readouterr().out.split())
    assert "reply ms p50 312 stock reply ms p50 not measured right result yes" in shown
    assert "accuracy: whisper" in shown
    assert "[bold]card 98.5" in shown
