"""Short descriptions of a stored game for lists."""

from scorekeeper.family.narration import who_wins
from scorekeeper.language.words import Words
from scorekeeper.store.games.history import Summary

MOST_LISTED = 4


def progress_line(words: Words, summary: Summary) -> str:
    return words("summary.turn-of" if summary.turns else "summary.turn", turn=summary.turn, turns=summary.turns)


def scores_line(words: Words, summary: Summary) -> str:
    """Returns a game's totals as one line, the best first once it is over.

    With many players it names only the leaders.
    """
    ranked = sorted(summary.standings, key=lambda standing: standing.place)
    best = [standing.player.name for standing in ranked if standing.place == 1]
    verdict = who_wins(words, best) if summary.winner_named else ""
    if len(ranked) <= MOST_LISTED:
        if summary.scoreless:
            return words.dotted([verdict, *(words.name(one.player.name) for one in ranked[len(best) :])])
        listed = ranked if summary.finished else summary.standings
        return words.dotted(
            [verdict, *(words("summary.score", name=one.player.name, total=one.total) for one in listed)]
        )
    crowd = words("summary.players", count=len(ranked))
    if verdict:
        return words.dotted([verdict, crowd])
    if len(best) > MOST_LISTED or not any(standing.total for standing in ranked):
        return crowd
    top = words(
        "summary.won" if summary.finished else "summary.leads", names=best, count=len(best), total=ranked[0].total
    )
    return words.dotted([top, crowd])
