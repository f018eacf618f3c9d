"""Pirate poker's board: who opens, the dice on the table, and everyone's cup."""

from scorekeeper.family.narration import last_event
from scorekeeper.family.screen.scene import Board, Scene
from scorekeeper.family.screen.tile import END, START, Rect, Run, Skin, Tile
from scorekeeper.games.perudo.pad import PerudoPad

MARGIN = 12


def cups_board(scene: Scene[PerudoPad]) -> Board:
    state, width, scale = scene.pad.state, scene.width - 2 * MARGIN, min(scene.text_scale, 1.5)
    felt = min(max(scene.height * 0.4, 92), 190)
    across = 1 if len(state.names) * 34 * scale <= scene.height - felt - 16 or scale > 1.2 else 2
    rows = -(-len(state.names) // across)
    row = min(max((scene.height - felt - 24) / rows, 30 * scale), 52 * scale)
    tiles = [
        Tile("cups", Rect(MARGIN, 0, width, rows * row + 8), skin=Skin(scene.palette.card, scene.palette.line, 16))
    ]
    wide = (width - 8) / across
    for seat in state.seats:
        tiles += _cup(scene, seat, Rect(MARGIN + 4 + seat % across * wide, 4 + seat // across * row, wide, row))
    focus = 4 + (state.opener // across + 0.5) * row
    return Board(_felt(scene, Rect(MARGIN, 0, width, felt)), felt + 8, tiles, rows * row + 16, focus)


def _felt(scene: Scene[PerudoPad], rect: Rect) -> list[Tile]:
    state, words, palette = scene.pad.state, scene.words, scene.palette
    inner = rect.inset(10, 6)
    top, middle = inner._replace(height=inner.height * 0.28), inner.height * 0.42
    centre = inner.moved(0, top.height)._replace(height=middle)
    bottom = inner.moved(0, top.height + middle)._replace(height=inner.height * 0.3)
    opens = words("perudo.opens", name=state.names[state.opener])
    count = Run(words("play.dice-count", count=state.dice_on_table), 54, palette.on_felt, bold=True)
    if state.palifico:
        news, skin = Run(words("perudo.palifico"), 16, palette.on_amber, bold=True), Skin(palette.amber, None, 10)
    else:
        news, skin = Run(scene.briefly(last_event(words, scene.game)) or " ", 16, palette.on_felt_muted), Skin()
    return [
        Tile("felt", rect, skin=Skin(palette.felt, None, 18)),
        Tile("whose", top, (Run(scene.briefly(opens), 24, palette.on_felt, bold=True),), name=opens),
        Tile("on-table", centre, (count,), name=words("perudo.on-table", count=state.dice_on_table)),
        Tile("news", bottom, (news,), skin, lines=2),
    ]


def _cup(scene: Scene[PerudoPad], seat: int, rect: Rect) -> list[Tile]:
    state, words, palette = scene.pad.state, scene.words, scene.palette
    dice, is_in = state.totals[seat], seat in state.still_in
    colour = scene.colour_of(seat) if is_in else palette.muted
    said = words("play.dice-count", count=dice) if is_in else words("play.left" if seat in state.left else "perudo.out")
    note = Run(" " if is_in else said, 15, colour)
    name = Run(scene.short_name(seat, 15, rect.width / 2 - 12), 18, colour, bold=True)
    last = next((turn for turn in reversed(state.turns) if turn.seat == seat), None)
    spoken = words("event.turn", name=state.names[seat], result=said)
    half = rect._replace(width=rect.width / 2)
    return [
        Tile(f"lit-{seat}", rect, skin=Skin(palette.tint if seat == state.opener else None, None, 12)),
        Tile(f"name-{seat}", half, (name,), name=" ", align=START, padding=8),
        Tile(f"dice-{seat}", half.moved(half.width, 0), (note,), name=" ", align=END, padding=8),
        *_blank_dice(scene, seat, half.moved(half.width, 0).inset(4)),
        Tile(f"cup-{seat}", rect, name=spoken, tap=scene.looking_at(last) if last else scene.actions.look),
    ]


def _blank_dice(scene: Scene[PerudoPad], seat: int, rect: Rect) -> list[Tile]:
    """Without faces, which would look like a throw. Lost ones are outlines."""
    state, most = scene.pad.state, scene.game.rules.number("dice")
    step = min(rect.width / most, rect.height * 0.7)
    first = Rect(rect.right - most * step, rect.centre[1] - step * 0.4, step * 0.8, step * 0.8)
    held = Skin(scene.colour_of(seat), None, round(step / 5))
    lost = Skin(None, scene.palette.edge, held.radius)
    skins = [held if die < state.totals[seat] else lost for die in range(most)]
    return [
        Tile(f"die-{seat}-{die}", first.moved(die * step, 0), skin=skin if seat in state.still_in else Skin())
        for die, skin in enumerate(skins)
    ]
