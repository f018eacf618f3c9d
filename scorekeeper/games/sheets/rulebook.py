"""The paragraphs of the rules page that follow from a sheet's definition."""

from scorekeeper.family.rulebook import Rulebook
from scorekeeper.games.sheets.row_words import describe_row
from scorekeeper.games.sheets.rules import Sheet
from scorekeeper.games.sheets.standard import SUM, SUMS
from scorekeeper.language.words import Words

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
