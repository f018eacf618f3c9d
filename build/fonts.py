"""Remake the bundled fonts, their manifest and coverage: `python build/fonts.py`. Needs npm and the `assets` extra."""

from typefaces.files import FONTS, write_coverage, write_manifest
from typefaces.subsets import FAMILIES, cut, cut_animals, write_emoji
from typefaces.symbols import SYMBOL_STROKES, draw_symbols


def main() -> None:
    FONTS.mkdir(parents=True, exist_ok=True)
    for family in FAMILIES:
        cut(family)
    for weight in SYMBOL_STROKES:
        draw_symbols(weight)
    write_emoji()
    cut_animals()
    write_coverage([*(family.name for family in FAMILIES), "Symbols"])
    drawn = {"Symbols": list(SYMBOL_STROKES), "Dice": [400], "Animals": [400]}
    write_manifest({family.name: list(family.files) for family in FAMILIES} | drawn)


if __name__ == "__main__":
    main()
