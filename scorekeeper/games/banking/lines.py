"""A line of a banking game: throws, dice set aside, a hold, or a whole turn as points."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Any

from scorekeeper.core.dice import Dice, check_faces, digits
from scorekeeper.core.entries import TABLE, Entries, Entry, Hold, Keep, Move, Points, Throw
from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.family.grammar import Grammar, Play
from scorekeeper.family.tokens import Faces, Kept, Mark, Score, Token, Verb
from scorekeeper.games.banking.bad_face import FixedDice
from scorekeeper.games.banking.rules import Banking
from scorekeeper.language.vocabulary import HOLD


class BankingGrammar(Grammar):
    takes_scoring_dice = False
    """Whether `? [15]` is a throw of which only the dice set aside are known."""

    def read(self, rules: Banking[Any], play: Play[Any], seat: int, tokens: list[Token]) -> None:
        _refuse_bare_score(rules, play, seat, tokens)
        turns = len(play.state.turns)
        for move in self._moves(rules, play, seat, tokens):
            # The rules would take it for the player's next turn, where that follows at once.
            if len(play.state.turns) > turns:
                raise self._past_the_end(rules, seat)
            play.enter(move)

    def write(self, rules: Any, entries: Entries, ended: Any, resumed: bool) -> list[str]:
        return [self._word(entry) for entry in entries]

    @abstractmethod
    def _dice_due(self, rules: Any, turn: Any) -> int | None:
        """How many dice the turn's next throw has; None where the player chooses."""

    @abstractmethod
    def _past_the_end(self, rules: Any, seat: int) -> Refusal:
        """For a line that goes on after its turn has ended."""

    def _word(self, entry: Entry) -> str:
        if isinstance(entry, Throw):
            return f"? [{digits(entry.dice)}]" if entry.late else digits(entry.dice)
        if isinstance(entry, Keep):
            return f"[{digits(entry.dice)}]"
        return f"= {entry.points}" if isinstance(entry, Points) else HOLD

    def _moves(self, rules: Banking[Any], play: Play[Any], seat: int, tokens: list[Token]) -> Iterator[Move]:
        """One at a time, since what has been set aside decides the size of the next throw.

        A throw with too few dice is passed on as it is, for the rules to refuse.
        """
        faces: Dice = ()
        for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
            size = self._dice_due(rules, rules.open_turn(play.state, seat))
            if isinstance(token, Faces):
                if size and len(faces) + len(token.dice) > size:
                    raise _spanning(faces, token.dice, size)
                faces += token.dice
            if faces and (len(faces) == size or not isinstance(token, Faces)):
                yield Throw(seat, faces)
                faces = ()
            match token:
                case Verb():
                    yield Hold(seat)
                case Score(points):
                    yield Points(seat, points)
                case Mark.LATE if self.takes_scoring_dice and isinstance(after, Kept):
                    pass
                case Kept(dice) if before is Mark.LATE:
                    yield Throw(seat, dice, late=True)
                case Kept(dice):
                    yield Keep(seat, dice)
                case Mark.LATE | Mark.DOTS:
                    raise Refusal("stray-sign", sign=token.value)
        if faces:
            yield Throw(seat, faces)


class FixedDiceGrammar(BankingGrammar):
    def _dice_due(self, rules: FixedDice[Any], turn: Any) -> int:
        return rules.dice_per_throw

    def _past_the_end(self, rules: FixedDice[Any], seat: int) -> Refusal:
        return Refusal("past-round" if seat == TABLE else "past-turn", face=rules.bad_face)


def _refuse_bare_score(rules: Banking[Any], play: Play[Any], seat: int, tokens: list[Token]) -> None:
    """`Anna: 350`, as a paper sheet has it."""
    match tokens:
        case [Faces((_, *_, 0) as run)] if seat != TABLE and not rules.open_turn(play.state, seat):
            raise Refusal("points-need-sign", run=quoted(digits(run)))


def _spanning(before: Dice, run: Dice, size: int) -> Refusal:
    faces = before + run
    if before or len(faces) % size:
        return Refusal("dice-count", count=size, given=len(faces))
    try:
        check_faces(run)
    except Refusal:
        return Refusal("points-need-sign", run=quoted(digits(run)))
    apart = " ".join(digits(run[start : start + size]) for start in range(0, len(run), size))
    return Refusal("run-spans-throws", run=quoted(digits(run)), apart=quoted(apart))
