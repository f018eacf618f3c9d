"""What the score pad adds to the statistics."""

from collections.abc import Sequence

from scorekeeper.core.dice import Dice
from scorekeeper.core.game import AnyGame
from scorekeeper.family.counting import Counting, Feats, RecordKind
from scorekeeper.games.points.rules import ScorePad


class PointsCounting(Counting):
    def records_under(self, rules: ScorePad) -> tuple[RecordKind, ...]:
        return (RecordKind.LOWEST,) if rules.lowest_wins else self.records

    def best_total(self, rules: ScorePad, totals: Sequence[int]) -> int:
        return min(totals) if rules.lowest_wins else max(totals)

    def feats(self, game: AnyGame, seat: int) -> Feats:
        return Feats(max((turn.points for turn in game.state.columns[seat]), default=None))

    def fair_throws(self, game: AnyGame) -> dict[int, list[Dice]]:
        return {}
