"""Pig and its kin as text: a turn's line in the notation, a turn in words, and the printed sheet."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from scorekeeper.core.dice import Dice, check_faces, digits
from scorekeeper.core.entries import TABLE, Adjust, Entries, Entry, Hold, Keep, Move, Points, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.core.state import State
from scorekeeper.family.grammar import Grammar, Play
from scorekeeper.family.narration import Narrator, narrator_of
from scorekeeper.family.printout import (
    Body,
    Cell,
    Isolate,
    PrintedRow,
    PrintedTable,
    Tone,
    places_table,
    points_cell,
)
from scorekeeper.family.tokens import Faces, Kept, Mark, Score, Token, Verb
from scorekeeper.games.banking.bad_face import BadFace, FixedDice
from scorekeeper.games.banking.rules import Banking, BankingTurn, Outcome
from scorekeeper.language.vocabulary import HOLD
from scorekeeper.language.words import Words


class BankingGrammar(Grammar):
    takes_scoring_dice = False
    """Whether the game reads `? [15]`, a throw of which only the dice set aside are known."""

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
        """The refusal of a line that goes on after its turn has ended."""

    def _word(self, entry: Entry) -> str:
        if isinstance(entry, Throw):
            return f"? [{digits(entry.dice)}]" if entry.late else digits(entry.dice)
        if isinstance(entry, Keep):
            return f"[{digits(entry.dice)}]"
        return f"= {entry.points}" if isinstance(entry, Points) else HOLD

    def _moves(self, rules: Banking[Any], play: Play[Any], seat: int, tokens: list[Token]) -> Iterator[Move]:
        """The moves of a line, one at a time, since what has been set aside decides the size of the next throw.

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
    """Refuses a score without its `=`, such as `Anna: 350`, which would otherwise be read as dice."""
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


class BankingNarrator(Narrator):
    def result(self, words: Words, game: AnyGame, turn: BankingTurn) -> str:
        if turn.outcome is not Outcome.SCORED:
            return self._loss(words, game, turn)
        return words.signed(turn.points) if turn.points else words("turn.nothing")

    def is_loss(self, turn: BankingTurn) -> bool:
        return turn.outcome is not Outcome.SCORED or turn.points < 0

    def so_far(self, words: Words, turn: BankingTurn, stake: int) -> str:
        return words("play.turn-total", points=stake)

    @abstractmethod
    def _loss(self, words: Words, game: AnyGame, turn: BankingTurn) -> str: ...


class BadFaceNarrator(BankingNarrator):
    def _loss(self, words: Words, game: AnyGame, turn: BankingTurn) -> str:
        if turn.outcome is Outcome.WIPED and turn.points > 0:  # from a total that was adjusted to below 0
            key = "turn.wiped-debt"
        elif turn.outcome is Outcome.WIPED:
            key = "turn.wiped" if turn.lost else "turn.wiped-at-once"
        elif turn.points:
            key = "turn.bust-but-banked" if turn.stake else "turn.bust-only-banked"
        else:
            key = "turn.bust" if turn.stake else "turn.bust-at-once"
        return words(key, face=game.rules.number("bad-face"), lost=turn.lost, points=turn.points)


DiceCells = Callable[[Any, Any], list[tuple[Cell, ...]]]
"""A function from a ruleset and a turn to the printed cells that show its dice, a tuple for each line."""


def _all_on_one_line(rules: BadFace[Any], turn: BankingTurn) -> list[tuple[Cell, ...]]:
    shows_loss = turn.outcome is not Outcome.SCORED and rules.effect(turn.throws[-1]).ends
    return [(Cell(throws=turn.throws, bad_face=rules.bad_face if shows_loss else None),)]


def turns_body(
    words: Words,
    rules: Banking[Any],
    state: State,
    isolate: Isolate,
    dice_heads: tuple[str, ...] = ("cli.dice",),
    dice_cells: DiceCells = _all_on_one_line,
) -> Body:
    places = places_table(words, state, isolate)
    rows = tuple(_turn_rows(words, rules, state, isolate, dice_cells, len(dice_heads)))
    head = ("", words("cli.player"), *map(words, dice_heads), words("cli.points"), words("cli.total"), "")
    turns = PrintedTable(tuple(map(Cell, head)), rows, "><" + "<" * len(dice_heads) + ">><", is_list=True)
    return Body((turns, places) if rows else (places,))


def _turn_rows(
    words: Words, rules: Banking[Any], state: State, isolate: Isolate, dice_cells: DiceCells, dice_columns: int
) -> Iterator[PrintedRow]:
    def change(seat: int, points: int, why: str) -> PrintedRow:
        """The printed line for a change to a total that is not a turn."""
        totals[seat] += points
        result = (points_cell(words, points, signed=True), Cell(words.number(totals[seat])))
        no_dice = (Cell() for _ in range(dice_columns))
        reason = Cell(why, Tone.LOSS if points < 0 else Tone.QUIET)
        return PrintedRow((Cell(), Cell(isolate(state.names[seat])), *no_dice, *result, reason))

    open_turns = [opened for seat in state.seats if (opened := rules.open_turn(state, seat))]
    events: dict[int, Any] = {turn.indexes[-1]: turn for turn in (*state.shown_turns, *open_turns)}
    totals: Counter[int] = Counter()
    lap, last_seat = 0, len(state.names)
    for _, turn in sorted((*events.items(), *state.adjustments)):
        if isinstance(turn, Adjust):
            yield change(turn.seat, turn.points, words("cli.adjusted"))
            continue
        is_new_lap, last_seat = turn.seat <= last_seat, turn.seat
        lap += is_new_lap
        totals[turn.seat] += turn.points
        is_open = turn in open_turns
        whose = (Cell(words.number(lap) if is_new_lap else "", Tone.QUIET), Cell(isolate(state.names[turn.seat])))
        result = (
            Cell() if is_open and not turn.points else points_cell(words, turn.points, signed=True),
            Cell(words.number(totals[turn.seat])),
            Cell(words("cli.cut-short"), Tone.QUIET) if turn in state.cut_short else remark(words, turn, is_open),
        )
        lines = dice_cells(rules, turn)
        for number, dice in enumerate(lines, 1):
            before = whose if number == 1 else (Cell(),) * len(whose)
            after = result if number == len(lines) else (Cell(),) * len(result)
            yield PrintedRow((*before, *dice, *after), continues=number > 1)
        for one in narrator_of(rules).side_effects(words, turn, isolate(state.names[turn.seat])):
            yield change(one.seat, one.points, one.cause)


def remark(words: Words, turn: BankingTurn, is_open: bool) -> Cell:
    if is_open:
        return Cell(words("cli.at-stake", points=turn.stake), Tone.QUIET)
    if not turn.lost:
        return Cell()
    return Cell(words("cli.wiped" if turn.outcome is Outcome.WIPED else "cli.lost", points=turn.lost), Tone.LOSS)
