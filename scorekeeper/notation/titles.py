"""What may stand above a file's first game: a title, but no header and no turn."""

from contextlib import suppress

from scorekeeper.core.dice import check_faces
from scorekeeper.core.names import fold
from scorekeeper.core.refusal import LineRefusal, Refusal
from scorekeeper.core.registry import RULESETS
from scorekeeper.family.grammar import grammar_of
from scorekeeper.family.tokens import DIE_SIGNS, Faces, Score, Tokenizer, Verb
from scorekeeper.notation.lines import Line
from scorekeeper.notation.names import read_names


def check_title(title: list[Line], first_game: list[Line]) -> None:
    """Raises a `LineRefusal` rather than skip what may be part of a game."""
    players: set[str] = set()
    for line in first_game:
        if line.keyword == "players":
            with suppress(Refusal):
                players.update(map(fold, read_names(line.body)))
    for line in title:
        if line.is_coloured and "game" in fold(line.label or ""):
            raise LineRefusal(line.number, Refusal("colour-codes"))
        if line.label is not None and (line.keyword or fold(line.label) in players or _reads_as_turn(line.body)):
            raise LineRefusal(line.number, Refusal("before-game"))


def _reads_as_turn(body: str) -> bool:
    """A title may have a colon too: "Tonight: poker", "Saved: 2026-12-24"."""
    if any(sign in body for sign in DIE_SIGNS):
        return False  # signs such as ⚄ in a title are decoration
    try:
        tokens = _any_games_tokenizer().read(body)
        if any(isinstance(token, Score | Verb) for token in tokens):
            return True
        faces = tuple(face for token in tokens if isinstance(token, Faces) for face in token.dice)
        check_faces(faces)
    except Refusal:
        return False
    return bool(faces)


def _any_games_tokenizer() -> Tokenizer:
    tokenizer = Tokenizer()
    everyones = (grammar_of(ruleset).tokenizer(ruleset()) for ruleset in RULESETS.values())
    tokenizer.rows = tuple(row for one in everyones for row in one.rows)
    return tokenizer
