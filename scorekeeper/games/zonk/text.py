"""Zonk as text: a turn's line, a turn in words, and the printed sheet."""

from itertools import zip_longest
from typing import Any, cast

from scorekeeper.core.dice import Dice
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import State
from scorekeeper.family.printout import Body, Cell, Isolate, Tone
from scorekeeper.family.rulebook import Rulebook
from scorekeeper.games.banking.rules import BankingTurn, Outcome
from scorekeeper.games.banking.text import BankingGrammar, BankingNarrator, turns_body
from scorekeeper.games.zonk.rules import SIXES, Zonk
from scorekeeper.games.zonk.set_aside import SetAside, ZonkTurn
from scorekeeper.language.words import Words


class ZonkGrammar(BankingGrammar):
    takes_scoring_dice = True

    def _dice_due(self, rules: SetAside, turn: ZonkTurn | None) -> int:
        return rules.dice_due(turn)

    def _past_the_end(self, rules: Any, seat: int) -> Refusal:
        return Refusal("past-zonk")


class ZonkNarrator(BankingNarrator):
    def result(self, words: Words, game: AnyGame, turn: BankingTurn) -> str:
        if turn.outcome is Outcome.SCORED and not turn.points:
            return words("turn.past-target", points=turn.stake)
        return super().result(words, game, turn)

    def standing(self, words: Words, game: AnyGame, seat: int) -> str:
        rules = cast(Zonk, game.rules)
        to_go = rules.target - game.state.totals[seat]
        return words("zonk.exactly", points=to_go) if rules.exact_target and seat in game.to_move and to_go > 0 else ""

    def _loss(self, words: Words, game: AnyGame, turn: BankingTurn) -> str:
        how = "-penalty" if turn.points else "" if turn.stake else "-at-once"
        return words(f"turn.{cast(Zonk, game.rules).lost_turn_word}{how}", lost=turn.stake, points=turn.points)


class ZonkRulebook(Rulebook):
    def paragraphs(self, words: Words, rules: Zonk, name: str) -> list[str]:
        options = rules.options
        applies = {
            **dict.fromkeys(SIXES.values(), rules.dice == 6),
            "zonk-sixth": rules.dice == 6 and (options["short-straight"] or options["full-house"]),
            "min-first": rules.number("min-first") > rules.number("min-hold"),
            "target.on": not rules.rounds,
            "exact-target": not rules.rounds,
            "equal-turns": not rules.rounds and options["equal-turns"],
            "last-round": not rules.rounds and not options["equal-turns"],
        }
        if rules.dice == 5 and name in ("zonk", "zonk-hot"):
            name += "-five"
        if not applies.get(name, True):
            return []
        reworded = f"{rules.lost_turn_word}.{name}"  # Farkle has its own form of each paragraph that names a lost turn
        if words.has(f"rules.text.{reworded}") and options.get(name, True):
            name = reworded
        return super().paragraphs(words, rules, name)


def zonk_body(words: Words, rules: SetAside, state: State, isolate: Isolate) -> Body:
    return turns_body(words, rules, state, isolate, ("cli.dice", "sheet.set-aside"), _throw_by_throw)


def _throw_by_throw(rules: SetAside, turn: ZonkTurn) -> list[tuple[Cell, ...]]:
    return [
        (Cell("?", Tone.QUIET) if at in turn.scoring_only else _die_by_die(thrown), _die_by_die(kept))
        for at, (thrown, kept) in enumerate(zip_longest(turn.throws or [()], turn.kept))
    ]


def _die_by_die(dice: Dice | None) -> Cell:
    return Cell(throws=tuple((face,) for face in dice or ()))
