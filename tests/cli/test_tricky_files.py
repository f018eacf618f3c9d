"""Files that are easy to read wrongly, by command and from Python."""

import shlex

import pytest
from click.testing import CliRunner

import scorekeeper
from scorekeeper.cli.main import main
from tests.features.importing.helpers import TRICKY

FARKLE = ["Ilse 1550*, Osvaldo 950, Tamsin 1150"]
THREE = ["25-03-14 Ann 212, Bo 240*", "25-03-21 Ann 199*, Bo 180", "25-04-03 Ann 301*, Bo 150"]
MARCH = ["25-03-14 Ann 212, Bo 240*", "25-03-15 Ann 212, Bo 220*"]
JANUARY = ["26-01-03 Mum 212, Dad 240*", "26-01-04 Mum 305*, Dad 187", "26-01-05 Mum 199, Dad 201*"]
CLEAR = [
    ("rounds.csv", "farkle", FARKLE),
    ("sums-at-the-foot.csv", "yahtzee", ["26-01-03 Mama 212, Papa 240*, Jürgen 198", "26-02-17 Mama 305*, Papa 187"]),
    ("name-score-pairs.csv", "yahtzee", ["26-01-03 Dad 240*, Mum 212", "26-01-04 Mum 305*, Anna 187"]),
    ("time-zone.csv", "yahtzee", MARCH),
    ("semicolons-in-notes.csv", "yahtzee", MARCH),
    ("two-years.xlsx", "yahtzee", THREE),
    ("numbers-summary.xlsx", "yahtzee", THREE),
    ("styled-last-row.xlsx", "yahtzee", THREE),
    ("card-poker.json", None, []),
    ("card-poker.json", "poker", []),
    ("card-poker.json", "points: Poker", ["25-02-01 Ilse 40*, Osvaldo -15, Tamsin -25"]),
    ("winner-only.json", None, ["25-02-01 Ilse 0, Osvaldo 0*, Tamsin 0"]),
    ("tie-broken.json", None, ["25-02-01 Ilse 214, Osvaldo 214*"]),
    ("lowest-for-one-play.json", "Goat Cards", ["25-02-01 Ilse 58, Osvaldo 31*"]),
    ("nobody-won.json", "Sinking Lighthouse", []),
    ("unfinished-sum.json", None, ["25-03-10 Ann 212, Bo 240*", "25-03-11 Ann 170*, Bo 132"]),
]
IN_DOUBT = [
    ("rounds-unmarked.csv", "farkle", "--rows rounds", {"rows": "rounds"}, FARKLE),
    (
        "numbered-players.csv",
        "yahtzee",
        "--column playerNo=player",
        {"columns": {"playerNo": "player"}},
        ["4 212, 9 240*", "4 199*, 9 150"],
    ),
    (
        "season-total.csv",
        "yahtzee",
        "--column wins=total",
        {"columns": {"wins": "total"}},
        ["25-02-01 Ilse 3*, Osvaldo 1, Tamsin 0", "25-02-08 Ilse 1, Osvaldo 2*, Tamsin 2*"],
    ),
    ("worked-out-columns.csv", "yahtzee", "--column Combined=none", {"columns": {"combined": "none"}}, JANUARY),
    (
        "words-for-absent.csv",
        "yahtzee",
        "--absent sick --absent '?'",
        {"absent": ["DNP", "Sick", "?"]},
        [*JANUARY, "26-01-06 Mum 199, Dad 201, Anna 222*"],
    ),
    ("odd-date.csv", "yahtzee", "--skip-row 3", {"skip_rows": [3]}, JANUARY[::2]),
    ("year-first.csv", "yahtzee", "--year-first", {"year_first": True}, THREE),
]


