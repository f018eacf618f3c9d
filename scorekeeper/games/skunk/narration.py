"""A round of Skunk, in words."""

from scorekeeper.core.game import AnyGame
from scorekeeper.core.state import Turn
from scorekeeper.games.banking.narration import BadFaceNarrator
from scorekeeper.games.banking.rules import BankingTurn, Outcome
from scorekeeper.games.skunk.rules import Skunk
from scorekeeper.language.words import Words


def round_titles(words: Words, rules: Skunk) -> list[str]:
    if rules.spells_skunk:
        return list(words("sheet.skunk-letters"))
    return [words.number(number) for number in range(1, rules.rounds + 1)]


class SkunkNarrator(BadFaceNarrator):
    def title(self, words: Words, game: AnyGame, turn: Turn) -> str:
        return words("turn.title-round", name=game.state.names[turn.seat], round=turn.round + 1)

    def event(self, words: Words, game: AnyGame, turn: BankingTurn) -> str:
        if not game.rules.table_throws or turn.outcome is Outcome.SCORED:
            return super().event(words, game, turn)
        any_loss = any(other.lost for other in game.state.turns if other.round == turn.round)
        key = f"event.shared-{turn.outcome}" if any_loss else f"event.shared-{turn.outcome}-at-once"
        return words(key, face=game.rules.number("bad-face"), lost=turn.stake)

    def whose_move(self, words: Words, game: AnyGame) -> str:
        turn, turns = game.rules.progress(game.state)
        standing = words("skunk.standing-count", count=len(game.to_move))
        return words.dotted([words("skunk.round", round=turn, rounds=turns), standing])

    def changes(self, words: Words, before: AnyGame, after: AnyGame) -> list[str]:
        """Who stands again."""
        rules, state = after.rules, after.state
        if not rules.table_throws or before.state.round != state.round:
            return []
        seats = sorted(set(after.to_move) - set(before.to_move))
        return [words("fix.stands", name=state.names[seat], points=rules.at_stake(state, seat)) for seat in seats]
