"""The plays in a BG Stats export, as games of which only the totals are known."""

import json
import re
from collections import Counter
from decimal import Decimal
from typing import Any

from scorekeeper.core.game import Game, Record
from scorekeeper.core.names import LONGEST_NAME, fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.core.totals_only import total_entries
from scorekeeper.notation.dates import read_date
from scorekeeper.notation.headers import checked_id
from scorekeeper.notation.refusals import quoted
from scorekeeper.notation.steps import Steps
from scorekeeper.notation.vocabulary import key
from scorekeeper.spreadsheets.reading import Answers, CellRefusal, LeftOut, OtherWinner, Reading, Spot
from scorekeeper.spreadsheets.rules import known_game, rules_named, with_lowest_winning

Json = dict[str, Any]
_TERM = r"\d{1,12}(?:\.\d{1,12})?"
_SUM = re.compile(rf"[+-]?{_TERM}(?:[+-]{_TERM})*")
# Bounds the memory that parsing takes. An object or a list takes that of three plain values.
_MOST_VALUES = 3_000_000
# What a field of the wrong kind, or a missing one, leads to.
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


def reading_plays(text: str, answers: Answers, reading: Reading) -> Steps[None]:
    if text.count(",") + 3 * (text.count("{") + text.count("[")) > _MOST_VALUES:
        raise Refusal("export-too-large")
    try:
        root = json.loads(text)
        names = {player["id"]: " ".join(player["name"].split()) for player in root["players"]}
        games = {game["id"]: game for game in root["games"]}
        plays = list(root["plays"])
        wanted = {number: name for number, game in games.items() if (name := _wanted_as(game, answers.game))}
    except _MALFORMED:
        raise Refusal("not-bg-stats") from None
    named = rules_named(wanted.values(), answers.options)
    rules = {number: _counted_as(games[number], named[name], answers) for number, name in wanted.items()}
    others: Counter[str] = Counter()
    for number, play in enumerate(plays, 1):
        spot = Spot(number, 0)
        try:
            game = games[play["gameRefId"]]
            if game["id"] not in rules:
                others[game["name"]] += 1
                reading.left_out.append(LeftOut(spot, "other-game" if answers.game else "unknown-game", game["name"]))
            elif why := _why_not(play, game, rules[game["id"]]):
                reading.left_out.append(LeftOut(spot, why))
            else:
                _add(play, rules[game["id"]], names, spot, reading)
        except Refusal as refusal:
            raise CellRefusal(spot, refusal) from None
        except _MALFORMED:
            raise CellRefusal(spot, Refusal("not-bg-stats")) from None
        yield number / len(plays)
    reading.other_games = tuple(name for name, _ in others.most_common())


def _wanted_as(game: Json, asked: str | None) -> str | None:
    """The name under which the game's plays are taken, if they are."""
    names = [game["name"], game.get("bggName") or game["name"]]
    known = next(filter(None, map(known_game, names)), None)
    if asked is None or (known and known == known_game(asked)):
        return known
    return known or game["name"][:LONGEST_NAME] if key(asked) in map(key, names) else None


def _counted_as(game: Json, rules: Ruleset[Any], answers: Answers) -> Ruleset[Any]:
    return rules if game.get("highestWins", True) or "wins" in answers.options else with_lowest_winning(rules)


def _why_not(play: Json, game: Json, rules: Ruleset[Any]) -> str | None:
    scores = [_score(seat) for seat in play.get("playerScores") or ()]
    if play.get("ignored"):
        return "ignored"
    if game.get("cooperative") or play.get("usesTeams"):
        return "together"
    if game.get("noPoints") or not scores or not all(scores):
        return "no-scores"
    if any(_total(score) is None for score in scores):
        return "not-whole"
    return "crowd" if len(scores) > rules.most_players else None


def _add(play: Json, rules: Ruleset[Any], names: dict[object, str], spot: Spot, reading: Reading) -> None:
    seats = play["playerScores"]
    game = Game.start(rules, _told_apart([names[seat["playerRefId"]] for seat in seats]))
    game = game.play(*total_entries([_total(_score(seat)) or 0 for seat in seats]))
    state = game.state
    winners = tuple(name for name, seat in zip(state.names, seats, strict=True) if seat.get("winner"))
    if winners and winners != (best := tuple(state.names[seat] for seat in state.winners)):
        reading.other_winners.append(OtherWinner(spot, winners, best))
    date = read_date(quoted(play["playDate"])) if play.get("playDate") else None
    note = "\n".join((play.get("comments") or "").strip().splitlines())
    reading.records.append(Record(game, checked_id(play["uuid"].lower()), date, note))


def _told_apart(names: list[str]) -> list[str]:
    """An anonymous player may sit twice, and is then numbered."""
    seen: Counter[str] = Counter()
    apart = []
    for name in names:
        seen[fold(name)] += 1
        apart.append(name if seen[fold(name)] == 1 else f"{name} {seen[fold(name)]}")
    return apart


def _score(seat: Json) -> str:
    return "" if seat.get("score") is None else "".join(str(seat["score"]).split())


def _total(score: str) -> int | None:
    """A score may be typed as a sum. None unless it comes to a whole number."""
    if not _SUM.fullmatch(score):
        return None
    total = sum(map(Decimal, re.findall(rf"[+-]?{_TERM}", score)))
    return int(total) if total == int(total) else None
