"""The keys with which a player answers a row's scoring question, such as "How many sixes?".

They are green and show their score, so that none looks like a key for entering a die.
"""

from functools import partial

from scorekeeper.core.dice import FACES, Dice, digits
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.scene import Dock, Prompt, Scene
from scorekeeper.family.screen.tile import ENTER, SOLID, Icon, Line, Pixels, Role, Run, Tile, dice_run, glyphs
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.input.questions import Answer, Asks, RowQuestion, in_sets
from scorekeeper.games.sheets.rules.rows import Pips, Row, cannot_miss
from scorekeeper.games.sheets.screen.key_parts import bottom_line, points_label, short_row, smaller, top_line

TOP_KEYS = 6
MOST_DRAWN = 2
"""The most alike dice that an answer's key draws one by one. A larger group is shown as a count and one die."""


def question_dock(scene: Scene[SheetPad], question: RowQuestion, switch: Tile | None) -> Dock:
    """The prompt and keypad that ask what the tapped row's score depends on, such as how many sixes were thrown."""
    pad, words, row = scene.pad, scene.words, _row(scene)
    keys: list[Tile | None]
    if question.asks in (Asks.SUM, Asks.SCORE):
        # The digits leave no room for Five alike.
        prompt = Prompt(pad.seat, _number_text(scene, question), switch or _five_alike_key(scene))
        return Dock([], _digit_lines(scene, question), prompt)
    if question.asks is Asks.COUNT:
        text, keys = words(f"ask.count.{row.face}"), [_count_key(scene, count) for (count,) in question.hands]
    elif question.asks is Asks.SETS:
        had = pad.draft.answer
        so_far = words.digits(digits(in_sets(had, question.sizes)))
        text = words.dotted([so_far, words(f"ask.set.{question.sizes[len(had)]}")])
        keys = [_set_key(scene, question, (*had, face)) for face in FACES]
    else:
        text = words("ask.made", what=short_row(scene, row.name))
        keys = [_made_key(scene, question, answer) for answer in question.hands]
    others = filter(None, (_all_dice_key(scene), _five_alike_key(scene), _missed_key(scene)))
    lower, width = bottom_line(scene, others), Pixels((scene.room.width + scene.room.gap) / TOP_KEYS - scene.room.gap)
    lower = lower._replace(tiles=[lower.tiles[0], *((key, width) for key in keys[TOP_KEYS:]), *lower.tiles[1:]])
    return Dock([], [top_line(scene, keys[:TOP_KEYS]), lower], Prompt(pad.seat, text, switch))


def _row(scene: Scene[SheetPad]) -> Row:
    return scene.pad.rules.definition.row_at[str(scene.pad.target)]


def _answer_key(scene: Scene[SheetPad], answer: Answer, shortcuts: tuple[str, ...]) -> tuple[Tile, str]:
    """The unlabelled key for one answer to the row's scoring question, and the score that it would write, as text.

    The score is empty if the answer is incomplete or not allowed.
    """
    pad, score, is_allowed = scene.pad, "", True
    if pad.question and answer in pad.question.hands:
        try:
            score = points_label(scene, pad.choice_for(answer))
        except Refusal:  # a joker that may not go here, as a tap will say
            is_allowed = False
    tile_id = "-".join(map(str, ("answer", pad.draft.instead or pad.row, *answer)))
    tap = scene.entering(partial(SheetPad.answer, answer=answer))
    key = widgets.key(scene, tile_id, " ", tap, green=True, enabled=is_allowed, shortcuts=shortcuts)
    return key._replace(role=Role.SCORE, padding=2), score


def _named(scene: Scene[SheetPad], what: str, score: str) -> str:
    """The screen reader's text for an answer's key: the row and its score, and then `what`, the dice that it stands
    for.
    """
    choice = scene.words("key.row-points", row=_row(scene).name, points=score) if score else ""
    return scene.words("word.comma").join(filter(None, (choice, what)))


def _alike(scene: Scene[SheetPad], count: int, face: int) -> str:
    return scene.words("ask.alike", size=count, face=face)


def _count_key(scene: Scene[SheetPad], count: int) -> Tile:
    key, score = _answer_key(scene, (count,), (str(count),))
    ink = key.runs[0].colour
    runs = (Run(scene.words.number(count), 22, ink, bold=True), Run(f"\n{score}", 13, ink))
    return key._replace(runs=runs, name=_named(scene, _alike(scene, count, _row(scene).face or 0), score))


def _set_key(scene: Scene[SheetPad], question: RowQuestion, answer: Answer) -> Tile | None:
    """The key that picks the face of a group of alike dice, such as a full house's pair. That face is the last in
    `answer`.

    None if the group can't have that face, so that the key's place stays empty.
    """
    if answer not in question.hands and not question.goes_on(answer):
        return None
    size, face = question.sizes[len(answer) - 1], answer[-1]
    key, score = _answer_key(scene, answer, (str(face),))
    ink = key.runs[0].colour
    if size <= MOST_DRAWN:
        runs = [dice_run(glyphs((face,) * size, SOLID), 20, ink)]
    else:
        runs = [
            Run(scene.words("ask.set-size", size=size), 15, ink, bold=True),
            dice_run(glyphs((face,), SOLID), 20, ink),
        ]
    runs.append(Run(f"\n{score or '…'}", 17, ink, bold=True))
    return key._replace(runs=tuple(runs), name=_named(scene, _alike(scene, size, face), score))


