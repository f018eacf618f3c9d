"""One way to make a row, as it is being edited."""

import re
from dataclasses import dataclass
from itertools import combinations_with_replacement

from scorekeeper.core.dice import digits, from_digits
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.sheets.needs import Anything, Either, Free, Groups, Has, InARow, Need, Only, Total
from scorekeeper.games.sheets.row_text import LARGEST_NUMBER
from scorekeeper.language.vocabulary import plain
from scorekeeper.language.words import Words

ALTERNATIVES = ("groups", "run", "has", "only", "total")
KINDS = (*ALTERNATIVES, "any", "free")


@dataclass(frozen=True)
class Way:
    """It keeps the answers for every kind, so that trying another kind loses none."""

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
    """All that so many dice can show. Those with single dice are rare, and come last."""
    counts = range(1, dice_count + 1)
    every = (sizes[::-1] for groups in counts for sizes in combinations_with_replacement(counts, groups))
    return sorted((sizes for sizes in every if sum(sizes) <= dice_count), key=lambda sizes: 1 in sizes)


def typed_number(label: str, typed: str) -> int:
    figures = plain(typed).strip().removeprefix("+")
    if not re.fullmatch("[0-9]{1,9}", figures) or int(figures) > LARGEST_NUMBER:
        raise Refusal("editor-number", label=label, most=LARGEST_NUMBER)
    return int(figures)
