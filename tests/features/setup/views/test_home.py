"""Home's cards and search, titles, and presets that are games of their own."""

import asyncio
from urllib.parse import unquote

import flet as ft
import pytest

from scorekeeper.core.registry import game_names
from scorekeeper.features.backup.whole_history import restore
from scorekeeper.features.setup.offers import Offer, all_offers, own_games, table_offers
from scorekeeper.games.zonk.rules import Zonk
from scorekeeper.language.words import ENGLISH
from scorekeeper.store.games.stored import game_count
from scorekeeper.store.settings import save_preset
from scorekeeper.ui.device import Device
from tests.games.playing import rules
from tests.ui.stand_in import StandIn

ODD_TITLE = "Дача & 100% {x} #1?"


def played(store, *games):
    """Each is what follows `game:`. The last is the latest."""
    texts = (f"game: {game}\nplayers: Anna\ndate: 2020-01-{day:02}\n*: ends\n" for day, game in enumerate(games, 1))
    restore(store, "".join(texts))


def cards(phone):
    return [name for name, _ in phone.buttons()]


async def test_the_first_run_says_what_the_app_is_for_and_offers_every_game_once(tables):
    phone = await StandIn.open(tables)
    assert "Roll real dice" in phone.text()
    assert [name.split()[0] for name in cards(phone)] == [
        *("Settings", "Dice", "Pig", "All"),
        *("Play", "History", "Standings", "Players"),
    ]
    await phone.tap(f"All {len(game_names())} games")
    for name in game_names():
        card = f"{ENGLISH(f'game.{name}')} {ENGLISH(f'tagline.{name}')}"
        assert sum(one.startswith(" ".join(card.split())) for one in cards(phone)) == 1
    played(tables.store, "pig")
    assert "Roll real dice" not in (await StandIn.open(tables)).text()


def test_this_table_s_other_games_follow_the_featured_ones(tables):
    save_preset(tables.store, "Ours", Zonk({"title": "Ours"}))
    played(tables.store, "hog", "pig")
    assert table_offers(tables.store, all_offers(tables.store)) == [Offer("hog"), Offer("zonk", "Ours")]
    played(tables.store, "pig", "hog", "yatzy", "skunk", "farkle", "yahtzee\ntitle: Yams", "big-pig")
    recent = [Offer("big-pig"), Offer("yahtzee", "Yams"), Offer("farkle"), Offer("skunk")]
    assert table_offers(tables.store, all_offers(tables.store)) == recent


async def test_last_time_s_table_plays_again_in_one_tap_and_only_once(tables):
    restore(tables.store, "game: pig\noption: target = 50\nplayers: Anna, Boris, Dara\n*: ends\n")
    phone = await StandIn.open(tables)
    key = phone.button("Play again with these three")
    await asyncio.gather(phone.tap(key), phone.tap(key))
    game = phone.screen.table.position.game
    assert (game.rules, game.state.names, game.entries) == (rules("pig target=50"), ("Anna", "Boris", "Dara"), ())
    assert game_count(tables.store) == 2


async def won_pig(tables):
    phone = await StandIn.open(tables, f"/game/{await tables.start(rules('pig target=10'), ['Clara', 'Dara'])}")
    await phone.tap("Face 6", "Face 6", "Hold")
    assert phone.screen.table.position.game.state.finished


async def test_launch_opens_the_game_under_way_but_not_one_abandoned_for_a_later_game(tables):
    left = await tables.start(rules("pig"), ["Anna", "Boris"])
    assert (await StandIn.open(tables)).ui.navigation.route == f"/game/{left}"
    await won_pig(tables)
    phone = await StandIn.open(tables)
    assert phone.ui.navigation.route == "/"
    assert cards(phone)[1].startswith("Play again") and "Also unfinished" in phone.text()
    await phone.tap("Continue", "Face 3")
    phone = await StandIn.open(tables)
    assert phone.ui.navigation.route == f"/game/{left}"
    await phone.tap("Back")
    assert [name.split()[0] for name in cards(phone)[1:3]] == ["Continue", "Play"]


async def test_importing_old_games_does_not_end_the_one_under_way(tables):
    game_id = await tables.start(rules("pig"), ["Anna", "Boris"])
    played(tables.store, "pig")
    assert (await StandIn.open(tables)).ui.navigation.route == f"/game/{game_id}"


