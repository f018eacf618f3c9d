"""Parses game files into games. It only turns lines into moves; each game's rules decide whether those are legal."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from scorekeeper.core.dice import check_faces
from scorekeeper.core.game import Record
from scorekeeper.core.names import fold
from scorekeeper.core.refusal import LineRefusal, Refusal, nearest
from scorekeeper.core.registry import RULESETS
from scorekeeper.core.results_only import check_every_total
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.family.grammar import grammar_of
from scorekeeper.family.tokens import DIE_SIGNS, Faces, Score, Tokenizer, Verb
from scorekeeper.notation.decoding import Source, Text
from scorekeeper.notation.headers import Headers
from scorekeeper.notation.limits import Limits
from scorekeeper.notation.lines import HEADERS, LATER_HEADERS, Line, read_names
from scorekeeper.notation.spreadsheets import check_format, is_spreadsheet
from scorekeeper.notation.steps import Steps, finish
from scorekeeper.notation.turns import Turns


def check_title(title: list[Line], first_game: list[Line]) -> None:
    """Raises a refusal if a line above a file's first game looks like part of a game.

    Other lines there, such as a title, are skipped.
    """
    players: set[str] = set()
    for line in first_game:
        if line.keyword == "players":
            with suppress(Refusal):
                players.update(map(fold, read_names(line.body)))
    for line in title:
        if line.is_coloured and "game" in fold(line.label or ""):
            raise LineRefusal(line.number, Refusal("colour-codes"))
        if line.label is not None and (line.keyword or fold(line.label) in players or _reads_as_turn(line.body)):
            raise LineRefusal(line.number, Refusal("before-game"))


def _reads_as_turn(body: str) -> bool:
    """Whether the text after a colon looks like a turn, unlike that of "Tonight: poker" or "Saved: 2026-12-24"."""
    if any(sign in body for sign in DIE_SIGNS):
        return False  # signs such as ⚄ in a title are decoration
    try:
        tokens = _any_games_tokenizer().read(body)
        if any(isinstance(token, Score | Verb) for token in tokens):
            return True
        faces = tuple(face for token in tokens if isinstance(token, Faces) for face in token.dice)
        check_faces(faces)
    except Refusal:
        return False
    return bool(faces)


def _any_games_tokenizer() -> Tokenizer:
    tokenizer = Tokenizer()
    everyones = (grammar_of(ruleset).tokenizer(ruleset()) for ruleset in RULESETS.values())
    tokenizer.rows = tuple(row for one in everyones for row in one.rows)
    return tokenizer


# How such files begin: JPEG, PNG, GIF, WebP and HEIC; and the containers of Excel's and LibreOffice's files.
_PICTURE = re.compile(b"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|\0...ftyp", re.DOTALL)
_WORKBOOK = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_games(source: Source, encoding: str | None = None) -> Iterator[Record | LineRefusal]:
    """Each game of a file in turn, or why it is refused. A file refused whole gives one refusal. Never raises."""
    text = Text(source, encoding)
    try:
        finish(checking(text))
    except LineRefusal as refusal:
        yield refusal
    else:
        yield from games_in(text)


def checking(text: Text) -> Steps[int]:
    """Checks a file quickly, yielding its progress, and returns how many games it has.

    Raises a `LineRefusal` for a file that can't hold any.
    """
    limits = Limits()
    try:
        for piece in text.pieces():
            limits.skim(piece)
            yield text.share
    except LineRefusal as refusal:
        # If the file is really a spreadsheet, say so: fixing its encoding or its length would not help.
        if not limits.games and refusal.code != "unknown-encoding":
            _refuse_other_kinds(text)
        raise
    if not limits.games:
        _refuse_other_kinds(text)
    return limits.games


def games_in(text: Text) -> Iterator[Record | LineRefusal]:
    """Each game of a text that has passed `checking`, or why it is refused. Only one is in memory at a time."""
    try:
        limits = Limits()  # the file may have changed since it was checked
        blocks = _blocks(text, limits)
        title, first_game = next(blocks), next(blocks, [])
        check_title(title, first_game)
        if not first_game:
            raise LineRefusal(1, Refusal("no-game"))
        yield from (_read_game(lines, limits.most_moves) for lines in chain([first_game], blocks))
    except LineRefusal as refusal:
        yield refusal


def read_rules(source: Source) -> Ruleset[Any] | None:
    """Parses a text that shares a user-defined game, and returns its rules, or None for any other text.

    Such a text has a title or rows, and no players. Raises a `LineRefusal` for a bad line.
    """
    _, *games = islice(_blocks(Text(source, None), Limits()), 3)
    labels = {fold(line.label or "") for game in games for line in game}
    if len(games) != 1 or "players" in labels or labels.isdisjoint(LATER_HEADERS):
        return None
    line = games[0][0]
    try:
        headers = Headers(games[0])
        for line in games[0][1:]:
            if not headers.takes(line):
                raise Refusal("not-in-rules", hint=nearest(fold(line.label or ""), (*HEADERS, *LATER_HEADERS)))
            headers.read(line)
        return headers.rules
    except Refusal as refusal:
        raise LineRefusal(line.number, refusal) from None


def _refuse_other_kinds(text: Text) -> None:
    if _PICTURE.match(text.signature):
        raise LineRefusal(1, Refusal("picture"))
    if text.signature.startswith(_WORKBOOK):
        raise LineRefusal(1, Refusal("workbook"))
    check_format(text)
    if is_spreadsheet(text.beginning()):
        raise LineRefusal(1, Refusal("spreadsheet"))


def _blocks(text: Text, limits: Limits) -> Iterator[list[Line]]:
    """The lines above the first game, and then those of each game."""
    block: list[Line] = []
    for piece in text.pieces():
        for line in limits.lines_of(piece):
            if line.keyword == "game":
                yield block
                block = []
            block.append(line)
    yield block


def _read_game(lines: list[Line], most_moves: int) -> Record | LineRefusal:
    line = lines[0]
    headers = turns = None
    try:
        headers = Headers(lines)
        for line in lines[1:]:
            if turns is None and headers.takes(line):
                headers.read(line)
            else:
                turns = turns or Turns(headers.start(line), most_moves)
                turns.read(line)
        game = turns.play.game() if turns else headers.start(line)
        check_every_total(game.state)
        return headers.record(game)
    except Refusal as refusal:
        cause = refusal.on_sheet(headers.ruleset.name) if headers else refusal
        return LineRefusal(line.number, Refusal("colour-codes") if line.is_coloured else cause)
