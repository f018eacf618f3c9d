import asyncio
import json
from datetime import date
from types import SimpleNamespace

import pytest

from scorekeeper.core.game import Record
from scorekeeper.core.refusal import Refusal
from scorekeeper.features.importing.views.job import LastImport
from scorekeeper.store.games.history import Filter, list_games
from scorekeeper.store.games.stored import add_game, load_game, set_note
from scorekeeper.store.people.players import all_players
from scorekeeper.ui.device import Device
from tests.features.importing.helpers import TOTALS, TRICKY, WORKBOOK
from tests.games.playing import play
from tests.notation.helpers import SAMPLES
from tests.ui.shortcuts import pasted
from tests.ui.stand_in import StandIn

NAMED = "Date,Game,Mum,Boris\n2024-03-09,Yahtzee,201,188\n2024-03-10,Yahtzee,150,260\n"
BOXES = "Game No,Player,Ones,Twos,Threes,Fours,Fives,Sixes,3ofKind,4ofKind,FullHouse,SmStraight,LgStraight,Yahtzee,"
BOXES += "Chance,Total\n"
CARD = "1,2,3,4,{fives},6,20,0,25,30,0,0,17"  # 113 with one five


def card_row(game, name, total=113, fives=5):
    return f"{game},{name},{CARD.format(fives=fives)},{total}\n"


async def picked(tables, content, name="scores.csv", **session):
    phone = await StandIn.open(tables, "/backup", **session)
    data = content.encode() if isinstance(content, str) else content
    await phone.ui.shell.files.on_result(SimpleNamespace(files=[SimpleNamespace(name=name, bytes=data)]))
    return phone


def stored(tables):
    games = reversed(list_games(tables.store, Filter()))
    return [{one.player.name: one.total for one in game.standings} for game in games]


async def test_a_file_is_asked_about_previewed_added_and_undone(tables):
    phone = await picked(tables, TOTALS)
    assert "which game was played" in phone.text() and "Add to the history" not in phone.text()
    await phone.tap("Choose the game", "Yahtzee")
    for said in ("2 games will be added", "9 March 2024 to Sunday 10 March 2024", "“Vera”): This player’s totals"):
        assert said in phone.text()
    assert stored(tables) == []
    await phone.tap("Add to the history")
    assert "2 games were added" in phone.text()
    assert stored(tables) == [{"Mum": 201, "Boris": 188}, {"Mum": 150, "Boris": 260, "Vera": 233}]
    await phone.tap("Undo the import")
    assert (stored(tables), all_players(tables.store)) == ([], [])
    assert "The import was undone" in phone.text()
    await phone.tap("Add to the history")
    assert len(stored(tables)) == 2


async def test_two_taps_import_once_and_leave_it_to_be_undone(tables):
    phone = await picked(tables, NAMED)
    durable = tables.store.durable

    async def slowly():
        await asyncio.sleep(0.01)
        await durable()

    tables.store.durable = slowly
    key = phone.button("Add to the history")
    job = phone.ui.kept(LastImport).job
    await asyncio.gather(job.add(), job.add(), phone.tap(key))
    assert "2 games were added" in phone.text()
    await phone.tap("Undo the import")
    assert stored(tables) == []


async def test_an_import_can_be_undone_after_a_look_at_history_but_then_asks_first(tables):
    phone = await picked(tables, NAMED)
    await phone.tap("Add to the history", "Open History", "Backup", "See or undo", "Undo the import")
    assert len(stored(tables)) == 2
    await phone.tap("Delete")
    assert stored(tables) == []


async def test_a_file_that_is_here_already_offers_nothing_to_add(tables):
    await (await picked(tables, NAMED)).tap("Add to the history")
    again = (await picked(tables, NAMED)).text()
    assert "2 games are already here" in again and "Add to the history" not in again


