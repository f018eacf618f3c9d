"""The arguments and options that several commands share."""

import os
import sys
from functools import partial
from pathlib import Path

import click

from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.decoding import MOST_BYTES, check_encoding
from scorekeeper.notation.refusals import LineRefusal
from scorekeeper.paths import default_database
from scorekeeper.text.words import ENGLISH

STANDARD_INPUT = "-"


def _checked_encoding(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    if name is not None:
        try:
            check_encoding(name)
        except Refusal as refusal:
            raise click.BadParameter(ENGLISH.refusal(refusal)) from None
    return name


def _remember_database(context: click.Context, parameter: click.Parameter, path: str | None) -> None:
    # Shared by the group and its command, so that --db may stand before or after the command's name.
    if path:
        context.meta[__name__] = Path(path)


file_argument = click.argument("file")
encoding_option = click.option("--encoding", metavar="NAME", callback=_checked_encoding, help=ENGLISH("help.encoding"))
json_option = click.option("--json", "as_json", is_flag=True, help=ENGLISH("help.json"))
db_option = partial(
    click.option, "--db", metavar="PATH", expose_value=False, callback=_remember_database, help=ENGLISH("help.db")
)
help_option = click.help_option("-h", "--help", help=ENGLISH("help.help"))


def database() -> Path:
    chosen = click.get_current_context().meta.get(__name__) or os.environ.get("SCOREKEEPER_DB")
    return Path(chosen or default_database())


def file_bytes(file: str) -> bytes:
    """Reads just past the limit, so that an endless stream is refused too."""
    try:
        if file == STANDARD_INPUT:
            return sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""
        with Path(file).open("rb") as stream:
            return stream.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise LineRefusal(1, Refusal("no-file")) from None
    except OSError as error:
        raise LineRefusal(1, Refusal("unreadable-file", cause=error.strerror)) from None
