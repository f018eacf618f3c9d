"""Changing a sheet on screen, saving it, and sending it to a friend."""

from contextlib import closing

import flet as ft
import pytest

from scorekeeper.core.registry import RULESETS
from scorekeeper.family.editor import editor_of
from scorekeeper.features.backup.whole_history import backup_text, restore
from scorekeeper.features.setup.offers import Offer, own_games
from scorekeeper.games.sheets.yahtzee import Yahtzee
from scorekeeper.language.words import LANGUAGES, words_for
from scorekeeper.notation.reader import read_games
from scorekeeper.store.database.connection import Store
from scorekeeper.store.settings import save_preset
from tests.ui.stand_in import StandIn

YAMS = Yahtzee({"title": "Yams", "upper-bonus": 37, "rows": '"Low" = total 5-8 pays 20\nchance = none'})
SHEETS = [ruleset for ruleset in RULESETS.values() if ruleset.family.editor]


async def editing(tables, game="yahtzee", **phone):
    return await StandIn.open(tables, f"/new/{game}/sheet", **phone)


async def act(phone, *steps):
    """A step is a button's name, or `label=text` to type in the last field of that label."""
    for step in steps:
        label, is_typed, typed = step.partition("=")
        if not is_typed:
            await phone.tap(step)
            continue
        *_, field = (one for one in phone.controls() if isinstance(one, ft.TextField) and one.label.startswith(label))
        field.value = typed
        await phone.send(field, "change")


@pytest.mark.parametrize(
    ("steps", "terms"),
    [
        ("How many|5|Or another|How many alike: 3|3+2", "5 or 3+2 pays dice"),
        ("Needs|Faces in a row|How many|3|Points on top=10", "run 3 pays dice + 10"),
        ("Needs|These|Faces=1 2 3 4|Or another|Faces=۳۴۵۶|Pays|All", "has 1234 or 3456 pays all"),
        ("Needs|Only|Faces=642|On the first|Double", "only 246 pays dice, first double"),
        ("Needs|A total|The lowest=5|The highest=8|Pays|Fixed|Points= 20", "total 5-8 pays 20"),
        ("Needs|Any|On the first|Extra|Extra=+5", "any pays dice, first +5"),
        ("Or another|Or: |Faces in a row", "3 or run 4 pays dice"),
        ("Or another|Or: |Faces in a row|Remove the last", "3 pays dice"),
        ("Needs|No dice", "free"),
    ],
)
async def test_every_need_and_pay_is_made_without_the_notation(tables, steps, terms):
    phone = await editing(tables)
    await act(phone, "Add a row", "A row of your own", "The row’s name=Our {1}; @2", *steps.split("|"), "Done")
    assert phone.screen.rules.own_rows == (f'"Our {{1}}; @2" = {terms}',)


async def test_rows_are_renamed_moved_dropped_and_brought_back(tables):
    phone = await editing(tables)
    await act(phone, "Full house", "The row’s name=Full", "Done", "Move “Full” up", "Chance", "Drop this row")
    await act(phone, "Add a row", "4+1", "Done", "Move “Three of a kind” down")
    assert phone.screen.rules.rows[6:9] == ('"Full"', "three-of-a-kind", "four-of-a-kind")
    assert phone.screen.rules.rows[-2:] == ("yahtzee", '"4+1"')
    await act(phone, "Add a row", "Chance", "Done")
    assert phone.screen.rules.rows[-1] == "chance"
    await act(phone, *["Undo"] * 6)
    assert phone.screen.rules == Yahtzee()


async def test_the_examples_follow_each_answer(tables):
    phone = await editing(tables)
    await act(phone, "Full house", "Points=30")
    assert "For 2 2 2 6 6: 30 points" in phone.text()
    await act(phone, "Pays", "All the dice", "On the first", "Double")
    assert "For 2 2 2 6 6: 18 points" in phone.text()
    assert "For 2 2 2 6 6: 36 on the first throw" in phone.text()


