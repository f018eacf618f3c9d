"""Imports a JSON export of the app BG Stats. Each logged play becomes a game with only totals or winners."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from itertools import count
from typing import Any

from scorekeeper.core.game import Game, Record
from scorekeeper.core.names import LONGEST_NAME, fold
from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.core.registry import GameName
from scorekeeper.core.results_only import total_entries
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.features.importing.game_names import known_game, rules_named, with_lowest_winning
from scorekeeper.features.importing.reading import Answers, CellRefusal, LeftOut, Reading, Spot
from scorekeeper.language.typed_dates import read_date
from scorekeeper.language.vocabulary import key
from scorekeeper.notation.headers import checked_id
from scorekeeper.notation.steps import Steps

Json = dict[str, Any]
_TERM = r"\d{1,12}(?:\.\d{1,12})?"
_SUM = re.compile(rf"[+-]?{_TERM}(?:[+-]{_TERM})*[+-]?")
# Bounds the memory that parsing takes. An object or a list takes that of three plain values.
_MOST_VALUES = 3_000_000
# What a field of the wrong kind, or a missing one, leads to.
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
# What BoardGameGeek's numbers stand for, whatever the user calls the game. Its Poker is the card game.
_CARD_POKER = 1115
_BY_NUMBER = {2243: "yahtzee", 45: "perudo", _CARD_POKER: None}
# A play's `scoringSetting`. Any other follows its game.
_HIGHEST_WINS = {1: True, 2: False}
_MARK_LENGTH = 6


def reading_plays(text: str, answers: Answers, reading: Reading) -> Steps[None]:
    """Parses a BG Stats export and adds its games to `reading`, the import's result. It yields after each play."""
    if text.count(",") + 3 * (text.count("{") + text.count("[")) > _MOST_VALUES:
        raise Refusal("export-too-large")
    try:
        root = json.loads(text)
        people = _People(root["players"], reading)
        games = {game["id"]: game for game in root["games"]}
        plays = list(root["plays"])
        wanted = {number: name for number, game in games.items() if (name := _wanted_as(game, answers.game))}
    except _MALFORMED:
        raise Refusal("not-bg-stats") from None
    named = rules_named(wanted.values(), answers.options)
    others: Counter[str] = Counter()
    for number, play in enumerate(plays, 1):
        spot = Spot(number, 0)
        try:
            if number in answers.skip_rows:
                reading.left_out.append(LeftOut(spot, "skipped"))
            elif (game := games[play["gameRefId"]])["id"] not in wanted:
                others[game["name"]] += 1
            elif why := _why_not(play, game, rules := named[wanted[game["id"]]]):
                reading.left_out.append(
                    LeftOut(spot, why, f"{game['name']} {str(play.get('playDate') or '')[:10]}".strip())
                )
            else:
                is_highest = _HIGHEST_WINS.get(play.get("scoringSetting"), bool(game.get("highestWins", True)))
                _add(play, rules, None if "wins" in answers.options else is_highest, people, spot, reading)
        except Refusal as refusal:
            raise CellRefusal(spot, refusal) from None
        except _MALFORMED:
            raise CellRefusal(spot, Refusal("not-bg-stats")) from None
        yield number / len(plays)
    reading.other_games = tuple(name for name, _ in others.most_common())
    reading.other_plays = others.total()


class _People:
    """The players of a BG Stats export, each with a name that no other has."""

    def __init__(self, players: list[Json], reading: Reading) -> None:
        self._reading = reading
        self._anonymous = {player["id"] for player in players if player.get("isAnonymous")}
        self._written = {player["id"]: " ".join(player["name"].split()) for player in players}
        known = sorted(self._written.keys() - self._anonymous)
        self._names = dict(zip(known, _told_apart([self._written[one] for one in known]), strict=True))

    def names_in(self, play: Json) -> list[str]:
        """The names of the players in one logged game. An anonymous player gets a suffix from the play's id, to be
        unique.

        An anonymous one is someone else in every play, so gets a suffix from its id.
        """
        mark = hashlib.sha256(play["uuid"].lower().encode()).hexdigest()[:_MARK_LENGTH]
        players = [seat["playerRefId"] for seat in play["playerScores"]]
        room = LONGEST_NAME - len(f" {mark} 12")
        names = _told_apart([self._names.get(one) or f"{self._written[one][:room]} {mark}" for one in players])
        for player, name in zip(players, names, strict=True):
            if player in self._anonymous:
                self._reading.strangers.add(name)
            elif name != self._written[player] and name not in self._reading.namesakes:
                self._reading.namesakes.append(name)
        return names


