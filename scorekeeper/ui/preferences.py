"""What belongs to one phone and not to the history: its language, and whether it ticks."""

import asyncio
from dataclasses import dataclass

import flet as ft

from scorekeeper.text.words import LANGUAGES, Words, best_language, words_for
from scorekeeper.ui.shell import PATIENT_SECONDS, best_effort

_LANGUAGE, _HAPTICS = "scorekeeper.language", "scorekeeper.haptics"


@dataclass
class Preferences:
    language: str | None = None
    """None follows the device."""
    haptics: bool = True
    device_locales: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self._kept = ft.SharedPreferences()

    @property
    def words(self) -> Words:
        return words_for(self.language or best_language(self.device_locales))

    async def load(self, page: ft.Page) -> None:
        # A slow phone is busy starting, and must not end up in English for that.
        language, haptics, locales = await asyncio.gather(
            best_effort(self._kept.get(_LANGUAGE), PATIENT_SECONDS),
            best_effort(self._kept.get(_HAPTICS), PATIENT_SECONDS),
            best_effort(_locales(page), PATIENT_SECONDS),
        )
        self.language = language if isinstance(language, str) and language in LANGUAGES else None
        self.haptics, self.device_locales = haptics is not False, locales or ()

    async def save(self) -> None:
        await best_effort(self._kept.set(_LANGUAGE, self.language or ""))
        await best_effort(self._kept.set(_HAPTICS, self.haptics))


async def _locales(page: ft.Page) -> tuple[str, ...]:
    # Not get_device_info(), which fails on a browser that leaves out any one of its other fields.
    info = await page._invoke_method("get_device_info")
    locales = info.get("locales") if isinstance(info, dict) else None
    return tuple(str(locale.get("language_code")) for locale in locales or () if isinstance(locale, dict))
