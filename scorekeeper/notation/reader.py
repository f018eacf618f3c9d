"""Text to games. The reader only turns lines into entries; the rules judge them."""

from collections.abc import Iterator

from scorekeeper.core.game import Record
from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.decoding import check_size, decode, with_plain_newlines
from scorekeeper.notation.headers import Headers
from scorekeeper.notation.lines import Line, check_limits, read_lines
from scorekeeper.notation.refusals import LineRefusal
from scorekeeper.notation.spreadsheets import is_spreadsheet
from scorekeeper.notation.titles import check_title
from scorekeeper.notation.turns import Turns


def read_games(source: str | bytes, encoding: str | None = None) -> Iterator[Record | LineRefusal]:
    """Each game in turn, or why it is refused. A file refused whole gives one refusal. Never raises."""
    try:
        text = checked_text(source, encoding)
    except LineRefusal as refusal:
        yield refusal
    else:
        yield from games_in(text)


def checked_text(source: str | bytes, encoding: str | None) -> str:
    """The file as text whose lines end in LF. Raises a `LineRefusal` for one that can't hold games."""
    try:
        text = source if isinstance(source, str) else decode(source, encoding)
    except LineRefusal as refusal:
        # Spreadsheets save in old code pages, and the right encoding would only lead to this refusal.
        if refusal.code == "bad-encoding" and isinstance(source, bytes):
            _refuse_spreadsheet(with_plain_newlines(source.decode("latin-1")))
        raise
    text = with_plain_newlines(text).removeprefix("\ufeff")
    check_size(len(text))
    _refuse_spreadsheet(text)
    check_limits(text)
    return text


def games_in(text: str) -> Iterator[Record | LineRefusal]:
    """`read_games`, for a text from `checked_text`."""
    try:
        blocks = _blocks(text)
        title, first_game = next(blocks), next(blocks, [])
        check_title(title, first_game)
        if not first_game:
            # UTF-16 without a BOM is valid UTF-8, with a NUL beside each letter.
            raise LineRefusal(1, Refusal("bad-encoding", encoding="UTF-8") if "\0" in text else Refusal("no-game"))
    except LineRefusal as refusal:
        yield refusal
        return
    yield _read_game(first_game)
    yield from map(_read_game, blocks)


def _refuse_spreadsheet(text: str) -> None:
    if is_spreadsheet(text):
        raise LineRefusal(1, Refusal("spreadsheet"))


def _blocks(text: str) -> Iterator[list[Line]]:
    """The lines above the first game, and then those of each game."""
    block: list[Line] = []
    for line in read_lines(text):
        if line.keyword == "game":
            yield block
            block = []
        block.append(line)
    yield block


def _read_game(lines: list[Line]) -> Record | LineRefusal:
    line = lines[0]
    turns = None
    try:
        headers = Headers(line.body)
        for line in lines[1:]:
            if turns is None and line.is_header:
                headers.read(line)
            else:
                turns = turns or Turns(headers.start(line))
                turns.read(line)
        return headers.record(turns.play.game() if turns else headers.start(line))
    except Refusal as refusal:
        # The codes are invisible, so any other message would blame text that looks right.
        coloured = "\x1b[" in f"{line.label}{line.body}"
        return LineRefusal(line.number, Refusal("colour-codes") if coloured else refusal)
