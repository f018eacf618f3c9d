"""A sheet in plain words: a turn, what a row needs and pays, and the rules page."""

from functools import reduce
from typing import cast

from scorekeeper.core.dice import digits
from scorekeeper.core.game import AnyGame
from scorekeeper.family.narration import Narrator
from scorekeeper.family.rulebook import Rulebook
from scorekeeper.games.sheets.rules.needs import Either, Face, Free, Groups, Has, InARow, Need, Only, Total
from scorekeeper.games.sheets.rules.rows import SUM, SUMS, Pay, Pips, Raise, Row
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import SheetTurn
from scorekeeper.games.sheets.rules.sums import in_column
from scorekeeper.language.words import Words


class SheetNarrator(Narrator):
    def result(self, words: Words, game: AnyGame, turn: SheetTurn) -> str:
        words, definition = words.about(game.rules.name), cast(Sheet, game.rules).definition
        signed = turn.row in definition.signed_rows
        points = words.signed(turn.points) if signed else words.number(turn.points)
        result = words("turn.row" if turn.points or signed else "turn.struck", row=turn.row, points=points)
        result = in_column(words, definition, result, turn.column)
        return words("turn.with-extra", result=result, extra=turn.extra) if turn.extra else result

    def so_far(self, words: Words, turn: SheetTurn, stake: int) -> str:
        return words.row(turn.row) if turn.row else ""

    def how_won(self, words: Words, game: AnyGame) -> str:
        return words("ending.served") if cast(Sheet, game.rules).wins_outright(game.state.turns[-1]) else ""

    def changes(self, words: Words, before: AnyGame, after: AnyGame) -> list[str]:
        """A line for each cell that a correction changes."""
        definition, lines = cast(Sheet, before.rules).definition, []
        for name, was, now in zip(before.state.names, before.state.cells, after.state.cells, strict=False):
            for cell, (row, column, *_) in definition.cells.items():
                old, new = (cells[cell].points if cell in cells else words("fix.empty") for cells in (was, now))
                if cell in was and old == new and was[cell].first_throw != now[cell].first_throw:
                    marked = words("word.comma").join((words.number(now[cell].points), words("turn.first")))
                    old, new = (marked, new) if was[cell].first_throw else (old, marked)
                if old != new:
                    change = words.about(before.rules.name)("fix.cell", name=name, row=row, old=old, new=new)
                    lines.append(in_column(words, definition, change, column))
        return lines


def describe_row(words: Words, row: Row) -> str:
    """What a row needs and pays, in whole sentences and without its name."""
    if isinstance(row.need, Free):
        return words("terms.free", most=row.need.most)
    sentences = [words("terms.row", need=describe_need(words, row.need), pay=describe_pay(words, row.pay))]
    match row.first:
        case Pay():
            sentences.append(words("terms.first", pay=describe_pay(words, row.first)))
        case Raise(times=2):
            sentences.append(words("terms.first-double"))
        case Raise(points=points):
            sentences.append(words("terms.first-more", points=points))
    if row.once:
        sentences.append(words("terms.once", row=row.once))
    return " ".join(sentences)


def describe_need(words: Words, need: Need) -> str:
    match need:
        case Face(face):
            return words("terms.has", thrown=face)
        case Groups((size,)):
            return words("terms.alike", size=size)
        case Groups((*sizes, last)):
            return words("terms.groups", sizes=sizes, last=last)
        case InARow(length):
            return words("terms.run", length=length)
        case Has(faces) | Only(faces):
            return words("terms.has" if isinstance(need, Has) else "terms.only", thrown=digits(faces))
        case Total(least, most):
            return words("terms.total" if least < most else "terms.total-exact", least=least, most=most)
        case Either(needs):
            parts = [describe_need(words, one) for one in needs]
            return reduce(lambda first, last: words("terms.or", first=first, last=last), parts)
    return words("terms.any")


def describe_pay(words: Words, pay: Pay) -> str:
    if pay.pips is Pips.NONE:
        return words.number(pay.points)
    pips = words("terms.dice" if pay.pips is Pips.COUNTED else "terms.all")
    if pay.times != 1:
        pips = words("terms.times", pips=pips, times=pay.times)
    return words("terms.plus", pips=pips, points=pay.points) if pay.points else pips


# A game's own words for its lower rows. On a changed sheet, each row is described instead.
_USUAL_ROWS = {
    *("doubling", "alike", "four-as-two-pairs", "five-as-full-house", "straights", "parity", "sums", "poker"),
    *("poker-bonus", "yahtzee-rows", "yatzy-rows"),
}
_NEEDS_ROW = {"extra-yahtzee": "yahtzee", "joker": "yahtzee", "joker-dice": "yahtzee", "served-wins": "generala"}


class SheetRulebook(Rulebook):
    def paragraphs(self, words: Words, rules: Sheet, name: str) -> list[str]:
        definition = rules.definition
        if (rules.own_rows and name in _USUAL_ROWS) or (name in _NEEDS_ROW and _NEEDS_ROW[name] not in rules.rows):
            return []
        match name:
            case "max-throws" if rules.number(name) == 1:
                return [words("rules.text.one-throw", dice=definition.dice)]
            case "max-throws":
                return [words("rules.text.throws-up-to", dice=definition.dice, count=rules.number(name))]
            case "fill-a-row":
                return [words("rules.text.fill-a-row", count=len(rules.rows))]
            case "columns" | "multiply" if rules.number("columns") == 1:
                return []
            case "rethrow-kept" | "announce" | "throw-on" if definition.most_throws == 1:
                return []
            case "school-first" if rules.options[name] and rules.number("columns") > 1:
                return [words("rules.text.school-first-columns")]
            case "each-row" | "changed-rows" if rules.own_rows or name == "each-row":
                return [words(f"rules.text.{name}"), *_each_row(words, rules)]
            case "changed-rows":
                return []
            case "throw-on" if rules.own_rows:
                return [_changed_throw_on(words, rules)]
            case "extra-yahtzee" if rules.own_rows and rules.number(name):
                return [words("rules.text.extra-yahtzee.changed", extra_yahtzee=rules.number(name))]
            case "joker-dice":
                extras = super().paragraphs(words, rules, name) if rules.most_extras else []
                return [*_joker_notes(words, rules), *extras]
        return super().paragraphs(words, rules, name)


def _each_row(words: Words, rules: Sheet) -> list[str]:
    rows = rules.definition.sections[-1].rows
    return [words("terms.named", row=row.name, terms=describe_row(words, row)) for row in rows]


def _changed_throw_on(words: Words, rules: Sheet) -> str:
    if rules.options["throw-on"] == "all":
        return words("rules.text.throw-on.any-row")
    spares_sum = rules.options["throw-on"] == SUM and not {SUM, *SUMS}.isdisjoint(rules.rows)
    return words("rules.text.throw-on.only-sum" if spares_sum else "rules.text.throw-on.no-row")


def _joker_notes(words: Words, rules: Sheet) -> list[str]:
    notes = [words("rules.text.joker-columns")] if rules.number("columns") > 1 else []
    if rules.own_rows and rules.options["joker"] != "none":
        notes.append(words("rules.text.joker-own-rows"))
    return notes