async def test_a_name_is_matched_to_a_known_player_but_never_to_an_opponent(tables):
    add_game(tables.store, Record(play("pig")))  # Anna and Boris
    phone = await picked(tables, NAMED)
    assert "Mum, a new player" in phone.text() and "Boris, a known player" in phone.text()
    await phone.tap("Mum:", "Boris")
    assert "can’t be one player" in phone.text()
    await phone.tap("Mum:", "Anna", "Add to the history")
    assert {"Anna": 201, "Boris": 188} in stored(tables)
    assert [player.name for player in all_players(tables.store)] == ["Anna", "Boris"]


async def test_a_column_can_be_taken_for_something_else(tables):
    phone = await picked(tables, "Date,Game,Mum,Boris,Beers\n2024-03-09,Yahtzee,201,188,3\n")
    await phone.tap("Column E", "Left out", "Add to the history")
    assert stored(tables) == [{"Mum": 201, "Boris": 188}]


@pytest.mark.parametrize(("answer", "day"), [("Day first", date(2024, 4, 3)), ("Month first", date(2024, 3, 4))])
async def test_day_or_month_is_asked_with_both_readings(tables, answer, day):
    phone = await picked(tables, "Date,Game,Mum,Boris\n03/04/2024,Yahtzee,201,188\n")
    assert f"{day.day} {day:%B} 2024" in next(name for name, _ in phone.buttons() if name.startswith(answer))
    assert "--" not in phone.text()
    await phone.tap(answer, "Add to the history")
    assert list_games(tables.store, Filter())[0].date.date() == day


async def test_the_game_is_asked_for_a_row_that_names_none(tables):
    phone = await picked(tables, NAMED + "2024-03-11,,101,88\n")
    assert "--" not in phone.text()
    await phone.tap("Choose the game", "Pig", "Add to the history")
    assert [load_game(tables.store, one).record.game.rules.name for one in (1, 2, 3)] == ["yahtzee", "yahtzee", "pig"]


async def test_the_encoding_is_chosen_by_how_the_names_read(tables):
    phone = await picked(tables, "Game;Мама;Борис\nYahtzee;201;188\n".encode("cp1251"))
    assert "--" not in phone.text()
    await phone.tap("Cyrillic Мама Борис", "Add to the history")
    assert stored(tables) == [{"Мама": 201, "Борис": 188}]


async def test_a_game_of_any_name_takes_its_options(tables):
    phone = await picked(tables, TOTALS)
    await phone.tap("Choose the game", "Another game")
    await phone.type("Rummy")
    await phone.tap("House rules")
    await phone.tap(next(name for name, _ in phone.buttons() if "ighest" in name))
    await phone.tap(next(name for name, _ in phone.buttons() if "owest" in name), "Done", "Add to the history")
    game = load_game(tables.store, 1).record.game
    assert (game.rules.title, game.state.winners) == ("Rummy", (1,))


async def test_an_impossible_score_is_refused_with_its_cell(tables):
    phone = await picked(tables, BOXES + card_row(1, "Mum") + card_row(1, "Boris", fives=7))
    await phone.tap("Choose the game", "Yahtzee")
    assert "Row 3, column G (“Fives”)" in phone.text() and "Nothing was changed" in phone.text()
    assert "Add to the history" not in phone.text()


async def test_every_wrong_total_is_listed_a_page_at_a_time(tables):
    rows = "".join(card_row(number, "Mum", total=200 + number) for number in range(45))
    phone = await picked(tables, BOXES + rows + "45,Mum\n")
    await phone.tap("Choose the game", "Yahtzee")
    assert "Row 47: Left out" in phone.text()
    seen = []
    for _ in range(3):
        seen += [total for total in range(200, 245) if f"gives Mum {total}," in phone.text()]
        await phone.tap("Next")
    assert seen == list(range(200, 245))
    assert "1 to 20 of 45" in phone.text()


