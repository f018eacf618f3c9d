"""Seeded random play of every ruleset, through the keys that the screens offer."""

import random
from functools import partial
from types import SimpleNamespace

import pytest

from scorekeeper.core.entries import End, Leave, Points
from scorekeeper.core.game import Game, Record
from scorekeeper.core.log import Log
from scorekeeper.family.input.pad import Question, pad_for
from scorekeeper.family.input.position import Position
from scorekeeper.family.screen.display import display_of
from scorekeeper.family.screen.palette import LIGHT
from scorekeeper.family.screen.scene import Room, Scene, View
from scorekeeper.games.sheets.screen.row_keys import Listing
from scorekeeper.language.words import ENGLISH
from scorekeeper.notation.reader import read_games
from scorekeeper.notation.writer import write_game
from tests.games.playing import NAMES, SETUPS, random_winner, rules
from tests.games.replays import remembered_steps

MOST_TAPS = 5000
RARE_KEYS = ("points", "lost")  # large points end a game at once, and lost turns never do


def confirmed(pad, tap):
    try:
        return tap(pad)
    except Question as question:
        return question.confirmed(pad)


def offered(position, chance):
    """The dock's enabled keys, Undo aside, and now and then the names on a Skunk board."""
    actions = SimpleNamespace(
        enter=partial(confirmed, pad_for(position)),
        set_dock_state=lambda _: position,
        set_mode=lambda _: position,
        undo=None,
    )
    view = View(dock_state=Listing() if chance.random() < 0.2 else None)
    scene = Scene(pad_for(position), view, actions, ENGLISH, LIGHT, [], Room(366, 500))
    display = display_of(position.game.rules)
    dock = display.dock(scene)
    tiles = [tile for line in dock.panel + dock.keys for tile, _ in line.tiles if tile]
    tiles += [dock.prompt.key] if dock.prompt and dock.prompt.key else []
    if position.game.rules.all_at_once and not position.draft:
        tiles += display.board(scene).body
    return [tile for tile in tiles if tile.tap and tile.enabled and tile.id != "undo"]


def change_of_players(game, chance):
    seat = chance.randrange(len(NAMES))
    entry = chance.choices([Leave(seat), game.joining(NAMES[seat]), End()], [10, 5, 0.2])[0]
    return None if game.rules.refusal(game.state, entry) else entry


@pytest.mark.parametrize("every_throw", [False, True])
@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.thorough
def test_random_play(setup, every_throw):
    with remembered_steps(rules(setup)):
        finished = played_and_undone(setup, every_throw)
    assert [record.game for record in read_games(write_game(Record(finished)))] == [finished]


def played_and_undone(setup, every_throw):
    """Plays a game to its end and takes it all back, checking each step. Returns the game as it ended."""
    chance = random.Random(f"{setup} {every_throw}")
    position = Position(Game.start(rules(setup), NAMES[: chance.randint(1, 3)]), Log(), every_throw=every_throw)
    for _ in range(MOST_TAPS):
        before, game = position, position.game
        if game.state.finished:
            break
        if chance.random() < 0.01 and not position.draft and (entry := change_of_players(game, chance)):
            position = position.entering_with_draft(entry)
        elif keys := offered(position, chance):
            weights = [0.1 if key.id in RARE_KEYS or key.id.startswith("slot-") else 1 for key in keys]
            position = chance.choices(keys, weights)[0].tap()  # what is offered is accepted
        else:
            position = pad_for(position).undo()
        if (
            position.game.entries != game.entries
            and position.log.revision > before.log.revision
            and chance.random() < 0.3
        ):
            undone = pad_for(position).undo()
            assert (undone.game, undone.log.entries) == (game, game.entries)
            was, now = pad_for(before).draft, pad_for(undone).draft
            if was.faces and (was.row or was.gaps):  # the log doesn't say which was tapped last
                assert len(now.faces) >= len(was.faces)
            elif not isinstance(position.game.entries[-1], Points):  # the log has no faces from a lost turn
                assert now.faces == was.faces
            (record,) = read_games(write_game(Record(position.game)))
            assert record.game == position.game
    assert position.game.state.finished
    assert not position.game.to_move
    finished, winner = position.game, random_winner(position.game, chance)
    position = position.entering(winner)
    assert set(position.game.state.winners) == winner.seats
    assert [record.game for record in read_games(write_game(Record(position.game)))] == [position.game]
    undone = pad_for(position).undo()
    assert (undone.game, undone.draft) == (finished, None)
    while pad_for(position).can_undo:
        position = pad_for(position).undo()
    assert position.game == position.game.replay(())
    return finished
