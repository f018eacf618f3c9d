"""Reads and writes a custom row's definition as text, such as `"4+1" = 4+1 pays dice + 10, first double`.

Nothing here knows which sheet the row is for.
"""

import re

from scorekeeper.core.dice import Dice, digits, from_digits
from scorekeeper.core.names import clean_name, is_own_row, own_row_id, plain_name
from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.games.sheets.rules.needs import Anything, Either, Free, Groups, Has, InARow, Need, Only, Total
from scorekeeper.games.sheets.rules.rows import SUMS, Pay, Pips, Raise, Row
from scorekeeper.language.vocabulary import plain
from scorekeeper.notation.lines import IN_QUOTES, in_quotes, out_of_quotes

LONGEST_ROW_NAME = 24
LARGEST_NUMBER = 1000
QUOTED_NAME = rf"{IN_QUOTES}|[“”„«]([^“”»]*)[“”»]"
"""A pattern for a name in quotes, either straight or curled as phones and word processors type them."""

_LINE = re.compile(rf"\s*+((?:{QUOTED_NAME})\s*|[^=]*)=(?P<terms>.*)")
_TERMS = re.compile(r"(?P<need>.*?) ?,? ?\bpays? ?(?P<pay>.*?)(?: ?[,;]? ?\bfirst ?(?P<first>.*))?")
_PIPS = {"dice": Pips.COUNTED, "all": Pips.ALL}
_DOUBLE = Raise(times=2)


def read_row(text: str) -> tuple[str, Row | None]:
    """The name in a `row:` line, and its row or None for `= none`. A quoted name becomes the id of an added row."""
    name, terms = split_line(text)
    return name, read_terms(name, terms)


def write_row(name: str, row: Row | None) -> str:
    """The text of the `row:` line for a row. Raises a `Refusal` if no line can say it, as for dice poker's Poker."""
    if row is None or row.is_free:
        return f"{write_name(name)} = {'free' if row else 'none'}"
    if row.pay.times != 1 or isinstance(row.first, Pay):
        raise Refusal("bad-pay", text=plain_name(name))
    first = "" if row.first is None else ", first double" if row.first == _DOUBLE else f", first +{row.first.points}"
    return f"{write_name(name)} = {_need_text(row.need)} pays {_pay_text(row.pay)}{first}"


def split_line(text: str) -> tuple[str, str]:
    """The row's name in a `row:` line, and the text after its `=`."""
    if not (line := _LINE.fullmatch(text)):
        raise Refusal("bad-row")
    return read_name(line[1]), line["terms"].strip(",; \t")


def read_name(text: str) -> str:
    inside = unquoted(text.strip())
    if inside is not None:
        return own_row_id(clean_row_name(inside))
    if '"' in text:
        raise Refusal("open-quote")
    return clean_row_name(text)


def write_name(name: str) -> str:
    if is_own_row(name):
        return in_quotes(plain_name(name))
    return name if name in SUMS else name.replace("-", " ")


def unquoted(text: str) -> str | None:
    """What stands inside the quotes, or None if there are none."""
    match = re.fullmatch(QUOTED_NAME, text)
    return out_of_quotes(match[1] or match[2] or "") if match else None


def clean_row_name(typed: str) -> str:
    try:
        name = clean_name(" ".join(typed.split()))
    except Refusal:
        name = ""
    if not 0 < len(name) <= LONGEST_ROW_NAME:
        raise Refusal("bad-row-name", most=LONGEST_ROW_NAME)
    return name


def read_terms(name: str, text: str) -> Row | None:
    text = plain(text).rstrip(".")
    if text in ("none", "free"):
        return Row(name, Free()) if text == "free" else None
    if not (terms := _TERMS.fullmatch(text)):
        raise Refusal("bad-row")
    first = None if terms["first"] is None else _read_first(terms["first"])
    return Row(name, _read_need(terms["need"]), _read_pay(terms["pay"]), first)


def _read_need(text: str) -> Need:
    """Parses the part of a row's definition that says what the dice must show.

    An alternative without a keyword takes that of the one before: `has 1234 or 3456`.
    """
    needs, kind = [], ""
    for part in re.split(" ?,? or ", text):
        word, figures = re.findall("([a-z]*)(.*)", part)[0]
        kind = word or ("" if "+" in figures else kind)
        if (need := _one_need(kind, re.sub(" ?([+-]) ?", r"\1", figures.strip()))) is None:
            raise Refusal("bad-need", text=quoted(text))
        needs.append(need)
    first, *others = dict.fromkeys(needs)
    return Either((first, *others)) if others else first


def _one_need(kind: str, figures: str) -> Need | None:
    match kind:
        case "" if re.fullmatch(r"[1-9][0-9]*(\+[1-9][0-9]*)*", figures):
            return Groups(tuple(sorted(map(_number, figures.split("+")), reverse=True)))
        case "run" if re.fullmatch("[1-9][0-9]*", figures):
            return InARow(_number(figures))
        case "has" | "only" if re.fullmatch("[1-6]([ ,]*[1-6])*|[1-6](-[1-6]){2,}", figures):
            faces: Dice = tuple(sorted(from_digits(re.sub("[ ,-]", "", figures))))
            return Has(faces) if kind == "has" else Only(tuple(dict.fromkeys(faces)))
        case "total" if re.fullmatch("[0-9]+(-[0-9]+)?", figures):
            least, _, most = figures.partition("-")
            return Total(_number(least), _number(most or least))
        case "any" if not figures:
            return Anything()
    return None


def _read_pay(text: str) -> Pay:
    if re.fullmatch("[0-9]+", text):
        return Pay(_number(text))
    if pay := re.fullmatch(r"(dice|all)(?: ?\+ ?([0-9]+))?", text):
        return Pay(_number(pay[2] or "0"), _PIPS[pay[1]])
    raise Refusal("bad-pay", text=quoted(text))


def _read_first(text: str) -> Raise:
    if text == "double":
        return _DOUBLE
    if more := re.fullmatch(r"\+ ?([0-9]+)", text):
        return Raise(points=_number(more[1]))
    raise Refusal("bad-first")


def _number(figures: str) -> int:
    # Python's `int` raises an error of its own for thousands of digits.
    if float(figures) > LARGEST_NUMBER:
        raise Refusal("row-number", given=quoted(figures), most=LARGEST_NUMBER)
    return int(float(figures))


def _need_text(need: Need) -> str:
    match need:
        case Groups(sizes):
            return "+".join(map(str, sizes))
        case InARow(length):
            return f"run {length}"
        case Has(faces):
            return f"has {digits(faces)}"
        case Only(faces):
            return f"only {digits(faces)}"
        case Total(least, most):
            return f"total {least}-{most}"
        case Either(needs):
            # Groups go first, since a number after `has 1234 or` is read as more faces.
            text = " or ".join(map(_need_text, sorted(needs, key=lambda one: not isinstance(one, Groups))))
            return text.replace("or has", "or") if all(isinstance(one, Has) for one in needs) else text
    return "any"


def _pay_text(pay: Pay) -> str:
    pips = [word for word, kind in _PIPS.items() if kind is pay.pips]
    return " + ".join([*pips, str(pay.points)] if pay.points or not pips else pips)
