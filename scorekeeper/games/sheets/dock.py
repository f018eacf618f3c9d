"""The dock of a sheet game. The tray and the keys stay put; what the turn needs next appears above them."""

from functools import partial

from scorekeeper.core.dice import FACES
from scorekeeper.games.sheets.pad import Phase, RowChoice, SheetPad
from scorekeeper.text.narration import last_event
from scorekeeper.tiles.dice import BARE, glyphs
from scorekeeper.tiles.scene import RADIUS, SIDE_KEY, Dock, Scene
from scorekeeper.tiles.tile import START, TARGET, Line, Run, Skin, Tile, dice_run, grid


def sheet_dock(scene: Scene[SheetPad]) -> Dock:
    pad = scene.pad
    size, tray_size = min((scene.width - 20) / 6, 64), min((scene.width - SIDE_KEY - 22) / pad.dice_count, 48)
    takes_faces = pad.phase is Phase.FACES or (pad.phase is Phase.RETHROW and len(pad.kept) < pad.dice_count)
    keys = [scene.face_key(face, size, enabled=takes_faces) for face in FACES]
    tray = scene.last_line(*((slot, 1) for slot in _tray(scene, tray_size)))
    return Dock(_panel(scene), [_status(scene), *grid(keys, 6, size), tray])


def _status(scene: Scene[SheetPad]) -> Line:
    pad, words = scene.pad, scene.words
    name = scene.name(pad.seat)
    whose = words.dotted([name, words(f"row.{pad.row}")]) if pad.row else name
    if pad.phase is Phase.FACES and not pad.row:
        first = "hint.first-throw" if pad.position.every_throw else "hint.final-dice"
        whose = scene.whose_keys
        hint = last_event(words, scene.game) or words(first)
    elif pad.phase is Phase.FACES:
        hint = words("hint.more-dice" if pad.draft.faces else "hint.points-or-dice")
    elif pad.phase is Phase.RETHROW:
        due = pad.dice_count - len(pad.kept) - len(pad.draft.faces)
        whose, hint = name, words("hint.rethrow", count=due) if due else words("hint.all-kept")
    else:
        hint = words(
            "hint.announce"
            if pad.phase is Phase.ANNOUNCE
            else "hint.which-throw"
            if pad.row and not pad.joker
            else "hint.pick"
        )
    return scene.status(
        Run(whose, 17, scene.colour_of(pad.seat), bold=True), Run(words("word.dot") + hint, 14, scene.palette.muted)
    )


def _tray(scene: Scene[SheetPad], size: float) -> list[Tile]:
    pad, palette, words = scene.pad, scene.palette, scene.words
    if pad.phase is not Phase.RETHROW:
        return [
            scene.slot(index, pad.dice[index] if index < len(pad.dice) else None, size)
            for index in range(pad.dice_count)
        ]
    fresh, slots = list(pad.draft.faces), []
    for index, face in enumerate(pad.dice):
        if index in pad.kept:
            key, skin, ink = "play.die-kept", Skin(palette.gold_tint, palette.gold, 10, 2), palette.ink
        elif fresh:
            face, key, skin, ink = fresh.pop(0), "play.die", Skin(palette.card, palette.edge, 10), palette.ink
        else:
            key, skin, ink = "play.die-free", Skin(None, palette.edge, 10), palette.edge
        runs, tap = (dice_run(glyphs((face,), BARE), size, ink),), scene.entering(partial(SheetPad.keep, index=index))
        name = words(key, face=face)
        free = not scene.refusal(partial(SheetPad.keep, index=index))
        slots.append(
            Tile(f"slot-{index}", runs=runs, skin=skin, name=name, tap=tap, enabled=free, repeats=True, padding=0)
        )
    return slots


def _panel(scene: Scene[SheetPad]) -> list[Line]:
    pad = scene.pad
    if pad.phase is Phase.RETHROW:
        return [*_joker_note(scene), _banner(scene)]
    if pad.phase is Phase.ANNOUNCE:
        return _announcements(scene)
    if pad.phase is Phase.PICK:
        return [*_joker_note(scene), *_choices(scene)]
    return [*_five_alike(scene), *_scores(scene, pad.row)] if pad.row and not pad.draft.faces else []


