import pytest

from scorekeeper.core.entries import End, Points
from scorekeeper.core.game import Game, Record
from scorekeeper.core.registry import find_ruleset
from scorekeeper.features.sharing.describe import write_for_chat
from scorekeeper.language.words import LANGUAGES, words_for
from scorekeeper.notation.reader import read_games
from scorekeeper.notation.writer import write_game
from tests.notation.helpers import record


def test_it_opens_with_the_winner_and_the_totals():
    game = record("game: yahtzee\nplayers: Ines, Otto\ndate: 2019-03-09\nInes: total = 231\nOtto: total = 250")
    opening = "# Yahtzee · 9 March 2019\n# Otto wins\n# Otto 250\n# Ines 231\n\n"
    assert write_for_chat(words_for("en").on_paper, game).replace("\xa0", " ") == opening + write_game(game)
    assert "9 марта 2019" in write_for_chat(words_for("ru").on_paper, game)


def test_an_unfinished_game_has_no_winner():
    game = record("game: pig\nplayers: Ines, Otto\nInes: 5 hold")
    assert write_for_chat(words_for("en").on_paper, game).startswith("# Pig\n# In progress\n# Ines\xa05\n")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["game: pig", "@backup 2", '@player {"a', "Bo: 5 hold", "a,b;c", "مینا", "{name}"])
def test_messages_import_whatever_the_names_hold(language, name):
    game = Game.start(find_ruleset("points")({"title": name}), [name, "Bo"]).play(Points(0, 5), Points(1, -2), End())
    text = write_for_chat(words_for(language).on_paper, Record(game))
    assert list(read_games(text + text)) == [Record(game)] * 2
