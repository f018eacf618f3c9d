"""What `scorekeeper advise` prints for one game."""

from dataclasses import asdict

from scorekeeper.cli.terminal import width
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
    title = words(f"game.{game.rules.name}")
    try:
        advice = advise(game)
    except Refusal as refusal:
        return f"{title}\n{words.refusal(refusal)}"
    rows = [
        (
            words.number(place),
            move_words(words, game, choice.move),
            amount(words, advice.measure, choice.value, places=2),
        )
        for place, rank in enumerate(advice.ranks(), 1)
        for choice in rank
    ]
    longest = max(width(move) for _, move, _ in rows)
    measured = words(f"coach.title-{advice.aim or advice.measure}", name=game.state.names[game.to_move[0]])
    lines = [words.dotted([title, measured])]
    lines += [f"{place:>3}  {move}{' ' * (longest - width(move))}  {value:>9}" for place, move, value in rows]
    return "\n".join([*lines, *remarks(words, advice)])
