"""What `scorekeeper advise` prints for one game."""

from dataclasses import asdict

from scorekeeper.cli.columns import table
from scorekeeper.coach.advice import advise
from scorekeeper.coach.wording import amount, move_words, remarks
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.text.words import Words


def advice_json(game: AnyGame, words: Words) -> dict[str, object]:
    try:
        advice = advise(game)
    except Refusal as refusal:
        return {"error": refusal.code, "message": words.refusal(refusal)}
    choices = [{**asdict(choice), "value": round(choice.value, 6)} for choice in advice.choices]
    return {"measure": advice.measure.value, "exact": advice.exact, "choices": choices}


def advice_sheet(game: AnyGame, words: Words) -> str:
    title = words.game(game.rules)
    try:
        advice = advise(game)
    except Refusal as refusal:
        return f"{title}\n{words.refusal(refusal)}"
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