@pytest.fixture(autouse=True)
def db(tmp_path, monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_DB", str(tmp_path / "games.db"))


def run(name, game=None, flags=""):
    arguments = ["import", str(TRICKY / name), *(["--game", game] if game else []), *shlex.split(flags)]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def stored():
    """Each game in a line, oldest first, with a star for a winner."""
    return [
        (f"{game.date:%y-%m-%d} " if game.date else "")
        + ", ".join(f"{one.name} {one.total}{'*' * (one.name in game.winners)}" for one in game.players)
        for game in reversed(list(scorekeeper.history()))
    ]


@pytest.mark.parametrize(("name", "game", "games"), CLEAR)
def test_a_file_that_is_clear_needs_no_answer(name, game, games):
    assert (run(name, game).exit_code, stored()) == (0, games)


@pytest.mark.parametrize(("name", "game", "flags", "keywords", "games"), IN_DOUBT)
def test_a_doubt_is_refused_with_its_flag_which_python_takes_too(name, game, flags, keywords, games):
    refused = run(name, game)
    assert (refused.exit_code, stored()) == (1, []) and flags in refused.stderr
    with pytest.raises(scorekeeper.Refused) as caught:
        scorekeeper.import_results(TRICKY / name, game=game)
    assert flags in str(caught.value)
    assert (run(name, game, flags).exit_code, stored()) == (0, games)
    again = scorekeeper.import_results(TRICKY / name, game=game, **keywords)
    assert [one.outcome for one in again.games] == ["already-there"] * len(games)


def test_a_corrected_row_replaces_its_game_if_told_to():
    run("corrected-1.csv", "yahtzee")
    assert "--changed replace" in run("corrected-2.csv", "yahtzee").stderr
    with pytest.raises(scorekeeper.Refused, match="--changed replace"):
        scorekeeper.import_results(TRICKY / "corrected-2.csv", game="yahtzee")
    assert stored() == MARCH[:1]
    run("corrected-2.csv", "yahtzee", "--changed replace")
    assert stored() == ["25-03-14 Ann 252*, Bo 240"]
    scorekeeper.import_results(TRICKY / "corrected-1.csv", game="yahtzee", changed="replace")
    assert stored() == MARCH[:1]


def test_other_sheets_can_be_named():
    run("two-years.xlsx", "yahtzee", "--sheet 2026")
    assert stored() == ["26-01-02 Ann 100, Bo 200*"]
    scorekeeper.import_results(TRICKY / "two-years.xlsx", game="yahtzee", sheets=["2025", "2026"])
    assert stored() == [*THREE, "26-01-02 Ann 100, Bo 200*"]


def test_notes_keep_their_semicolons():
    run("semicolons-in-notes.csv", "yahtzee")
    assert [game.note for game in scorekeeper.history()] == ["Home; late", "Lake; rain"]


def test_strangers_and_namesakes_stay_apart():
    run("anonymous.json")
    games = list(scorekeeper.history())
    assert len({game.winners for game in games}) == 3
    assert (games[0].winners, games[2].players[0].name) == (("Ann 2",), "Ann")
    assert "3 games were already there" in run("anonymous.json").stdout


@pytest.mark.parametrize(
    ("name", "game", "said"),
    [
        ("card-poker.json", None, "another game is left out: Poker"),
        ("card-poker.json", "poker", "the card game"),
        ("nobody-won.json", "Sinking Lighthouse", "Play 1 (“Sinking Lighthouse 2025-02-01”): Left out, as nobody won"),
        ("tie-broken.json", None, "The win goes to Osvaldo"),
        ("other-format.xml", None, "XML, a format that the app doesn’t read"),
        ("other-format.xml", "yahtzee", "XML, a format that the app doesn’t read"),
    ],
)
def test_the_report_is_true(name, game, said):
    assert said in run(name, game).output


def test_an_answer_about_no_column_or_with_no_role_is_refused():
    assert "no column “Combi”" in run("worked-out-columns.csv", "yahtzee", "--column Combi=none").stderr
    assert run("worked-out-columns.csv", "yahtzee", "--column Combined=sum").exit_code == 2
    with pytest.raises(scorekeeper.Refused, match="player, total"):
        scorekeeper.import_results(TRICKY / "worked-out-columns.csv", columns={"Combined": "sum"})