def _made_key(scene: Scene[SheetPad], question: RowQuestion, dice: Dice) -> Tile:
    key, score = _answer_key(scene, dice, ENTER if len(question.hands) == 1 else ())
    words, ink = scene.words, key.runs[0].colour
    what = dice_run(glyphs(dice, SOLID), 22, ink) if dice else Run(words("key.made"), 17, ink, bold=True)
    name = _named(scene, words("play.dice", dice=dice) if len(question.hands) > 1 else words("key.made"), score)
    return key._replace(runs=(what, Run(f"\n{score}", 17, ink, bold=True)), name=name)


def _all_dice_key(scene: Scene[SheetPad]) -> Tile | None:
    if _row(scene).is_free:
        return None
    tap = scene.entering(partial(SheetPad.enter_instead, instead="dice"))
    return widgets.key(scene, "all-dice", scene.words("key.all-dice"), tap, shortcuts=("D",))._replace(padding=2)


def _missed_key(scene: Scene[SheetPad]) -> Tile | None:
    row = _row(scene)
    if row.face or row.is_free or cannot_miss(row, scene.pad.dice_count):
        return None
    tap = scene.entering(partial(SheetPad.points, points=0))
    return widgets.key(scene, "missed", scene.words("key.missed"), tap, shortcuts=("0",))._replace(padding=2)


def _five_alike_key(scene: Scene[SheetPad]) -> Tile | None:
    """The Five alike key, for entering a Yahtzee joker, with the extra points that it earns.

    None until one is possible.
    """
    pad, words = scene.pad, scene.words
    joker = pad.rules.joker(pad.state.cells[pad.seat], (1,) * pad.dice_count)
    if joker is None or pad.draft.instead or _row(scene).is_free:
        return None
    label = name = words("key.five-alike")
    if joker.extra:
        definition = pad.rules.definition
        extra = joker.extra * definition.cells[pad.rules.cell_for(pad.state, pad.seat, str(pad.target))].multiplier
        label, name = (
            f"{label}\n{words.signed(extra)}",
            words("word.comma").join((name, words("key.adds", extra=extra))),
        )
    tap = scene.entering(partial(SheetPad.enter_instead, instead="alike"))
    return smaller(widgets.key(scene, "five-alike", label, tap))._replace(name=name)


def _typed(scene: Scene[SheetPad]) -> str:
    draft = scene.pad.draft
    return scene.words.digits(draft.typed or "".join(map(str, draft.answer)))


def _number_text(scene: Scene[SheetPad], question: RowQuestion) -> str:
    typed, row = _typed(scene), _row(scene)
    if typed:
        return scene.words("ask.typed-score" if question.asks is Asks.SCORE else "ask.typed-sum", typed=typed)
    if question.asks is Asks.SCORE:
        return scene.words("ask.score")
    is_part = row.pay.pips is Pips.COUNTED and len(row.need.counted(next(iter(question.hands.values()))[0]) or ())
    return scene.words("ask.sum-counted" if is_part and is_part < scene.pad.dice_count else "ask.sum")


def _digit_lines(scene: Scene[SheetPad], question: RowQuestion) -> list[Line]:
    """The keypad's two lines of digit keys, for typing a sum or a score.

    Until a digit is tapped, the Missed key takes the place of 0, and the All the dice key that of Write.
    """
    typed = _typed(scene)
    *digits, zero = (_digit_key(scene, question, digit) for digit in (1, 2, 3, 4, 5, 6, 7, 8, 9, 0))
    if typed:
        is_whole = not scene.refusal(SheetPad.typed_points)
        label, tap = scene.words("key.write", points=typed), scene.entering(SheetPad.typed_points)
        write = widgets.key(scene, "write", label, tap, strong=True, shortcuts=ENTER, above=Icon.TICK)
        last = [zero, write._replace(padding=2) if is_whole else _all_dice_key(scene)]
    else:
        last = [zero if question.asks is Asks.SCORE else _missed_key(scene), _all_dice_key(scene)]
    return [top_line(scene, digits[:TOP_KEYS]), bottom_line(scene, [*digits[TOP_KEYS:], *last])]


def _digit_key(scene: Scene[SheetPad], question: RowQuestion, digit: int) -> Tile:
    pad, words, tap = scene.pad, scene.words, partial(SheetPad.digit, digit=digit)
    answer = (*pad.draft.answer, digit)
    is_possible = answer in question.hands or question.goes_on(answer) if question.hands else not scene.refusal(tap)
    key = widgets.key(
        scene, f"digit-{digit}", words.number(digit), scene.entering(tap), green=True, enabled=is_possible
    )
    name, runs = words("key.digit", digit=digit), (key.runs[0]._replace(size=24),)
    return key._replace(runs=runs, name=name, repeats=True, lines=1, role=Role.DIGIT, shortcuts=(str(digit),))
