"""Farkle calls a lost turn a farkle, and Zonk a zonk."""

import pytest

from scorekeeper.family.narration import turn_result
from scorekeeper.family.rulebook import rulebook
from scorekeeper.games.zonk.rules import FARKLE_SCORES
from scorekeeper.language.words import LANGUAGES, Words
from tests.games.playing import play
from tests.ui.shortcuts import at_game

SCORING = {"zonk": "zonk", "farkle": " ".join(["zonk", *(f"{name}={value}" for name, value in FARKLE_SCORES.items())])}
LOST_TURNS = "A: ?1 =0; B: =0; A: =0; B: =0; A: =0"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("dice", [5, 6])
@pytest.mark.parametrize(("game", "other"), [("farkle", "zonk"), ("zonk", "farkle")])
def test_turns_and_rules_use_the_games_own_word(language, dice, game, other):
    words, played = Words(language), play(f"{SCORING[game]} three-zonks=500 exact-target=yes dice={dice}", LOST_TURNS)
    own, foreign = (words(f"game.{name}").lower() for name in (game, other))
    page = " ".join(text for _, texts in rulebook(words, played.rules) for text in texts).lower()
    assert page.count(own) == 3 and foreign not in page
    assert all(own in turn_result(words, played, turn).lower() for turn in played.state.turns)


async def test_the_key_and_the_warning_say_farkle(tables):
    phone = await at_game(tables, f"{SCORING['farkle']} three-zonks=500", "A: =0; B: =0; A: =0")
    await phone.tap("Farkle")
    assert "a farkle now costs 500" in phone.text() and "zonk" not in phone.text().lower()