async def test_of_bg_stats_an_unknown_game_can_be_chosen(tables):
    seats = [{"playerRefId": 1, "score": "12"}, {"playerRefId": 2, "score": "30"}]
    export = {
        "players": [{"id": 1, "name": "Mum"}, {"id": 2, "name": "Boris"}],
        "games": [{"id": 1, "name": "Cribbage"}],
        "plays": [{"uuid": "a1", "gameRefId": 1, "playDate": "2024-03-09 20:00:00", "playerScores": seats}],
    }
    phone = await picked(tables, json.dumps(export), "export.json")
    assert "another game is left out: Cribbage" in phone.text()
    await phone.tap("Game:", "Cribbage", "Add to the history")
    assert stored(tables) == [{"Mum": 12, "Boris": 30}]


@pytest.mark.parametrize(("content", "name"), [(NAMED, "scores.txt"), (WORKBOOK, "download")], ids=["csv", "xlsx"])
async def test_a_table_is_known_under_another_name(tables, content, name):
    await (await picked(tables, content, name)).tap("Add to the history")
    assert stored(tables)[0] == {"Mum": 201, "Boris": 188}


async def test_a_backup_is_restored_whatever_its_name(tables):
    phone = await picked(tables, (SAMPLES / "backup-2.txt").read_bytes(), "backup.csv")
    assert "will be added" in phone.text() and phone.ui.navigation.route == "/backup"


async def test_pasted_cells_are_imported(tables):
    await (await pasted(tables, NAMED.replace(",", "\t"))).tap("Add to the history")
    assert len(stored(tables)) == 2


async def test_a_workbook_waits_for_its_reader(tables):
    failures = [Refusal("no-excel")]

    async def fetch():
        if failures:
            raise failures.pop()

    phone = await picked(tables, WORKBOOK, "scores.xlsx", device=Device(fetch_excel=fetch))
    assert "save the sheet as CSV" in phone.text()
    await phone.tap("Try again")
    assert "1 game will be added" in phone.text()


async def test_an_import_that_cannot_be_saved_is_not_called_done(tables):
    phone = await picked(tables, NAMED)

    async def full():
        raise Refusal("storage-full")

    tables.store.durable = full
    await phone.tap("Add to the history")
    assert "not saved" in phone.text() and "were added" not in phone.text()


@pytest.mark.parametrize("language", ["ru", "fa"])
async def test_each_question_has_its_words(tables, language):
    phone = await picked(tables, "Date,Zoë,Boris\n03/04/2024,201,188\n".encode("cp1252"), language=language)
    words = phone.ui.words
    for key in ("import.encoding.western", "import.choose-game", "game.yahtzee", "import.order.day", "backup.add"):
        await phone.tap(words(key))
    assert stored(tables) == [{"Zoë": 201, "Boris": 188}]


async def test_another_phones_history_follows_an_import_and_its_undoing(tables):
    history, phone = await StandIn.open(tables, "/history"), await picked(tables, NAMED)
    await phone.tap("Add to the history")
    assert "260" in history.text()
    await phone.tap("Undo the import")
    assert "260" not in history.text()


async def test_names_are_matched_as_before_when_the_file_has_grown(tables):
    phone = await picked(tables, NAMED)
    await phone.screen.job.match("Mum", "Ines")
    await phone.tap("Add to the history")
    phone = await picked(tables, NAMED + "2024-03-11,Yahtzee,151,261\n")
    await phone.tap("Add to the history")
    assert stored(tables)[2:] == [{"Ines": 151, "Boris": 261}]


async def test_there_is_nothing_to_undo_if_another_phone_was_first(tables):
    phones = [await picked(tables, NAMED) for _ in range(2)]
    for phone in phones:
        await phone.tap("Add to the history")
    assert ["Undo the import" in phone.text() for phone in phones] == [True, False]


async def tricky(tables, name, game="Yahtzee"):
    phone = await picked(tables, (TRICKY / name).read_bytes(), name)
    await phone.tap("Choose the game" if "Choose the game" in phone.text() else "Game:", game)
    return phone


