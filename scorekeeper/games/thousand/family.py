"""Where the app finds the parts of Thousand. Those not named here are Zonk's."""

from typing import TYPE_CHECKING

from scorekeeper.games.zonk.family import ZonkFamily

if TYPE_CHECKING:
    from scorekeeper.coach.coach import Coach
    from scorekeeper.text.narration import Narrator
    from scorekeeper.text.rulebook import Rulebook


class ThousandFamily(ZonkFamily):
    def narrator(self) -> "Narrator":
        from scorekeeper.games.thousand.narration import ThousandNarrator

        return ThousandNarrator()

    def rulebook(self) -> "Rulebook":
        from scorekeeper.games.thousand.rulebook import ThousandRulebook

        return ThousandRulebook()

    def coach(self) -> "Coach":
        from scorekeeper.games.thousand.coach import ThousandCoach

        return ThousandCoach()
