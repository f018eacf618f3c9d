"""Histories that exchange backups."""

from scorekeeper.core.log import Kind, difference
from scorekeeper.features.backup.comment_lines import opening
from scorekeeper.features.backup.whole_history import backup_text, restoring
from scorekeeper.notation.steps import finish
from scorekeeper.store.games.stored import append_change, find_game, load_game
from tests.notation.helpers import PIG, record

GAME = PIG + "id: g\n"


def backup(store):
    return "".join(backup_text(store))


def send(source, target, choice=None):
    """From a history or a text. Gives each game's fate."""
    text = source if isinstance(source, str) else backup(source)
    restored = finish(restoring(target, finish(opening(text)), choices={0: choice} if choice else {}))
    return [game.fate.value for game in restored.games]


def stored(store, uid="g"):
    return load_game(store, find_game(store, uid))


def apply(store, change):
    game = stored(store)
    after = game.record.game.replay(change.applied(game.log.entries))
    append_change(store, game.id, game.log.revision + 1, change, after)


def undo(store):
    apply(store, stored(store).log.undoing())


def make_it(store, turns):
    """Plays on, or corrects."""
    apply(store, difference(Kind.CORRECT, stored(store).log.entries, record(GAME + turns).game.entries))
