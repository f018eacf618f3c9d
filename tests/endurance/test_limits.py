"""Input past each stated limit is refused, by a process that may use 1 GB."""

import tracemalloc

import pytest

from scorekeeper.notation.reader import read_games
from tests.endurance.length import LONG, times
from tests.endurance.program import cap_memory, run

PIG = "game: pig\nplayers: Anna\n"
PAST_A_LIMIT = {
    "a line": (PIG, "🎲", times(10_001, 24_000_000), "10,000 characters"),
    "lines": (PIG, "Anna: 1\n", times(9_999, 12_000_000), "10,000 lines"),
    "a game": (PIG, f"note: 🎲{'a' * 9000}\n", times(112, 9_000), "1,000,000 characters"),
    "a turn": (PIG, f"Anna: {'2 ' * 2000}\n", times(6, 240), "10,000 moves"),
    "settings": ('#@setting {"name": "a", "value": [\n', f"#@+{'[],' * 3000}\n", times(1112, 11_000), "10,000,000"),
    "copies": ("", f"{PIG}id: same\n", times(101, 100_000), "100 games"),
    **({"games": ("", "game: pig\n", 9_000_000, "500,000 games")} if LONG else {}),
}


def refusal(file, tmp_path):
    status, output = run("import", file, "--db", tmp_path / "games.db", before=cap_memory)
    assert status == 1
    return output.replace(",", "").replace("\xa0", "").replace("\u202f", "")


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
@pytest.mark.heavy
def test_past_a_limit(tmp_path, limit):
    head, part, count, words = PAST_A_LIMIT[limit]
    (file := tmp_path / "games.txt").write_text(head + part * count, "utf-8")
    assert words.replace(",", "") in refusal(file, tmp_path)
    file.unlink()


@pytest.mark.heavy
def test_a_file_too_large_and_a_stream_without_end(tmp_path):
    with (file := tmp_path / "games.txt").open("wb") as sparse:
        sparse.truncate(5 * 10**9)
    assert "100 MB" in refusal(file, tmp_path).replace("100MB", "100 MB")
    assert refusal("/dev/zero", tmp_path).replace("/dev/zero", str(file)) == refusal(file, tmp_path)
    file.unlink()


def test_too_many_games(monkeypatch):
    monkeypatch.setattr("scorekeeper.notation.limits.MOST_GAMES", 2)
    assert len(list(read_games(PIG * 2))) == 2
    assert [(one.code, one.line) for one in read_games(PIG * 3)] == [("too-many-games", 5)]


@pytest.mark.parametrize("line", ["A:\n", "Anna: 1\n"], ids=["within a piece", "across pieces"])
def test_a_long_game_among_short_ones_refuses_the_file_before_any_is_scored(line):
    results = read_games(PIG * 3 + line * 9_999 + PIG * 3)
    assert [(one.code, one.line) for one in results] == [("game-too-long", 10_005)]


@pytest.mark.thorough
def test_the_limit_on_moves_is_for_each_turn():
    longest = f"Anna: {'2 ' * 3333}\n" * 3 + "Anna: 1\n"
    fitting, too_long = read_games(f"{PIG}{longest}Anna: 2\n{PIG}Anna: 2\n{longest}")
    assert len(fitting.game.entries) == 10_001
    assert (too_long.code, too_long.line) == ("turn-too-long", 14)


@pytest.mark.thorough
def test_a_file_is_never_held_whole(tmp_path):
    (file := tmp_path / "games.txt").write_text(f"{PIG}note: {'a' * 9000}\n" * 500)
    next(read_games(PIG))  # loads the words
    tracemalloc.start()
    try:
        with file.open("rb") as stream:
            assert sum(len(record.note) for record in read_games(stream)) == 9000 * 500
        assert tracemalloc.get_traced_memory()[1] < file.stat().st_size / 4
    finally:
        tracemalloc.stop()
