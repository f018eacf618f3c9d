"""Looking words up in a gettext catalogue. A screen or a command holds its own `Words`."""

import re
import string
from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import cache, cached_property
from typing import Any

from scorekeeper.core.names import is_own_row, plain_name
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import GameName
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.language import lettering
from scorekeeper.language.catalogues import FALLBACK, LANGUAGES, catalogues
from scorekeeper.language.direction import LEFT_TO_RIGHT, RIGHT_TO_LEFT, isolated, runs_against

__all__ = ["DASH", "ENGLISH", "LANGUAGES", "MINUS", "Medium", "Words", "best_language", "words_for"]

MINUS = "−"
DASH = "—"


class Medium(Enum):
    """Where the words are shown, which decides what is done to names and other typed text."""

    PLAIN = auto()  # a terminal or a file: nothing
    PAPER = auto()  # a picture or a printed page, in the system's fonts: isolated where directions mix
    SCREEN = auto()  # the app, in its own fonts: isolated, and with stand-ins for what those lack


class _Fact:
    """A value passed to a translated message, which is formatted only when the message's placeholder asks for it."""

    __slots__ = ("value", "words")

    def __init__(self, words: "Words", value: object) -> None:
        self.words, self.value = words, value

    def __format__(self, kind: str) -> str:
        return self.words.filled_in(self.value, kind)


