"""What the coach says about the position on a pad, half-entered taps included."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any, cast

from scorekeeper.coach.advice import Advice, advise, solver_for
from scorekeeper.coach.odds import chance_to_lose
from scorekeeper.coach.review import Valued
from scorekeeper.games.sheets.coach.row_odds import best_chance, chance_to_make, hardest, makes
from scorekeeper.coach.solver import Choice, Measure
from scorekeeper.coach.wording import advice_line, fine_amount
from scorekeeper.core.dice import digits
from scorekeeper.core.entries import TABLE
from scorekeeper.games.sheets.rules import THROWS, UPPER_ROWS
from scorekeeper.games.banking.pad import BankingPad
from scorekeeper.taps.pad import Pad
from scorekeeper.games.sheets.pad import SheetPad, Phase
from scorekeeper.games.zonk.pad import ZonkPad
from scorekeeper.text.words import Words

HOG_EXAMPLES = (3, 5, 7)
MOST_ROWS = 2
SURE = 1 - 1e-9


def advice_key(pad: Pad[Any]) -> Hashable:
    """Equal for pads that get the same advice, so that most faces cost no work."""
    extra: Hashable = None
    if isinstance(pad, SheetPad):
        extra = (pad.phase, pad.dice if pad.phase is Phase.PICK else ())
    elif isinstance(pad, ZonkPad):
        extra = pad.kept
    return pad.position.log.revision, len(pad.game.entries), pad.seat, extra


def odds_line(words: Words, pad: Pad[Any]) -> str:
    if isinstance(pad, SheetPad):
        return _row_odds(words, pad)
    assert isinstance(pad, BankingPad)
    if pad.rules.dice_per_throw is None:
        counts = [count for count in HOG_EXAMPLES if count <= pad.rules.number("max-dice")] or [1]
        chances = ((count, _percent(words, chance_to_lose(pad.rules, None, count))) for count in counts)
        return words(
            "coach.hog-odds", odds=words.dotted(words("coach.with-dice", count=n, chance=p) for n, p in chances)
        )
    turn = pad.ahead if isinstance(pad, ZonkPad) else pad.turn
    return words("coach.lose-odds", chance=_percent(words, chance_to_lose(pad.rules, turn)))


def advice_text(words: Words, pad: Pad[Any]) -> str:
    game = pad.game
    if isinstance(pad, SheetPad) and pad.phase is Phase.PICK:
        # An announced row was chosen before these dice, so there is nothing left to advise.
        return words("coach.was-announced") if pad.rules.announces else advice_line(words, game, _final_dice(pad))
    advice = advise(game, None if pad.seat == TABLE else pad.seat)
    if isinstance(pad, ZonkPad) and pad.setting_aside and not pad.trouble:
        marked = f"[{digits(tuple(sorted(pad.dice[at] for at in pad.kept)))}]"
        if all(choice.move != marked for choice in advice.ranks()[0]):
            shown = [choice for choice in advice.choices if choice is advice.choices[0] or choice.move == marked]
            return advice_line(words, game, replace(advice, choices=shown))
        advice = advise(game.play(*pad.setting_aside))
    return advice_line(words, game, advice)


def _final_dice(pad: SheetPad) -> Advice:
    """Only the row is left to choose. Which throw it was is no choice, so a later one is assumed."""
    solver = solver_for(pad.game)
    values: dict[str, float] = {}
    for choice in pad.choices():
        if choice.row not in values:
            values[choice.row] = cast(Valued, solver).value(pad.game.play(*choice.entries).state, pad.seat)
    choices = sorted((Choice(*pair) for pair in values.items()), key=lambda choice: choice.value, reverse=True)
    return Advice(solver.measure, solver.exact, choices)


def _row_odds(words: Words, pad: SheetPad) -> str:
    if pad.phase is Phase.PICK:
        return ""
    if pad.turn is None and pad.row is None:
        return words("coach.row-odds-later")
    rows = [pad.row] if pad.row else [row for row in pad.rules.open_rows(pad.state, pad.seat) if row not in UPPER_ROWS]
    chances = {row: chance for row in rows if (chance := _row_chance(pad, row)) is not None}
    made = [row for row in chances if _is_made(pad, row)]
    if pad.row in made and chances[pad.row] < SURE:
        return words("coach.row-at-risk", row=pad.row, chance=_percent(words, chances[pad.row]))
    likeliest = sorted((row for row in chances if row not in made), key=chances.__getitem__, reverse=True)
    odds = [words("coach.row-chance", row=row, chance=_percent(words, chances[row])) for row in likeliest]
    if made:
        ready = [words("coach.row-made", row=row) for row in hardest(pad.rules, made)]
        return words.dotted([*ready, *odds][:MOST_ROWS])
    return words("coach.row-odds", odds=words.dotted(odds[:MOST_ROWS])) if odds else ""


def _row_chance(pad: SheetPad, row: str) -> float | None:
    """With the dice now kept; or, until the player has touched any, with the best ones for this row."""
    turn = pad.turn
    left = THROWS - (turn.throws_made if turn else 0)
    if turn and len(turn.kept) < len(turn.throws) and not (pad.kept or pad.draft.faces) and pad.draft.kept is None:
        return best_chance(pad.rules, row, pad.dice, left)
    return chance_to_make(pad.rules, row, tuple(pad.dice[at] for at in pad.kept), left)


def _is_made(pad: SheetPad, row: str) -> bool:
    """By the dice on the table, while the player may still stop on them."""
    turn, joker = pad.turn, pad.joker
    if not turn or pad.draft.faces or len(turn.kept) == len(turn.throws):
        return False
    if joker and row not in joker.rows:
        return False
    return bool(joker and row in joker.made) or makes(pad.rules, row, pad.dice)


def _percent(words: Words, chance: float) -> str:
    return fine_amount(words, Measure.WIN, chance)
