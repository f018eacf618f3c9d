"""Histories that exchange backups."""

from contextlib import closing

from click.testing import CliRunner

from scorekeeper.cli.main import main
from scorekeeper.core.log import Kind, difference
from scorekeeper.features.backup.comment_lines import opening
from scorekeeper.features.backup.whole_history import Restore, backup_text, restore
from scorekeeper.notation.steps import finish
from scorekeeper.store.games.stored import append_change, find_game, load_game
from tests.notation.helpers import PIG, record

GAME = PIG + "id: g\n"


def backup(store):
    return "".join(backup_text(store))


def send(source, target, answer=None):
    """Merges a history or a text as the command does, or with one answer to every question. Gives each game's fate."""
    text = source if isinstance(source, str) else backup(source)
    restored = answering(text, target, lambda question: answer) if answer else restore(target, text)
    return [game.fate.value for game in restored.games]


def answering(text, target, choose):
    """Merges a text as the screen does, asking `choose` each question once."""
    with closing(Restore(target, finish(opening(text)), waits=True)) as pending:
        finish(pending.reading())
        answers = {}
        while asked := [
            one for one in pending.write(dry_run=True, answers=answers).questions if one.key not in answers
        ]:
            answers |= {one.key: choose(one) for one in asked}
        return pending.write(answers=answers)


def questions(source, target):
    """The topics that the screen would ask about."""
    with closing(Restore(target, finish(opening(source if isinstance(source, str) else backup(source))))) as pending:
        finish(pending.reading())
        return [one.topic for one in pending.write(dry_run=True, answers={}).questions]


def stored(store, uid="g"):
    return load_game(store, find_game(store, uid))


def apply(store, change, uid="g"):
    game = stored(store, uid)
    after = game.record.game.replay(change.applied(game.log.entries))
    append_change(store, game.id, game.log.revision + 1, change, after)


def undo(store, uid="g"):
    apply(store, stored(store, uid).log.undoing(), uid)


def make_it(store, turns, uid="g"):
    """Plays on, or corrects."""
    apply(store, difference(Kind.CORRECT, stored(store, uid).log.entries, record(GAME + turns).game.entries), uid)


def command(store, *arguments, text=None):
    """Runs `scorekeeper` on a history, with `text` as its standard input."""
    return CliRunner().invoke(main, [*arguments, "--db", str(store.path)], input=text and text.encode())
