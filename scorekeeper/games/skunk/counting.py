"""What Skunk adds to the statistics."""

from scorekeeper.core.entries import TABLE, Hold, Join, Leave, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.games.banking.counting import Endings, FixedDiceCounting, Runs


class SkunkCounting(FixedDiceCounting):
    same_totals = ("throws",)  # the odds are the same with own and with shared dice

    def _runs(self, game: AnyGame, endings: Endings) -> dict[int, Runs]:
        """A shared throw counts once, for the table."""
        return {TABLE: _shared_runs(game, endings)} if game.rules.table_throws else super()._runs(game, endings)


def _shared_runs(game: AnyGame, endings: Endings) -> Runs:
    """One list of throws for each round. It tracks who is still in, since a replay on every tap would be slow."""
    playing = set(range(len(game.starters)))
    standing, begun = set(playing), False
    runs: Runs = [[]]
    for entry in game.entries:
        if isinstance(entry, Throw):
            runs[-1].append(entry.dice)
            standing, begun = set() if endings[entry.dice] else standing, True
        elif isinstance(entry, Hold):
            standing, begun = standing - {entry.seat}, True
        elif isinstance(entry, Leave):
            playing, standing = playing - {entry.seat}, standing - {entry.seat}
        elif isinstance(entry, Join):
            playing, standing = playing | {entry.seat}, standing if begun else standing | {entry.seat}
        if not standing:
            standing, begun = set(playing), False
            runs.append([])
    return runs
