"""What `scorekeeper advise` prints for one game."""

from dataclasses import asdict

from scorekeeper.cli.terminal import table
from scorekeeper.core.game import AnyGame
from scorekeeper.core.names import plain_name
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.coach import Chances, advise, amount, coach_of, move_words, remarks
from scorekeeper.family.solver import Measure
from scorekeeper.language.words import Words


def advice_json(game: AnyGame, words: Words) -> dict[str, object]:
    """The coach's advice on a game as JSON fields, or the reason why there is none and any odds that are known."""
    try:
        advice = advise(game)
    except Refusal as refusal:
        found: dict[str, object] = {"error": refusal.code, "message": words.refusal(refusal)}
        if chances := _chances(game):
            odds = {plain_name(row): round(chance, 6) for row, chance in chances.rows.items()}
            found |= {"throws": chances.throws, "odds": odds}
        elif turn_odds := _turn_odds(game):
            found["odds"] = {name: round(chance, 6) for name, chance in turn_odds.items()}
        return found
    choices = [{**asdict(choice), "value": round(choice.value, 6)} for choice in advice.choices]
    return {"measure": advice.measure.value, "exact": advice.exact, "choices": choices}


def advice_sheet(game: AnyGame, words: Words) -> str:
    """The coach's advice on a game as text, with the best move first."""
    title = words.game(game.rules)
    try:
        advice = advise(game)
    except Refusal as refusal:
        return "\n".join([title, words.refusal(refusal), *_chance_lines(game, words)])
    rows = [
        (
            words.number(place).rjust(3),
            move_words(words, game, choice.move),
            amount(words, advice.measure, choice.value, places=2).rjust(9),
        )
        for place, rank in enumerate(advice.ranks(), 1)
        for choice in rank
    ]
    measured = words(f"coach.title-{advice.aim or advice.measure}", name=game.state.names[game.to_move[0]])
    return "\n".join([words.dotted([title, measured]), *table(rows, "><>"), *remarks(words, advice)])


def _chances(game: AnyGame) -> Chances | None:
    coach = coach_of(game.rules)
    return coach.chances(game) if coach and not game.state.finished else None


def _turn_odds(game: AnyGame) -> dict[str, float]:
    coach = coach_of(game.rules)
    return coach.turn_odds(game) if coach and not game.state.finished else {}


def _chance_lines(game: AnyGame, words: Words) -> list[str]:
    if odds := _turn_odds(game):
        shown = [(words(f"coach.chance.{name}"), amount(words, Measure.WIN, odds[name], places=2)) for name in odds]
        return list(table(shown, "<>"))
    chances = _chances(game)
    if not (chances and chances.rows):
        return []
    rows = [(words.row(row), amount(words, Measure.WIN, chance, places=2)) for row, chance in chances.rows.items()]
    return [words("coach.title-rows", name=game.state.names[game.to_move[0]], count=chances.throws), *table(rows, "<>")]
