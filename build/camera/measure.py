"""Measures the dice reader on labelled photographs, as read.py runs it. Needs the `test` extra.

Each FOLDER has a labels.json such as {"a.jpg": {"faces": [1, 3, 3, 5, 6]}}. Every picture is read three times: with the
right number of dice asked for, with one fewer, so that a die is spare, and with one more, so that one is missing.
"""

import json
from collections import Counter
from pathlib import Path

import click
from read import Photograph, read_faces
from tabulate import tabulate

COLUMNS = ("Offered", "Of those, right", "Offered with a spare die", "Offered with a die missing")


def measure(folder: Path, most_dice: int, every: int) -> dict[str, Counter[bool]]:
    """Returns, for each column, how many pictures it is true and false of."""
    labels = json.loads((folder / "labels.json").read_bytes())
    truths = {name: sorted(labels[name]["faces"]) for name in sorted(labels)[::every]}
    photographs = [
        Photograph(name, folder / name, asked)
        for name, truth in truths.items()
        for asked in (len(truth), len(truth) - 1, len(truth) + 1)
        if asked > 0 and 0 < len(truth) <= most_dice
    ]
    tallies = offered, right, with_spare, with_missing = [Counter[bool]() for _ in COLUMNS]
    for photograph, faces in zip(photographs, read_faces(photographs), strict=True):
        truth = truths[photograph.name]
        if photograph.dice != len(truth):
            (with_spare if photograph.dice < len(truth) else with_missing)[faces is not None] += 1
            continue
        offered[faces is not None] += 1
        if faces is not None:
            right[faces == truth] += 1
    return dict(zip(COLUMNS, tallies, strict=True))


@click.command(help=__doc__)
@click.argument("folders", metavar="FOLDER...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--most-dice", default=6, show_default=True, help="Leave out pictures with more dice than this.")
@click.option("--every", default=1, type=click.IntRange(1), metavar="N", help="Take only each Nth picture, by name.")
def main(folders: tuple[Path, ...], most_dice: int, every: int) -> None:
    if unlabelled := [folder for folder in folders if not (folder / "labels.json").is_file()]:
        raise click.ClickException(f"{unlabelled[0]} has no labels.json. Give the folder that holds it.")
    rows = [
        [folder.name, *(f"{tally[True]} of {tally.total()}" for tally in measure(folder, most_dice, every).values())]
        for folder in folders
    ]
    click.echo(tabulate(rows, ["Pictures", *COLUMNS], "github"))


if __name__ == "__main__":
    main()
