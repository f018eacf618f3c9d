"""The `scorekeeper` command. On its own it serves the app."""

import io
import sys
from contextlib import closing
from typing import Any

import click

from scorekeeper.api import Refused
from scorekeeper.cli.commands import REFUSED, advise, export, history, import_, score
from scorekeeper.cli.parameters import database, db_option, help_option
from scorekeeper.cli.standings import standings
from scorekeeper.cli.terminal import warn
from scorekeeper.core.refusal import Refusal
from scorekeeper.language.words import ENGLISH
from scorekeeper.paths import VERSION
from scorekeeper.store.database.connection import Store
from scorekeeper.store.database.copies import daily_copies


class _Commands(click.Group):
    """The group of commands, which ends any refusal by printing its message and exiting with status 1."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # Click prints the help, which may have signs that the terminal's encoding lacks.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            _complain(refusal)
        except Refused as refused:
            warn(refused.message)
        sys.exit(REFUSED)


@click.group(
    cls=_Commands,
    commands=[score, advise, import_, export, history, standings],
    invoke_without_command=True,
    help=ENGLISH("help.main"),
)
@click.option("--port", type=int, metavar="N", help=ENGLISH("help.port"))
@click.option("--no-browser", is_flag=True, help=ENGLISH("help.no-browser"))
@click.option("--lan", is_flag=True, help=ENGLISH("help.lan"))
@click.option("--reset-secret", is_flag=True, help=ENGLISH("help.reset-secret"))
@db_option()
@click.version_option(
    VERSION, package_name="scorekeeper", message="%(package)s %(version)s", help=ENGLISH("help.version")
)
@help_option
@click.pass_context
def main(context: click.Context, port: int | None, no_browser: bool, lan: bool, reset_secret: bool) -> None:
    if context.invoked_subcommand is None:
        _serve(port, lan=lan, open_browser=not no_browser, reset_secret=reset_secret)
    elif port is not None or no_browser or lan or reset_secret:
        raise click.UsageError(ENGLISH("cli.serving-options", command=context.invoked_subcommand))


def _complain(refusal: Refusal) -> None:
    warn(ENGLISH.refusal(refusal))


def _serve(port: int | None, *, lan: bool, open_browser: bool, reset_secret: bool) -> None:
    path = database()
    with closing(Store(path)) as store, daily_copies(path, _complain):
        if store.copy_failure:
            _complain(store.copy_failure)
        # Imported late: Flet is slow to load, and no other command needs it.
        from scorekeeper.app.session import session_starter
        from scorekeeper.hosts.server.serve import serve
        from scorekeeper.live.tables import Tables

        tables = Tables(store)
        serve(
            session_starter(store, tables=tables),
            invitations=tables.invitations,
            data_dir=path.parent,
            port=port,
            lan=lan,
            open_browser=open_browser,
            reset_secret=reset_secret,
            words=ENGLISH,
        )
