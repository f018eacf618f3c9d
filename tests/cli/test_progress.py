import io
import sys

import pytest

from scorekeeper.cli import terminal as progress
from scorekeeper.cli.main import main


@pytest.mark.parametrize("is_terminal", [True, False])
def test_only_a_terminal_is_shown_progress_and_it_is_wiped(tmp_path, monkeypatch, capsys, is_terminal):
    (file := tmp_path / "games.txt").write_text("game: pig\nplayers: Anna\n" * 4)
    errors = io.StringIO()
    errors.isatty = lambda: is_terminal
    monkeypatch.setattr(sys, "stderr", errors)
    monkeypatch.setattr(progress, "REDRAW_SECONDS", 0)
    for command in (["import", str(file)], ["export"]):
        main([*command, "--db", str(tmp_path / "games.db")], standalone_mode=False)
    shown = errors.getvalue()
    assert "%" not in capsys.readouterr().out
    if is_terminal:
        assert "Reading the games… 50%" in shown and "Writing the games… 75%" in shown and shown.endswith(" \r")
    else:
        assert shown == ""
