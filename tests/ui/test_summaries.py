from scorekeeper.text.words import ENGLISH
from scorekeeper.ui.widgets.summaries import arrival_scores


def test_a_preview_says_how_many_players_it_leaves_out():
    assert arrival_scores(ENGLISH, "ABCDEFGH", range(8))[-2:] == ["F\xa05", "…and 2 more"]
    assert arrival_scores(ENGLISH, "ABCDEF", range(6))[-1] == "F\xa05"
