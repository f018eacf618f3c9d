"""Describing a game's score sheet in words and tables, for a picture, a page, the terminal or a chat."""

from collections.abc import Iterable
from typing import Any

from scorekeeper.core.game import Record
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.family.narration import chat_lines, how_won
from scorekeeper.family.printout import Body, Description, Isolate, places_table, printout_of
from scorekeeper.family.rulebook import option_value
from scorekeeper.language.words import Words
from scorekeeper.notation.lines import COMMENT
from scorekeeper.notation.writer import write_game


def describe(words: Words, record: Record, isolate: Isolate) -> Description:
    game, state = record.game, record.game.state

    def names(seats: Iterable[int]) -> list[str]:
        return [isolate(state.names[seat]) for seat in seats]

    events = [words("cli.left", count=len(state.left), names=names(sorted(state.left)))] if state.left else []
    for _, adjust in state.adjustments:
        events.append(words("event.adjusted", name=names([adjust.seat])[0], points=words.signed(adjust.points)))
    if state.ended_early:
        events.append(words("cli.ended-early"))
    if winners := state.counted_winners:
        verdict = words("cli.wins", count=len(winners), names=names(winners), total=state.totals[winners[0]])
        if (how := how_won(words, game)) or state.scoreless:
            who = words("event.wins" if len(winners) == 1 else "event.share-win", names=names(winners))
            verdict = words.dotted([who, how])
    elif not state.finished:
        verdict = words("cli.to-move", names=names(game.to_move))
    elif state.scoreless:
        verdict = words("event.finishes", name=isolate(state.names[0]))
    elif state.shown_turns or state.totalled:
        verdict = words("cli.finishes", name=isolate(state.names[0]), total=state.totals[0])
    else:
        verdict = words("cli.no-winner")
    if state.totalled:
        body = Body((places_table(words, state, isolate),))
    else:
        body = printout_of(game.rules)(words, game.rules, state, isolate)
    return Description(
        title=words.game(game.rules),
        emblem=game.rules.emblem,
        date=record.date,
        house_rules=_house_rules(words, game.rules),
        note=record.note,
        body=body,
        events=tuple(events),
        verdict=verdict,
        finished=state.finished,
    )


def write_for_chat(words: Words, record: Record) -> str:
    """The game as a chat message: a summary, then its notation.

    The summary is in comments, so the message can be imported.
    """
    return "".join(f"{COMMENT} {line}\n" for line in chat_lines(words, record)) + "\n" + write_game(record)


def _house_rules(words: Words, rules: Ruleset[Any]) -> tuple[str, ...]:
    return tuple(
        words("sheet.house-rule", option=words(f"option.{option.name}"), value=option_value(words, option, value))
        for option in rules.known_options
        if (value := rules.options[option.name]) != option.default
    )
