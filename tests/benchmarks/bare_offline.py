"""A one-button page, built into a site by the app's own recipe."""

import flet as ft


async def start(host):
    async def main(page):
        def count():
            label.data += 1
            label.value = f"Taps: {label.data}"
            page.update()

        label = ft.Text("Taps: 0", data=0)
        page.add(label, ft.Button("Count", on_click=count))
        host.tell("started")

    ft.run(main)
