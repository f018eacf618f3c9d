"""The real server round a one-button page, on a made-up network. Takes the `scorekeeper` command's options."""

from pathlib import Path

import click
import flet as ft

from scorekeeper.hosts.server.serve import serve
from scorekeeper.language.words import ENGLISH
from tests.server.lan_app import stay_on_loopback


async def page_with_a_button(page: ft.Page) -> None:
    def count() -> None:
        label.data += 1
        label.value = f"Taps: {label.data}"
        page.update()

    label = ft.Text(f"At {page.route}", data=0)
    page.add(label, ft.Button("Count", on_click=count))


@click.command()
@click.option("--db", type=Path)
@click.option("--port", type=int)
@click.option("--lan", is_flag=True)
@click.option("--browser/--no-browser")
@click.option("--reset-secret", is_flag=True)
def main(db: Path, port: int, lan: bool, browser: bool, reset_secret: bool) -> None:
    stay_on_loopback()
    serve(
        page_with_a_button,
        data_dir=db.parent,
        port=port,
        lan=lan,
        open_browser=browser,
        reset_secret=reset_secret,
        words=ENGLISH,
    )


if __name__ == "__main__":
    main()
