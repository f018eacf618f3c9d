"""A line of a Pig game or Zonk: throws, dice set aside, a hold, or a whole turn as points."""

from collections.abc import Iterator
from typing import Any

from scorekeeper.core.dice import Dice, check_faces, digits
from scorekeeper.core.entries import TABLE, Hold, Keep, Move, Points, Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.play import Play
from scorekeeper.notation.refusals import quoted
from scorekeeper.notation.tokens import Faces, Kept, Mark, Score, Token, Verb
from scorekeeper.games.banking.rules import Banking


def read_banking_line(rules: Banking[Any], play: Play[Any], seat: int, tokens: list[Token]) -> None:
    _refuse_bare_score(rules, play, seat, tokens)
    turns = len(play.state.turns)
    for move in _moves(rules, play, seat, tokens):
        # The rules would take it for the player's next turn, where that follows at once.
        if len(play.state.turns) > turns:
            if rules.dice_per_throw is None:
                raise Refusal("past-throw")
            if not rules.bad_face:
                raise Refusal("past-zonk")
            raise Refusal("past-round" if seat == TABLE else "past-turn", face=rules.bad_face)
        play.enter(move)


def _refuse_bare_score(rules: Banking[Any], play: Play[Any], seat: int, tokens: list[Token]) -> None:
    """`Anna: 350`, as a paper sheet has it."""
    match tokens:
        case [Faces((_, *_, 0) as run)] if seat != TABLE and not rules.open_turn(play.state, seat):
            raise Refusal("points-need-sign", run=quoted(digits(run)))


def _moves(rules: Banking[Any], play: Play[Any], seat: int, tokens: list[Token]) -> Iterator[Move]:
    """A throw with too few dice is passed on as it is, for the rules to refuse. Lazy, since what has been set
    aside decides the size of the next throw."""
    faces: Dice = ()
    for token in tokens:
        size = rules.dice_due(rules.open_turn(play.state, seat))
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
            case Kept(dice):
                yield Keep(seat, dice)
            case Mark.LATE | Mark.DOTS:
                raise Refusal("stray-sign", sign=token.value)
    if faces:
        yield Throw(seat, faces)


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
