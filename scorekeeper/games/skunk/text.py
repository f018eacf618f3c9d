"""Skunk as text: a turn's line, a turn in words, and the printed sheet."""

from scorekeeper.core.entries import TABLE, Entry, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.state import Turn
from scorekeeper.family.printout import Body, Cell, Isolate, PrintedRow, PrintedTable, points_cell, standing_tone
from scorekeeper.family.rulebook import Rulebook
from scorekeeper.games.banking.rules import BankingTurn, Outcome
from scorekeeper.games.banking.text import BadFaceNarrator, FixedDiceGrammar, remark
from scorekeeper.games.skunk.rules import Skunk, SkunkState
from scorekeeper.language.words import Words


class SkunkGrammar(FixedDiceGrammar):
    def ends_line(self, rules: Skunk, entry: Entry) -> bool:
        """Whether the entry is a shared throw that loses the round.

        It is in nobody's turn, so no turn ends its line.
        """
        return isinstance(entry, Throw) and entry.seat == TABLE and bool(rules.effect(entry.dice).ends)


def round_titles(words: Words, rules: Skunk) -> list[str]:
    if rules.spells_skunk:
        return list(words("sheet.skunk-letters"))
    return [words.number(number) for number in range(1, rules.rounds + 1)]


class SkunkNarrator(BadFaceNarrator):
    def title(self, words: Words, game: AnyGame, turn: Turn) -> str:
        return words("turn.title-round", name=game.state.names[turn.seat], round=turn.round + 1)

    def event(self, words: Words, game: AnyGame, turn: BankingTurn) -> str:
        if not game.rules.table_throws or turn.outcome is Outcome.SCORED:
            return super().event(words, game, turn)
        any_loss = any(other.lost for other in game.state.turns if other.round == turn.round)
        key = f"event.shared-{turn.outcome}" if any_loss else f"event.shared-{turn.outcome}-at-once"
        return words(key, face=game.rules.number("bad-face"), lost=turn.stake)

    def whose_move(self, words: Words, game: AnyGame) -> str:
        turn, turns = game.rules.progress(game.state)
        standing = words("skunk.standing-count", count=len(game.to_move))
        return words.dotted([words("skunk.round", round=turn, rounds=turns), standing])

    def changes(self, words: Words, before: AnyGame, after: AnyGame) -> list[str]:
        """A line for each player whom a correction puts back into the current round."""
        rules, state = after.rules, after.state
        if not rules.table_throws or before.state.round != state.round:
            return []
        seats = sorted(set(after.to_move) - set(before.to_move))
        return [words("fix.stands", name=state.names[seat], points=rules.at_stake(state, seat)) for seat in seats]


class SkunkRulebook(Rulebook):
    def paragraphs(self, words: Words, rules: Skunk, name: str) -> list[str]:
        if name == "skunk-end" and not rules.spells_skunk:
            name = "skunk-rounds"
        elif rules.dice_per_throw == 1:
            instead = {"throws": f"skunk-one-die.{rules.options['throws']}", "skunk-lose": "skunk-lose-one-die"}
            name = instead.get(name, name)
        return super().paragraphs(words, rules, name)


def skunk_body(words: Words, rules: Skunk, state: SkunkState, isolate: Isolate) -> Body:
    titles = round_titles(words, rules)
    if state.adjustments:
        titles.append(words("skunk.adjusted"))
    winners, rows = state.counted_winners, []
    for seat, place in enumerate(state.places):
        tone, turn = standing_tone(seat, winners), rules.open_turn(state, seat)
        columns = rules.columns(state, seat)
        if state.adjustments:
            columns.append(rules.standing_adjustments(state, seat) or None)
        cells = (
            Cell(isolate(state.names[seat]), tone),
            *(Cell() if points is None else points_cell(words, points) for points in columns),
            *(Cell(words.number(number), tone) for number in (state.totals[seat], place)),
            remark(words, turn, is_open=True) if turn else Cell(),
        )
        rows.append(PrintedRow(cells))
    head = tuple(map(Cell, ("", *titles, words("cli.total"), words("cli.place"), "")))
    return Body((PrintedTable(head, tuple(rows), "<" + ">" * (len(titles) + 2) + "<", is_list=True),))
