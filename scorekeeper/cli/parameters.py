"""The arguments and options that several commands share."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

import click

from scorekeeper.api.stored import database_path
from scorekeeper.core.refusal import LineRefusal, Refusal
from scorekeeper.language.words import ENGLISH
from scorekeeper.notation.decoding import MEGABYTE, MOST_BYTES, PIECE, check_encoding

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
    return database_path(click.get_current_context().meta.get(__name__))


@contextmanager
def opened(file: str) -> Iterator[IO[bytes]]:
    """Opens a file, or standard input for "-", as a stream that can be read twice.

    Raises a `LineRefusal` if it can't.
    """
    with ExitStack() as files:
        try:
            stream: IO[bytes]
            if file == STANDARD_INPUT:
                stream = sys.stdin.buffer if sys.stdin else BytesIO()
            else:
                stream = files.enter_context(Path(file).open("rb"))
            if file == STANDARD_INPUT or not Path(file).is_file():
                stream = _spooled(stream, files.enter_context(SpooledTemporaryFile(MEGABYTE)))
        except FileNotFoundError:
            raise LineRefusal(1, Refusal("no-file")) from None
        except OSError as error:
            raise LineRefusal(1, Refusal("unreadable-file", cause=error.strerror)) from None
        yield stream


def _spooled(pipe: IO[bytes], spool: IO[bytes]) -> IO[bytes]:
    """Copies a pipe into `spool`, and returns that.

    It stops just past the size limit, so an endless pipe is refused.
    """
    while spool.tell() <= MOST_BYTES and (data := pipe.read(PIECE)):
        spool.write(data)
    return spool
