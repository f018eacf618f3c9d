"""A backup knows its own length, and other files are named for what they are."""

import pytest
from click.testing import CliRunner

from scorekeeper import Refused, import_games
from scorekeeper.cli.main import main
from scorekeeper.core.refusal import LineRefusal
from scorekeeper.features.backup.comment_lines import opening
from scorekeeper.notation.seal import Seal
from scorekeeper.notation.steps import finish
from tests.features.backup.helpers import PHOTO, workbook
from tests.notation.helpers import PIG
from tests.store.phones import backup, send


@pytest.fixture
def whole(phones):
    send("game: pig\nplayers: Аня, سارا\nАня: 5 5 hold\nسارا: 6 6 hold\n" + PIG + "Anna: 2", phones[0])
    return backup(phones[0])


def code(source):
    with pytest.raises(LineRefusal) as caught:
        finish(opening(source))
    return caught.value.code


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_cut_at_any_byte_is_refused(whole, ending):
    data = whole.rstrip().replace("\n", ending).encode()
    for before in (b"", whole.encode()):
        assert {code(before + data[:size]) for size in range(1, len(data))} == {"backup-cut-short"}


def test_nothing_added_after_a_cut_hides_it(whole):
    cuts = range(whole.index("#@player"), len(whole) - 1, 7)
    assert {code(whole[:size] + more) for size in cuts for more in (whole, PIG)} == {"backup-cut-short"}


def test_a_cut_stores_nothing(whole, tmp_path):
    with pytest.raises(Refused, match="cut short"):
        import_games(whole[:-30], db=tmp_path / "new.db")
    assert [game.outcome for game in import_games(whole, db=tmp_path / "new.db")] == ["added"] * 2


def test_what_is_no_damage(whole):
    same = [whole.strip(), whole.replace("\n", " \r\n\r\n"), whole + PIG, whole + whole, whole.encode("utf-16")]
    assert {finish(opening(text)).seal for text in same} == {Seal.WHOLE}


def test_the_command_warns_of_an_edit_and_imports(whole, tmp_path):
    for number, (text, warns) in enumerate([(whole, False), (whole.replace("5 5", "5 4") + whole, True)]):
        result = CliRunner().invoke(main, ["import", "-", "--db", str(tmp_path / f"{number}.db")], input=text.encode())
        assert (result.exit_code, "was changed" in result.stderr) == (0, warns)
        assert "Added 2 games" in result.stdout


def test_the_remedy_for_a_cut_restores_the_games_before_it(whole, tmp_path):
    cut = whole[: whole.rindex("Anna: ") + 3]
    with pytest.raises(Refused, match=r"#@backup, and its last game"):
        import_games(cut, db=tmp_path / "new.db")
    rest = cut[: cut.rindex("game:")].replace("#@backup 3\n", "")
    assert [game.outcome for game in import_games(rest, db=tmp_path / "new.db")] == ["added"]


def test_other_files_are_named(whole):
    files = [PHOTO, b"\xff\xd8\xff\xe0\0\x10JFIF", workbook(), whole.encode().replace(b"6 6", b"6\xff6")]
    assert list(map(code, files)) == ["picture", "picture", "workbook", "damaged-backup"]


def test_a_missing_middle_is_refused_as_such_and_the_remedy_restores_the_rest(whole, tmp_path):
    lines = whole.splitlines(keepends=True)
    first, second = (at for at, line in enumerate(lines) if line.startswith("game:"))
    assert {code("".join(lines[:at] + lines[at + 1 :])) for at in (2, first, second + 1)} == {"backup-lines-missing"}
    cut = lines[:first] + lines[second:]
    with pytest.raises(Refused, match=r"Part of this backup is missing: 5 lines .* #@lines"):
        import_games("".join(cut), db=tmp_path / "new.db")
    rest = "".join(line for line in cut if not line.startswith("#@lines"))
    assert [game.outcome for game in import_games(rest, db=tmp_path / "new.db")] == ["added"]
