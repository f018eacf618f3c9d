"""The `scorekeeper` command: on its own it serves the app."""

from contextlib import closing
from pathlib import Path

import click

from scorekeeper.core.refusal import Refusal
from scorekeeper.paths import default_database
from scorekeeper.store.database import Store
from scorekeeper.text.words import ENGLISH


@click.group(invoke_without_command=True, help=ENGLISH("help.main"))
@click.option("--port", type=int, metavar="N", help=ENGLISH("help.port"))
@click.option("--no-browser", is_flag=True, help=ENGLISH("help.no-browser"))
@click.option("--lan", is_flag=True, help=ENGLISH("help.lan"))
@click.option("--reset-secret", is_flag=True, help=ENGLISH("help.reset-secret"))
@click.option("--db", type=Path, envvar="SCOREKEEPER_DB", metavar="PATH", help=ENGLISH("help.db"))
def main(port: int | None, no_browser: bool, lan: bool, reset_secret: bool, db: Path | None) -> None:
    path = db or default_database()
    try:
        with closing(Store(path)) as store:
            # Imported late: Flet is slow to load, and no other command needs it.
            from scorekeeper.server.serve import serve
            from scorekeeper.ui.app import session_starter

            serve(
                session_starter(store),
                data_dir=path.parent,
                port=port,
                lan=lan,
                open_browser=not no_browser,
                reset_secret=reset_secret,
                words=ENGLISH,
            )
    except Refusal as refusal:
        click.echo(ENGLISH.refusal(refusal), err=True)
        raise SystemExit(1) from None
