"""Say the scores: what the phone is asked to speak, and when the option is offered."""

import asyncio

from tests.ui.shortcuts import at_game, party, totals
from tests.ui.stand_in import StandIn, settled


def speaking(phone, has_voice=True):
    """Switches the option on, and returns the list that gets each text. An empty one stops the speech."""
    said = []

    async def say(text):
        said.append(text)
        await asyncio.Event().wait()  # no tap may wait for it

    phone.ui.preferences.speaks, phone.ui.shell.has_voice, phone.ui.shell.say = True, has_voice, say
    return said


async def test_each_turn_and_the_win_are_spoken_and_undo_stops_the_speech(tables):
    phone = await at_game(tables, "pig target=10")
    said = speaking(phone)
    await phone.tap("Face 5", "Hold", "Undo", "Redo", "Face 6", "Face 6", "Hold")
    await settled()
    assert said == ["Anna: +5. Boris’s turn", "", "Anna: +5. Boris’s turn", "Boris: +12. Boris wins"]
    assert totals(phone) == (5, 12)


async def test_it_is_in_the_apps_language(tables):
    phone = await at_game(tables, "pig", "A: 5", language="ru")
    said = speaking(phone)
    await phone.keys(" ")
    await settled()
    assert said == ["Anna: +5. Ходит Boris"]


async def test_only_a_phone_with_the_option_and_a_voice_speaks_whoever_tapped(tables):
    _, owner, anna, boris = await party(tables, "pig")
    heard = [speaking(owner), speaking(anna, has_voice=False), speaking(boris)]
    owner.ui.preferences.speaks = False
    await anna.tap("Face 4", "Hold")
    await settled()
    assert heard == [[], [], ["Anna: +4. Boris’s turn"]]


async def test_the_option_shows_only_while_there_is_a_voice(tables):
    phone = await StandIn.open(tables, "/settings")
    assert "Say the scores" not in phone.text()
    await phone.send(phone.page, "voice", True)
    assert "Say the scores" in phone.text()
    await phone.send(phone.page, "voice", False)
    assert "Say the scores" not in phone.text()
