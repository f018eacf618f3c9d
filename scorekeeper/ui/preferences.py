"""The settings stored on each phone, apart from the games: language, theme, text size, speech and so on."""

import asyncio
from dataclasses import dataclass

import flet as ft

from scorekeeper.language.dates import writes_day_first
from scorekeeper.language.words import LANGUAGES, Words, best_language, words_for
from scorekeeper.ui.flet_private.patching import locale_tags
from scorekeeper.ui.shell import PATIENT_SECONDS, best_effort

_LANGUAGE, _HAPTICS, _TEXT_SCALE = "scorekeeper.language", "scorekeeper.haptics", "scorekeeper.text-scale"
_THEME, _TEXT_SIZE = "scorekeeper.theme", "scorekeeper.text-size"
_KEYBOARD, _SPEAKS = "scorekeeper.keyboard", "scorekeeper.speaks"
_CAMERA, _READ_GAMES = "scorekeeper.camera", "scorekeeper.read-games"
THEMES = ("light", "dark")
TEXT_SIZES = (100, 120, 150)
TEXT_SCALES = (0.5, 4)


@dataclass
class Preferences:
    language: str | None = None
    """The code of the chosen language, or None to follow the device."""
    haptics: bool = True
    speaks: bool = False
    """Whether the phone says each turn's result aloud."""
    theme: str | None = None
    """The chosen theme, light or dark, or None to follow the device."""
    text_size: int = 100
    """The chosen text size, in per cent of the browser's own."""
    text_scale: float = 1.0
    """How much larger than normal text was when last measured, stored so that the first screen already fits."""
    has_keyboard: bool = False
    """Whether there seems to be a real keyboard: assets/web/shell.js found a mouse, or a key was pressed in a game."""
    has_camera: bool = False
    """Whether the browser can open a camera, as assets/web/shell.js found."""
    read_games: frozenset[str] = frozenset()
    """The names of the games in which each turn begins with the camera on."""
    device_locales: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self._kept = ft.SharedPreferences()

    @property
    def words(self) -> Words:
        return words_for(self.language or best_language(self.device_locales))

    @property
    def day_first(self) -> bool | None:
        """Whether 10/12 is in December on this phone. None if its region doesn't say."""
        return writes_day_first(self.device_locales)

    async def load(self, page: ft.Page) -> None:
        # A slow phone is busy starting, and must not end up in English for that.
        keys = (_LANGUAGE, _HAPTICS, _SPEAKS, _THEME, _TEXT_SIZE, _TEXT_SCALE, _KEYBOARD, _CAMERA, _READ_GAMES)
        stored = asyncio.gather(*(best_effort(self._kept.get(key), PATIENT_SECONDS) for key in keys))
        values, locales = await asyncio.gather(stored, best_effort(locale_tags(page), PATIENT_SECONDS))
        language, haptics, speaks, theme, size, scale, keyboard, camera, read_games = values
        self.language = language if isinstance(language, str) and language in LANGUAGES else None
        self.haptics, self.device_locales = haptics is not False, locales or ()
        self.theme = next((one for one in THEMES if one == theme), None)
        self.text_size = next((one for one in TEXT_SIZES if one == size), 100)
        self.has_keyboard, self.speaks = keyboard is True, speaks is True
        self.has_camera = camera is True
        self.read_games = frozenset(read_games.split() if isinstance(read_games, str) else ())
        self.take_text_scale(scale)

    def take_text_scale(self, scale: object) -> bool:
        """Sets `text_scale` to a measured value if that is valid and new, and returns whether it did."""
        least, most = TEXT_SCALES
        if not isinstance(scale, int | float) or not least <= scale <= most or scale == self.text_scale:
            return False
        self.text_scale = scale
        return True

    async def save(self) -> None:
        await best_effort(self._kept.set(_LANGUAGE, self.language or ""))
        await best_effort(self._kept.set(_HAPTICS, self.haptics))
        await best_effort(self._kept.set(_SPEAKS, self.speaks))
        await best_effort(self._kept.set(_THEME, self.theme or ""))
        await best_effort(self._kept.set(_TEXT_SIZE, self.text_size))
        await best_effort(self._kept.set(_TEXT_SCALE, self.text_scale))
        await best_effort(self._kept.set(_READ_GAMES, " ".join(sorted(self.read_games))))
