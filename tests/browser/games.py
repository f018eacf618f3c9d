"""Putting games into a running server's database, and reading them back as text."""

from contextlib import closing

from scorekeeper import api
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import find_game
from tests.browser.server import Server

_HEADERS = ("#", "game:", "players:", "option:", "id:", "date:", "note:")


def add_game(server: Server, ruleset: str, *lines: str, players: str = "Anna, Boris") -> str:
    """Gives the game's route. Of the games added, it is the one that `stored_game` finds."""
    count = len(list(api.history(db=server.db)))
    headers = [f"game: {ruleset}", f"players: {players}", f"date: 2020-01-01 {12 + count // 60}:{count % 60:02}"]
    (added,) = api.import_games("\n".join([*headers, *lines]), db=server.db)
    with closing(Store(server.db)) as store:
        return f"/game/{find_game(store, added.id)}"


def stored_game(server: Server) -> api.Game:
    """The newest."""
    (game,) = api.history(db=server.db, limit=1)
    return game


def stored_turns(server: Server) -> list[str]:
    return turn_lines(stored_game(server))


def turn_lines(game: api.Game) -> list[str]:
    return [line for line in api.write(game).splitlines() if line and not line.startswith(_HEADERS)]