def _wanted_as(game: Json, asked: str | None) -> str | None:
    """The name under which this BG Stats game's plays are imported, or None to skip them.

    `asked` is the game that the user chose to import, if any.
    """
    names = [game["name"], game.get("bggName") or game["name"]]
    known = next(filter(None, map(known_game, names)), None)
    if (number := game.get("bggId")) in _BY_NUMBER:
        known = _BY_NUMBER[number] and (known or _BY_NUMBER[number])
    if asked is None or (known and known == known_game(asked)):
        return known
    if any(key(asked) == key(as_score_pad(name)) for name in names):
        return asked
    if key(asked) not in map(key, names):
        return None
    if number == _CARD_POKER and known_game(asked):
        return known_game(asked)  # its plays are then left out, with the reason
    return known or as_score_pad(game["name"])


def as_score_pad(name: str) -> str:
    """The `Answers.game` value that imports the named game as plain points, even if the app has rules of that name."""
    return str(GameName("points", name[:LONGEST_NAME]))


def _why_not(play: Json, game: Json, rules: Ruleset[Any]) -> str | None:
    """The reason to leave the play out, as in `LeftOut.why`, or None if it can be imported."""
    seats = play.get("playerScores") or ()
    scores = [_score(seat) for seat in seats]
    if game.get("bggId") == _CARD_POKER and not rules.needs_title:
        return "card-game"
    if play.get("ignored"):
        return "ignored"
    if game.get("cooperative") or play.get("usesTeams"):
        return "together"
    if len(seats) > rules.most_players:
        return "crowd"
    if all(scores) and any(_total(score) is None for score in scores):
        return "not-whole"
    if _winners(seats):
        return None
    if not scores or not all(scores):
        return "no-scores"
    is_denied = len(seats) > 1 and all(seat.get("winner") is not None for seat in seats)
    return "nobody-won" if is_denied or not any(map(_total, scores)) else None


def _add(
    play: Json, rules: Ruleset[Any], is_highest: bool | None, people: _People, spot: Spot, reading: Reading
) -> None:
    """Converts one BG Stats play to a game, and adds it to the import's result.

    `is_highest` says whether the highest total wins, and is None if the user has already said.
    """
    seats = play["playerScores"]
    scores, winners = [_score(seat) for seat in seats], _winners(seats)
    totals = [(_total(score) or 0) if all(scores) else 0 for score in scores]
    if any(map(_total, scores)) and not all(scores):
        reading.winner_only.append(spot)
    if is_highest is False:
        rules = with_lowest_winning(rules)
        winners = winners or [seat for seat, total in enumerate(totals) if total == min(totals)]
    game = Game.start(rules, people.names_in(play)).play(*total_entries(totals))
    date = read_date(quoted(play["playDate"])) if play.get("playDate") else None
    note = "\n".join((play.get("comments") or "").strip().splitlines())
    reading.add(Record(game, checked_id(play["uuid"].lower()), date, note), spot, winners)


def _winners(seats: Sequence[Json]) -> list[int]:
    marked = [number for number, seat in enumerate(seats) if seat.get("winner")]
    return marked or [number for number, seat in enumerate(seats) if seat.get("rank") == 1]


def _told_apart(names: list[str]) -> list[str]:
    """The names, with a number added to each that repeats an earlier one: "Ann", "Ann 2"."""
    taken, seen, apart = set(map(fold, names)), set(), []
    for name in names:
        numbered = (f"{name[: LONGEST_NAME - len(str(number)) - 1]} {number}" for number in count(2))
        apart.append(next(one for one in numbered if fold(one) not in taken) if fold(name) in seen else name)
        seen.add(fold(name))
        taken.add(fold(apart[-1]))
    return apart


def _score(seat: Json) -> str:
    return "" if seat.get("score") is None else "".join(str(seat["score"]).split())


def _total(score: str) -> int | None:
    """The whole number that a written score comes to, or None.

    It may be a sum, even an unfinished one such as "86+84+".
    """
    if not _SUM.fullmatch(score):
        return None
    total = sum(map(Decimal, re.findall(rf"[+-]?{_TERM}", score)))
    return int(total) if total == int(total) else None
