"""A pad at a given point of a game."""

from scorekeeper.core.log import Log
from scorekeeper.family.input.pad import pad_for
from scorekeeper.family.input.position import Position
from scorekeeper.family.screen.display import display_of
from tests.games.playing import play


def pad(setup, script="", faces="", every_throw=False):
    game = play(setup, script)
    return tapped(Position(game, Log(game.entries), every_throw=every_throw), faces)


def moved(game, turn, cell):
    """The correction that moves the game's turn with this index to another cell."""
    return display_of(game.rules).correction(Position(game, Log(game.entries)), game.state.turns[turn]).moved_to(cell)


def tapped(position, faces=""):
    for face in faces:
        position = pad_for(position).face(int(face))
    return pad_for(position)
