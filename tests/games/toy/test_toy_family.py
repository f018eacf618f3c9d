"""A family from outside the package works everywhere, once it is registered."""

import pytest
from click.testing import CliRunner

import scorekeeper
from scorekeeper.cli.main import main
from scorekeeper.core.entries import Hold
from scorekeeper.features.sharing.pictures import sheet_html
from scorekeeper.language.words import ENGLISH
from tests.games.registering import registered
from tests.games.toy.family import Lowball
from tests.ui.stand_in import StandIn, settled

GAME = "game: lowball\nplayers: Anna, Boris\nAnna: 2\nBoris: 6\nAnna: 1\n"


@pytest.fixture(autouse=True)
def lowball():
    with registered(Lowball):
        yield


async def played(tables):
    phone = await StandIn.open(tables)
    await phone.tap("All ", "Lowball", "Rules")
    assert "the lowest total wins" in phone.text()
    await phone.tap("Back")
    await phone.type("Anna, Boris")
    await phone.tap("Start", "Face 2", "Face 5", "Undo", "Face 6", "Menu")
    assert "Coach" not in phone.text()
    await phone.tap("Close", "Face 4", "Face 3")
    return phone


async def test_it_is_played_corrected_reviewed_and_counted(tables):
    phone = await played(tables)
    assert "Anna wins" in phone.text()
    await phone.tap("Every turn", "Anna, turn 2", "Correct", "Face 1", "Save", "Back", "Luck or skill")
    await settled()
    assert "Anna 3 · Boris 9" in phone.text() and "Scores" in phone.text().title()
    await phone.ui.navigation.go("/players/1/lowball")
    assert "100%" in phone.text()
    await phone.ui.navigation.go("/dice")
    assert "2: 1" in phone.text()


async def test_it_is_stored_exported_and_printed(tables, tmp_path):
    phone = await played(tables)
    scorekeeper.import_games("".join(scorekeeper.export(db=tables.store.path)), db=tmp_path / "other.db")
    (game,) = scorekeeper.history(db=tmp_path / "other.db")
    assert (game.ruleset, game.winners, [one.total for one in game.players]) == ("lowball", ("Anna",), [6, 9])
    assert "Anna\u2069 wins with 6" in sheet_html(ENGLISH, phone.screen.table.record)


def test_the_commands_read_it_and_say_that_it_has_no_coach():
    assert "Boris to move" in CliRunner().invoke(main, ["score", "-"], input=GAME).stdout
    assert '"no-coach"' in CliRunner().invoke(main, ["advise", "--json", "-"], input=GAME).stdout


def test_an_entry_that_it_does_not_take_is_refused():
    rules = Lowball()
    assert rules.refusal(rules.start(["Anna"]), Hold(0)).code == "not-in-this-game"
