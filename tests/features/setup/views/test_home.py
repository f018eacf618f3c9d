"""Home's cards and search, titles, and presets that are games of their own."""

from urllib.parse import unquote

import pytest

from scorekeeper.core.registry import game_names
from scorekeeper.features.backup.whole_history import restore
from scorekeeper.features.setup.offers import Offer, all_offers, first_offers, own_games
from scorekeeper.games.zonk.rules import Zonk
from scorekeeper.language.words import ENGLISH
from scorekeeper.store.settings import save_preset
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
    assert [name.split()[0] for name in cards(phone)[:2]] == ["Dice", "Pig"]
    for name in game_names():
        card = f"{ENGLISH(f'game.{name}')} {ENGLISH(f'tagline.{name}')}"
        assert sum(one.startswith(" ".join(card.split())) for one in cards(phone)) == 1
    played(tables.store, "pig")
    assert "Roll real dice" not in (await StandIn.open(tables)).text()


def test_recent_games_come_first_and_never_push_out_pig_and_poker(tables):
    played(tables.store, "pig", "hog", "yatzy", "skunk", "farkle", "yahtzee\ntitle: Yams", "big-pig")
    recent = [Offer("big-pig"), Offer("yahtzee", "Yams"), Offer("farkle"), Offer("skunk")]
    assert first_offers(tables.store, all_offers(tables.store)) == [*recent, Offer("pig"), Offer("poker")]


@pytest.mark.parametrize(
    ("typed", "found"),
    [("KNIFFEL", "Yahtzee"), ("10000", "Zonk"), (" fark", "Farkle"), ("зонк", "Zonk"), ("дач", "Дача")],
)
async def test_the_search_knows_other_names_and_titles(tables, typed, found):
    save_preset(tables.store, ODD_TITLE, Zonk({"title": ODD_TITLE}))
    phone = await StandIn.open(tables)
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
    await phone.tap("Forget", "Forget")
    assert (phone.ui.navigation.route, own_games(tables.store)) == ("/", {})


async def test_a_named_preset_keeps_its_own_rules(tables):
    phone = await StandIn.open(tables)
    await phone.tap("Farkle", "Play to", "2000", "Standard")
    assert phone.screen.lineup.rules.called == "farkle"
    assert (await StandIn.open(tables, "/new/zonk")).screen.lineup.rules == Zonk()


async def test_history_is_filtered_by_title(tables):
    played(tables.store, "yahtzee\ntitle: Yams", "pig\ntitle: Our Pig", "yahtzee")
    phone = await StandIn.open(tables, "/history")
    await phone.tap("All games", "Yams")
    assert [name.split()[1] for name in cards(phone) if "Anna" in name] == ["Yams"]


async def test_each_title_of_the_score_pad_keeps_its_own_rules(tables):
    phone = await StandIn.open(tables, "/new/points")
    for title, wins in (("Golf", "Lowest"), ("Scrabble", "Highest")):
        await phone.tap("Name the game")
        await phone.type(title)
        await phone.tap("The winning total", wins)
    await phone.tap("Golf")
    assert (phone.screen.lineup.rules.title, phone.screen.lineup.rules.options["wins"]) == ("Golf", "lowest")
    await phone.tap("Back", "Scrabble")
    assert phone.screen.lineup.rules.options["wins"] == "highest"


async def test_the_game_of_the_name_typed_is_found_first(tables):
    phone = await StandIn.open(tables)
    await phone.type("farkle", "change")
    assert [name.split()[0] for name in cards(phone)[:2]] == ["Farkle", "Zonk"]


@pytest.mark.parametrize("route", ["/", "/history?search=a", "/players", "/settings"])
async def test_turning_the_phone_refits_a_tab_but_the_keyboard_leaves_the_search_alone(tables, route):
    phone = await StandIn.open(tables, route, size=(568, 320))
    wide = phone.screen
    for (width, height), is_kept in (((568, 150), True), ((320, 568), False)):
        phone.flet.apply_page_patch({"width": width, "height": height})
        await phone.send(phone.page, "resize", {"width": width, "height": height})
        assert (phone.screen is wide) == is_kept
