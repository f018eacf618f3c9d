"""The command that ranks the players."""

from dataclasses import asdict

import click

from scorekeeper.api.stored import league_in
from scorekeeper.cli.parameters import database, db_option, help_option
from scorekeeper.cli.terminal import RULE, Row, isolated, say, say_json, table, warn
from scorekeeper.features.statistics.standings import League, Ranking, figure_heads, figures, footnotes
from scorekeeper.language.words import ENGLISH

ONLY_FOR_ONE_GAME = ("scored", "total", "average", "best")


@click.command(help=ENGLISH("help.standings"))
@click.option(
    "--by", type=click.Choice(Ranking, case_sensitive=False), default=Ranking.WINS, help=ENGLISH("help.standings.by")
)
@click.option("--game", metavar="NAME", help=ENGLISH("help.standings.game"))
@click.option("--from", "since", metavar="DATE", help=ENGLISH("help.standings.from"))
@click.option("--to", "until", metavar="DATE", help=ENGLISH("help.standings.to"))
@click.option("--json", "as_json", is_flag=True, help=ENGLISH("help.standings.json"))
@db_option()
@help_option
def standings(by: Ranking, game: str | None, since: str | None, until: str | None, as_json: bool) -> None:
    league = league_in(database(), by, game, since, until)
    if as_json:
        left_out = ONLY_FOR_ONE_GAME if game is None else ()
        for one in league.ranked if league else []:
            say_json({field: value for field, value in asdict(one).items() if field not in left_out})
    elif league and league.ranked:
        say("\n".join([*_table(league), *footnotes(ENGLISH, league)]))
    else:
        warn(ENGLISH("cli.no-games"))


def _table(league: League) -> list[str]:
    heads = figure_heads(ENGLISH, league)
    rows: list[Row] = [[ENGLISH("cli.place"), ENGLISH("cli.player"), *heads], RULE]
    rows += [[str(one.place), isolated(one.player), *figures(ENGLISH, league, one)] for one in league.ranked]
    return table(rows, "><" + ">" * len(heads))
