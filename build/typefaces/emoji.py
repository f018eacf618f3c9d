"""The emoji font. It lies apart from the others, since a phone fetches it only once it has an emoji to show."""

import io

from fontTools.ttLib import TTFont

from typefaces.files import COVERAGE, ROOT, write_spans
from typefaces.subsets import fetch

PACKAGE, MEMBER = "@fontsource/noto-color-emoji@5.3.2", "files/noto-color-emoji-emoji-400-normal.woff2"
FOLDER = ROOT / "assets/web/emoji"


def write_emoji() -> None:
    files = fetch(PACKAGE, ["LICENSE", MEMBER])
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / "NotoColorEmoji-OFL.txt").write_bytes(files["LICENSE"])
    font = TTFont(io.BytesIO(files[MEMBER]), recalcTimestamp=False, recalcBBoxes=False)
    del font["SVG "]  # a second copy of every picture, which Flutter doesn't use
    font.save(FOLDER / "NotoColorEmoji.woff2")
    write_spans(COVERAGE.with_name("emoji.txt"), {code for code in font.getBestCmap() if code > 0x7F})
