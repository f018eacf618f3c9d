"""The import screen's questions: a card for one that is open, and rows that change earlier answers."""

import re
import unicodedata
from datetime import date
from functools import partial
from itertools import islice

import flet as ft

from scorekeeper.core.options import Option, Value
from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.features.importing.bg_stats import as_score_pad
from scorekeeper.features.importing.game_names import known_game
from scorekeeper.features.importing.known_results import ChangedGames
from scorekeeper.features.importing.reading import CellRefusal, Changed, Format, Question, Role, Rows, Shape
from scorekeeper.features.importing.report import at_cell, column_label, refusal_text, use_label
from scorekeeper.features.importing.views.job import ImportJob
from scorekeeper.features.importing.views.lists import choice_row
from scorekeeper.features.merging.wording import arrival_scores, arrival_title
from scorekeeper.features.setup.lineup import Lineup
from scorekeeper.features.setup.offers import Offer
from scorekeeper.features.setup.views.game_menus import game_items, show_rules
from scorekeeper.language.dates import day_facts
from scorekeeper.notation.decoding import PIECE, check_encoding
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import button, card, column, main_button, text, text_field
from scorekeeper.ui.widgets.dialogs import Item, ask, menu_row, show_menu

ENCODINGS = {
    "western": "windows-1252",
    "cyrillic": "windows-1251",
    "arabic": "windows-1256",
    "central": "windows-1250",
    "mac": "macintosh",
    "wide": "utf-16",
}
_FOREIGN_WORD = re.compile(r"[A-Za-z]{0,20}[^\0-\x7f](?:[A-Za-z]|[^\0-\x7f]){0,20}")
_LONGEST = 40
ORDERS = {None: "import.order.unsaid", True: "import.order.day", False: "import.order.month"}
YEAR_FIRST = "import.order.year"
MOST_OTHER_GAMES = 200
MOST_CHANGES_SHOWN = 3


def sample(data: bytes, encoding: str) -> str:
    """A few words of the file in this encoding, by which the user can tell whether it is the right one."""
    text = data[:PIECE].decode(encoding, "replace")
    words = dict.fromkeys(found[0] for found in islice(_FOREIGN_WORD.finditer(text), _LONGEST))
    # No font has a mark on the letter of another script, as the wrong encoding may put it.
    shown = (sign for sign in (" ".join(words) or text)[:_LONGEST] if not unicodedata.combining(sign))
    return "".join(sign if sign.isprintable() else " " for sign in shown)


