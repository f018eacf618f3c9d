"""Putting an import's refusals, doubts and omissions into words, for the terminal and the screen alike."""

import shlex
from collections.abc import Callable

from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.features.importing.reading import (
    ROLE_WORDS,
    CellRefusal,
    Changed,
    Column,
    Difference,
    Format,
    Question,
    Reading,
    Role,
    Rows,
    Spot,
    Use,
)
from scorekeeper.language.words import Words

_MOST_NAMED = 6
_WORDS_FOR_ROLES = {role: word for word, role in ROLE_WORDS.items()} | {Role.SCORES: "player"}


def use_label(words: Words, reading: Reading, use: Use) -> str:
    if use.role is not Role.BOX:
        return words(f"table.role.{use.role}")
    card, box = reading.boxes[use.box]
    return card.label(words, box)


def column_label(words: Words, reading: Reading, column: Column) -> str:
    """A column's name for the user, such as: Column C (“Fives”)."""
    spot = Spot(column.spot.row, 0) if reading.is_turned else Spot(0, column.spot.column)
    return _place(words, reading, spot, column.heading)


def refusal_text(words: Words, reading: Reading, refusal: Refusal) -> str:
    if not isinstance(refusal, CellRefusal):
        is_wrong_sheet = refusal.code in ("no-headings", "no-score-columns")
        return " ".join([words.refusal(refusal), *(_other_sheets(words, reading) if is_wrong_sheet else ())])
    return at_cell(words, reading, refusal, words.refusal(refusal))


def at_cell(words: Words, reading: Reading, refusal: CellRefusal, message: str) -> str:
    return _at(words, _place(words, reading, refusal.spot, refusal.heading), message)


def refusal_with_flags(words: Words, reading: Reading, refusal: Refusal) -> str:
    """The refusal's message for the command line, followed by the flags that would answer it."""
    text = refusal_text(words, reading, refusal)
    question = next((question for question, cause in reading.questions.items() if cause is refusal), None)
    flags = _flags(reading, question) if question else []
    return f"{text} {words('cli.answer', flags=' | '.join(flags))}" if flags else text


def _flags(reading: Reading, question: Question) -> list[str]:
    """The command-line flags that would answer this import question. Empty if its message already names the flag."""
    skips = [f"--skip-row {row}" for row in reading.skippable]
    settings = (f"{column.name}={_WORDS_FOR_ROLES[column.use.role]}" for column in reading.proposals)
    columns = [f"--column {shlex.quote(setting)}" for setting in settings]
    match question:
        case Question.ROWS:
            return [f"--rows {one}" for one in Rows]
        case Question.CHANGED:
            return [f"--changed {one}" for one in Changed]
        case Question.ABSENT:
            return [" ".join(f"--absent {shlex.quote(word)}" for word in reading.unknown_words), *skips]
        case Question.SKIP_ROWS:
            return skips
        case Question.COLUMNS:
            return columns or ["--column HEADING=ROLE"]
        case Question.SHAPE:
            return columns or [f"--rows {Rows.GAMES}"]
    return []


def remarks(words: Words, reading: Reading) -> list[str]:
    """The warnings to show about an imported file: first what may be wrong in it, then what is not imported."""
    return doubts(words, reading) + omissions(words, reading)


def doubts(words: Words, reading: Reading) -> list[str]:
    """Sentences about all that may be wrong in the file. Those that bear on who won come first."""
    return unreachable_totals(words, reading) + _of_each_sheet(_doubts, words, reading)


def unreachable_totals(words: Words, reading: Reading) -> list[str]:
    return [
        _at(words, _place(words, part, spot), words("table.unreachable", name=name, total=total))
        for part in reading.parts
        for spot, name, total in part.unreachable
    ]


def omissions(words: Words, reading: Reading) -> list[str]:
    """Sentences about all that is left out of the import: rows and columns first, then other sheets and other games."""
    lines = _of_each_sheet(_left_out, words, reading) + _other_sheets(words, reading)
    if games := [words.typed(quoted(name)) for name in reading.other_games]:
        more = [words("fix.more", count=len(games) - _MOST_NAMED)] if games[_MOST_NAMED:] else []
        lines.append(words("table.other-games", count=reading.other_plays, games=[*games[:_MOST_NAMED], *more]))
    return lines


def _of_each_sheet(lines: Callable[[Words, Reading], list[str]], words: Words, reading: Reading) -> list[str]:
    return [line for part in reading.parts for line in lines(words, part)]


def _doubts(words: Words, reading: Reading) -> list[str]:
    placed = [
        (spot, words("table.other-winner", written=_names(words, written), names=worked_out))
        for spot, written, worked_out in reading.other_winners
    ]
    placed += [(one.spot, _difference(words, reading, one)) for one in reading.differences]
    placed += [(spot, words("table.winner-only")) for spot in reading.winner_only]
    lines = [_at(words, _place(words, reading, spot), text) for spot, text in placed]
    if reading.alone:
        lines.append(words("table.alone", count=reading.alone))
    lines += [words("table.namesake", name=name) for name in reading.namesakes]
    if reading.strangers:
        lines.append(words("table.strangers"))
    return lines + [_at(words, _place(words, reading, spot), words("table.undated")) for spot in reading.undated]


def _other_sheets(words: Words, reading: Reading) -> list[str]:
    if not reading.other_sheets:
        return []
    return [words("table.sheets-read", read=reading.sheets, sheets=reading.other_sheets)]


def _left_out(words: Words, reading: Reading) -> list[str]:
    lines = [
        _at(words, _place(words, reading, spot, what), words(f"table.left-out.{why}"))
        for spot, why, what in reading.left_out
    ]
    for column in reading.columns:
        if column.use.role is Role.LEFT_OUT:
            why = "skipped" if column.is_given else "unplaced"
            lines.append(_at(words, column_label(words, reading, column), words(f"table.left-out.{why}")))
    if reading.missing_boxes:
        missing = [use_label(words, reading, Use(Role.BOX, name)) for name in reading.missing_boxes]
        lines.append(words("table.missing-boxes", boxes=missing))
    return lines


def _difference(words: Words, reading: Reading, difference: Difference) -> str:
    _, name, written, worked_out = difference
    if written is None:
        return words("table.total-without-value", name=name, points=worked_out)
    key = "table.rounds-difference" if reading.rows in (Rows.ROUNDS, Rows.RUNNING) else "table.difference"
    return words(key, name=name, written=written, points=worked_out)


def _names(words: Words, names: tuple[str, ...]) -> str:
    return words("word.comma").join(names)


def _place(words: Words, reading: Reading, spot: Spot, heading: str = "") -> str:
    kind = "play" if reading.format is Format.BG_STATS else "cell" if all(spot) else "row" if spot.row else "column"
    place = words(f"table.{kind}", number=spot.row, letters=spot.letters)
    if reading.sheet:
        place = words("table.in-sheet", title=quoted(reading.sheet), place=place)
    return words("table.headed", place=place, heading=quoted(heading)) if heading else place


def _at(words: Words, place: str, message: str) -> str:
    return words("table.at", place=place, message=message)