def _joker_note(scene: Scene[SheetPad]) -> list[Line]:
    words, joker = scene.words, scene.pad.joker
    if joker is None:
        return []
    notes = [words(f"joker.{joker.reason}", row=joker.own_row)]
    if joker.extra:
        notes.append(words("joker.extra", extra=joker.extra))
    return [scene.paragraph("joker", " ".join(notes).strip(), scene.palette.ink, scene.palette.gold_tint, bold=True)]


def _five_alike(scene: Scene[SheetPad]) -> list[Line]:
    """A key for each face whose five alike may fill the tapped row, with what they score there."""
    words, ink = scene.words, scene.palette.ink
    keys: list[tuple[Tile | None, float]] = []
    for face, choice in scene.pad.jokers().items():
        key = scene.key(f"alike-{face}", "", scene.entering(partial(SheetPad.five_alike, face=face)))
        runs = (dice_run(glyphs((face,)), 21, ink), Run(f"\n{words.cell(choice.points)}", 15, ink, True))
        name = words("key.five-alike-name", face=face, row=choice.row, points=choice.points)
        skin = Skin(scene.palette.gold_tint, scene.palette.gold, RADIUS)
        keys.append((key._replace(runs=runs, name=name, skin=skin), 1))
    if not keys:
        return []
    label, height = _label(scene, "alike", words("key.five-alike")), _die_key_height(scene)
    if len(keys) < 5:
        return [Line(height, [(label, 96), *keys])]
    return [Line(20 * scene.text_scale, [(label._replace(lines=1), 1)]), Line(height, keys)]


