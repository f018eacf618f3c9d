"""Downloads the fonts for text and emoji, and cuts them down to the scripts that the app shows."""

import io
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from scorekeeper.family.screen.palette import ANIMALS, PIG
from typefaces.files import COVERAGE, FONTS, ROOT, save, write_spans


@dataclass(frozen=True)
class Family:
    name: str
    package: str
    licence: str
    files: dict[int, str]
    unicodes: str


FAMILIES = (
    Family(
        name="Nunito",
        package="@expo-google-fonts/nunito@0.4.2",
        licence="LICENSE_FONT",
        # Regular is really SemiBold, and bold ExtraBold, so that text reads at arm's length in a dim room.
        files={400: "600SemiBold/Nunito_600SemiBold.ttf", 700: "800ExtraBold/Nunito_800ExtraBold.ttf"},
        # Latin with its extensions and accents, Cyrillic, punctuation, № and the minus sign.
        unicodes="20-7E,A0-24F,2BB-2BC,300-328,400-4FF,1E00-1EFF,2009-2027,2030,2039-203A,2116,2212",
    ),
    Family(
        name="Vazirmatn",
        package="vazirmatn@33.0.3",
        licence="OFL.txt",
        files={400: "fonts/ttf/Vazirmatn-Regular.ttf", 700: "fonts/ttf/Vazirmatn-Bold.ttf"},
        # Only ever a fallback, so Nunito supplies the Latin letters.
        unicodes="20,A0,AB,BB,600-6FF,200C-200F",
    ),
)
EMOJI_PACKAGE, EMOJI_FILE = "@fontsource/noto-color-emoji@5.3.2", "files/noto-color-emoji-emoji-400-normal.woff2"
EMOJI_FOLDER = ROOT / "assets/web/emoji"


def fetch(package: str, members: list[str]) -> dict[str, bytes]:
    """Downloads an npm package, and returns the contents of the named files by their path in it."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            files = {member: archive.extractfile(f"package/{member}") for member in members}
            return {member: file.read() for member, file in files.items() if file}


def cut(family: Family) -> None:
    """Downloads a font family, and writes its licence and its fonts, trimmed to the characters that the app shows."""
    files = fetch(family.package, [family.licence, *family.files.values()])
    (FONTS / f"{family.name}-OFL.txt").write_bytes(files[family.licence])
    for weight, member in family.files.items():
        font = TTFont(io.BytesIO(files[member]))
        # notdef_outline makes a character that no font has show as a box instead of a blank.
        subsetter = subset.Subsetter(subset.Options(layout_features=["*"], hinting=False, notdef_outline=True))
        subsetter.populate(unicodes=subset.parse_unicodes(family.unicodes))
        subsetter.subset(font)
        font["OS/2"].usWeightClass = weight
        save(font, family.name, weight)


def write_emoji() -> None:
    """Downloads the emoji font, and writes it apart from the others, since a phone fetches it only when needed."""
    files = fetch(EMOJI_PACKAGE, ["LICENSE", EMOJI_FILE])
    EMOJI_FOLDER.mkdir(exist_ok=True)
    (EMOJI_FOLDER / "NotoColorEmoji-OFL.txt").write_bytes(files["LICENSE"])
    font = TTFont(io.BytesIO(files[EMOJI_FILE]), recalcTimestamp=False, recalcBBoxes=False)
    del font["SVG "]  # a second copy of every picture, which Flutter doesn't use
    font.save(EMOJI_FOLDER / "NotoColorEmoji.woff2")
    write_spans(COVERAGE.with_name("emoji.txt"), {code for code in font.getBestCmap() if code > 0x7F})


def cut_animals() -> None:
    """Writes the few emoji that every phone shows as a font of their own, under the emoji font's licence."""
    (FONTS / "Animals-OFL.txt").write_bytes((EMOJI_FOLDER / "NotoColorEmoji-OFL.txt").read_bytes())
    font = TTFont(EMOJI_FOLDER / "NotoColorEmoji.woff2")
    subsetter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
    subsetter.populate(text="".join([*ANIMALS, PIG]))
    subsetter.subset(font)
    save(font, "Animals", 400)
