"""The screen that tests whether the dice are fair, and sets Pig's and Skunk's results beside theory."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import partial

import flet as ft

from scorekeeper.core.dice import FACES
from scorekeeper.core.entries import Throw
from scorekeeper.core.registry import game_called, game_names
from scorekeeper.family.counting import SUMS, Seen, Theory, counting_of
from scorekeeper.family.screen.tile import DICE_FONT, glyphs
from scorekeeper.features.statistics.fairness import FEWEST_DICE, FREEDOM, Fairness, Verdict
from scorekeeper.language.queries import with_query
from scorekeeper.store.games.summaries import Sample, faces_thrown, throws_seen
from scorekeeper.store.people.players import Player, known_players
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.charts import Bar, bar_chart, chart_width
from scorekeeper.ui.widgets.controls import card, chip, column, heading, text, wrapped
from scorekeeper.ui.widgets.figures import decimal, figure_table, note, percent, picker, player_picker
from scorekeeper.ui.widgets.frame import framed, title_bar

DAYS = (1, 7, 30)
SMALLEST_P = 0.001


class FairnessScreen(Screen):
    def __init__(self, ui: Ui, query: Mapping[str, str]) -> None:
        self.ui, self.width, words = ui, chart_width(ui), ui.words
        known_ones = known_players(ui.store, with_hidden=True) if query.get("player") else []
        players = {str(one.id): one.name for one in known_ones}
        spans = {str(days): words("date.today") if days == 1 else words("fairness.days", count=days) for days in DAYS}
        with_dice = [name for name in game_names() if Throw in game_called(name)[0].takes]
        choices = {
            "game": {"": words("history.any-ruleset"), **{name: words(f"game.{name}") for name in with_dice}},
            "days": {"": words("fairness.any-day"), **spans},
        }
        known = {**choices, "theory": choices["game"], "player": players}
        self.query = {name: value for name, value in query.items() if value and value in known.get(name, ())}
        filters = [
            picker(ui, words(f"fairness.by-{name}"), labels, self.query.get(name, ""), partial(self._choose, name))
            for name, labels in choices.items()
        ]
        chosen = players.get(self.query.get("player", ""), "")
        filters.insert(1, player_picker(ui, words("fairness.by-player"), chosen, self._choose_player))
        faces = faces_thrown(ui.store, self._sample())
        fairness = Fairness([sum(counts[index] for counts in faces.values()) for index in range(len(FACES))])
        body = [wrapped(filters), self._verdict(fairness), *self._faces(fairness)]
        played = ((name, *game_called(name)) for name in game_names() if name in faces)
        theories = {name: counting_of(ruleset).theory(ruleset(preset)) for name, ruleset, preset in played}
        self.taught = {name: theory for name, theory in theories.items() if theory}
        if self.taught:
            self.lesson = column(self._lesson())
            body += [heading(ui, words("theory.title")), self.lesson]
        body.append(heading(ui, words("fairness.counted")))
        body += [note(ui, paragraph) for paragraph in words("fairness.counted.text").splitlines()]
        self.root = framed(ui, title_bar(ui, words("fairness.title"), "/players"), body)

    def resized(self) -> bool:
        return chart_width(self.ui) != self.width

    def _sample(self) -> Sample:
        player, days = self.query.get("player"), self.query.get("days")
        since = datetime.combine(date.today() - timedelta(int(days) - 1), time()).timestamp() if days else None
        return Sample(self.query.get("game"), int(player) if player else None, since)

    async def _choose(self, name: str, value: str, redraw: bool = True) -> None:
        given = {name: value for name, value in {**self.query, name: value}.items() if value}
        await self.ui.navigation.replace(with_query("/dice", given), redraw)

    async def _choose_player(self, player: Player | None) -> None:
        await self._choose("player", str(player.id) if player else "")

    async def _teach(self, game: str) -> None:
        """Shows how this game's real results compare with probability theory, in place so as to keep the scroll
        position.

        It updates in place, so that the screen keeps its scroll position.
        """
        self.query["theory"] = game
        self.lesson.controls = self._lesson()
        self.lesson.update()
        await self._choose("theory", game, redraw=False)

    def _verdict(self, fairness: Fairness) -> ft.Control:
        ui, words, verdict = self.ui, self.ui.words, fairness.verdict
        colour = {Verdict.UNEVEN: ui.palette.red, Verdict.UNUSUAL: ui.palette.gold}.get(verdict)
        parts: list[ft.Control] = [text(words(f"fairness.{verdict}"), 21, colour, bold=True)]
        if verdict is Verdict.TOO_FEW:
            parts.append(text(words("fairness.too-few.text", dice=fairness.dice, least=FEWEST_DICE)))
            return card(ui, column(parts, 6))
        rare = fairness.p_value < SMALLEST_P
        chance = percent(words, max(fairness.p_value, SMALLEST_P), 0 if verdict is Verdict.EVEN else 1)
        sentences = [
            words("fairness.chance.rare" if rare else "fairness.chance", chance=chance),
            words(f"fairness.{verdict}.text", share=percent(words, fairness.noticeable_share, 1)),
        ]
        statistic, p = decimal(words, fairness.chi_squared, 2), decimal(words, max(fairness.p_value, SMALLEST_P), 3)
        test = words("fairness.test.rare" if rare else "fairness.test", statistic=statistic, freedom=FREEDOM, p=p)
        return card(ui, column([*parts, *map(text, sentences), note(ui, test)], 6))

    def _faces(self, fairness: Fairness) -> list[ft.Control]:
        ui, words = self.ui, self.ui.words
        if not fairness.dice:
            return []
        counts = dict(zip(FACES, fairness.counts, strict=True))
        bars = [Bar(glyphs((face,)), count, fairness.expected, words.number(count)) for face, count in counts.items()]
        name = words.dotted(words("fairness.face", face=face, times=count) for face, count in counts.items())
        about = words("fairness.faces.text", dice=fairness.dice, expected=decimal(words, fairness.expected))
        chart = bar_chart(ui, bars, name, font=DICE_FONT, height=170)
        return [heading(ui, words("fairness.faces")), card(ui, column([chart, note(ui, about)]))]

    def _lesson(self) -> list[ft.Control]:
        ui, words, games = self.ui, self.ui.words, self.taught
        game = self.query["theory"] if self.query.get("theory") in games else next(iter(games))
        seen, theory = throws_seen(ui.store, replace(self._sample(), game=game)), games[game]
        chips = [chip(ui, words(f"game.{name}"), partial(self._teach, name), selected=name == game) for name in games]
        cards = [self._endings(seen, theory), *([self._sums(seen, theory)] if theory.sums else [])]
        return [wrapped(chips), *cards, self._survival(seen, theory)]

    def _card(self, key: str, content: ft.Control, **facts: object) -> ft.Control:
        ui = self.ui
        return card(
            ui, column([text(ui.words(key), 17, bold=True), content, note(ui, ui.words(f"{key}.text", **facts))])
        )

    def _beside(self, rows: Sequence[tuple[str, float, float]]) -> ft.Control:
        words = self.ui.words
        cells = [(label, percent(words, seen, 1), percent(words, chance, 1)) for label, seen, chance in rows]
        return figure_table(self.ui, [words("theory.seen"), words("theory.predicted")], cells)

    def _endings(self, seen: Seen, theory: Theory) -> ft.Control:
        endings = {"theory.lost": (seen.lost, theory.lost), "theory.wiped": (seen.wiped, theory.wiped)}
        rows = [
            (self.ui.words(key, times=count), count / seen.throws, chance)
            for key, (count, chance) in endings.items()
            if chance
        ]
        return self._card("theory.throw", self._beside(rows), throws=seen.throws)

    def _sums(self, seen: Seen, theory: Theory) -> ft.Control:
        words = self.ui.words
        sums = list(zip(SUMS, seen.sums, (chance * seen.throws for chance in theory.sums), strict=True))
        # Eleven counts fit side by side only while they are short.
        captions = max(seen.sums) < 1000
        bars = [
            Bar(words.number(total), count, due, words.number(count) if captions else "") for total, count, due in sums
        ]
        said = (words("theory.sum", sum=total, times=count, expected=decimal(words, due)) for total, count, due in sums)
        return self._card("theory.sums", bar_chart(self.ui, bars, words.dotted(said)))

    def _survival(self, seen: Seen, theory: Theory) -> ft.Control:
        rows = [
            (self.ui.words("theory.after", count=throws, safe=safe, tried=tried), share, theory.survival(throws))
            for throws, (share, safe, tried) in enumerate(
                zip(seen.survival, seen.survived, seen.tried, strict=False), 1
            )
        ]
        return self._card("theory.survival", self._beside(rows))
