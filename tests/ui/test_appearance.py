"""The theme, and emoji."""

from scorekeeper.family.screen.palette import DARK, LIGHT
from scorekeeper.language.words import Words
from tests.ui.stand_in import StandIn


async def test_a_chosen_theme_is_used_and_saved(tables):
    phone = await StandIn.open(tables, "/settings")
    assert phone.page.bgcolor == LIGHT.paper
    await phone.tap("Dark")
    assert phone.page.bgcolor == DARK.paper
    assert ("set", {"key": "scorekeeper.theme", "value": "dark"}) in phone.wire.calls


def test_an_emoji_has_a_stand_in_and_asks_for_its_font_until_that_is_there():
    asked = []
    before, after = (Words.on_screen("en", is_there, lambda: asked.append(1)) for is_there in (False, True))
    assert (after.name("Mum ❤️"), after.initial("🐱"), after.about("poker").typed("🎂")) == ("Mum ❤", "🐱", "🎂")
    assert before.name("李明").startswith("LiMing #") and not asked
    assert before.typed("🎂") == "(birthday cake)" and asked