async def test_the_warning_about_storage_is_put_off_until_there_are_more_games(tables):
    async def warns():
        return "may clear" in (await StandIn.open(tables, device=Device(may_clear_games=True))).text()

    played(tables.store, "pig")
    phone = await StandIn.open(tables, device=Device(may_clear_games=True))
    await phone.tap("Later")
    assert "may clear" not in phone.text()
    played(tables.store, "hog", "yatzy", "skunk", "farkle")
    assert not await warns()
    played(tables.store, "zonk")
    assert await warns()


async def test_keyboard_help_shows_once_a_keyboard_has_been_used(tables):
    await tables.start(rules("pig"), ["Anna"])
    phone = await StandIn.open(tables)
    await phone.tap("Back", "Settings")
    assert "With a keyboard" not in phone.text()
    await phone.tap("Back", "Continue")
    await phone.keys("3")
    await phone.tap("Back", "Settings")
    assert "With a keyboard" in phone.text()


@pytest.mark.parametrize(
    ("typed", "found"),
    [("KNIFFEL", "Yahtzee"), ("10000", "Zonk"), (" fark", "Farkle"), ("зонк", "Zonk"), ("дач", "Дача")],
)
async def test_the_search_knows_other_names_and_titles(tables, typed, found):
    save_preset(tables.store, ODD_TITLE, Zonk({"title": ODD_TITLE}))
    phone = await StandIn.open(tables, "/new")
    await phone.type(typed, "change")
    assert any(name.startswith(found) for name in cards(phone))
    assert not any(name.startswith("Hog") for name in cards(phone))
    await phone.type("no such thing", "change")
    assert "No game of that name" in phone.text()


async def test_a_title_from_an_imported_game_is_played_again_and_can_be_forgotten(tables):
    played(tables.store, f"zonk\ntitle: {ODD_TITLE}\noption: target = 2000")
    phone = await StandIn.open(tables)
    await phone.tap("Дача")
    phone = await StandIn.open(tables, unquote(phone.ui.navigation.route))  # as a browser reloads it
    await phone.type("Boris")
    assert phone.screen.lineup.rules == Zonk({"title": ODD_TITLE, "target": 2000})
    assert (await StandIn.open(tables, "/new/zonk")).screen.lineup.rules == Zonk()
    await phone.tap("House rules", "Forget", "Forget")
    assert (phone.ui.navigation.route, own_games(tables.store)) == ("/", {})


async def test_a_named_preset_keeps_its_own_rules(tables):
    phone = await StandIn.open(tables)
    await phone.tap("All ", "Farkle", "House rules", "Play to", "2000", "Standard")
    assert phone.screen.lineup.rules.called == "farkle"
    assert (await StandIn.open(tables, "/new/zonk")).screen.lineup.rules == Zonk()


async def test_history_is_filtered_by_title(tables):
    played(tables.store, "yahtzee\ntitle: Yams", "pig\ntitle: Our Pig", "yahtzee")
    phone = await StandIn.open(tables, "/history")
    await phone.tap("Search", "All games", "Yams")
    assert [name.split()[0] for name in cards(phone) if "Anna" in name] == ["Yams"]


async def test_each_title_of_the_score_pad_keeps_its_own_rules(tables):
    phone = await StandIn.open(tables, "/new/points")
    for title, wins in (("Golf", "Lowest"), ("Scrabble", "Highest")):
        await phone.tap("Name the game")
        await phone.type(title)
        await phone.tap("House rules", "The winning total", wins)
    await phone.tap("Golf")
    assert (phone.screen.lineup.rules.title, phone.screen.lineup.rules.options["wins"]) == ("Golf", "lowest")
    await phone.tap("Back", "Scrabble")
    assert phone.screen.lineup.rules.options["wins"] == "highest"


async def test_the_game_of_the_name_typed_is_found_first(tables):
    phone = await StandIn.open(tables, "/new")
    await phone.type("farkle", "change")
    assert [name.split()[0] for name in cards(phone)[1:3]] == ["Farkle", "Zonk"]


@pytest.mark.parametrize("route", ["/", "/history?search=a", "/players"])
async def test_turning_the_phone_refits_a_tab_but_the_keyboard_leaves_the_search_alone(tables, route):
    phone = await StandIn.open(tables, route, size=(568, 320))
    wide = phone.screen
    for (width, height), is_kept in (((568, 150), True), ((320, 568), False)):
        phone.flet.apply_page_patch({"width": width, "height": height})
        await phone.send(phone.page, "resize", {"width": width, "height": height})
        assert (phone.screen is wide) == is_kept


async def test_a_taglines_number_stays_with_the_word_before_it(tables):
    phone = await StandIn.open(tables)
    assert "Roll or hold, race to\xa0100" in [one.value for one in phone.controls() if isinstance(one, ft.Text)]
