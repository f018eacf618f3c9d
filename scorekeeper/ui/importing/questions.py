"""What the file doesn't say: asked outright while it is open, and otherwise a row that changes the answer."""

from datetime import date
from functools import partial

import flet as ft

from scorekeeper.core.options import Option, Value
from scorekeeper.core.refusal import Refusal
from scorekeeper.lineup.lineup import Lineup
from scorekeeper.lineup.offers import Offer
from scorekeeper.notation.decoding import check_encoding
from scorekeeper.spreadsheets.reading import Format, Question, Role, Shape
from scorekeeper.spreadsheets.rules import known_game
from scorekeeper.text.dates import day_facts
from scorekeeper.ui.context import Ui
from scorekeeper.ui.importing.encodings import ENCODINGS, sample
from scorekeeper.ui.importing.job import ImportJob
from scorekeeper.ui.importing.pages import choice_row
from scorekeeper.ui.setup.game_menus import game_items, show_rules
from scorekeeper.ui.widgets.controls import button, card, column, main_button, text, text_field
from scorekeeper.ui.widgets.dialogs import Item, ask, menu_row, show_menu

ORDERS = {None: "import.order.unsaid", True: "import.order.day", False: "import.order.month"}
MOST_OTHER_GAMES = 200


class Questions:
    def __init__(self, ui: Ui, job: ImportJob) -> None:
        self.ui, self.job = ui, job

    def asked(self, question: Question, cause: Refusal) -> ft.Control | None:
        """None for a question about the columns, which the list of them answers."""
        ui, words = self.ui, self.ui.words
        keys: list[ft.Control]
        match question:
            case Question.GAME:
                prompt, keys = words("import.ask.game"), [main_button(ui, words("import.choose-game"), self._ask_game)]
            case Question.ENCODING:
                prompt, keys = words("import.ask.encoding"), self._keys(self._encodings())
                if tried := self.job.answers.encoding:
                    keys.insert(0, text(words("import.encoding.wrong", encoding=tried), 15, ui.palette.red))
            case Question.SHAPE:
                prompt, keys = words("import.ask.shape"), self._keys(self._shapes())
            case Question.DAY_FIRST:
                prompt, keys = words("import.ask.order", date=cause.facts["date"]), self._days(cause)
            case _:
                return None
        box = card(ui, column([text(prompt, 17, bold=True), *keys]))
        box.bgcolor = ui.palette.gold_tint
        return box

    def rows(self) -> list[ft.Control]:
        ui, words, answers, reading = self.ui, self.ui.words, self.job.answers, self.job.reading
        row, rules = partial(choice_row, ui), self.job.rules
        rows = []
        if (reading.shape or reading.records or reading.left_out or answers.game) and not self._is_open(Question.GAME):
            game = words.game(rules) if rules and answers.game else words("import.as-in-file")
            rows.append(row(words("history.by-ruleset"), game, self._ask_game))
        if rules and rules.known_options:
            changed = any(rules.options[option.name] != option.default for option in rules.known_options)
            kind = words("import.own-rules" if changed else "preset.standard")
            rows.append(row(words("setup.house-rules"), kind, self._ask_rules))
        if self._has(Role.DATE) and reading.format is not Format.BG_STATS and not self._is_open(Question.DAY_FIRST):
            orders = [
                Item(words(key), partial(self.job.answer, day_first=order), order is answers.day_first)
                for order, key in ORDERS.items()
            ]
            rows.append(self._menu_row("import.order", words(ORDERS[answers.day_first]), orders))
        if answers.encoding and not self._is_open(Question.ENCODING):
            rows.append(self._menu_row("import.encoding", words.typed(answers.encoding), self._encodings()))
        if (shape := reading.shape or answers.shape) and not self._is_open(Question.SHAPE):
            rows.append(self._menu_row("import.shape", words(f"table.shape.{shape}"), self._shapes()))
        return [card(ui, column(rows, 0), 0)] if rows else []

    def _is_open(self, question: Question) -> bool:
        return question in self.job.reading.questions

    def _has(self, role: Role) -> bool:
        return any(one.use.role is role for one in self.job.reading.columns)

    def _menu_row(self, key: str, shown: str, items: list[Item]) -> ft.Control:
        title = self.ui.words(key)
        return choice_row(self.ui, title, shown, partial(show_menu, self.ui, title, items))

    def _keys(self, items: list[Item]) -> list[ft.Control]:
        return [card(self.ui, menu_row(self.ui, item._replace(selected=False)), 0) for item in items]

    def _days(self, cause: Refusal) -> list[ft.Control]:
        def key(fact: str, day_first: bool) -> ft.Control:
            day = words("date.day-and-year", **day_facts(words, date.fromisoformat(str(cause.facts[fact]))))
            label = words.dotted([words(ORDERS[day_first]), day])
            return button(self.ui, label, partial(self.job.answer, day_first=day_first))

        words = self.ui.words
        return [key("one", True), key("other", False)]

    def _shapes(self) -> list[Item]:
        job = self.job
        return [
            Item(self.ui.words(f"table.shape.{one}"), partial(job.answer, shape=one, uses={}), one is job.reading.shape)
            for one in Shape
        ]

    def _encodings(self) -> list[Item]:
        async def typed(name: str) -> None:
            check_encoding(name.strip())
            await job.answer(encoding=name.strip())

        def ask_for_name() -> None:
            ask(ui, words("import.encoding"), text_field(ui, words("import.encoding.name")), words("app.save"), typed)

        ui, words, job = self.ui, self.ui.words, self.job
        items = [
            Item(
                words(f"import.encoding.{key}"),
                partial(job.answer, encoding=name),
                name == job.answers.encoding,
                words.typed(sample(job.data, name)),
            )
            for key, name in ENCODINGS.items()
        ]
        return [*items, Item(words("import.encoding.other"), ask_for_name)]

    def _ask_game(self) -> None:
        ui, words, job = self.ui, self.ui.words, self.job
        items = []
        if job.answers.game and (job.reading.format is Format.BG_STATS or self._has(Role.GAME)):
            items.append(Item(words("import.as-in-file"), partial(job.answer, game=None, options={})))
        if job.reading.format is Format.BG_STATS:
            here = list(dict.fromkeys(record.game.rules for record in job.reading.records))
            items += [Item(words.game(one), partial(job.choose_rules, one), bool(job.answers.game)) for one in here]
            others = job.reading.other_games[:MOST_OTHER_GAMES]
            items += [Item(words.typed(name), partial(job.answer, game=name, options={})) for name in others]
            note = words("import.one-game")
        else:
            current = Offer.of(job.rules) if job.rules and job.answers.game else None
            items += game_items(ui, current, self._choose, self._choose)
            note = words("import.game-column") if self._has(Role.GAME) else ""
        show_menu(ui, words("history.by-ruleset"), items, note)

    async def _choose(self, offer: Offer) -> None:
        """By the rules that this table last played it by."""
        if offer.title and offer.ruleset.needs_title and (known := known_game(offer.title)):
            offer = Offer(known)
        await self.job.choose_rules(Lineup.last(self.ui.store, offer).rules)

    def _ask_rules(self) -> None:
        async def choose(option: Option, value: Value) -> None:
            assert rules
            await self.job.choose_rules(type(rules)({**rules.settings, option.name: value}))
            if ui.navigation.route == "/import":
                self._ask_rules()

        ui, rules = self.ui, self.job.rules
        if rules:
            show_rules(ui, rules, choose)
