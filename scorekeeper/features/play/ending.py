"""The end of a game: its records and tallies from the history, the buttons under it, and naming a winner by hand."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from scorekeeper.core.entries import End, Winner
from scorekeeper.core.game import AnyGame
from scorekeeper.core.log import Change, Kind
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.results_only import is_winner_in_doubt, without_winner
from scorekeeper.family.input.position import Position
from scorekeeper.family.narration import doubt_line, winners_line
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.display import DrawBoard, lesson_of
from scorekeeper.family.screen.scene import Dock, Scene
from scorekeeper.family.screen.tile import ENTER, Icon, Line, Run, Share, Tile, dice_run
from scorekeeper.features.statistics.evening import Evening, evening_up_to
from scorekeeper.features.statistics.records import PersonalRecord, head_to_head, records_set
from scorekeeper.language.dates import when_played
from scorekeeper.language.short_names import short_names
from scorekeeper.language.words import Words
from scorekeeper.live.table import Table
from scorekeeper.store.games.history import neighbours

RESULT, SCORES = "result", "scores"
"""The last path segments of the routes to a finished game's result, and to its score sheet or list of turns."""
MOST_IN_TALLY = 6
MOST_RECORDS = 3


class Aftermath(NamedTuple):
    """The extras shown with a game's result: the evening's tally, personal records, head-to-head wins, a note."""

    evening: Evening | None
    is_past: bool
    """Whether the game is from another day."""
    records: tuple[PersonalRecord, ...] = ()
    all_time: tuple[int, int] | None = None
    """How often each of two players has beaten the other at this game."""
    note: str = ""


def aftermath_of(table: Table, is_guest: bool) -> Aftermath:
    """Returns the evening's tally, personal records and head-to-head wins to show with this finished game.

    A guest gets only the evening's tally, since they took part in those games.
    """
    store, state = table.store, table.position.game.state
    shared = Aftermath(evening_up_to(store, table.id), is_from_another_day(table))
    if is_guest:
        return shared
    records = sorted(records_set(store, table.id), key=lambda record: state.places[record.seat])[:MOST_RECORDS]
    # In a game without scores, it would be taken for them.
    all_time = head_to_head(store, table.id) if state.contested and not state.scoreless else None
    return shared._replace(records=tuple(records), all_time=all_time, note=table.note)


def is_from_another_day(table: Table) -> bool:
    return table.date is not None and table.date.date() != date.today()


def headline(words: Words, game: AnyGame) -> str:
    """The words that head a finished game, such as "Anna won"."""
    winners = game.state.counted_winners
    return words("ending.won", name=game.state.names[winners[0]]) if len(winners) == 1 else winners_line(words, game)


def ending_dock(scene: Scene[Any]) -> Dock:
    """Returns the buttons under a game's result: Undo and Play again."""
    words, actions = scene.words, scene.actions
    if _asks_about_winner(scene):
        return _doubt_dock(scene)
    if scene.is_guest:
        seat = widgets.key(scene, "seat", words("guest.seat"), actions.choose_seat)
        waits = widgets.key(scene, "rematch", words("guest.rematch"), actions.rematch, enabled=False, shortcuts=ENTER)
        return Dock([], [widgets.last_line(scene, (seat, Share(1)), (waits, Share(2)))])
    again = widgets.key(scene, "rematch", words("key.rematch"), actions.rematch, strong=True, shortcuts=ENTER)
    return Dock([], [widgets.last_line(scene, (again, Share(1)))])


