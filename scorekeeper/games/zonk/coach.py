"""Odds and advice in Zonk, and the base of Thousand's."""

from collections.abc import Hashable
from typing import Any, cast

from scorekeeper.core.game import AnyGame
from scorekeeper.core.log import Log
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.coach import Tip, advice_tip, advise, chance_words
from scorekeeper.family.input.pad import pad_for
from scorekeeper.family.input.position import Position
from scorekeeper.family.solver import Solver, keep_move, kept_by
from scorekeeper.games.banking.coach.race import Finish, Goal, RaceCoach
from scorekeeper.games.banking.rules import RaceState
from scorekeeper.games.zonk.input import ZonkPad
from scorekeeper.games.zonk.rules import Zonk
from scorekeeper.games.zonk.set_aside import SetAside, ZonkTurn
from scorekeeper.games.zonk.solver import ZonkFinish, ZonkTurnSolver, offers
from scorekeeper.language.words import Words


class SetAsideCoach(RaceCoach):
    def odds(self, words: Words, pad: ZonkPad, fractions: bool = False) -> str:
        return words(
            "coach.lose-odds", chance=chance_words(words, chance_of_zonk(pad.rules, pad.before_next_throw), fractions)
        )

    def turn_odds(self, game: AnyGame) -> dict[str, float]:
        return self._chances(cast(ZonkPad, pad_for(Position(game, Log(game.entries)))))

    def _chances(self, pad: ZonkPad) -> dict[str, float]:
        """The turn's chances by name, once the dice that are marked on the pad are set aside."""
        return {"lose": chance_of_zonk(pad.rules, pad.before_next_throw)}

    def advice(self, words: Words, pad: ZonkPad, chosen: str | None = None) -> Tip:
        """The advice on which dice to set aside or, if those marked are already the best, on what to do next."""
        if pad.scoring_throw:
            return advice_tip(words, pad.game, advise(pad.game.play(*pad.pending)))
        game, advice = pad.game, advise(pad.game, pad.seat)
        if pad.setting_aside and not pad.trouble:
            chosen = keep_move(tuple(pad.dice[at] for at in pad.kept))
            if any(choice.move == chosen for choice in advice.ranks()[0]):
                advice, chosen = advise(game.play(*pad.setting_aside)), None
        tip = advice_tip(words, game, advice, chosen)
        return tip._replace(move=None) if pad.draft.faces else tip  # the next throw is already made

    def adopt(self, pad: ZonkPad, move: str) -> Position | None:
        dice = kept_by(move)
        return None if dice is None else pad.keep_only(dice)

    def draft_key(self, pad: ZonkPad) -> Hashable:
        return pad.kept, pad.scoring_throw, bool(pad.draft.faces)

    def move_words(self, words: Words, move: str) -> str:
        return (
            words("move.set-aside", kept=move.strip("[]")) if move.startswith("[") else super().move_words(words, move)
        )

    def _best_hold(self, rules: SetAside, state: RaceState) -> int | None:
        if not (turn := rules.open_turn(state, state.mover)):
            return None
        if len(turn.kept) < len(turn.throws):
            thrown = turn.throws[-1]
            gains = [(worth, len(part) == len(thrown)) for part, worth in rules.sets_in(thrown).items()]
        else:
            gains = [(0, rules.dice_due(turn) == rules.dice)]
        stakes = [turn.stake + gain for gain, is_hot in gains if not (is_hot and rules.hot_dice_must_throw)]
        if not stakes or max(stakes) < rules.least_hold(state, state.mover):
            return None
        return state.totals[state.mover] + max(stakes)


class ZonkCoach(SetAsideCoach):
    """The coach of Zonk. With an exact target it gives only odds, since the solvers take more points to be better."""

    def why_no_advice(self, game: AnyGame) -> Refusal:
        return Refusal("no-advice-exact")

    def _turn_solver(self, rules: Zonk) -> Solver[Any] | None:
        return None if rules.exact_target else ZonkTurnSolver(rules)

    def _finish(self, rules: Zonk, state: RaceState, goal: Goal, in_reach: bool) -> Finish | None:
        if rules.rounds:
            in_reach = state.last_round and len(state.names) > 1  # alone, only the points matter
        return ZonkFinish(rules, goal) if in_reach and not rules.exact_target else None


def chance_of_zonk(rules: SetAside, turn: ZonkTurn | None) -> float:
    """The chance that the turn's next throw has no scoring dice."""
    return offers(rules)[rules.dice_due(turn)][()]
