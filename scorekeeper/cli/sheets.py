"""A game as a sheet for the terminal: a heading, its family's table, and how it stands."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from scorekeeper.cli.banking_sheets import skunk_table, turns_table
from scorekeeper.cli.columns import isolated
from scorekeeper.cli.row_sheets import rows_table
from scorekeeper.core.game import AnyGame, Record
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.notation.writer import house_rules
from scorekeeper.rules.sheet import Sheet
from scorekeeper.rules.skunk import Skunk
from scorekeeper.text.words import Words


def sheet(record: Record, words: Words) -> str:
    game = record.game
    title = [words(f"game.{game.rules.name}"), *([short_date(record.date)] if record.date else [])]
    heading = [words.dotted(title), words("word.comma").join(house_rules(game.rules)), record.note]
    return "\n".join([*filter(None, heading), "", *_table(game, words), "", *_standing(game, words)])


def short_date(date: datetime) -> str:
    """By the clock of where the game began. Midnight is what a date typed without a time becomes."""
    return date.replace(tzinfo=None).isoformat(" ", "minutes").removesuffix(" 00:00")


def _table(game: AnyGame, words: Words) -> list[str]:
    rules: Ruleset[Any] = game.rules
    if isinstance(rules, Sheet):
        return rows_table(rules, game.state, words)
    return skunk_table(rules, game.state, words) if isinstance(rules, Skunk) else turns_table(game, words)


def _standing(game: AnyGame, words: Words) -> list[str]:
    state = game.state

    def names(seats: Iterable[int]) -> list[str]:
        return [isolated(state.names[seat]) for seat in seats]

    lines = [words("cli.left", count=len(state.left), names=names(sorted(state.left)))] if state.left else []
    if state.ended_early:
        lines.append(words("cli.ended-early"))
    if winners := state.winners:
        return [*lines, words("cli.wins", count=len(winners), names=names(winners), total=state.totals[winners[0]])]
    return [*lines, words("cli.to-move", names=names(game.to_move))]
