from scorekeeper.features.merging.wording import arrival_scores
from scorekeeper.language.words import ENGLISH


def test_a_preview_says_how_many_players_it_leaves_out():
    assert arrival_scores(ENGLISH, "ABCDEFGH", range(8))[-2:] == ["F\xa05", "…and 2 more"]
    assert arrival_scores(ENGLISH, "ABCDEF", range(6))[-1] == "F\xa05"


def test_an_arriving_game_says_who_was_named_and_has_no_zeros_without_scores():
    assert arrival_scores(ENGLISH, "AB", (5, 5), {1}) == ["B wins", "A\xa05", "B\xa05"]
    assert arrival_scores(ENGLISH, "AB", (), {1}) == ["B wins", "A", "B"]