@pytest.mark.parametrize(
    ("steps", "why"),
    [
        ("The row’s name= ", "has no name"),
        ("The row’s name=CHANCE", "already has a row “Chance”"),
        ("The row’s name=Sixes", "already has a row “Sixes”"),
        ("The row’s name=joins", "already means something"),
        (f"The row’s name={'x' * 25}", "1 to 24"),
        ("Points=1001", "from 0 to 1000"),
        ("Points=", "“Points” takes a whole number"),
        ("Needs|These|Faces=127", "digits from 1 to 6"),
        ("Needs|These|Faces=123456", "No throw of 5 dice"),
        ("Needs|A total|The lowest=9|The highest=8", "No throw of 5 dice"),
    ],
)
async def test_a_bad_row_is_refused_with_its_cause_and_changes_nothing(tables, steps, why):
    phone = await editing(tables)
    await act(phone, "Full house", *steps.split("|"), "Done")
    assert why in phone.text()
    assert phone.screen.rules == Yahtzee()
    assert phone.button("Done")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ruleset", SHEETS, ids=lambda ruleset: ruleset.name)
@pytest.mark.thorough
def test_a_row_only_looked_at_stays_as_it_is_and_every_ready_row_fits(ruleset, language):
    words, editor, rules = words_for(language), editor_of(ruleset), ruleset()
    count = len(editor.rows(words, rules))
    for index in range(count):
        assert editor.form(words, rules, index).questions()
        assert editor.form(words, rules, index).applied() == rules
        assert len(editor.rows(words, editor.moved(editor.dropped(rules, index), 0, count - 2))) == count - 1
    for name, _, form in editor.new_rows(words, rules)[1:]:
        assert editor.rows(words, form.applied())[count].name == name


async def test_one_of_pokers_sums_is_changed_alone(tables):
    phone = await editing(tables, "poker")
    await act(phone, "Sum", "Points on top=5", "Done", "Add a row")
    assert phone.screen.rules.own_rows == ("sum-1 = any pays dice + 5, first double",)
    assert not any(name.startswith("Sum") for name, _ in phone.buttons())


async def test_leaving_with_unsaved_changes_asks_also_by_the_phones_own_back(tables):
    phone = await StandIn.open(tables)
    await act(phone, "All ", "Yahtzee The", "House rules", "Change the sheet", "Back")
    await act(phone, "House rules", "Change the sheet", "Full house", "Points=30", "Back")
    assert "not on the sheet yet" in phone.text()
    await act(phone, "Cancel", "Done")
    phone.session.show()  # as when the phone turns dark, or reconnects
    await phone.send(phone.page, "route_change", {"route": "/new"})
    assert "not saved" in phone.text()
    await act(phone, "Discard")
    assert (phone.screen.lineup.rules, own_games(tables.store)) == (Yahtzee(), {})


async def test_a_name_that_is_taken_asks_before_it_is_replaced(tables):
    save_preset(tables.store, "Yams", YAMS)
    phone = await editing(tables)
    await act(phone, "Full house", "Drop this row", "Save as a game")
    await phone.type("yams")
    await act(phone, "Cancel")
    assert own_games(tables.store) == {Offer("yahtzee", "Yams"): YAMS.settings}
    await act(phone, "Save as a game")
    await phone.type("yams")
    await act(phone, "Replace")
    assert phone.screen.lineup.rules == Yahtzee({"title": "yams", "rows": "full house = none"})


async def test_a_saved_sheet_changes_without_its_games_and_travels_in_a_backup(tables, tmp_path):
    save_preset(tables.store, "Yams", YAMS)
    game_id = await tables.start(YAMS, ("Ines",), False)
    phone = await StandIn.open(tables, "/history")
    await act(phone, "Play", "Yams", "House rules", "Change the sheet")
    await act(phone, "Low", "Points=25", "Done", "Save as a game", "Save")
    changed = phone.screen.lineup.rules
    assert '"Low" = total 5-8 pays 25' in changed.own_rows
    tables.reload()
    assert tables.open(game_id).position.game.rules == YAMS
    with closing(Store(tmp_path / "other.db")) as other:
        restore(other, "".join(backup_text(tables.store)))
        assert own_games(other) == {Offer("yahtzee", "Yams"): changed.settings}


