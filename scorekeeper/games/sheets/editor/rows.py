"""The sheet editor's helpers for a sheet's lower rows, and for the combinations of dice that achieve a row."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement

from scorekeeper.core.dice import Dice, all_throws, digits, from_digits
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import OWN_ROWS
from scorekeeper.family.editor import Example, RowSummary
from scorekeeper.games.sheets.rules.filling import Filling
from scorekeeper.games.sheets.rules.needs import Anything, Either, Free, Groups, Has, InARow, Need, Only, Total
from scorekeeper.games.sheets.rules.own_rows import own_rows_for
from scorekeeper.games.sheets.rules.rows import Row, hands_that_make, score
from scorekeeper.games.sheets.text.row_text import LARGEST_NUMBER
from scorekeeper.games.sheets.text.wording import describe_row
from scorekeeper.language.vocabulary import plain
from scorekeeper.language.words import Words


def lower_rows(rules: Filling) -> list[Row]:
    return list(rules.definition.sections[-1].rows)


def with_rows(rules: Filling, rows: Sequence[Row]) -> Filling:
    lines = own_rows_for(rules.define(), rows, rules.name)
    return type(rules)({**rules.settings, OWN_ROWS: "\n".join(lines)})


def row_summary(words: Words, row: Row, dice_count: int) -> RowSummary:
    return RowSummary(words.row(row.name), describe_row(words, row), _examples(row, dice_count))


def _examples(row: Row, dice_count: int) -> list[Example]:
    """Example hands for a row: an ordinary one that makes it, one that pays more if any does, and one that misses."""

    def example(dice: Dice, first_throw: bool = False) -> Example:
        return Example(dice, score(row, dice, first_throw), first_throw)

    made = hands_that_make(row, dice_count)
    if not made:
        return []
    usual = example(_ordinary(sorted(made)))
    best = max(map(example, sorted(made)), key=lambda one: one.points)
    examples = [usual]
    if row.first:
        examples.append(example(usual.dice, first_throw=True))
    elif best.points > usual.points:
        examples.append(best)
    if missed := [dice for dice in all_throws(dice_count) if dice not in made]:
        examples.append(example(_ordinary(missed)))
    return examples


def _ordinary(hands: Sequence[Dice]) -> Dice:
    """A typical hand among these: one of middling sum, among those with the most different faces."""
    most_faces = max(len(set(dice)) for dice in hands)
    varied = sorted((dice for dice in hands if len(set(dice)) == most_faces), key=sum)
    return varied[len(varied) // 2]


ALTERNATIVES = ("groups", "run", "has", "only", "total")
KINDS = (*ALTERNATIVES, "any", "free")


@dataclass(frozen=True)
class Way:
    """One combination of dice that achieves a row, such as a straight, as the user describes it in the sheet editor.

    It keeps the answers for every kind of combination, so switching between kinds loses none.
    """

    kind: str = "groups"
    sizes: tuple[int, ...] = (3,)
    length: int = 4
    faces: str = ""
    least: str = ""
    most: str = ""

    def need(self, words: Words) -> Need:
        match self.kind:
            case "groups":
                return Groups(self.sizes)
            case "run":
                return InARow(self.length)
            case "has" | "only":
                figures = re.sub(r"[\s,،]", "", plain(self.faces))
                if not re.fullmatch("[1-6]+", figures):
                    raise Refusal("editor-faces")
                return (Has if self.kind == "has" else Only)(from_digits(figures))
            case "total":
                return Total(
                    typed_number(words("editor.least"), self.least), typed_number(words("editor.most"), self.most)
                )
        return Free() if self.kind == "free" else Anything()


def ways_of(words: Words, need: Need) -> tuple[Way, ...]:
    match need:
        case Either(needs):
            return tuple(way for one in needs for way in ways_of(words, one))
        case Groups(sizes):
            return (Way("groups", sizes),)
        case InARow(length):
            return (Way("run", length=length),)
        case Has(faces) | Only(faces):
            return (Way("has" if isinstance(need, Has) else "only", faces=words.digits(digits(faces))),)
        case Total(least, most):
            return (Way("total", least=words.number(least), most=words.number(most)),)
    return (Way("free" if isinstance(need, Free) else "any"),)


def group_sizes(dice_count: int) -> list[tuple[int, ...]]:
    """Every pattern of alike dice that so many can show, such as (3, 2). Those with single dice come last."""
    counts = range(1, dice_count + 1)
    every = (sizes[::-1] for groups in counts for sizes in combinations_with_replacement(counts, groups))
    return sorted((sizes for sizes in every if sum(sizes) <= dice_count), key=lambda sizes: 1 in sizes)


def typed_number(label: str, typed: str) -> int:
    figures = plain(typed).strip().removeprefix("+")
    if not re.fullmatch("[0-9]{1,9}", figures) or int(figures) > LARGEST_NUMBER:
        raise Refusal("editor-number", label=label, most=LARGEST_NUMBER)
    return int(figures)
