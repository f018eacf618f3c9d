"""Asking the device about itself, where Flet's public method fails."""

import flet as ft


async def locale_tags(page: ft.Page) -> tuple[str, ...]:
    """Returns the device's locales, such as `en-GB` or `de`, the preferred one first."""
    # Not get_device_info(), which fails on a browser that leaves out any one of its other fields.
    info = await page._invoke_method("get_device_info")
    locales = info.get("locales") if isinstance(info, dict) else None
    return tuple(
        "-".join(str(locale[part]) for part in ("language_code", "country_code") if locale.get(part))
        for locale in locales or ()
        if isinstance(locale, dict)
    )
