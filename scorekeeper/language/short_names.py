"""Shortens the names of one game's players, so that no two read alike."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import zip_longest

from scorekeeper.language.direction import ISOLATES
from scorekeeper.language.lettering import letters
from scorekeeper.language.widths import ems
from scorekeeper.language.words import Words

LONGEST_CUT = 24
Way = Callable[[str], str]


@lru_cache(maxsize=256)
def short_names(words: Words, names: tuple[str, ...], room: float, own: tuple[str, ...] = ()) -> tuple[str, ...]:
    """Returns the players' names, shortened where needed to fit a width of `room` ems.

    A name that is too long is replaced by that player's chosen short name in `own`, or is cut.
    """
    whole = [words.name(name).strip(ISOLATES) for name in names]
    wanted = [
        words.name(short).strip(ISOLATES) if short and ems(name) > room else name
        for name, short in zip_longest(whole, own[: len(names)])
    ]
    wanted = [short if wanted.count(short) == 1 else name for short, name in zip(wanted, whole, strict=True)]
    chosen = _first_that_differ(wanted, _ways(), lambda form: ems(form) <= room)
    return tuple(words.typed(chosen.get(seat) or _numbered(words, name, seat)) for seat, name in enumerate(wanted))


@lru_cache(maxsize=64)
def initials(words: Words, names: tuple[str, ...], own: tuple[str, ...] = ()) -> tuple[str, ...]:
    """Returns a distinct label for each player: one letter, two if that clashes, or else numbered.

    The letters come from the player's chosen short name in `own`, if they have one.
    """
    called = [short or name for name, short in zip_longest(names, own[: len(names)])]

    def with_letter(at: int, name: str) -> str:
        return words.initial(name) + "".join(letters(words.name(name).strip(ISOLATES))[at:][:1]).strip()

    def of_both_words(name: str) -> str:
        first, last = _ends(name)
        return words.initial(first) + words.initial(last)

    ways: list[Way] = [words.initial, of_both_words, *(partial(with_letter, at) for at in (1, 2, -1))]
    chosen = _first_that_differ(called, ways, bool)
    return tuple(chosen.get(seat) or _numbered(words, name, seat) for seat, name in enumerate(called))


def _first_that_differ(names: list[str], ways: Iterable[Way], fits: Callable[[str], bool]) -> dict[int, str]:
    """Returns a short name for each player, by index, from the first of the shortening functions `ways` that works.

    One works if its result fits and it gives no other player the same. A player for whom none works is left out.
    """
    chosen: dict[int, str] = {}
    for way in ways:
        forms = list(map(way, names))
        counts = Counter(forms)
        for seat, form in enumerate(forms):
            if seat not in chosen and form and counts[form] == 1 and form not in chosen.values() and fits(form):
                chosen[seat] = form
        if len(chosen) == len(names):
            break
    return chosen


def _ways() -> Iterator[Way]:
    """The ways to shorten a name, from the one that keeps most to the one that keeps least."""
    yield str
    yield partial(_with_initial, LONGEST_CUT)  # Alexandra P.
    yield lambda name: _ends(name)[0]  # Alexandra
    yield from (partial(_start, count) for count in range(LONGEST_CUT, 2, -1))  # Alexa…
    yield from (partial(_with_initial, count) for count in range(12, 2, -1))  # Alex… P.
    yield lambda name: _ends(name)[1]  # Petrova
    yield from (partial(_start_of_last, count) for count in range(12, 2, -1))  # Petro…
    for end in (2, 1, 3):
        yield from (partial(_start_and_end, count, end) for count in range(12, 0, -1))  # Alex…ra
    yield from (partial(_start, count) for count in (2, 1))


def _ends(name: str) -> tuple[str, str]:
    """The first word, and the last if there are several."""
    first, *others = name.split() or [""]
    return first, "".join(others[-1:])


def _start(count: int, name: str) -> str:
    return "".join(letters(name)[:count]).rstrip() + "…"


def _with_initial(count: int, name: str) -> str:
    first, last = _ends(name)
    if not last:
        return ""
    first = first if len(first) <= count + 1 else _start(count, first)
    return f"{first} {last[0]}." if last[0].isalpha() and len(last) > 2 else f"{first} {last}"


def _start_of_last(count: int, name: str) -> str:
    last = _ends(name)[1]
    return last and _start(count, last)


def _start_and_end(start: int, end: int, name: str) -> str:
    return _start(start, name) + "".join(letters(name)[-end:]).lstrip()


def _numbered(words: Words, name: str, seat: int) -> str:
    return words.initial(name) + words.number(seat + 1)