async def test_a_set_up_left_open_on_another_phone_does_not_undo_a_change(tables):
    save_preset(tables.store, "Yams", YAMS)
    other = await StandIn.open(tables, "/new/yahtzee?title=Yams")
    changed = Yahtzee({**YAMS.settings, "columns": 2})
    save_preset(tables.store, "Yams", changed)
    await other.type("Ines")
    assert own_games(tables.store) == {Offer.of(YAMS): changed.settings}


async def test_a_sheet_with_every_lower_row_dropped_can_be_played(tables):
    phone = await editing(tables, "generala")
    for row in ("Straight", "Full house", "Four of a kind", "Generala", "Double"):
        await act(phone, row, "Drop this row")
    await act(phone, "Save as a game")
    await phone.type("Short")
    await phone.type("Ines")
    await phone.tap("Start")
    assert len(phone.screen.table.position.game.rules.rows) == 6


async def test_a_friends_file_without_a_title_is_asked_for_one(tables):
    phone = await StandIn.open(tables, "/backup")
    text = "Game: Kniffel\nRow: Full House = 3+2 pays 30\n".encode("utf-16")
    await phone.send(phone.ui.shell.files, "result", {"files": [{"id": 0, "name": "a.txt", "size": 1, "bytes": text}]})
    await act(phone, "Add to my games")
    await phone.type("Ours")
    assert phone.screen.lineup.rules == Yahtzee({"title": "Ours", "rows": "full house = 3+2 pays 30"})


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_sheet_is_sent_as_text_and_taken_in_after_a_preview(tables, language):
    save_preset(tables.store, "Yams", YAMS)
    phone = await StandIn.open(tables, "/new/yahtzee?title=Yams", language=language)
    await phone.tap(phone.ui.words("setup.house-rules"), phone.ui.words("editor.send"))
    (sent,) = (arguments["text"] for name, arguments in phone.wire.calls if name == "share_text")
    assert [refusal.code for refusal in read_games(sent)] == ["players-missing"]

    friend = await StandIn.open(tables, "/new/yahtzee?title=Yams")
    await act(friend, "House rules", "Forget", "Forget", "All ", "Add a friend’s game")
    await paste(friend, sent.replace("\n", "\r\n"))
    assert "Low Takes a sum from 5 to 8. Pays 20." in friend.text()
    assert own_games(tables.store) == {}
    await act(friend, "Add to my games", "Save")
    assert (friend.screen.lineup.rules, own_games(tables.store)) == (YAMS, {Offer.of(YAMS): YAMS.settings})


@pytest.mark.parametrize(
    ("line", "why"),
    [("row: Low = total 1-4 pays 20", "No throw"), ("rwo: Low = any pays 5", "row"), ("Ines: 11111 ones", "players:")],
)
async def test_a_bad_line_from_a_friend_is_refused_by_its_number(tables, line, why):
    phone = await StandIn.open(tables, "/backup?for=rules")
    await paste(phone, f"game: yahtzee\ntitle: Yams\n{line}\n")
    assert "Line 3" in phone.text()
    assert why in phone.text()
    assert own_games(tables.store) == {}


async def paste(phone, text):
    next(one for one in phone.controls() if isinstance(one, ft.TextField)).value = text
    await phone.tap("Check the text")


@pytest.mark.parametrize(
    ("game", "row", "warnings"),
    [
        ("yahtzee", "Yahtzee", ["no joker and no extra bonus"]),
        ("yahtzee", "Full house", ["a joker will no longer make it"]),
        ("yahtzee", "Chance", []),
        ("yatzy", "Full house", []),
        ("generala", "Generala", ["no longer win the game", "change “Double Generala” too"]),
        ("generala", "Double", ["no longer wait for “Generala”"]),
    ],
)
async def test_a_row_warns_of_the_rules_that_are_tied_to_it(tables, game, row, warnings):
    phone = await editing(tables, game)
    await phone.tap(row)
    assert phone.text().count("If you ") == len(warnings)
    assert all(warning in phone.text() for warning in warnings)