@pytest.mark.parametrize(
    ("name", "game", "taps", "count", "last"),
    [
        ("rounds-unmarked.csv", "Farkle", ["One round’s"], 1, {"Ilse": 1550, "Osvaldo": 950, "Tamsin": 1150}),
        ("numbered-players.csv", "Yahtzee", ["Column D (“playerNo”) Player"], 2, {"4": 199, "9": 150}),
        ("season-total.csv", "Yahtzee", ["Column D (“wins”) Total"], 2, {"Ilse": 1, "Osvaldo": 2, "Tamsin": 2}),
        ("worked-out-columns.csv", "Yahtzee", ["Leave it out"], 3, {"Mum": 199, "Dad": 201}),
        ("words-for-absent.csv", "Yahtzee", ["It means"] * 2, 4, {"Mum": 199, "Dad": 201, "Anna": 222}),
        ("odd-date.csv", "Yahtzee", ["Leave out row 3"], 2, {"Mum": 199, "Dad": 201}),
        ("year-first.csv", "Yahtzee", ["Year first"], 3, {"Ann": 301, "Bo": 150}),
    ],
)
async def test_what_is_in_doubt_is_asked_and_answered_with_a_tap(tables, name, game, taps, count, last):
    phone = await tricky(tables, name, game)
    for tap in taps:
        assert "Add to the history" not in phone.text() and "--" not in phone.text()
        await phone.tap(tap)
    await phone.tap("Add to the history")
    assert (len(stored(tables)), stored(tables)[-1]) == (count, last)


async def test_a_skipped_row_can_be_taken_back(tables):
    phone = await tricky(tables, "odd-date.csv")
    await phone.tap("Leave out row 3", "Rows that you left out", "Take back")
    assert "Xmas 2024" in phone.text() and "Add to the history" not in phone.text()


@pytest.mark.parametrize(("tap", "count"), [("2026", 1), ("Read “2026” as well", 4)])
async def test_another_sheet_can_be_chosen(tables, tap, count):
    await (await tricky(tables, "two-years.xlsx")).tap("Sheets:", tap, "Add to the history")
    assert (len(stored(tables)), stored(tables)[-1]) == (count, {"Ann": 100, "Bo": 200})


@pytest.mark.parametrize(("tap", "anns"), [("Replace", [252]), ("Keep both", [212, 252])])
async def test_a_corrected_row_is_asked_about_and_can_be_undone(tables, tap, anns):
    await (await tricky(tables, "corrected-1.csv")).tap("Add to the history")
    phone = await tricky(tables, "corrected-2.csv")
    assert "212" in phone.text() and "Add to the history" not in phone.text()
    await phone.tap(tap, "Add to the history")
    assert [game["Ann"] for game in stored(tables)] == anns
    await phone.tap("Undo the import")
    assert stored(tables) == [{"Ann": 212, "Bo": 240}]


async def test_a_total_that_the_game_cannot_reach_is_questioned(tables):
    phone = await picked(tables, NAMED.replace("260", "2120"))
    assert "Row 3: Boris has 2120, which this game can’t reach" in phone.text()
    await phone.tap("Add to the history")
    assert stored(tables) == []
    await phone.tap("Add them as they are")
    assert len(stored(tables)) == 2


@pytest.mark.parametrize("way_back", [["See or undo"], ["Close", "See or undo"]])
async def test_an_import_can_be_undone_after_choosing_a_file_that_adds_nothing(tables, way_back):
    phone = await picked(tables, NAMED)
    await phone.tap("Add to the history", "Open History", "Backup")
    file = SimpleNamespace(name="again.csv", bytes=NAMED.encode())
    await phone.ui.shell.files.on_result(SimpleNamespace(files=[file]))
    await phone.tap(*way_back, "Undo the import", "Delete")
    assert stored(tables) == []


async def test_undo_asks_first_if_a_game_was_changed_in_another_tab(tables):
    phone = await picked(tables, NAMED)
    await phone.tap("Add to the history")
    set_note(tables.store, 1, "Mum had 210")
    await phone.tap("Undo the import")
    assert len(stored(tables)) == 2 and "with any changes" in phone.text()
