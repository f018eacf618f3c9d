"""The end of a game: its dock, with the winner, the places and Rematch, and naming a winner by hand."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from scorekeeper.core.entries import End, Winner
from scorekeeper.core.game import AnyGame
from scorekeeper.core.log import Change, Kind
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.results_only import is_winner_in_doubt, without_winner
from scorekeeper.family.input.position import Position
from scorekeeper.family.narration import doubt_line, how_won, winners_line
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.display import DrawBoard, lesson_of
from scorekeeper.family.screen.scene import Dock, Scene
from scorekeeper.family.screen.tile import END, ENTER, START, TARGET, Line, Pixels, Run, Share, Skin, Tile
from scorekeeper.features.statistics.evening import Evening
from scorekeeper.features.statistics.records import PersonalRecord
from scorekeeper.language.short_names import short_names
from scorekeeper.language.words import Words

MOST_IN_TALLY = 6
PODIUM = 3


def ending_dock(scene: Scene[Any]) -> Dock:
    state, words, palette = scene.game.state, scene.words, scene.palette
    ranked = sorted(state.seats, key=state.places.__getitem__)
    headline = winners_line(words, scene.game)
    above = words("ending.early" if state.ended_early else "ending.with", total=state.totals[ranked[0]])
    if not state.shown_turns:
        above = words("ending.unplayed")
    runs = (
        Run(f"{headline}\n", 20 if len(state.counted_winners) > 1 else 25, palette.on_felt, bold=True),
        Run(how_won(words, scene.game) or above, 14, palette.on_felt_muted),
    )
    banner = Tile("winner", runs=runs, skin=Skin(palette.felt, None, 16), lines=3, padding=12)
    places = _places(scene, ranked) if state.contested else []
    is_owners = not scene.is_guest and scene.view.mode is None
    if is_owners and is_winner_in_doubt(scene.pad.position.log):
        return _doubt_dock(scene, places)
    rematch = widgets.key(scene, "rematch", words("key.rematch"), scene.actions.rematch, strong=True, shortcuts=ENTER)
    review = widgets.key(scene, "review", words("key.review"), partial(scene.actions.go, "/game/{game}/review"))
    keys = _keys(scene, [widgets.key(scene, "share", words("key.share"), scene.actions.share), review], rematch)
    if is_owners and is_tied(scene.game):
        keys.insert(
            0,
            Line(
                TARGET,
                [(widgets.key(scene, "roll-off", words("winner.roll-off"), scene.actions.name_winner), Share(1))],
            ),
        )
    if scene.is_guest:
        seat = widgets.key(scene, "seat", words("guest.seat"), scene.actions.choose_seat)
        keys = _keys(
            scene,
            [seat],
            widgets.key(
                scene, "rematch", words("guest.rematch"), scene.actions.rematch, enabled=False, shortcuts=ENTER
            ),
        )
    return Dock(
        [Line((76 if scene.room.is_tall else 56) * min(scene.room.text_scale, 1.5), [(banner, Share(1))]), *places],
        keys,
    )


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


def _doubt_dock(scene: Scene[Any], places: list[Line]) -> Dock:
    words, palette, named = scene.words, scene.palette, scene.game.state.named_winners
    question = widgets.paragraph(
        scene, "doubt", doubt_line(words, scene.game), palette.ink, palette.gold_tint, bold=True
    )
    lapses = widgets.key(scene, "lapses", words("winner.lapses"), scene.entering(lambda pad: naming(pad.position, ())))
    holds = widgets.key(scene, "holds", words("winner.holds"), scene.entering(lambda pad: naming(pad.position, named)))
    return Dock([question, *places], [widgets.last_line(scene, (lapses, Share(1)), (holds, Share(1)))])


def _places(scene: Scene[Any], ranked: list[int]) -> list[Line]:
    """A line for each player's place. A long list is folded, so that the board shows."""
    folded = ranked[:PODIUM] if scene.room.is_tall else []
    is_long = len(ranked) > (6 if scene.room.is_tall else 4) and not scene.room.beside
    lines = [_place(scene, seat) for seat in (folded if is_long and not scene.view.all_places else ranked)]
    if not is_long:
        return lines
    is_open = scene.view.all_places
    label = scene.words("ending.fold" if is_open else "ending.show-all")
    key = Line(
        TARGET, [(widgets.key(scene, "places", label, partial(scene.actions.show_all_places, not is_open)), Share(1))]
    )
    return [key, *lines] if is_open else [*lines, key]


def _place(scene: Scene[Any], seat: int) -> Line:
    state, words, palette = scene.game.state, scene.words, scene.palette
    place, total = state.places[seat], state.totals[seat]
    name = words("play.name-left", name=state.names[seat]) if seat in state.left else scene.name(seat)
    shown = name if seat in state.left else scene.short_name(seat, 14, scene.room.width - 130)
    runs = (
        Run(words("ending.place", place=place) + "  ", 16, palette.muted),
        Run(shown, 17, scene.colour_of(seat), True),
    )
    spoken = words("ending.place-name", place=place, name=name, total=total)
    who = Tile(f"place-{seat}", runs=runs, name=spoken, align=START, padding=12)
    points = (Run(words.number(total), 18, palette.ink, bold=True),)
    score = Tile(f"total-{seat}", runs=points, name=" ", align=END, padding=12)
    return Line(
        22 * min(scene.room.text_scale, 1.3), [(who, Share(1)), (score, Pixels(72 * min(scene.room.text_scale, 1.5)))]
    )


def _keys(scene: Scene[Any], side: list[Tile], main: Tile) -> list[Line]:
    return [widgets.last_line(scene, *((key, Share(1)) for key in side), (main, Share(1.15)))]


def lesson_after(game: AnyGame) -> DrawBoard | None:
    """The function that draws this game's lesson.

    None unless the game is finished, has turns, and its family has a lesson.
    """
    state = game.state
    return lesson_of(game.rules) if state.finished and state.turns and not state.totalled else None


def naming(position: Position, seats: Iterable[int]) -> Position:
    """The position with these players as its winners. With none, the scores decide again."""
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
