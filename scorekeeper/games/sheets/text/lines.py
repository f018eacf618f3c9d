"""How a turn of a sheet game is read and written as text: one line, with the row's name anywhere in it."""

from collections.abc import Iterator

from scorekeeper.core.dice import Dice, check_count, digits
from scorekeeper.core.entries import Choose, Entries, Hold, Keep, Move, Points, Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.grammar import Grammar, Play
from scorekeeper.family.tokens import Faces, Kept, Mark, RowName, Score, Token, Tokenizer, Verb
from scorekeeper.games.sheets.rules.own_rows import changed_rows
from scorekeeper.games.sheets.rules.rows import SUM, SUMS
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import Extras, SheetState, SheetTurn
from scorekeeper.games.sheets.text.row_lookup import EXTRAS
from scorekeeper.games.sheets.text.row_text import write_name
from scorekeeper.games.sheets.text.tokens import RowInColumn, SheetTokenizer

SCORE_DIGITS = 2


class SheetGrammar(Grammar):
    def tokenizer(self, rules: Sheet) -> Tokenizer:
        return SheetTokenizer(rules)

    def own_row(self, ruleset: type[Sheet], earlier: tuple[str, ...], text: str) -> str:
        if not text:
            raise Refusal("bad-row")
        return changed_rows(ruleset().define(), (*earlier, text), ruleset.name)[1][-1]

    def read(self, rules: Sheet, play: Play[SheetState], seat: int, tokens: list[Token]) -> None:
        if RowName(EXTRAS) in tokens:
            play.enter(_extras(seat, tokens))
        else:
            _read_turn(rules, play, seat, _likelier_reading(rules, play, seat, tokens))

    def write(self, rules: Sheet, entries: Entries, ended: SheetTurn | None, resumed: bool) -> list[str]:
        if isinstance(entries[0], Extras):
            return [f"{EXTRAS} = {entries[0].points}"]
        # A line can't be dots alone, so one that only ends the turn names the row again.
        words = list(_sheet_words(rules, entries)) or [_row(ended.row if ended else None)]
        if resumed:
            words.insert(0, Mark.DOTS.value)
        return words if ended else [*words, Mark.DOTS.value]


def _extras(seat: int, tokens: list[Token]) -> Extras:
    match tokens:
        case [RowName(), Score(points, False)] | [Score(points, False), RowName()]:
            return Extras(seat, points)
    raise Refusal("extras-line")


def _likelier_reading(rules: Sheet, play: Play[SheetState], seat: int, tokens: list[Token]) -> list[Token]:
    """Resolves an ambiguous line such as “2234 1 pair”, where the 1 may be a die or part of the row's name.

    Returns the tokens with it read as a die, unless that gives the throw a wrong number of dice.
    """
    for index, token in enumerate(tokens):
        if isinstance(token, RowName) and token.or_face:
            as_die = [*tokens[:index], Faces((token.or_face,)), *tokens[index:]]
            try:
                _read_turn(rules, Play(play.game()), seat, as_die)
            except Refusal as refusal:
                if refusal.code in ("dice-count", "score-needs-sign"):
                    return tokens
            return as_die
    return tokens


def _read_turn(rules: Sheet, play: Play[SheetState], seat: int, tokens: list[Token]) -> None:
    resumed = len(tokens) > 1 and tokens[0] is Mark.DOTS
    unfinished = tokens[-1] is Mark.DOTS
    _check_start(rules, play, seat, resumed)
    named, score, dice = _split_line(tokens[resumed : len(tokens) - unfinished])
    row = _target(rules, play.state, seat, named) if named else None
    if row and score is None and not resumed and _is_bare_score(dice):
        raise Refusal("score-needs-sign")
    if dice or resumed:
        _play_dice(rules, play, seat, dice, row)
        _close(rules, play, seat, row, unfinished)
        if score:
            _check_score(play.state, score)
    elif score and not unfinished:
        play.enter(Points(seat, score.points, row, score.first_throw))
    elif row is not None:
        play.enter(Choose(seat, row))  # the rules refuse this, and say that the dice come first
    else:
        raise Refusal("empty-turn")


def _check_start(rules: Sheet, play: Play[SheetState], seat: int, resumed: bool) -> None:
    """Refuses a line that wrongly resumes a turn, or fails to.

    A turn may continue on a second line only if something else, such as a player joining, interrupted it.
    """
    is_open = rules.open_turn(play.state, seat) is not None
    if resumed and (not is_open or isinstance(play.entries[-1], Move)):
        raise Refusal("nothing-to-resume")
    if is_open and not resumed:
        raise Refusal("unfinished-line", name=play.state.names[seat])


def _split_line(tokens: list[Token]) -> tuple[RowName | None, Score | None, list[Token]]:
    """Splits a line into its row, its score, and the tokens about dice."""
    rows = [token for token in tokens if isinstance(token, RowName)]
    if len(rows) > 1:
        raise Refusal("two-rows")
    if any(isinstance(token, Verb) for token in tokens):
        raise Refusal("hold-on-sheet")
    score = next((token for token in tokens if isinstance(token, Score)), None)
    dice: list[Token] = [token for token in tokens if not isinstance(token, RowName | Score)]
    return rows[0] if rows else None, score, dice if any(token is not Mark.SLASH for token in dice) else []


