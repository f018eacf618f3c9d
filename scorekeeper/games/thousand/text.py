"""Thousand in words: a turn, where a player stands, and the rules page."""

from typing import cast

from scorekeeper.core.game import AnyGame
from scorekeeper.family.narration import SideEffect
from scorekeeper.family.rulebook import Rulebook
from scorekeeper.games.banking.rules import BankingTurn
from scorekeeper.games.banking.text import BankingNarrator
from scorekeeper.games.thousand.obstacles import ThousandTurn
from scorekeeper.games.thousand.rules import Thousand
from scorekeeper.language.words import Words


class ThousandNarrator(BankingNarrator):
    def side_effects(self, words: Words, turn: ThousandTurn, mover: str) -> list[SideEffect]:
        return [
            SideEffect(one.seat, one.points, one.total, words(f"cause.{one.cause}", mover=mover, total=one.total))
            for one in turn.consequences
        ]

    def standing(self, words: Words, game: AnyGame, seat: int) -> str:
        rules, state = cast(Thousand, game.rules), game.state
        least, lost = rules.least_hold(state, seat), rules.lost_turns(state, seat)
        if rules.on_barrel(state, seat):
            where = words("thousand.barrel", least=least)
        elif rules.out_of_pit(state, seat):
            where = words("thousand.pit", least=least)
        else:
            where = words("thousand.to-open", least=least) if least else ""
        return words.dotted([where, words("thousand.lost-turns", count=lost) if lost else ""])

    def _loss(self, words: Words, game: AnyGame, turn: BankingTurn) -> str:
        return words("turn.zonk" if turn.stake else "turn.zonk-at-once", lost=turn.stake)


class ThousandRulebook(Rulebook):
    def paragraphs(self, words: Words, rules: Thousand, name: str) -> list[str]:
        obstacle = {"barrel-fall": "barrel", "thousand-zonks": "three-zonks"}.get(name)
        return [] if obstacle and not rules.options[obstacle] else super().paragraphs(words, rules, name)
