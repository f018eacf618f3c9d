"""What happened in a game, in words."""

from scorekeeper.core.correction import Misfit
from scorekeeper.core.entries import TABLE, End, Extras, Join, Leave
from scorekeeper.core.game import AnyGame
from scorekeeper.core.state import Outcome, Turn
from scorekeeper.games.banking.rules import Banking
from scorekeeper.games.sheets.rules import Sheet
from scorekeeper.text.words import Words

MOST_NAMED = 3


def game_title(words: Words, game: AnyGame) -> str:
    target = game.rules.options.get("target")
    return words("play.title-to", game=game.rules.name, target=target) if target else words(f"game.{game.rules.name}")


def turn_result(words: Words, game: AnyGame, turn: Turn) -> str:
    """As "+20", "rolled a 1, lost 7" or "Pair 24"."""
    rules = game.rules
    if isinstance(rules, Sheet):
        points = words.signed(turn.points) if turn.row in rules.signed_rows else words.number(turn.points)
        struck = not turn.points and turn.row not in rules.signed_rows
        result = words("turn.struck" if struck else "turn.row", row=turn.row, points=points)
        return words("turn.with-extra", result=result, extra=turn.extra) if turn.extra else result
    assert isinstance(rules, Banking)
    if turn.outcome is Outcome.WIPED:
        return words("turn.wiped" if turn.lost else "turn.wiped-at-once", face=rules.bad_face, lost=turn.lost)
    if turn.outcome is Outcome.BUST and not rules.bad_face:
        key = "turn.zonk-penalty" if turn.points else "turn.zonk" if turn.stake else "turn.zonk-at-once"
        return words(key, lost=turn.stake, points=turn.points)
    if turn.outcome is Outcome.BUST:
        if turn.points:
            key = "turn.bust-but-banked" if turn.stake else "turn.bust-only-banked"
        else:
            key = "turn.bust" if turn.stake else "turn.bust-at-once"
        return words(key, face=rules.bad_face, lost=turn.stake, points=turn.points)
    return words.signed(turn.points) if turn.points else words("turn.nothing")


def turn_title(words: Words, game: AnyGame, turn: Turn) -> str:
    """Whose turn it was, and which."""
    if turn.seat == TABLE:
        return words("turn.title-shared", round=turn.round + 1)
    name = game.state.names[turn.seat]
    if turn in game.state.cut_short:
        return words("turn.title-cut-short", name=name)
    if "throws" in game.rules.options:
        return words("turn.title-round", name=name, round=turn.round + 1)
    return words("turn.title", name=name, turn=game.state.turns_of(turn.seat).index(turn) + 1)


def extras_line(words: Words, game: AnyGame, extras: Extras) -> str:
    return words("event.extras", name=game.state.names[extras.seat], points=extras.points)


def last_event(words: Words, game: AnyGame) -> str:
    """The latest finished turn, or who came, went or got extras since."""
    state, entry = game.state, game.entries[-1] if game.entries else None
    if isinstance(entry, Join | Leave):
        return words("event.joined" if isinstance(entry, Join) else "event.left", name=state.names[entry.seat])
    if isinstance(entry, Extras):
        return extras_line(words, game, entry)
    if not (turns := state.shown_turns):
        return ""
    turn = turns[-1]
    if game.rules.table_throws and turn.outcome is not Outcome.SCORED:
        assert isinstance(game.rules, Banking)
        any_loss = any(other.lost for other in turns if other.round == turn.round)
        key = f"event.shared-{turn.outcome}" if any_loss else f"event.shared-{turn.outcome}-at-once"
        return words(key, face=game.rules.bad_face, lost=turn.stake)
    return words("event.turn", name=state.names[turn.seat], result=turn_result(words, game, turn))


def whose_move(words: Words, game: AnyGame) -> str:
    if game.state.finished:
        return winners_line(words, game)
    if game.rules.all_at_once:
        turn, turns = game.rules.progress(game.state)
        standing = words("skunk.standing-count", count=len(game.to_move))
        return words.dotted([words("skunk.round", round=turn, rounds=turns), standing])
    return words("play.turn-of", name=game.state.names[game.to_move[0]])


def announcement(words: Words, game: AnyGame, seat: int, stake: int = 0) -> str:
    """For a screen reader: the last entry's result, and who is next. `seat` is whose keys are up, with their stake."""
    turn = game.rules.open_turn(game.state, game.to_move[0] if seat == TABLE and game.to_move else seat)
    if turn is None:
        news = [last_event(words, game)]
    elif isinstance(game.rules, Sheet):
        news = [words("play.dice", dice=turn.throws[-1]), words(f"row.{turn.row}") if turn.row else ""]
    else:
        news = [words("play.dice", dice=turn.throws[-1]), words("play.turn-total", points=stake)]
    own_move = (
        not game.rules.table_throws
        and not game.state.finished
        and (seat in game.to_move or isinstance(game.rules, Sheet))
    )
    return words.dotted(
        [*news, words("play.turn-of", name=game.state.names[seat]) if own_move else whose_move(words, game)]
    )


def winners_line(words: Words, game: AnyGame) -> str:
    state = game.state
    if not state.contested:
        return words("event.finishes", name=state.names[0]) if state.shown_turns else words("event.no-winner")
    winners = [state.names[seat] for seat in state.counted_winners]
    if len(winners) > MOST_NAMED:
        return words("event.many-win", count=len(winners))
    return words("event.wins" if len(winners) == 1 else "event.share-win", names=winners)


def misfit_line(words: Words, game: AnyGame, misfit: Misfit) -> str:
    """Which entry no longer fits, and why."""
    entry = misfit.entry
    if misfit.turn:
        what = words.dotted([turn_title(words, game, misfit.turn), turn_result(words, game, misfit.turn)])
    elif isinstance(entry, Extras):
        what = extras_line(words, game, entry)
    elif entry.seat == TABLE:
        what = words("misfit.end" if isinstance(entry, End) else "misfit.shared-throw")
    else:
        key = (
            "misfit.join" if isinstance(entry, Join) else "misfit.leave" if isinstance(entry, Leave) else "misfit.open"
        )
        what = words(key, name=game.state.names[entry.seat])
    short = f"misfit.why.{misfit.reason.code}"
    why = words(short, **misfit.reason.facts) if words.has(short) else words.refusal(misfit.reason)
    return words("misfit.line", what=what, why=why)
