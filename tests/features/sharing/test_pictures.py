"""The picture and the page, as documents. A browser test sees to how they fit."""

import random
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from scorekeeper.core.dice import digits
from scorekeeper.core.game import Record
from scorekeeper.features.sharing.canvas import text_width, wrap
from scorekeeper.features.sharing.describe import describe
from scorekeeper.features.sharing.grid import Grid
from scorekeeper.features.sharing.pictures import LONGEST_SIDE, sheet_html, sheet_svg
from scorekeeper.language.direction import isolated
from scorekeeper.language.words import ENGLISH, Words
from tests.features.sharing.large_games import large_games
from tests.games.playing import SETUPS, play, random_game
from tests.notation.helpers import PIG, POKER, record


class Mirrored(Words):
    rtl = True

    def number(self, number):
        return super().number(number).translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹"))

    def signed(self, number):
        return "+" * (number > 0) + self.number(number)


def picture(game, words=ENGLISH):
    return ElementTree.fromstring(sheet_svg(words, game))


def texts(svg):
    return {text.text.strip("\u2068\u2069"): float(text.get("x")) for text in svg.iterfind("{*}text")}


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.many_cases
def test_every_game_shows_its_players_and_totals(setup):
    for game in [play(setup), *(random_game(setup, random.Random(seed)) for seed in range(10))]:
        assert {*game.state.names, *map(ENGLISH.number, game.state.shown_totals)} <= set(texts(picture(Record(game))))


def test_the_description():
    sheet = describe(ENGLISH, record(PIG + "option: target = 10\nAnna: 5 1\nBoris: 6 6 hold"), str.upper)
    assert (sheet.title, sheet.house_rules, sheet.verdict) == ("Pig", ("Play to: 10",), "BORIS wins with 12.")
    turns, places = ([[cell.text for cell in row.cells] for row in table.rows] for table in sheet.body.tables)
    assert turns == [["1", "ANNA", "", "—", "0", "lost 5"], ["", "BORIS", "", "+12", "12", ""]]
    assert places == [["1", "BORIS", "12"], ["2", "ANNA", "0"]]


def test_zonk_has_a_line_for_each_throw_with_the_dice_set_aside():
    game = Record(play("zonk", "A: 115234 [11] 5556 [555] hold; B: 123456 [15] 2346; A: =350; B: 222246"))
    turns, _ = describe(ENGLISH, game, str).body.tables
    shown = [[cell.text or digits(sum(cell.throws, ())) for cell in row.cells] for row in turns.rows]
    assert [cell.text for cell in turns.head] == ["", "Player", "Dice", "Set aside", "Points", "Total", ""]
    assert shown == [
        ["1", "Anna", "115234", "11", "", "", ""],
        ["", "", "5556", "555", "+700", "700", ""],
        ["", "Boris", "123456", "15", "", "", ""],
        ["", "", "2346", "", "—", "0", "lost 150"],
        ["2", "Anna", "", "", "+350", "1050", ""],
        ["", "Boris", "222246", "", "", "0", ENGLISH("cli.at-stake", points=0)],
    ]
    drawn = "".join(use.get("href").removeprefix("#die-") for use in picture(game).iterfind("{*}use"))
    assert drawn.endswith("".join(row[2] + row[3] for row in shown))
    assert "Set aside" in sheet_html(ENGLISH, game)


def test_a_zonk_turn_is_not_cut_between_columns():
    game = Record(play("zonk", "A: 115234 [1] 15234 [1] 2346; B: =0;" * 5))
    parts = Grid(describe(ENGLISH, game, str).body.tables[0]).split(4)
    assert len(parts) == 4
    assert {part[0].row.cells[1].text for part in parts} <= {"Anna", "Boris"}


def test_only_yahtzee_has_a_line_for_extras():
    game = Record(play("yahtzee", "A: yahtzee=50 ?44444 fours ?55555 fives"))
    (table,) = describe(ENGLISH, game, str).body.tables
    shown = {row.cells[0].text: [cell.text for cell in row.cells[1:]] for row in table.rows}
    assert (shown["Fours"], shown["Extra Yahtzees"], shown["Total"]) == (["20", ""], ["200", "—"], ["295", "0"])
    assert {"Extra Yahtzees", "200"} <= set(texts(picture(game)))
    assert "Extra Yahtzees" in sheet_html(ENGLISH, game)
    assert "Extra" not in sheet_html(ENGLISH, Record(play("yatzy")))


def test_dice_are_pips():
    svg = picture(record(PIG + "Anna: 5 3 1"))
    pips = {f"#{die.get('id')}": len(die.findall("{*}circle")) for die in svg.find("{*}defs")}
    thrown = [use.get("href") for use in svg.iterfind("{*}use")][-3:]
    assert ([pips[die] for die in thrown], thrown[-1]) == ([5, 3, 1], "#bad-1")


def test_what_users_type_stays_text():
    game = replace(record('game: pig\nplayers: "<b>&amp;"'), note="</svg><script>{x}\x00\x1b\uffff")
    assert {"<b>&amp;", "</svg><script>{x}"} <= set(texts(picture(game)))
    page = sheet_html(ENGLISH, game)
    assert ("<script" in page, "<b>" in page) == (False, False)


def test_the_largest_pictures_fit_a_phones_canvas():
    sizes = [int(picture(game).get(side)) for game in large_games().values() for side in ("width", "height")]
    assert max(sizes) <= LONGEST_SIDE


def test_right_to_left_is_a_mirror_image_in_its_own_digits():
    game = record(POKER + "option: school-bonus = 50\nAnna: 66134 pair\nBoris: twos = +2\nAnna: 12346")
    shown = texts(picture(game, Mirrored("en")))
    assert shown["Boris"] < shown["Anna"] < shown["Pair"]
    assert not set("".join(shown)) & set("0123456789")
    assert 'dir="rtl"' in sheet_html(Mirrored("en"), game)


def test_wrapping_loses_nothing_and_keeps_each_lines_name_isolated():
    lines = wrap(isolated("W" * 30 + " and more"), 16, 100)
    assert all(text_width(line, 16) <= 100 and line == isolated(line[1:-1]) for line in lines)
    assert "".join(line[1:-1] for line in lines).replace(" ", "") == "W" * 30 + "andmore"


def test_dice_run_left_to_right_in_every_language():
    def faces(words):
        sheet = ElementTree.fromstring(sheet_svg(words, Record(play("hog", "A: 23456"))))
        places = {use: re.findall(r"[\d.]+", use.get("transform")) for use in sheet.findall("{*}use")}
        return [use.get("href")[-1] for use in sorted(places, key=lambda use: [*map(float, places[use][1::-1])])]

    assert "".join(faces(Words("fa"))) == "".join(faces(ENGLISH)) == "263523456"
