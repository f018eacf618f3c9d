"""What happened in a game, and how it came out, in words."""

from abc import ABC, abstractmethod
from itertools import groupby
from typing import Any, NamedTuple

from scorekeeper.core.correction import Misfit
from scorekeeper.core.entries import TABLE, Adjust, Amendment, End, Join, Leave, Winner
from scorekeeper.core.family import load
from scorekeeper.core.game import AnyGame, Record
from scorekeeper.core.results_only import without_winner
from scorekeeper.core.ruleset import AnyRules, TurnOrder
from scorekeeper.core.state import Turn
from scorekeeper.language.dates import day_facts
from scorekeeper.language.words import Words

MOST_NAMED = 3


def game_title(words: Words, game: AnyGame) -> str:
    target = game.rules.shown_target
    return words("play.title-to", game=game.rules, target=target) if target else words.game(game.rules)


class SideEffect(NamedTuple):
    """A change to someone's total that a turn set off, beyond the turn's own points. A fine is one."""

    seat: int
    points: int
    total: int
    """That player's total after the change."""
    cause: str
    """Why it happened, in words."""


class Narrator(ABC):
    """The base class of a family's wording of its turns and results."""

    @abstractmethod
    def result(self, words: Words, game: AnyGame, turn: Any) -> str:
        """What a turn came to, in a few words: "+20", "rolled a 1, lost 7" or "Pair 24"."""

    def is_loss(self, turn: Any) -> bool:
        return bool(turn.points < 0)

    def title(self, words: Words, game: AnyGame, turn: Turn) -> str:
        return words(
            "turn.title", name=game.state.names[turn.seat], turn=game.state.turns_of(turn.seat).index(turn) + 1
        )

    def event(self, words: Words, game: AnyGame, turn: Any) -> str:
        """A line that reports the turn that has just ended: whose it was, and its result."""
        return words("event.turn", name=game.state.names[turn.seat], result=self.result(words, game, turn))

    def side_effects(self, words: Words, turn: Any, mover: str) -> list[SideEffect]:
        """What a finished turn set off, in order. `mover` is its player's name, as the causes should show it."""
        return []

    def so_far(self, words: Words, turn: Any, stake: int) -> str:
        """A few words that sum up an unfinished turn with `stake` points at risk, to show beside its dice."""
        return ""

    def standing(self, words: Words, game: AnyGame, seat: int) -> str:
        """A few words on a player's situation that their total doesn't tell, such as "needs 50 to open"."""
        return ""

    def whose_move(self, words: Words, game: AnyGame) -> str:
        return words("play.turn-of", name=game.state.names[game.to_move[0]])

    def how_won(self, words: Words, game: AnyGame) -> str:
        """The words that follow "Anna wins" where her total would not explain it, or else none."""
        return ""

    def changes(self, words: Words, before: AnyGame, after: AnyGame) -> list[str]:
        """Lines that say what a correction changes, beyond the totals and the winner."""
        return []


def turn_result(words: Words, game: AnyGame, turn: Turn) -> str:
    return narrator_of(game.rules).result(words, game, turn)


def turn_title(words: Words, game: AnyGame, turn: Turn) -> str:
    """A heading for a past turn, which names its player and says which turn of the game it was."""
    if turn.seat == TABLE:
        return words("turn.title-shared", round=turn.round + 1)
    if turn in game.state.cut_short:
        return words("turn.title-cut-short", name=game.state.names[turn.seat])
    return narrator_of(game.rules).title(words, game, turn)


def amendment_line(words: Words, game: AnyGame, amendment: Amendment) -> str:
    name = game.state.names[amendment.seat]
    if isinstance(amendment, Adjust):
        return words("event.adjusted", name=name, points=words.signed(amendment.points))
    return words(f"event.{amendment.word}", name=name, points=amendment.points)


def side_effects(words: Words, game: AnyGame, turn: Turn) -> list[SideEffect]:
    """The changes to totals that a finished turn set off, beyond its own points."""
    return narrator_of(game.rules).side_effects(words, turn, game.state.names[turn.seat])


def side_effect_line(words: Words, game: AnyGame, *alike: SideEffect) -> str:
    """One line of text for a side effect, or for several that differ only in whom they hit."""
    names, points, cause = [game.state.names[one.seat] for one in alike], alike[0].points, alike[0].cause
    return words("event.caused-points" if points else "event.caused", names=names, cause=cause, points=points)


def standing(words: Words, game: AnyGame, seat: int) -> str:
    is_in_play = not game.state.finished and seat not in game.state.left
    return narrator_of(game.rules).standing(words, game, seat) if is_in_play else ""


def last_events(words: Words, game: AnyGame) -> list[str]:
    """Lines that report the latest event: a turn and its side effects, a joining, a leaving or an amendment."""
    state, entry = game.state, game.entries[-1] if game.entries else None
    if isinstance(entry, Join | Leave):
        return [words("event.joined" if isinstance(entry, Join) else "event.left", name=state.names[entry.seat])]
    if isinstance(entry, Amendment):
        return [amendment_line(words, game, entry)]
    if isinstance(entry, Winner):
        return []  # the verdict says it
    if not state.shown_turns:
        return []
    turn = state.shown_turns[-1]
    groups = groupby(side_effects(words, game, turn), lambda one: (one.cause, one.points))
    caused = (side_effect_line(words, game, *alike) for _, alike in groups)
    return [narrator_of(game.rules).event(words, game, turn), *caused]


