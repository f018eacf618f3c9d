"""The gettext catalogues in `locales`: one file a language, as source or compiled."""

from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

LOCALES = Path(__file__).parent / "locales"
FALLBACK = "en"

_CODES = {path.stem for path in LOCALES.glob("*.[pm]o")}
LANGUAGES = (FALLBACK, *sorted(_CODES - {FALLBACK}))


@cache
def catalogue(language: str) -> GNUTranslations:
    """An entry that the language lacks is given in English."""
    messages = GNUTranslations(BytesIO(_compiled(language)))
    if language != FALLBACK:
        messages.add_fallback(catalogue(FALLBACK))
    return messages


def _compiled(language: str) -> bytes:
    if (ready := LOCALES / f"{language}.mo").exists():
        return ready.read_bytes()
    import polib  # Late: the offline app has compiled catalogues, and no polib.

    return polib.pofile(str(LOCALES / f"{language}.po")).to_binary()