class Words:
    """One language's messages, for one medium: `words("key.face", face=3)` is "Face 3".

    A number or a list is written as the language writes it. Any other kind of fact is named in the message:
    `{row:row}`, `{game:game}`, `{name:player}`, `{names:players}`, `{kept:faces}`, or `{port:typed}`, left as it is.
    """

    def __init__(self, language: str, medium: Medium = Medium.PLAIN, sheet: str = "") -> None:
        self.language = language
        self.medium = medium
        self._sheet = sheet
        self._about: dict[str, Words] = {}
        self.has_emoji = False
        """Whether the screen has loaded the emoji font."""
        self._met_emoji: Callable[[], None] | None = None

    @classmethod
    def on_screen(cls, language: str, has_emoji: bool, met_emoji: Callable[[], None]) -> "Words":
        """The words for one phone's screens. `met_emoji` is called whenever an emoji gets a stand-in."""
        words = cls(language, Medium.SCREEN)
        words.has_emoji, words._met_emoji = has_emoji, met_emoji
        return words

    def __eq__(self, other: object) -> bool:
        """Whether both objects give the same text for every message, so that phones can share cached results."""
        return isinstance(other, Words) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @property
    def _identity(self) -> tuple[str, Medium, bool, str]:
        return self.language, self.medium, self.has_emoji, self._sheet

    def __call__(self, key: str, /, **facts: object) -> str:
        """Returns the translated message with its placeholders filled in.

        A value named `count` picks the plural form.
        """
        template = self._template(key, facts.get("count"))
        if template is None:
            raise KeyError(key)
        return template.format_map({name: _Fact(self, value) for name, value in facts.items()})

    @cached_property
    def rtl(self) -> bool:
        return self("language.direction") == "rtl"

    @cached_property
    def on_paper(self) -> "Words":
        """Returns the same language's `Words` for a picture or a printout, where players' names are left as typed."""
        return Words(self.language, Medium.PAPER, self._sheet)

    def about(self, ruleset: str) -> "Words":
        """Returns `Words` that label a score sheet's rows as this ruleset does.

        The message `row.GAME.NAME` is preferred to `row.NAME`.
        """
        if ruleset == self._sheet:
            return self
        if ruleset not in self._about:
            words = self._about[ruleset] = type(self)(self.language, self.medium, ruleset)
            words.has_emoji, words._met_emoji = self.has_emoji, self._met_emoji
        return self._about[ruleset]

    def has(self, key: str) -> bool:
        return self._template(key, None) is not None

    def refusal(self, refusal: Refusal) -> str:
        """Returns the translated message of an error, with the nearest valid word if there is one.

        If the refusal has a fact `sheet`, that names the game whose row labels to use.
        """
        words = self.about(str(refusal.facts.get("sheet", self._sheet)))
        message = words(f"refusal.{refusal.code}", **refusal.facts)
        hint = refusal.facts.get("hint")
        return self("refusal.with-hint", message=message, hint=hint) if hint else message

    def name(self, name: str) -> str:
        """Returns a player's name for display, made safe so that it can't reorder a line of this language."""
        if self.medium is not Medium.SCREEN:
            return self.typed(name)
        self._notice_emoji(name)
        return self.typed(lettering.legible_name(name, self.has_emoji))

    def game(self, game: GameName | Ruleset[Any]) -> str:
        """Returns a game's display name, which is its title if the players gave it one."""
        named = game if isinstance(game, GameName) else GameName.of(game)
        return self.typed(named.title) if named.title else self(f"game.{named.name}")

    def row(self, row: str) -> str:
        """Returns the label of a score sheet's row. A row that the players made up is shown as they typed it."""
        if is_own_row(row):
            return self.typed(plain_name(row))
        return self._template(f"row.{self._sheet}.{row}", None) or self(f"row.{row}")

    def initial(self, name: str) -> str:
        """A letter or two for a player's avatar."""
        return lettering.initial(name, self.has_emoji) if self.medium is Medium.SCREEN else name[:1].upper()

    def typed(self, text: str) -> str:
        """Returns a user's text other than a name, such as a note, made safe to display in a line of this language."""
        text = self._legible(text)
        return isolated(text) if self._would_reorder(text) else text

    def dotted(self, parts: Iterable[str]) -> str:
        """Joins short phrases into one line, with a dot between them."""
        direction = RIGHT_TO_LEFT if self.rtl else LEFT_TO_RIGHT
        shown = (self._legible(part) for part in parts if part)
        return self("word.dot").join(isolated(part, direction) if self._would_reorder(part) else part for part in shown)

    def digits(self, figures: str) -> str:
        """The app's own figures, such as "09", in this language's digits."""
        return figures.translate(self._digits)

    def number(self, number: int) -> str:
        return self.with_sign(True, self.digits(str(-number))) if number < 0 else self.digits(str(number))

    def signed(self, number: int) -> str:
        return self.with_sign(False, self.digits(str(number))) if number > 0 else self.number(number)

    def with_sign(self, negative: bool, figure: str) -> str:
        figure = (MINUS if negative else "+") + figure
        return isolated(figure, LEFT_TO_RIGHT) if self.rtl else figure

    def cell(self, points: int, signed: bool = False) -> str:
        """A score as a sheet shows it: zero is a dash."""
        if not points:
            return DASH
        return self.signed(points) if signed else self.number(points)

    @cached_property
    def _digits(self) -> dict[int, int]:
        return str.maketrans(string.digits, self("language.digits"))

    def _legible(self, text: str) -> str:
        if self.medium is not Medium.SCREEN or text.isascii():
            return text
        self._notice_emoji(text)
        return lettering.legible(text, self.has_emoji)

    def _notice_emoji(self, text: str) -> None:
        if self._met_emoji and not self.has_emoji and lettering.needs_emoji(text):
            self._met_emoji()

    def _would_reorder(self, text: str) -> bool:
        return self.medium is not Medium.PLAIN and runs_against(text, self.rtl)

    def _template(self, key: str, count: object) -> str | None:
        for messages in catalogues(self.language):
            template = messages.ngettext(key, key, count) if isinstance(count, int) else key
            if template != key or (template := messages.gettext(key)) != key:
                return template
        return None

    def filled_in(self, value: object, kind: str = "") -> str:
        """Formats a value for a message's placeholder.

        `kind` is what follows the colon in a placeholder such as `{mover:player}`.
        """
        if isinstance(value, Ruleset):
            return self.game(value)
        match kind:
            case "player":
                return self.name(str(value))
            case "players" if isinstance(value, tuple | list):
                return self._listed([self.name(str(name)) for name in value], with_and=True)
            case "players":
                return self.name(str(value))
            case "row":
                return self.row(str(value))
            case "game":
                return self(f"game.{value}")
            case "faces" if isinstance(value, str):
                return self.digits(" ".join(value))
            case "typed":
                return self.typed(str(value))
        if isinstance(value, bool):
            return self("word.yes" if value else "word.no")
        if isinstance(value, int):
            return self.number(value)
        if isinstance(value, tuple | list):
            return self._listed([self.filled_in(item) for item in value], with_and=False)
        return self.typed(str(value))

    def _listed(self, items: list[str], with_and: bool) -> str:
        comma = self("word.comma")
        if with_and and len(items) > 1:
            return self("word.and", first=comma.join(items[:-1]), last=items[-1])
        return comma.join(items)


@cache
def words_for(code: str) -> Words:
    """The words for the app's screens. A language that the app doesn't have gives English."""
    return Words(code, Medium.SCREEN) if code in LANGUAGES else words_for(FALLBACK)


def best_language(device_locales: Iterable[str]) -> str:
    """The first of a device's locales, such as `fa-IR` or `ru_RU.UTF-8`, that the app has; or else English."""
    codes = {code.lower(): code for code in LANGUAGES}
    for locale in device_locales:
        parts = re.split(r"[-_.@]", locale.strip().lower())
        for wanted in ("_".join(parts[:2]), parts[0]):
            if wanted in codes:
                return codes[wanted]
    return FALLBACK


# For the terminal and for files.
ENGLISH = Words(FALLBACK)
