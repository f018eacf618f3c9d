"""Odds and advice in a sheet game, in a player's words."""

from collections.abc import Hashable
from typing import Any, cast

from scorekeeper.core.entries import Choose, Entry, Hold
from scorekeeper.core.game import AnyGame
from scorekeeper.family.coach import Advice, Chances, Coach, Tip, advice_tip, advise, chance_words
from scorekeeper.family.input.position import Position
from scorekeeper.family.solver import Choice, Solver, keep_move, kept_by
from scorekeeper.games.sheets.coach.catalogue import covered_rules
from scorekeeper.games.sheets.coach.row_odds import best_chance, chance_to_make, hardest, row_chances, throws_left
from scorekeeper.games.sheets.coach.solver import sheet_solver
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.input.turn_so_far import Phase
from scorekeeper.games.sheets.rules.rows import makes
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import SheetTurn
from scorekeeper.language.words import Words

MOST_ROWS = 2
SURE = 1 - 1e-9


class SheetCoach(Coach):
    def solver(self, game: AnyGame) -> Solver[Any] | None:
        rules = covered_rules(cast(Sheet, game.rules))
        return sheet_solver(rules) if rules else None

    def chances(self, game: AnyGame) -> Chances | None:
        return row_chances(cast(Sheet, game.rules), game.state, game.to_move[0])

    def odds(self, words: Words, pad: SheetPad, fractions: bool = False) -> str:
        return _row_odds(words, pad, fractions)

    def advice(self, words: Words, pad: SheetPad, chosen: str | None = None) -> Tip:
        if (rules := covered_rules(pad.rules)) is None:
            return Tip("", words("coach.odds-only"))
        if pad.phase is Phase.PICK:
            if rules.announces:  # the row was chosen before these dice, so there is nothing left to advise
                return Tip("", words("coach.was-announced"))
            return advice_tip(words, pad.game, _final_dice(pad, rules), chosen)
        marked = keep_move(tuple(pad.dice[at] for at in pad.kept))
        # Until some dice are kept and some are free, the next best choice is the one to compare with.
        against = chosen or (marked if 0 < len(pad.kept) < pad.dice_count else None)
        tip = advice_tip(words, pad.game, advise(pad.game, pad.seat), against)
        if pad.draft.faces:
            return tip._replace(move=None)  # the next throw is already made
        return tip._replace(move="roll") if tip.move == marked else tip

    def adopt(self, pad: SheetPad, move: str) -> Position | None:
        dice = kept_by(move)
        return None if dice is None else pad.keep_only(dice)

    def draft_key(self, pad: SheetPad) -> Hashable:
        final = (pad.dice, pad.draft.first_throw) if pad.phase is Phase.PICK else ()
        return pad.phase, final, pad.kept, bool(pad.draft.faces)

    def move_of(self, game: AnyGame, entry: Entry) -> str | None:
        if isinstance(entry, Choose):
            return entry.row
        return "stop" if isinstance(entry, Hold) else super().move_of(game, entry)

    def move_words(self, words: Words, move: str) -> str:
        if move.startswith("["):
            return words("move.keep-none" if move == "[]" else "move.keep", kept=move.strip("[]"))
        return words(f"move.{move}") if move in ("roll", "stop") else words.row(move)

    def order_words(self, words: Words, game: AnyGame, move: str) -> str:
        rules = cast(Sheet, game.rules)
        if move not in rules.definition.rows:
            return self.move_words(words, move)
        return words("coach.announce" if rules.announces else "coach.score", row=move)

    def is_recorded(self, turn: SheetTurn) -> bool:
        return bool(turn.throws) and not turn.late and None not in turn.kept


def _final_dice(pad: SheetPad, rules: Sheet) -> Advice:
    """The advice on which row the final dice should fill. It follows the First throw switch."""
    solver = sheet_solver(rules)
    values: dict[str, float] = {}
    for choice in pad.choices():
        if choice.row not in values:
            values[choice.row] = solver.value(pad.game.play(*pad.entries_in(choice.target)).state, pad.seat)
    choices = sorted((Choice(*pair) for pair in values.items()), key=lambda choice: choice.value, reverse=True)
    return Advice(solver.measure, solver.exact, choices)


def _row_odds(words: Words, pad: SheetPad, fractions: bool) -> str:
    definition, cells = pad.rules.definition, pad.state.cells[pad.seat]
    if pad.phase is Phase.PICK:
        return ""
    if pad.turn is None and pad.row is None:
        return words("coach.row-odds-later")
    if pad.row:
        rows = [pad.row]
    else:
        rows = pad.rules.open_rows(pad.state, pad.seat)
        rows = [row for row in rows if row not in definition.upper_rows] or rows
    rows = [row for row in rows if pad.rules.pays_yet(cells, pad.target or row)]
    left = throws_left(pad.rules, pad.turn)
    chances = {row: chance for row in rows if (chance := _row_chance(pad, row, left)) is not None}
    made = [row for row in chances if _is_made(pad, row)]
    if pad.row in made and chances[pad.row] < SURE:
        return words("coach.row-at-risk", row=pad.row, chance=chance_words(words, chances[pad.row], fractions))
    likeliest = sorted((row for row in chances if row not in made), key=chances.__getitem__, reverse=True)
    odds = [
        words("coach.row-chance", row=row, chance=chance_words(words, chances[row], fractions)) for row in likeliest
    ]
    ready = [words("coach.row-made", row=row) for row in hardest(pad.rules, made)][:MOST_ROWS]
    to_make = words.dotted(odds[: MOST_ROWS - len(ready)])
    if to_make and definition.most_throws is None:
        to_make = words("coach.row-odds-within", count=left, odds=to_make)
    elif to_make and not ready:
        to_make = words("coach.row-odds", odds=to_make)
    return words.dotted([*ready, to_make]) if ready else to_make


def _row_chance(pad: SheetPad, row: str, left: int) -> float | None:
    """The chance to achieve a row with the dice now marked as kept, and `left` throws to go.

    Until the player has changed which dice are kept, it assumes the best choice.
    """
    turn = pad.turn
    if turn and len(turn.kept) < len(turn.throws) and not (pad.kept or pad.draft.faces) and pad.draft.kept is None:
        return best_chance(pad.rules, row, pad.dice, left)
    return chance_to_make(pad.rules, row, tuple(pad.dice[at] for at in pad.kept), left)


def _is_made(pad: SheetPad, row: str) -> bool:
    """Whether the dice on the table make the row, and the player may still stop on them."""
    turn, joker = pad.turn, pad.joker
    if not turn or pad.draft.faces or len(turn.kept) == len(turn.throws):
        return False
    if joker and row not in joker.rows:
        return False
    return bool(joker and row in joker.made) or makes(pad.rules.definition.row_at[row], pad.dice)
