"""The gettext catalogues in `locales`: one file a language, as source or compiled.

To add a language, copy `en.po` to `CODE.po`, set its `Plural-Forms`, translate it, and run `pytest tests/language`.

- The `language.*` entries give its name, direction, digits, calendar and first weekday (1 is Monday).
- `notation.months` stay Gregorian, and `row.GAME.NAME` renames a row in one game.
- Keep each `{field}`, copy `rules.GAME` unchanged, and keep the words on keys short.
- No typed word may mean something else in another language. Names are never declined.
- Latin text in a right-to-left line goes between U+2066 and U+2069. A new script also needs a font.
"""

from collections.abc import Iterator
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from scorekeeper.core.registry import RULESETS

LOCALES = Path(__file__).parent / "locales"
FALLBACK = "en"

_CODES = {path.stem for path in LOCALES.glob("*.[pm]o")}
LANGUAGES = (FALLBACK, *sorted(_CODES - {FALLBACK}))


def catalogues(language: str) -> Iterator[GNUTranslations]:
    """A language's catalogues: the app's own, and then those that registered families bring."""
    yield catalogue(language)
    for ruleset in tuple(RULESETS.loaded.values()):  # no built-in family has any
        if ruleset.family.locales:
            yield catalogue(language, ruleset.family.locales)


@cache
def catalogue(language: str, folder: Path | None = None) -> GNUTranslations:
    """A language's catalogue in this folder, or the app's own. An entry that it lacks is given in English."""
    stem = (folder or LOCALES) / language
    if language != FALLBACK and not any(stem.with_suffix(suffix).exists() for suffix in (".mo", ".po")):
        return catalogue(FALLBACK, folder)
    messages = GNUTranslations(BytesIO(_compiled(stem)))
    if language != FALLBACK:
        messages.add_fallback(catalogue(FALLBACK, folder) if folder else catalogue(FALLBACK))
    return messages


def _compiled(stem: Path) -> bytes:
    if (ready := stem.with_suffix(".mo")).exists():
        return ready.read_bytes()
    import polib  # Late: the offline app has compiled catalogues, and no polib.

    return polib.pofile(str(stem.with_suffix(".po"))).to_binary()
