"""A card's boxes make the game whose sheet holds just those scores."""

import random

import pytest

from scorekeeper.core.registry import game_called
from scorekeeper.family.card import BoxRefusal, card_of
from scorekeeper.language.words import ENGLISH

NAMES = ("Ann", "Bo")


def rules_and_card(name, **options):
    ruleset, preset = game_called(name)
    rules = ruleset({**preset, **options})
    return rules, card_of(rules)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("poker", {"school-first": True, "columns": 2}),
        ("triple-yahtzee", {"order": "down"}),
        ("maxi-yatzy", {}),
        ("generala", {}),
    ],
)
def test_every_score_lands_in_its_box(name, options):
    rules, card = rules_and_card(name, **options)
    choose = random.Random(1).choice
    targets = {box.name: rules.definition.target_of(box.name) for box in card.boxes if not box.optional}
    scores = [{box: choose(rules.possible_points(target)[1:]) for box, target in targets.items()} for _ in NAMES]
    state = card.game(NAMES, scores).state
    assert state.finished
    assert [{cell: turn.points for cell, turn in cells.items()} for cells in state.cells] == scores
    assert len({card.label(ENGLISH, box) for box in card.boxes}) == len(card.boxes)


def test_an_empty_box_is_0_and_the_bonuses_are_added():
    _, card = rules_and_card("yahtzee")
    scores = {"fours": 16, "fives": 25, "sixes": 24, "yahtzee": 50, "chance": 20, "yahtzee bonus": 200}
    assert card.game(["Ann"], [scores]).state.totals == (135 + 35 + 200,)


@pytest.mark.parametrize(
    ("scores", "box", "code"),
    [
        ({"chance": 9, "twos": 7}, "twos", "impossible-score"),
        ({}, "chance", "empty-box"),
        ({"chance": 9, "yahtzee bonus": 100}, "yahtzee bonus", "extras-need-yahtzee"),
    ],
)
def test_a_refusal_names_its_seat_and_box(scores, box, code):
    with pytest.raises(BoxRefusal) as caught:
        rules_and_card("yahtzee")[1].game(NAMES, [{"chance": 9}, scores])
    assert (caught.value.seat, caught.value.box, caught.value.code) == (1, box, code)
    assert ENGLISH.refusal(caught.value)


def test_a_game_without_a_sheet_has_no_card():
    assert rules_and_card("pig")[1] is None
