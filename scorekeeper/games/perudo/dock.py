"""Pirate poker's dock: a key for each player, which says what it does to their dice."""

from functools import partial

from scorekeeper.core.entries import Points
from scorekeeper.family.screen.scene import Dock, Scene
from scorekeeper.family.screen.tile import TARGET, Run, Tile, grid
from scorekeeper.games.perudo.bids import bids_dock, hand_of, opening_key
from scorekeeper.games.perudo.pad import PerudoPad
from scorekeeper.games.perudo.rules import GAIN, LOSS


def perudo_dock(scene: Scene[PerudoPad]) -> Dock:
    pad, words = scene.pad, scene.words
    has_coach = scene.coached and pad.may_move and not pad.is_correcting
    if has_coach and hand_of(scene).is_open:
        return bids_dock(scene)
    seats = [pad.seat] if scene.is_guest else list(pad.state.seats)
    across = min(len(seats), 2 if len(seats) <= 4 else 3)
    height = (72 if len(seats) <= 6 else 52) if scene.roomy else TARGET
    keys = grid([_player_key(scene, seat, scene.width / across) for seat in seats], across, height)
    foot = [opening_key(scene)] if has_coach else []
    if scene.game.rules.options["exact"]:
        label = words("app.cancel" if pad.is_exact else "key.exact")
        foot.insert(0, scene.key("exact", label, scene.entering(PerudoPad.switch_exact)))
    asked = scene.status(Run(words("hint.who-gains" if pad.is_exact else "hint.who-lost"), 16, scene.palette.ink, True))
    return Dock([], [asked, *keys, scene.last_line(*((key, 1) for key in foot))])


def _player_key(scene: Scene[PerudoPad], seat: int, width: float) -> Tile:
    pad, words, state = scene.pad, scene.words, scene.pad.state
    points, dice = GAIN if pad.is_exact else LOSS, state.totals[seat]
    refusal = scene.game.rules.refusal(state, Points(seat, points))
    if refusal:
        result = words("play.left" if seat in state.left else "perudo.all-dice" if dice else "perudo.out")
        spoken = words("event.turn", name=state.names[seat], result=result)
    else:
        result = words("perudo.change", old=dice, new=dice + points)
        spoken = words("key.gains" if pad.is_exact else "key.loses", name=state.names[seat])
    tap = scene.entering(partial(PerudoPad.end_round, seat=seat, points=points))
    label = scene.short_name(seat, 15, width - 20)
    key = scene.key(f"seat-{seat + 1}", label, tap, strong=pad.is_exact, enabled=not refusal)
    name = key.runs[0]._replace(size=19)
    return key._replace(runs=(name, Run(f"\n{result}", 14, name.colour)), name=spoken)
