from scorekeeper.cli.printing import sheet
from scorekeeper.core.entries import Adjust
from scorekeeper.core.game import Game, Record
from scorekeeper.features.sharing.describe import describe
from scorekeeper.features.sharing.layout import draw_sheet
from scorekeeper.features.sharing.pictures import sheet_html
from scorekeeper.games.sheets.yahtzee import Yahtzee
from scorekeeper.language.words import ENGLISH
from tests.games.playing import play


def lines(game):
    tables = describe(ENGLISH, Record(game), str).body.tables
    return [{row.cells[0].text: [cell.text for cell in row.cells[1:]] for row in table.rows} for table in tables]


def test_columns_add_up_to_the_total():
    game = play("yahtzee columns=2 multiply=yes upper-goal=20", "A: sixes@2=24 chance@1=7; B: ones@1=1")
    columns, totals = lines(game.play(Adjust(1, -50)))
    assert columns[""] == ["×1", "×2", "×1", "×2"]
    assert (columns["Sixes"], columns["Bonus"]) == (["", "24", "", ""], ["", "35", "", ""])
    assert columns["Column total"] == ["7", "118", "1", "0"]
    assert [totals[line] for line in ("All columns", "Adjustments", "Total")] == [
        ["125", "1"],
        ["—", "−50"],
        ["125", "−49"],
    ]


def test_players_with_many_columns_go_on_in_the_next_table():
    *tables, totals = lines(play("yatzy columns=6", "C: chance@6=9", players=3))
    assert [table["Chance"] for table in tables] == [[""] * 12, [*[""] * 5, "9"]]
    assert totals["Total"] == ["0", "0", "9"]


def test_a_sheet_has_only_the_lines_that_it_needs():
    (table,) = lines(play("generala"))
    assert not {"Bonus", "Adjustments", "Column total"} & table.keys()


def test_a_tables_own_row_stays_text():
    record = Record(play("yatzy rows=own"))
    assert "&lt;b&gt;{x} 1" in sheet_html(ENGLISH, record) and "<b>{x} 1" in sheet(record, ENGLISH)


def test_a_long_sheet_puts_its_players_side_by_side_and_fills_the_page():
    rows = "\n".join(f'"Row {number}" = any pays {number}' for number in range(27))
    game = Game.start(Yahtzee({"columns": 6, "rows": rows}), ("Anna", "Boris", "Clara", "Dmitri"))
    drawing = draw_sheet(ENGLISH, Record(game))
    assert 0.5 < drawing.canvas.width / drawing.height < 1
