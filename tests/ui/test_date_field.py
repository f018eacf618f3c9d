"""A typed date follows the phone's region, and the field says which day it took."""

import flet as ft
import pytest

from tests.ui.stand_in import StandIn


async def standings_from(tables, locale, typed):
    language, _, region = locale.partition("-")
    answers = {"get_device_info": {"locales": [{"language_code": language, "country_code": region or None}]}}
    phone = await StandIn.open(tables, "/standings?period=year", answers=answers)
    phone.screen.choosers._ask_for_dates()
    first, last = (control for control in phone.controls() if isinstance(control, ft.TextField))
    last.value = ""
    await phone.type(typed, "change")
    return phone, first


@pytest.mark.parametrize(
    ("locale", "typed", "shown", "day"),
    [
        ("en-US", "10/12/2025", "12 October 2025", "2025-10-12"),
        ("en-GB", "10/12/2025", "10 December 2025", "2025-12-10"),
        ("de", "10/12/25", "10. Dezember 2025", "2025-12-10"),
        ("en-US", "24/12/2025", "24 December 2025", "2025-12-24"),
        ("en-US", "10.12.2025", "10 December 2025", "2025-12-10"),
        ("en-GB", "10/12/2125", "10 December 2125", "2125-12-10"),
    ],
)
async def test_the_region_settles_a_date_with_two_readings(tables, locale, typed, shown, day):
    phone, field = await standings_from(tables, locale, typed)
    assert shown in field.helper.replace("\xa0", " ")
    await phone.send(field, "submit")
    assert f"from={day}" in phone.ui.navigation.route


@pytest.mark.parametrize("locale", ["en", "en-CA"])
async def test_where_the_region_does_not_say_it_is_asked(tables, locale):
    phone, field = await standings_from(tables, locale, "10/12/2025")
    await phone.send(field, "submit")
    assert "2025-12-10 or 2025-10-12" in field.error
