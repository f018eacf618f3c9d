"""Advice in a player's words."""

from scorekeeper.coach.advice import Advice
from scorekeeper.coach.solver import Measure
from scorekeeper.core.game import AnyGame
from scorekeeper.text.words import Words


def move_words(words: Words, game: AnyGame, move: str) -> str:
    coach = game.rules.family.coach()
    return coach.move_words(words.about(game.rules.name), move) if coach else move


def amount(words: Words, measure: Measure | None, value: float, places: int = 0, signed: bool = False) -> str:
    """A chance as a percentage, or points."""
    figure = round(value * (100 if measure is Measure.WIN else 1), places)
    text = words.digits(f"{abs(figure):.{places}f}").replace(".", words("coach.decimal-point"))
    text = words("coach.percent", figure=text) if measure is Measure.WIN else text
    return words.with_sign(figure < 0, text) if figure < 0 or (signed and figure) else text


def fine_amount(words: Words, measure: Measure | None, value: float, places: int = 0, signed: bool = False) -> str:
    """With up to two places, where fewer would round a small figure to nothing or a chance to certainty."""
    margin = 100 * min(abs(value), 1 - abs(value)) if measure is Measure.WIN else value
    return amount(words, measure, value, next((n for n in range(places, 3) if round(margin, n)), places), signed)


def advice_line(words: Words, game: AnyGame, advice: Advice) -> str:
    """The best choices and the next, as "Roll: 62% to win. Hold: 61%"."""
    if advice.hold_wins:
        return words("key.hold-and-win")
    ranks, measure = advice.ranks()[:2], advice.measure
    if advice.hold_loses:
        ranks = [rank for rank in ranks if rank[0].move != "hold"]
    # As many places as it takes for different ranks to look different.
    places = next(
        (n for n in (0, 1) if len({amount(words, measure, rank[0].value, n) for rank in ranks}) == len(ranks)), 2
    )
    places = places if measure is Measure.WIN or abs(ranks[0][0].value) > 99 else max(places, 1)
    parts = []
    for index, rank in enumerate(ranks):
        moves = words("coach.or").join(move_words(words, game, choice.move) for choice in rank[: 3 - 2 * index])
        value = fine_amount(words, measure, rank[0].value, places)
        parts.append(words("coach.next" if index else f"coach.best-{advice.aim or measure}", moves=moves, value=value))
    return " ".join([*parts, *remarks(words, advice)])


def remarks(words: Words, advice: Advice) -> list[str]:
    if advice.hold_loses:
        return [words("coach.hold-loses")]
    # An aim is named beside its figures, which are exact for it.
    return [] if advice.exact or advice.aim else [words("coach.estimate")]


def chance_words(words: Words, chance: float) -> str:
    return fine_amount(words, Measure.WIN, chance)
