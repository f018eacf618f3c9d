"""Parses the turn lines of a game file.

It finds the line's player, reads the words that every game allows, and leaves the rest to the grammar of that kind of
game.
"""

import re
from typing import Any

from scorekeeper.core.entries import TABLE, Adjust, End, Entry, Join, Leave, Total, Winner
from scorekeeper.core.game import AnyGame
from scorekeeper.core.names import fold, without_direction_marks
from scorekeeper.core.refusal import Refusal, nearest, quoted
from scorekeeper.family.grammar import Play, grammar_of
from scorekeeper.family.tokens import Mark, Score, Token, Verb
from scorekeeper.language.vocabulary import ADJUST, ENDS, EVENTS, JOINS, LEAVES, TOTAL, key, spellings
from scorekeeper.notation.lines import EVERYONE, HEADERS, Line, read_names

WINNER, WINNERS = "winner", "winners"
_FIRST_WORD = re.compile(r"\s*([^\s=＝:]*)\s*([=＝]?)(.*)")


class Turns:
    """Parses the lines of one game that follow its headers, and adds their moves to the game in `play`."""

    def __init__(self, game: AnyGame, most_moves: int) -> None:
        self.play: Play[Any] = Play(game, most_moves)
        self._grammar = grammar_of(game.rules)
        self._tokenizer = self._grammar.tokenizer(game.rules)
        self._seats = {fold(name): seat for seat, name in enumerate(game.starters)}

    def read(self, line: Line) -> None:
        if line.label is None:
            raise Refusal("no-colon")
        if line.is_header:
            raise Refusal("late-header", header=line.keyword)
        seat = TABLE if line.keyword == EVERYONE else self._seats.get(fold(line.label))
        if seat is None:
            self._admit(line.label, line.body)
            return
        if seat == TABLE and (winner := self._winner(line.body)):
            self.play.enter(winner)
            return
        tokens = self._tokens(line.body)
        if all(token is Mark.SLASH for token in tokens):
            raise Refusal("empty-turn")
        if Verb(ADJUST) in tokens:
            self.play.enter(Adjust(seat, _points_of(tokens, Refusal("adjust-line"))))
            return
        if Verb(TOTAL) in tokens:
            self.play.enter(Total(seat, _points_of(tokens, Refusal("total-line"))))
            return
        event = self._event(seat, tokens[-1])
        moves = tokens[:-1] if event else tokens
        for token in moves:
            if isinstance(token, Verb) and token.name in EVENTS:
                raise Refusal("own-line", word=token.name)
        if moves:
            self._grammar.read(self.play.rules, self.play, seat, moves)
        if event:
            self.play.enter(event)

    def _tokens(self, body: str) -> list[Token]:
        try:
            return self._tokenizer.read(body)
        except Refusal:
            if _means_winner(body):
                raise Refusal("winner-line") from None
            raise

    def _winner(self, body: str) -> Winner | None:
        """Parses a line such as `winner = Otto, Ines` into a `Winner`, or returns None for any other line.

        It takes the raw text, since names can't be cut into tokens.
        """
        match = _FIRST_WORD.match(without_direction_marks(body))
        if not match or not _means_winner(match[1]):
            return None
        names = read_names(match[3]) if match[2] else []
        if not all(names):
            raise Refusal("winner-line")
        for name in names:
            if fold(name) not in self._seats:
                raise Refusal("unknown-winner", name=quoted(name), names=list(self.play.state.names))
        return Winner(frozenset(self._seats[fold(name)] for name in names))

    def _event(self, seat: int, token: Token) -> Entry | None:
        if not isinstance(token, Verb) or token.name not in EVENTS:
            return None
        if token.name == ENDS:
            if seat != TABLE:
                raise Refusal("table-ends")
            return End()
        if seat == TABLE:
            raise Refusal("needs-player")
        return Leave(seat) if token.name == LEAVES else Join(seat, self.play.state.names[seat])

    def _admit(self, name: str, body: str) -> None:
        """Reads a line labelled with the name of someone not in the game: it adds a latecomer, or else is refused."""
        try:
            tokens = self._tokenizer.read(body)
        except Refusal:
            tokens = []
        if Verb(JOINS) not in tokens:
            if _means_winner(name):
                raise Refusal("winner-line")
            known = {fold(word): word for word in (*HEADERS, *self.play.state.names)}
            raise Refusal("unknown-player", name=quoted(name), hint=known.get(nearest(fold(name), known) or ""))
        if len(tokens) > 1:
            raise Refusal("own-line", word=JOINS)
        seat = len(self._seats)
        self.play.enter(Join(seat, name))
        self._seats[fold(name)] = seat


def _means_winner(word: str) -> bool:
    return key(word) in spellings("notation", (WINNER, WINNERS))


def _points_of(tokens: list[Token], otherwise: Refusal) -> int:
    """The points of a line that is one word and its points, such as `adjust = 5`. Raises `otherwise` for any other."""
    match tokens:
        case [Verb(), Score(points)]:
            return points
    raise otherwise
