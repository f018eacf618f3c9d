"""The message that a phone shows after one of its taps could not be saved."""

from dataclasses import dataclass, field
from itertools import groupby

from scorekeeper.core.dice import FACES
from scorekeeper.core.refusal import Refusal
from scorekeeper.language.words import Words

MOST_NAMED = 8


def is_from_storage(refusal: Refusal) -> bool:
    return refusal.code.startswith("storage-")


@dataclass
class Unsaved:
    """A failed save, and the later taps that were ignored because of it. It is shown until the player has read it."""

    cause: Refusal | None
    """Why the save failed. None once a later tap has been saved."""
    keys: list[str] = field(default_factory=list)
    """The names of the game's buttons whose taps were lost, in the order that they were tapped."""
    other_taps: bool = False
    """Whether the failed save also cost taps that `keys` doesn't name, such as on arrows or in a dialog."""

    @property
    def offers_backup(self) -> bool:
        return self.cause is not None and self.cause.code.startswith("storage-full")

    def message(self, words: Words) -> str:
        parts = [words.refusal(self.cause) if self.cause else words("unsaved.earlier")]
        if self.keys:
            names = _as_entered(words, self.keys[:MOST_NAMED]) + ["…"] * (len(self.keys) > MOST_NAMED)
            parts.append(words("unsaved.taps", taps=words.dotted(names)))
        if self.other_taps:
            parts.append(words("unsaved.more"))
        return " ".join(parts)


def _as_entered(words: Words, keys: list[str]) -> list[str]:
    """Returns tapped buttons' names for a message, joining a run of dice as "dice 4, 4" and digits as a number."""
    faces = {words("key.face", face=face): words.number(face) for face in FACES}
    digits = {words("key.digit", digit=digit): words.number(digit) for digit in range(10)}
    names = []
    for (are_faces, are_digits), group in groupby(keys, lambda key: (key in faces, key in digits)):
        run = list(group)
        if are_faces:
            names.append(words("unsaved.dice", dice=words("word.comma").join(faces[key] for key in run)))
        else:
            names += ["".join(digits[key] for key in run)] if are_digits else run
    return names
