"""Shorthands for a history's players, and files that are not backups."""

import io
import zipfile

from scorekeeper.store.people.edits import rename_player
from scorekeeper.store.people.players import all_players, find_player
from tests.notation.helpers import SAMPLES
from tests.store.phones import send, stored


def play(store, uid, players, turns=""):
    send(f"game: pig\nid: {uid}\nplayers: {players}\n{turns}", store)


def rename(store, old, new):
    rename_player(store, find_player(store, old).id, new)


def names(store, uid=None):
    return list(stored(store, uid).record.game.state.names) if uid else [one.name for one in all_players(store)]


PHOTO = (SAMPLES.parents[1] / "assets" / "web" / "favicon.png").read_bytes()


def workbook():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    return file.getvalue()