def _scores(scene: Scene[SheetPad], row: str) -> list[Line]:
    def key(points: int) -> Tile:
        label = words.cell(points, signed=row in rules.signed_rows)
        tap = scene.entering(partial(SheetPad.points, points=points))
        name = words("key.row-points", row=row, points=label if points else 0)
        # A score that only five alike give is disabled if, as a joker, they may not go in this row.
        barred = rules.dice_behind(row, points) and scene.refusal(partial(SheetPad.points, points=points))
        return scene.key(f"score-{points}", label, tap, enabled=not barred)._replace(name=name, lines=1)

    words, rules = scene.words, scene.pad.rules
    scores = rules.possible_points_on(scene.pad.state.cells[scene.pad.seat], scene.pad.target or row)
    most = int((scene.width + 4) / (TARGET + 6)) if len(scores) > 18 else 6
    lines = -(-len(scores) // most)
    return grid([key(points) for points in scores], -(-len(scores) // lines), TARGET)


def _banner(scene: Scene[SheetPad]) -> Line:
    pad, words, palette = scene.pad, scene.words, scene.palette
    assert pad.turn is not None
    most = pad.rules.definition.most_throws
    throw = words("play.throw-of" if most else "play.throw-number", throw=pad.turn.throws_made + 1, throws=most)
    title = words(f"row.{pad.row}") if pad.row else words("play.keep-dice")
    above = words.dotted([words("play.announced") if pad.row else "", throw])
    runs = (Run(f"{above}\n", 13, palette.on_felt_muted), Run(title, 19, palette.on_felt, bold=True))
    banner = Tile("banner", runs=runs, skin=Skin(palette.felt, None, RADIUS), align=START, lines=2, padding=12)
    label = words("key.stop")
    if pad.row:
        label = words("key.stop-result", points=_points(scene, pad.choices()[0]))
    allowed = scene.refusal(SheetPad.stop) is None
    stop = scene.key(
        "stop", label, scene.entering(SheetPad.stop), strong=len(pad.kept) == pad.dice_count, enabled=allowed
    )
    return Line(scene.key_height, [(banner, 1), (stop, 92)])


def _points(scene: Scene[SheetPad], choice: RowChoice) -> str:
    signed = choice.row in scene.pad.rules.signed_rows
    return scene.words.signed(choice.points) if signed else scene.words.number(choice.points)


def _choice_key(scene: Scene[SheetPad], choice: RowChoice, label: str) -> Tile:
    tap = scene.entering(partial(SheetPad.take, row=choice.row, first_throw=choice.first_throw))
    key = "key.row-first" if choice.first_throw else "key.row-points"
    name = scene.words(key if choice.ends_turn else "key.announce", row=choice.row, points=_points(scene, choice))
    strong = choice.first_throw and choice.ends_turn
    return scene.key(f"take-{choice.row}-{choice.first_throw}", label, tap, strong=strong)._replace(name=name)


def _face(scene: Scene[SheetPad], choice: RowChoice) -> int | None:
    return scene.pad.rules.definition.row_at[choice.row].face


def _upper_line(scene: Scene[SheetPad], choices: list[RowChoice]) -> list[Line]:
    """A key for each upper row, showing its die in place of its name."""
    keys: list[tuple[Tile | None, float]] = []
    for choice in choices:
        if face := _face(scene, choice):
            die = dice_run(glyphs((face,)), 21, scene.palette.ink)
            points = Run(
                f"\n{_points(scene, choice)}", 15, scene.palette.red if choice.points < 0 else scene.palette.ink, True
            )
            keys.append((_choice_key(scene, choice, "")._replace(runs=(die, points)), 1))
    if 0 < len(keys) < 5:
        keys.insert(0, (_label(scene, "upper", scene.words(f"sheet.upper.{scene.game.rules.name}")), 96))
    return [Line(_die_key_height(scene), keys)] if keys else []


def _die_key_height(scene: Scene[SheetPad]) -> float:
    return TARGET + 4 if scene.roomy else TARGET


def _label(scene: Scene[SheetPad], tile_id: str, text: str) -> Tile:
    return Tile(f"label-{tile_id}", runs=(Run(text, 15, scene.palette.ink, bold=True),), align=START, lines=2)


def _row_grid(scene: Scene[SheetPad], keys: list[Tile]) -> list[Line]:
    return grid([key._replace(runs=tuple(run._replace(size=14) for run in key.runs)) for key in keys], 3, TARGET)


def _announcements(scene: Scene[SheetPad]) -> list[Line]:
    words, choices = scene.words, scene.pad.choices()
    keys = []
    for choice in choices:
        if not _face(scene, choice):
            row = words(f"row.{choice.row}")
            keys.append(_choice_key(scene, choice, f"{row}\n{_points(scene, choice)}" if choice.points else row))
    return [*_upper_line(scene, choices), *_row_grid(scene, keys)]


def _made_rows(scene: Scene[SheetPad], made: list[RowChoice]) -> list[Line]:
    words, rows = scene.words, dict.fromkeys(choice.row for choice in made)
    if not any(choice.first_throw for choice in made):
        keys = [_choice_key(scene, one, words("key.row-points", row=one.row, points=one.points)) for one in made]
        if len(keys) > 4 and not scene.roomy:
            return _row_grid(scene, keys)
        return grid([key._replace(runs=(key.runs[0]._replace(size=15),)) for key in keys], 2, TARGET)
    # Each row gets a line. If so many lines would hide the sheet, two rows share one.
    crowded, lines = len(rows) > (5 if scene.roomy else 3), []
    for row in rows:
        name = words(f"row.{row}")
        tiles: list[tuple[Tile | None, float]] = [] if crowded else [(_label(scene, row, name), 96)]
        for choice in (one for one in made if one.row == row):
            key = _choice_key(
                scene,
                choice,
                words("key.first-throw" if choice.first_throw else "key.later-throw", points=choice.points),
            )
            if crowded:
                caption = words("play.first-mark").strip() if choice.first_throw and tiles else name
                figure = key.runs[0]._replace(text=f"\n{words.number(choice.points)}")
                key = key._replace(runs=(figure._replace(text=caption, size=12), figure), padding=2)
            tiles.append((key, 3 if choice.first_throw != crowded else 1.7))
        lines.append(Line(TARGET, tiles))
    step = 2 if crowded else 1
    pairs = (lines[start : start + step] for start in range(0, len(lines), step))
    return [Line(TARGET, [tile for line in pair for tile in line.tiles]) for pair in pairs]


def _choices(scene: Scene[SheetPad]) -> list[Line]:
    words, choices = scene.words, scene.pad.choices()
    main = [choice for choice in choices if not _face(scene, choice)]
    missed = [choice for choice in main if not choice.points]
    strike = [_choice_key(scene, choice, words("key.strike-row", row=choice.row)) for choice in missed]
    if scene.view.striking:
        back = scene.key("strike", words("key.back-to-rows"), partial(scene.actions.look, striking=False))
        return [*_row_grid(scene, strike), Line(TARGET, [(back, 1)])]
    lines = _made_rows(scene, [choice for choice in main if choice.points])
    lines += _upper_line(scene, choices)
    if not lines:
        return _row_grid(scene, strike)
    if strike:
        lines.append(
            Line(TARGET, [(scene.key("strike", words("key.strike"), partial(scene.actions.look, striking=True)), 1)])
        )
    return lines
