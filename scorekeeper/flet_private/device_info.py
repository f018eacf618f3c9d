"""Asking the device about itself, where Flet's public method fails."""

import flet as ft


async def language_codes(page: ft.Page) -> tuple[str, ...]:
    # Not get_device_info(), which fails on a browser that leaves out any one of its other fields.
    info = await page._invoke_method("get_device_info")
    locales = info.get("locales") if isinstance(info, dict) else None
    return tuple(str(locale.get("language_code")) for locale in locales or () if isinstance(locale, dict))