class Questions:
    """Draws an import's questions, and passes the user's answers to the job."""

    def __init__(self, ui: Ui, job: ImportJob) -> None:
        self.ui, self.job = ui, job

    def asked(self, question: Question, cause: Refusal) -> ft.Control | None:
        """A card with the question and its answers. None if there are no likely answers to offer."""
        ui, words, job = self.ui, self.ui.words, self.job
        prompt = refusal_text(words, job.reading, cause)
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
            case Question.YEAR_FIRST:
                prompt, keys = words("import.ask.order", date=cause.facts["date"]), self._years(cause)
            case Question.ROWS:
                prompt, keys = words("import.ask.rows"), self._keys(self._kinds_of_row())
            case Question.COLUMNS:
                keys = self._keys(self._proposals(cause))
            case Question.ABSENT:
                assert isinstance(cause, CellRefusal)
                word = job.reading.unknown_words[0]
                prompt = at_cell(words, job.reading, cause, words("import.ask.absent", text=quoted(word)))
                absent = partial(job.answer, absent=(*job.answers.absent, word))
                keys = self._keys([Item(words("import.absent.yes"), absent), *self._skips()])
            case Question.SKIP_ROWS:
                keys = [text(words("backup.unchanged"), 15), *self._keys(self._skips())]
            case Question.CHANGED:
                assert isinstance(cause, ChangedGames)
                prompt = words("import.ask.changed", count=len(cause.pairs))
                keys = [*self._changes(cause), *self._keys(self._ways_to_change())]
        if not keys:
            return None
        box = card(ui, column([text(prompt, 17, bold=True), *keys]))
        box.bgcolor = ui.palette.gold_tint
        return box

    def rows(self) -> list[ft.Control]:
        """A card of the import's settings, such as the game and the order of dates, each of which a tap changes."""
        ui, words, answers, reading = self.ui, self.ui.words, self.job.answers, self.job.reading
        row, rules = partial(choice_row, ui), self.job.rules
        rows = []
        is_read = reading.shape or reading.records or reading.left_out or reading.other_games
        if (is_read or answers.game) and not self._is_open(Question.GAME):
            game = words.game(rules) if rules and answers.game else words("import.as-in-file")
            rows.append(row(words("history.by-ruleset"), game, self._ask_game))
        if rules and rules.known_options:
            changed = any(rules.options[option.name] != option.default for option in rules.known_options)
            kind = words("import.own-rules" if changed else "preset.standard")
            rows.append(row(words("setup.house-rules"), kind, self._ask_rules))
        if (
            self._has(Role.DATE)
            and reading.format is not Format.BG_STATS
            and not self._is_open(Question.DAY_FIRST, Question.YEAR_FIRST)
        ):
            orders = [
                Item(words(key), partial(self.job.answer, day_first=order, year_first=None))
                for order, key in ORDERS.items()
            ]
            orders.append(Item(words(YEAR_FIRST), partial(self.job.answer, day_first=None, year_first=True)))
            shown = words(YEAR_FIRST if answers.year_first else ORDERS[answers.day_first])
            marked = [item._replace(selected=item.label == shown) for item in orders]
            rows.append(self._menu_row("import.order", shown, marked))
        if answers.encoding and not self._is_open(Question.ENCODING):
            rows.append(self._menu_row("import.encoding", words.typed(answers.encoding), self._encodings()))
        # The layouts' names speak of games, which would contradict rows that are rounds.
        are_games = reading.rows in (None, Rows.GAMES) and not self._is_open(Question.ROWS)
        if (shape := reading.shape or answers.shape) and are_games and not self._is_open(Question.SHAPE):
            rows.append(self._menu_row("import.shape", words(f"table.shape.{shape}"), self._shapes()))
        if reading.rows:
            rows.append(self._menu_row("import.each-row", words(f"table.rows.{reading.rows}"), self._kinds_of_row()))
        if reading.other_sheets or reading.sheets[1:]:
            shown = words("word.comma").join(map(words.typed, reading.sheets))
            rows.append(self._menu_row("import.sheets", shown, self._sheets()))
        if answers.changed:
            rows.append(
                self._menu_row("import.changed", words(f"import.changed.{answers.changed}"), self._ways_to_change())
            )
        rows += self._to_take_back("import.absent", "absent", answers.absent)
        rows += self._to_take_back("import.skipped", "skip_rows", answers.skip_rows)
        return [card(ui, column(rows, 0), 0)] if rows else []

    def _to_take_back(self, key: str, answer: str, given: tuple[str, ...] | tuple[int, ...]) -> list[ft.Control]:
        """A settings row for a list that the user gave earlier, such as rows to skip, with a menu to remove any one
        item.
        """
        words = self.ui.words
        labels = {one: words.number(one) if isinstance(one, int) else words.typed(one) for one in given}
        items = [
            Item(
                words("import.take-back", text=label),
                partial(self.job.answer, **{answer: tuple(other for other in given if other != one)}),
            )
            for one, label in labels.items()
        ]
        return [self._menu_row(key, words("word.comma").join(labels.values()), items)] if given else []

    def _is_open(self, *questions: Question) -> bool:
        return any(question in self.job.reading.questions for question in questions)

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

    def _years(self, cause: Refusal) -> list[ft.Control]:
        words = self.ui.words
        day = words("date.day-and-year", **day_facts(words, date.fromisoformat(str(cause.facts["one"]))))
        first = Item(words(YEAR_FIRST), partial(self.job.answer, year_first=True), detail=day)
        return self._keys([first, Item(words("import.order.year-last"), partial(self.job.answer, year_first=False))])

    def _kinds_of_row(self) -> list[Item]:
        job = self.job
        return [
            Item(self.ui.words(f"table.rows.{one}"), partial(job.answer, rows=one), one is job.reading.rows)
            for one in Rows
        ]

    def _proposals(self, cause: Refusal) -> list[Item]:
        """Menu items that answer a question about columns: meanings for the one column in doubt, or else likely
        columns.
        """
        words, job, reading = self.ui.words, self.job, self.job.reading
        items = []
        for one in reading.proposals:
            use, take = use_label(words, reading, one.use), partial(job.take_for, one, one.use)
            if not isinstance(cause, CellRefusal):
                items.append(Item(column_label(words, reading, one), take, detail=use))
            elif one.spot == cause.spot:
                items.append(Item(words("import.leave-column") if one.use.role is Role.LEFT_OUT else use, take))
        return items

    def _skips(self) -> list[Item]:
        job = self.job
        key = "import.skip-play" if job.reading.format is Format.BG_STATS else "import.skip"
        return [
            Item(self.ui.words(key, number=row), partial(job.answer, skip_rows=(*job.answers.skip_rows, row)))
            for row in job.reading.skippable
        ]

    def _changes(self, cause: ChangedGames) -> list[ft.Control]:
        words, lines = self.ui.words, []
        for pair in cause.pairs[:MOST_CHANGES_SHOWN]:
            lines.append(words.dotted(arrival_title(words, pair[1].game.rules, pair[1].date or pair[0].date)))
            for key, record in zip(("import.changed.here", "import.changed.file"), pair, strict=True):
                state = record.game.state
                scores = arrival_scores(words, state.names, state.shown_totals, state.named_winners)
                lines.append(words("table.at", place=words(key), message=words.dotted(scores)))
        if cause.pairs[MOST_CHANGES_SHOWN:]:
            lines.append(words("fix.more", count=len(cause.pairs) - MOST_CHANGES_SHOWN))
        return [column([text(line, 15) for line in lines], 2)]

    def _ways_to_change(self) -> list[Item]:
        job = self.job
        return [
            Item(self.ui.words(f"import.changed.{one}"), partial(job.answer, changed=one), one is job.answers.changed)
            for one in Changed
        ]

    def _sheets(self) -> list[Item]:
        """The menu for reading one of a workbook's sheets alone, or adding it to those that are read."""
        words, job, read = self.ui.words, self.job, self.job.reading.sheets
        alone = partial(job.answer, columns={}, skip_rows=(), shape=None)
        items = [
            Item(words.typed(name), partial(alone, sheets=(name,)), read == (name,))
            for name in (*read, *job.reading.other_sheets)
        ]
        return items + [
            Item(words("import.sheets.too", title=name), partial(job.answer, sheets=(*read, name)))
            for name in job.reading.other_sheets
        ]

    def _shapes(self) -> list[Item]:
        job = self.job
        return [
            Item(
                self.ui.words(f"table.shape.{one}"),
                partial(job.answer, shape=one, columns={}),
                one is job.reading.shape,
            )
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
            items += [
                Item(words.typed(name), partial(job.answer, game=as_score_pad(name), options={})) for name in others
            ]
            note = words("import.one-game")
        else:
            current = Offer.of(job.rules) if job.rules and job.answers.game else None
            items += game_items(ui, current, self._choose, self._choose)
            note = words("import.game-column") if self._has(Role.GAME) else ""
        show_menu(ui, words("history.by-ruleset"), items, note)

    async def _choose(self, offer: Offer) -> None:
        """Sets which game the file's results are from, using the house rules that it was last played with."""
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