def album_dock(scene: Scene[Any], table: Table, turn_to: Callable[[str], object]) -> Dock:
    """Returns the bar under a finished game's score sheet: its date and winner, between arrows to the adjacent games.

    `turn_to` opens a route in place of this one.
    """
    if scene.is_guest or _asks_about_winner(scene):
        return ending_dock(scene)
    words, palette = scene.words, scene.palette

    def arrow(name: str, icon: Icon, game_id: int | None, shortcut: str) -> Tile | None:
        if game_id is None:
            return None
        label, tap = words(f"ending.{name}"), partial(turn_to, f"/game/{game_id}/{SCORES}")
        key = widgets.key(scene, name, label, tap, shortcuts=(shortcut,))
        return key._replace(runs=(dice_run(icon, 22, palette.ink),), name=label, lines=1)

    when, who = when_played(words, table.date, date.today()), headline(words, scene.game)
    opening = partial(scene.actions.go, f"/game/{{game}}/{RESULT}")
    result = widgets.key(scene, "result", when, opening, shortcuts=ENTER)._replace(
        runs=(Run(f"{when}\n", 15, palette.ink, bold=True), Run(scene.briefly(who), 14, palette.accent)),
        name=words.dotted([words("ending.result"), who, when]),
    )
    earlier, later = neighbours(table.store, table.id)
    before, after = arrow("earlier", Icon.LEFT, earlier, "Page Up"), arrow("later", Icon.RIGHT, later, "Page Down")
    side = widgets.SIDE_KEY
    return Dock([], [Line(scene.room.key_height, [(before, side), (result, Share(1)), (after, side)])])


def record_line(words: Words, game: AnyGame, record: PersonalRecord) -> str:
    return words(f"record.{record.kind}", name=game.state.names[record.seat], value=record.value, before=record.before)


def evening_lines(words: Words, game: AnyGame, evening: Evening, width: float, own: tuple[str, ...] = ()) -> list[str]:
    """The lines that tally this evening's games: the leaders' wins, and their points if those add up.

    Names are cut to fit a line of this width.
    """
    names = short_names(words, game.state.names, width / 3 / 15, own)

    def listed(figures: Mapping[int, int]) -> str:
        scores = [f"{names[seat]}\xa0{words.number(figure)}" for seat, figure in figures.items()]
        if len(scores) > MOST_IN_TALLY:
            scores[MOST_IN_TALLY:] = ["…"]
        return words("word.comma").join(scores)

    wins = words("evening.wins", count=evening.games, scores=listed(evening.wins))
    return [wins, words("evening.points", scores=listed(evening.points))] if evening.points else [wins]


def _asks_about_winner(scene: Scene[Any]) -> bool:
    return not scene.is_guest and scene.view.mode is None and is_winner_in_doubt(scene.pad.position.log)


def _doubt_dock(scene: Scene[Any]) -> Dock:
    words, palette, named = scene.words, scene.palette, scene.game.state.named_winners
    question = widgets.paragraph(
        scene, "doubt", doubt_line(words, scene.game), palette.ink, palette.gold_tint, bold=True
    )
    lapses = widgets.key(scene, "lapses", words("winner.lapses"), scene.entering(lambda pad: naming(pad.position, ())))
    holds = widgets.key(scene, "holds", words("winner.holds"), scene.entering(lambda pad: naming(pad.position, named)))
    return Dock([question], [widgets.last_line(scene, (lapses, Share(1)), (holds, Share(1)))])


def lesson_after(game: AnyGame) -> DrawBoard | None:
    """Returns the function that draws the classroom lesson that follows this game, or None.

    There is one only if the game is finished, has turns, and is of a kind that has a lesson.
    """
    state = game.state
    return lesson_of(game.rules) if state.finished and state.turns and not state.totalled else None


def naming(position: Position, seats: Iterable[int]) -> Position:
    """Returns the game's position with the players at these indexes declared the winners by hand.

    With none, the scores decide again.
    """
    game, winner = position.game, Winner(frozenset(seats))
    if position.guest is not None:
        raise Refusal("owner-only")
    if winner.seats == game.state.named_winners:
        if not is_winner_in_doubt(position.log):
            return position
        # The entries stay as they are; the log records that the table was asked.
        confirmation = Change(Kind.CORRECT, game.entries.index(winner), 1, (winner,))
        return replace(position, log=position.log.after(confirmation))
    if not game.state.named_winners:
        return position.entering(winner)
    others = without_winner(game.entries)
    return position.corrected(game.replay((*others, winner) if winner.seats else others or (End(),)))


def is_tied(game: AnyGame) -> bool:
    """Whether several players share first place, and no winner has been named by hand."""
    return len(game.state.counted_winners) > 1 and not game.state.named_winners