def last_event(words: Words, game: AnyGame) -> str:
    events = last_events(words, game)
    return events[0] if len(events) == 1 else words.dotted(events)


def whose_move(words: Words, game: AnyGame) -> str:
    return winners_line(words, game) if game.state.finished else narrator_of(game.rules).whose_move(words, game)


def announcement(words: Words, game: AnyGame, seat: int, stake: int = 0) -> str:
    """The text for a screen reader after an entry: its result, and who is next.

    `seat` is the player whose keys are shown, and `stake` their turn total.
    """
    rules = game.rules
    turn = rules.open_turn(game.state, game.to_move[0] if seat == TABLE and game.to_move else seat)
    if turn is None:
        news = [last_event(words, game)]
    else:
        news = [
            words("play.dice", dice=turn.throws[-1]),
            narrator_of(rules).so_far(words.about(rules.name), turn, stake),
        ]
    is_everyones = rules.table_throws or rules.turn_order is TurnOrder.NONE
    may_move = seat in game.to_move or rules.turn_order is TurnOrder.FREE
    own_move = may_move and not (is_everyones or game.state.finished)
    return words.dotted(
        [*news, words("play.turn-of", name=game.state.names[seat]) if own_move else whose_move(words, game)]
    )


def winners_line(words: Words, game: AnyGame) -> str:
    state = game.state
    if not state.contested:
        return (
            words("event.finishes", name=state.names[0])
            if state.shown_turns or state.totalled
            else words("event.no-winner")
        )
    return who_wins(words, [state.names[seat] for seat in state.counted_winners])


def who_wins(words: Words, winners: list[str]) -> str:
    if len(winners) > MOST_NAMED:
        return words("event.many-win", count=len(winners))
    return words("event.wins" if len(winners) == 1 else "event.share-win", names=winners)


def how_won(words: Words, game: AnyGame) -> str:
    state = game.state
    if state.named_winners:
        return words("ending.named") if state.contested and not state.scoreless else ""
    was_played_out = state.finished and state.turns and not state.ended_early
    return narrator_of(game.rules).how_won(words, game) if was_played_out else ""


def verdict_line(words: Words, game: AnyGame) -> str:
    return words.dotted([winners_line(words, game), how_won(words, game)])


def doubt_line(words: Words, game: AnyGame) -> str:
    """A line that asks whether the winner whom the players picked by hand still stands, now that the scores have
    changed.
    """
    names = [game.state.names[seat] for seat in game.state.winners]
    return words("winner.doubt", names=names, verdict=winners_line(words, game.replay(without_winner(game.entries))))


def misfit_line(words: Words, game: AnyGame, misfit: Misfit) -> str:
    """A line that says which entry no longer fits after a correction, and why."""
    entry = misfit.entry
    if misfit.turn:
        what = words.dotted([turn_title(words, game, misfit.turn), turn_result(words, game, misfit.turn)])
    elif isinstance(entry, Amendment):
        what = amendment_line(words, game, entry)
    elif isinstance(entry, Winner):
        what = words("misfit.winner")
    elif entry.seat == TABLE:
        what = words("misfit.end" if isinstance(entry, End) else "misfit.shared-throw")
    else:
        key = (
            "misfit.join" if isinstance(entry, Join) else "misfit.leave" if isinstance(entry, Leave) else "misfit.open"
        )
        what = words(key, name=game.state.names[entry.seat])
    short = f"misfit.why.{misfit.reason.code}"
    why = words(short, **misfit.reason.facts) if words.has(short) else words.refusal(misfit.reason)
    return words("misfit.line", what=what, why=why)


def narrator_of(rules: AnyRules) -> Narrator:
    """The narrator of the games of these rules."""
    narrator: Narrator = load(rules.family.narrator)()
    return narrator


def ranked_seats(game: AnyGame) -> list[int]:
    return sorted(game.state.seats, key=game.state.places.__getitem__)


def totals_of(words: Words, game: AnyGame) -> list[str]:
    """Each player's name and total, such as "Ines 231", the best first. A game without scores gives only the names."""
    state = game.state
    if state.scoreless:
        return [words.name(state.names[seat]) for seat in ranked_seats(game)]
    return [words("summary.score", name=state.names[seat], total=state.totals[seat]) for seat in ranked_seats(game)]


def chat_lines(words: Words, record: Record) -> list[str]:
    """A game's result as lines to paste into a chat: what was played and when, who won, and the totals."""
    game = record.game
    verdict = verdict_line(words, game) if game.state.finished else words("summary.in-progress")
    return [words.dotted([words.game(game.rules), _day(words, record)]), verdict, *totals_of(words, game)]


def result_line(words: Words, record: Record) -> str:
    """A game's totals, name and date on one line. The outcome comes first, since a long line is cut short."""
    day = _day(words, record) or words("date.none")
    game = record.game
    verdict = winners_line(words, game) if game.state.named_winners else ""
    return words.dotted(
        [verdict, *([] if game.state.scoreless else totals_of(words, game)), words.game(game.rules), day]
    )


def _day(words: Words, record: Record) -> str:
    return words("sheet.day", **day_facts(words, record.date.date())) if record.date else ""
