"""Short descriptions of a stored game, or of one being imported, for lists."""

from collections.abc import Collection, Sequence
from datetime import date, datetime
from typing import Any

from scorekeeper.core.ruleset import Ruleset
from scorekeeper.family.narration import who_wins
from scorekeeper.language.dates import day_heading
from scorekeeper.language.words import Words
from scorekeeper.store.games.history import Summary

MOST_LISTED = 4
MOST_ARRIVING = 6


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


def arrival_title(words: Words, rules: Ruleset[Any], played: datetime | None) -> list[str]:
    return [words.game(rules), day_heading(words, played.date(), date.today()) if played else ""]


def arrival_scores(
    words: Words, names: Sequence[str], totals: Sequence[int], named_winners: Collection[int] = ()
) -> list[str]:
    """Returns phrases about a game being imported: any named winners, and its first few players and totals."""
    winners = [names[seat] for seat in sorted(named_winners)]
    verdict = [who_wins(words, winners)] if winners else []
    pairs = zip(names[:MOST_ARRIVING], totals, strict=False)
    scores = [words("summary.score", name=name, total=total) for name, total in pairs]
    rest = [words("fix.more", count=len(names) - MOST_ARRIVING)] if len(names) > MOST_ARRIVING else []
    return [*verdict, *(scores or map(words.name, names[:MOST_ARRIVING])), *rest]
