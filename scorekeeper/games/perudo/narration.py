"""A round of pirate poker, in words."""

from scorekeeper.core.game import AnyGame
from scorekeeper.core.state import Turn
from scorekeeper.family.narration import Narrator
from scorekeeper.games.perudo.rules import GAIN, PerudoTurn
from scorekeeper.language.words import Words


def outcome(words: Words, turn: PerudoTurn) -> str:
    if turn.points == GAIN:
        return words("perudo.gained")
    if turn.starts_palifico:
        return words("perudo.lost-to-palifico")
    return words("perudo.lost" if turn.dice_left else "perudo.went-out")


class PerudoNarrator(Narrator):
    def result(self, words: Words, game: AnyGame, turn: PerudoTurn) -> str:
        return outcome(words, turn)

    def title(self, words: Words, game: AnyGame, turn: Turn) -> str:
        return words("turn.title-round", name=game.state.names[turn.seat], round=turn.round + 1)

    def whose_move(self, words: Words, game: AnyGame) -> str:
        state = game.state
        opens = words("perudo.opens", name=state.names[state.opener])
        palifico = words("option.palifico") if state.palifico else ""
        return words.dotted([opens, palifico, words("play.dice-count", count=state.dice_on_table)])

    def how_won(self, words: Words, game: AnyGame) -> str:
        return words("ending.dice-left", count=game.state.totals[game.state.winners[0]])
