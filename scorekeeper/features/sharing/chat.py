"""A game as it is sent to a chat: a few lines for people, and then the notation."""

from scorekeeper.core.game import Record
from scorekeeper.family.narration import chat_lines
from scorekeeper.language.words import Words
from scorekeeper.notation.lines import COMMENT
from scorekeeper.notation.writer import write_game


def write_for_chat(words: Words, record: Record) -> str:
    """The opening lines are comments, so no name can be read as a turn, and several messages can be pasted together."""
    return "".join(f"{COMMENT} {line}\n" for line in chat_lines(words, record)) + "\n" + write_game(record)
