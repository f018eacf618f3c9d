"""Looking words up in a gettext catalogue. A screen or a command holds its own `Words`."""

from collections.abc import Iterable
from functools import cached_property
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

import polib

from scorekeeper.core.refusal import Refusal

LOCALES = Path(__file__).parent / "locales"
MINUS = "−"
DASH = "—"


class Words:
    def __init__(self, language: str) -> None:
        self.language = language

    @cached_property
    def _catalogue(self) -> GNUTranslations:
        merged = polib.pofile(str(LOCALES / f"{self.language}.po"))
        for part in LOCALES.glob(f"{self.language}.*.po"):  # TEMPORARY
            merged.extend(polib.pofile(str(part)))
        return GNUTranslations(BytesIO(merged.to_binary()))

    def __call__(self, key: str, /, **facts: object) -> str:
        """The message with its facts filled in. A fact named `count` picks the plural form."""
        template = self._template(key, facts.get("count"))
        if template is None:
            raise KeyError(key)
        return template.format_map({name: self._fact(name, value) for name, value in facts.items()})

    def has(self, key: str) -> bool:
        return self._template(key, None) is not None

    def refusal(self, refusal: Refusal) -> str:
        """The cause and the remedy, and the nearest right word if there is one."""
        message = self(f"refusal.{refusal.code}", **refusal.facts)
        hint = refusal.facts.get("hint")
        return self("refusal.with-hint", message=message, hint=hint) if hint else message

    def dotted(self, parts: Iterable[str]) -> str:
        """Short facts on one line."""
        return self("word.dot").join(part for part in parts if part)

    def number(self, number: int) -> str:
        return str(number).replace("-", MINUS)

    def signed(self, number: int) -> str:
        return f"+{number}" if number > 0 else self.number(number)

    def cell(self, points: int, signed: bool = False) -> str:
        """A score as a sheet shows it: zero is a dash."""
        if not points:
            return DASH
        return self.signed(points) if signed else self.number(points)

    def _template(self, key: str, count: object) -> str | None:
        template = self._catalogue.ngettext(key, key, count) if isinstance(count, int) else key
        if template == key:
            template = self._catalogue.gettext(key)
        return None if template == key else template

    def _fact(self, name: str, value: object) -> str:
        if name in ("row", "game"):
            return self(f"{name}.{value}")
        if isinstance(value, bool):
            return self("word.yes" if value else "word.no")
        if isinstance(value, int):
            return self.number(value)
        if name == "names" and isinstance(value, tuple | list) and len(value) > 1:
            return self("word.and", first=value[:-1], last=value[-1])
        if name in ("kept", "thrown"):
            return " ".join(str(value))
        if isinstance(value, tuple | list):
            return self("word.comma").join(self._fact("", item) for item in value)
        return str(value)


ENGLISH = Words("en")
