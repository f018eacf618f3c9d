"""A reading in words, for the terminal and the screen alike."""

from collections import defaultdict

from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.refusals import quoted
from scorekeeper.spreadsheets.reading import CellRefusal, Column, Difference, Format, Reading, Role, Spot, Use
from scorekeeper.text.words import Words


def use_label(words: Words, reading: Reading, use: Use) -> str:
    if use.role is not Role.BOX:
        return words(f"table.role.{use.role}")
    card, box = reading.boxes[use.box]
    return card.label(words, box)


def column_label(words: Words, reading: Reading, column: Column) -> str:
    """Such as: Column C “Fives”."""
    spot = Spot(column.spot.row, 0) if reading.is_turned else Spot(0, column.spot.column)
    return _place(words, reading, spot, column.heading)


def refusal_text(words: Words, reading: Reading, refusal: Refusal) -> str:
    if not isinstance(refusal, CellRefusal):
        is_wrong_sheet = refusal.code in ("no-headings", "no-score-columns")
        return " ".join([words.refusal(refusal), *(_other_sheets(words, reading) if is_wrong_sheet else ())])
    return _at(words, _place(words, reading, refusal.spot, refusal.heading), words.refusal(refusal))


def remarks(words: Words, reading: Reading) -> list[str]:
    """A sentence for everything that is left out, or that disagrees with the scores."""
    return omissions(words, reading) + doubts(words, reading)


def omissions(words: Words, reading: Reading) -> list[str]:
    lines = _other_sheets(words, reading)
    for column in reading.columns:
        if column.use.role is Role.LEFT_OUT:
            lines.append(_at(words, column_label(words, reading, column), words("table.left-out.unplaced")))
    if reading.missing_boxes:
        missing = [use_label(words, reading, Use(Role.BOX, name)) for name in reading.missing_boxes]
        lines.append(words("table.missing-boxes", boxes=missing))
    return lines + _left_out(words, reading)


def doubts(words: Words, reading: Reading) -> list[str]:
    lines = [_at(words, _place(words, reading, spot), words("table.undated")) for spot in reading.undated]
    if reading.alone:
        lines.append(words("table.alone", count=reading.alone))
    lines += [_at(words, _place(words, reading, one.spot), _difference(words, one)) for one in reading.differences]
    for spot, written, worked_out in reading.other_winners:
        text = words("table.other-winner", written=_names(words, written), names=worked_out)
        lines.append(_at(words, _place(words, reading, spot), text))
    return lines


def _other_sheets(words: Words, reading: Reading) -> list[str]:
    return [words("table.other-sheets", sheets=reading.other_sheets)] if reading.other_sheets else []


def _left_out(words: Words, reading: Reading) -> list[str]:
    """Rows are listed. Plays are counted, since an export may hold thousands of other games."""
    places = defaultdict(list)
    lines = []
    for spot, why, what in reading.left_out:
        text = words(f"table.left-out.{why}", what=quoted(what))
        if reading.format is Format.BG_STATS:
            places[text].append(spot)
        else:
            lines.append(_at(words, _place(words, reading, spot), text))
    return lines + [_at(words, words("table.plays", count=len(spots)), text) for text, spots in places.items()]


def _difference(words: Words, difference: Difference) -> str:
    _, name, written, worked_out = difference
    if written is None:
        return words("table.total-without-value", name=name, points=worked_out)
    return words("table.difference", name=name, written=written, points=worked_out)


def _names(words: Words, names: tuple[str, ...]) -> str:
    return words("word.comma").join(names)


def _place(words: Words, reading: Reading, spot: Spot, heading: str = "") -> str:
    if reading.format is Format.BG_STATS:
        return words("table.play", number=spot.row)
    kind = "cell" if all(spot) else "row" if spot.row else "column"
    place = words(f"table.{kind}", number=spot.row, letters=spot.letters)
    return words("table.headed", place=place, heading=quoted(heading)) if heading else place


def _at(words: Words, place: str, message: str) -> str:
    return words("table.at", place=place, message=message)