def _target(rules: Sheet, state: SheetState, seat: int, named: RowName) -> str:
    """The row, with its column if given, that a name on the line means.

    Where two sums differ, `sum` is the one that was announced, or else the first that may be filled.
    """
    rows = [row for row in rules.rows if row in SUMS] if named.name == SUM and SUM not in rules.rows else [named.name]
    turn = rules.open_turn(state, seat)
    if turn and turn.row in rows:
        rows = [turn.row]
    if isinstance(named, RowInColumn):
        rows = [rules.definition.target(row, named.column) for row in rows]
    return next((row for row in rows[:-1] if rules.may_take(state, seat, row)), rows[-1])


def _is_bare_score(dice: list[Token]) -> bool:
    """Whether the dice are really a score without its `=`, as in `pair 24`."""
    return len(dice) == 1 and isinstance(dice[0], Faces) and len(dice[0].dice) <= SCORE_DIGITS


def _play_dice(rules: Sheet, play: Play[SheetState], seat: int, tokens: list[Token], row: str | None) -> None:
    turn = play.state.open
    on_table = turn.kept[-1] if turn and len(turn.kept) == len(turn.throws) else None
    turns = len(play.state.turns)
    if turn and turn.seat == seat:
        _announce(rules, play, seat, row)
    for move in _moves(seat, tokens, rules.definition.dice, len(on_table or ())):
        if len(play.state.turns) > turns:
            ended = play.state.turns[-1]
            if rules.throwing.is_over(ended):
                raise Refusal("too-many-throws", count=ended.throws_made)
            raise Refusal("ended-at-once", row=ended.row)
        play.enter(move)
        _announce(rules, play, seat, row)


def _announce(rules: Sheet, play: Play[SheetState], seat: int, row: str | None) -> None:
    """Enters the line's row as announced, if the game announces rows and the open turn is not yet for that one."""
    if not (rules.announces and row and (turn := play.state.open)):
        return
    if turn.row is None or row not in (turn.row, rules.definition.target(turn.row, turn.column)):
        play.enter(Choose(seat, row))


def _close(rules: Sheet, play: Play[SheetState], seat: int, row: str | None, unfinished: bool) -> None:
    if play.state.open is None or (row := row or play.state.open.row) is None:
        return
    if not unfinished:
        play.enter(*rules.closing(play.state, row))
    elif not rules.announces:
        # The player may still pick another row, so this one is checked but not recorded.
        rules.cell_for(play.state, seat, row)


def _check_score(state: SheetState, score: Score) -> None:
    if state.open:
        raise Refusal("points-unfinished")
    turn = state.turns[-1]
    if score.first_throw and turn.throws_made > 1:
        raise Refusal("not-first-throw")
    if turn.points != score.points:
        raise Refusal("points-disagree", row=turn.row, scored=turn.points, points=score.points)


def _moves(seat: int, tokens: list[Token], dice_count: int, kept: int) -> Iterator[Throw | Keep]:
    """The throws and keeps of a line, one at a time, so that a bad keep is refused before the next throw is counted."""
    faces: Dice = ()
    late = False
    for index, token in enumerate(tokens):
        if isinstance(token, Faces):
            faces += token.dice
        if faces and (len(faces) >= dice_count - kept or not isinstance(token, Faces)):
            check_count(faces, dice_count - kept)
            yield Throw(seat, faces, late)
            faces, kept, late = (), 0, False
        if isinstance(token, Kept):
            yield Keep(seat, token.dice)
            kept = len(token.dice)
        elif token is Mark.LATE:
            if index:
                raise Refusal("late-mark")
            late = True
        elif token is Mark.DOTS:
            raise Refusal("stray-sign", sign=token.value)
    if faces or late:
        check_count(faces, dice_count - kept)


def _sheet_words(rules: Sheet, entries: Entries) -> Iterator[str]:
    thrown = False
    for entry in entries:
        match entry:
            case Throw():
                if entry.late or thrown:
                    yield (Mark.LATE if entry.late else Mark.SLASH).value
                yield digits(entry.dice)
                thrown = True
            case Keep():
                yield f"[{digits(entry.dice)}]"
                thrown = False
            case Choose():
                yield _row(entry.row)
            case Points():
                sign = "+" if entry.points > 0 and rules.definition.row_at[entry.row or ""].is_signed else ""
                yield f"{_row(entry.row)} = {sign}{entry.points}{'!' if entry.first_throw else ''}"
            case Hold():
                pass  # a line that doesn't end in dots ends the turn


def _row(target: str | None) -> str:
    assert target is not None
    row, _, column = target.partition("@")
    return f"{write_name(row)} @{column}" if column else write_name(row)
