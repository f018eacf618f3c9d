"""The screen of one player's statistics in one game."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import flet as ft

from scorekeeper.core.registry import game_called
from scorekeeper.core.ruleset import OWN_ROWS, Ruleset
from scorekeeper.family.counting import counting_of
from scorekeeper.family.rulebook import option_value
from scorekeeper.features.setup.offers import Offer
from scorekeeper.features.statistics.comparable import Variant
from scorekeeper.features.statistics.player_results import (
    Results,
    Rival,
    Tally,
    contests,
    results,
    rivals,
    tallies,
    variants_played,
)
from scorekeeper.features.statistics.views.rivalry import rivalry_route
from scorekeeper.store.people.players import load_player
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.charts import Series, chart_width, line_chart
from scorekeeper.ui.widgets.controls import card, column, heading, main_button, text
from scorekeeper.ui.widgets.figures import decimal, figure_table, link_row, note, percent, picker
from scorekeeper.ui.widgets.frame import framed, title_bar
from scorekeeper.ui.widgets.long_lists import long_list

TREND = 50
"""The most games that the chart of a player's totals shows."""
SMOOTHED = 10
RIVALS = 8


class StatisticsScreen(Screen):
    def __init__(self, ui: Ui, player_id: int, offer: Offer) -> None:
        self.ui, self.width = ui, chart_width(ui)
        self.player, self.game = load_player(ui.store, player_id), offer
        self.counting = counting_of(offer.ruleset)
        words, tally = ui.words, tallies(ui.store, player_id).get(offer)
        if tally:
            body = [self._tally(tally), *self._results(tally), *self._rivals()]
        else:
            play = main_button(ui, words("statistics.empty-action"), partial(ui.navigation.go, offer.route()))
            body = [card(ui, text(words("statistics.empty", name=self.player.name))), play]
        title = words.dotted([words.game(offer), words.name(self.player.name)])
        self.root = framed(ui, title_bar(ui, title, f"/players/{player_id}"), body)

    def resized(self) -> bool:
        return chart_width(self.ui) != self.width

    def _remember(self, name: str, value: str) -> None:
        self.ui.memory[name] = value
        self.ui.navigation.redraw()

    def _figures(self, figures: dict[str, str]) -> ft.Control:
        ui = self.ui
        lines = [
            ft.MergeSemantics(
                column([note(ui, ui.words(f"statistics.{key}")), text(value, 26, bold=True)], 0),
                expand=not ui.large_text,
            )
            for key, value in figures.items()
        ]
        return column(lines) if ui.large_text else ft.Row(list(lines), vertical_alignment=ft.CrossAxisAlignment.END)

    def _tally(self, tally: Tally) -> ft.Control:
        ui, words = self.ui, self.ui.words
        figures = {"played": words.number(tally.played)}
        if contested := contests(ui.store, self.player.id, self.game):
            figures |= {"won": words.number(tally.won), "win-share": percent(words, tally.won / contested)}
        parts = [self._figures(figures)]
        if contested < tally.played:
            parts.append(note(ui, words("statistics.uncontested", count=tally.played - contested)))
        return card(ui, column(parts))

    def _results(self, tally: Tally) -> list[ft.Control]:
        ui, words, counting = self.ui, self.ui.words, self.counting
        if not counting.compares_totals:
            return []
        variants = variants_played(ui.store, self.player.id, self.game)
        if not variants:
            return [note(ui, words("statistics.uncounted"))]
        labels = {one.stored_as[0]: self._rules_in_words(one) for one in variants}
        variant = next((one for one in variants if ui.memory.get("rules") in one.stored_as), variants[0])
        found, chosen = results(ui.store, self.player.id, variant), variant.stored_as[0]
        body = [heading(ui, words("statistics.totals"))]
        if len(variants) > 1:
            body.append(ft.Row([self._picker(labels, chosen)], wrap=True))
        best = counting.best_total(variant.rules, found.totals)
        figures = {"average": decimal(words, found.average), "best": words.number(best)}
        about = words.dotted([words("players.games", count=len(found.totals)), labels[chosen]])
        parts = [self._figures(figures), note(ui, about), *self._trend(found.totals)]
        if len(found.totals) < tally.played:
            parts.append(note(ui, words("statistics.uncounted")))
        return [*body, card(ui, column(parts)), *self._records(found), *self._rows(found, variant.rules)]

    def _picker(self, labels: dict[str, str], chosen: str) -> ft.Control:
        return picker(self.ui, self.ui.words("statistics.rules"), labels, chosen, partial(self._remember, "rules"))

    def _rules_in_words(self, variant: Variant) -> str:
        words, rules = self.ui.words, variant.rules
        usual = type(rules)(game_called(self.game.name)[1]).options
        changed = [
            words("statistics.option", option=words(f"option.{one.name}"), value=option_value(words, one, value))
            for one in rules.known_options
            if (value := rules.options[one.name]) != usual[one.name]
        ]
        own_rows = words("statistics.own-rows") if OWN_ROWS in rules.settings and not self.game.title else ""
        return words.dotted([*changed, own_rows]) or (
            words.game(self.game) if self.game.title else words("statistics.usual-rules")
        )

    def _trend(self, totals: Sequence[int]) -> list[ft.Control]:
        ui, words, shown = self.ui, self.ui.words, totals[-TREND:]
        if len(shown) < 2:
            return []
        series = [Series(words("statistics.trend.totals"), ui.palette.player(self.player.colour), shown)]
        if len(totals) >= SMOOTHED:
            ends = range(len(totals) - len(shown) + 1, len(totals) + 1)
            means = [sum(totals[max(end - SMOOTHED, 0) : end]) / min(end, SMOOTHED) for end in ends]
            series.append(Series(words("statistics.trend.mean", games=SMOOTHED), ui.palette.ink, means))
        title = words("statistics.trend", count=len(shown))
        name = words.dotted([title, words("word.comma").join(map(words.number, shown))])
        return [text(title, 15, bold=True), line_chart(ui, series, name)]

    def _records(self, found: Results) -> list[ft.Control]:
        ui, words = self.ui, self.ui.words
        rows = [
            link_row(ui, words(f"statistics.record.{kind}", count=value), words("statistics.see"), f"/game/{game_id}")
            for kind, (value, game_id) in found.records.items()
        ]
        return [heading(ui, words("statistics.records")), card(ui, column(rows, 0), 0)]

    def _rows(self, found: Results, rules: Ruleset[Any]) -> list[ft.Control]:
        ui, words = self.ui, self.ui.words
        if not found.rows_made:
            return []
        counting = self.counting
        counts = [(words.about(rules.name).row(row), count) for row, count in found.rows_made.items()]
        if bonus := counting.bonus_name(rules):
            counts.insert(0, (words(bonus), found.bonuses))
        notes = " ".join(map(words, counting.row_notes(rules)))
        rows = [(label, words.number(count), percent(words, count / found.sheets)) for label, count in counts]
        table = figure_table(ui, [words("statistics.games"), words("statistics.share")], rows)
        return [heading(ui, words("statistics.rows")), card(ui, column([table, note(ui, notes)]))]

    def _rivals(self) -> list[ft.Control]:
        ui, words = self.ui, self.ui.words
        everyone = rivals(ui.store, self.player.id, self.game)
        if not everyone:
            return []

        def draw(shown: Sequence[Rival]) -> ft.Control:
            return column(list(map(self._rival, shown)), 0)

        table = long_list(ui, "rivals", everyone, lambda one: one.player.name, draw, RIVALS)
        help_ = note(ui, words("statistics.rivals.help", name=self.player.name))
        return [heading(ui, words("statistics.rivals")), card(ui, table, 4), help_]

    def _rival(self, rival: Rival) -> ft.Control:
        words = self.ui.words
        counts = {"ahead": rival.ahead, "level": rival.level, "behind": rival.behind}
        detail = words.dotted(words(f"statistics.{key}") + f"\xa0{words.number(one)}" for key, one in counts.items())
        route = rivalry_route(self.player, rival.player, {"game": str(self.game)})
        return link_row(self.ui, words.name(rival.player.name), detail, route)
