"""A stored game in a line or two."""

from scorekeeper.store.games.history import Summary
from scorekeeper.text.words import Words

MOST_LISTED = 4


def progress_line(words: Words, summary: Summary) -> str:
    return words("summary.turn-of" if summary.turns else "summary.turn", turn=summary.turn, turns=summary.turns)


def scores_line(words: Words, summary: Summary) -> str:
    """Everyone's totals, the best first once it is over; for a crowd, only who is on top."""
    ranked = sorted(summary.standings, key=lambda standing: standing.place)
    if len(ranked) <= MOST_LISTED:
        listed = ranked if summary.finished else summary.standings
        return words.dotted(words("summary.score", name=one.player.name, total=one.total) for one in listed)
    best = [standing.player.name for standing in ranked if standing.place == 1]
    crowd = words("summary.players", count=len(ranked))
    if len(best) > MOST_LISTED or not any(standing.total for standing in ranked):
        return crowd
    top = words(
        "summary.won" if summary.finished else "summary.leads", names=best, count=len(best), total=ranked[0].total
    )
    return words.dotted([top, crowd])
