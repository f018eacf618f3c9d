"""The offline app's entry point: opens the browser's games, starts the screens, and passes them the page's messages."""

import asyncio
import gc
import re
import sys
from functools import partial
from pathlib import Path

import flet as ft

from scorekeeper.app.session import session_starter
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.solver import FOLDER as TABLES
from scorekeeper.hosts.offline.early_dice import EarlyDice
from scorekeeper.hosts.offline.first_picture import PictureKeeper
from scorekeeper.hosts.offline.host import CoachDownloads, Host
from scorekeeper.hosts.offline.warming import warm_up
from scorekeeper.live.tables import Tables
from scorekeeper.store.database.browser import BrowserStore
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.device import Device, Edges

_listeners: set[asyncio.Task[None]] = set()  # The event loop holds its tasks only weakly.


async def start(host: Host) -> None:
    gc.freeze()  # The modules stay for good, and searching them for garbage would hold up a tap.
    device = Device(
        install=partial(host.tell, "install"),
        fetch_table=partial(_fetch_table, host),
        fetch_excel=partial(_fetch_library, host, "excel", Refusal("no-excel")),
        fetch_segno=partial(_fetch_library, host, "segno", Refusal("no-segno")),
        site=re.split("[?#]", host.address)[0].removesuffix("index.html"),
    )
    pictures, dice = PictureKeeper(host), EarlyDice()
    try:
        store = BrowserStore(Path(await host.load()), pictures.save)
        tables = Tables(store)
    except Refusal as refusal:
        host.tell("refused", refusal.code)
        return
    downloads = CoachDownloads(host, tables)
    _listeners.add(asyncio.create_task(_listen(host, store, device, dice)))

    def on_screen(ui: Ui, screen: Screen) -> None:
        dice.ui = ui
        pictures.follow(ui, screen)
        downloads.follow(screen)

    show, held = session_starter(store, device, tables, on_screen), [warm_up(tables, host.address)]

    async def main(page: ft.Page) -> None:
        try:
            await show(page)
        finally:
            held.clear()
            host.tell("started")

    ft.run(main)


async def _fetch_table(host: Host, name: str) -> None:
    path = TABLES / name
    if not path.exists():
        TABLES.mkdir(parents=True, exist_ok=True)
        if not await host.fetch(f"tables/{name}", str(path)):
            host.tell("want", f"tables/{name}")
            raise Refusal("no-table")


async def _fetch_library(host: Host, name: str, if_missing: Refusal) -> None:
    """Makes importable a library that was left out of the first download."""
    archive = Path(f"/{name}.zip")
    if str(archive) not in sys.path:
        pack = archive.with_suffix(".pack")
        if not await host.fetch(f"tables/{pack.name}", str(pack)):
            raise if_missing
        import gzip  # imported late, to keep it out of start-up

        archive.write_bytes(gzip.decompress(pack.read_bytes()))
        sys.path.append(str(archive))


async def _listen(host: Host, store: BrowserStore, device: Device, dice: EarlyDice) -> None:
    while True:
        news, _, detail = (await host.hear()).partition(" ")
        match news:
            case "dice":
                try:
                    await dice.take(detail)
                finally:
                    host.tell("dice-taken")
            case "painted":
                try:
                    store.check()
                except Refusal as refusal:
                    host.tell("refused", refusal.code)
            case "may-clear" | "will-keep" as promise:
                device.may_clear_games = promise == "may-clear"
                device.changed()
            case "install" if detail != device.way_to_install:
                device.way_to_install = detail
                device.changed()
            case "edges" if (edges := Edges(*map(float, detail.split()))) != device.edges:
                device.edges = edges
                device.changed()
            case "update-ready":
                device.apply_update = partial(host.tell, "update")
                device.changed()
