"""Putting an import's games and a merge's questions into words, for the terminal and the screen alike."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date, datetime
from typing import Any

from scorekeeper.core.registry import RULESETS
from scorekeeper.core.ruleset import OWN_ROWS, Ruleset
from scorekeeper.family.narration import who_wins
from scorekeeper.family.rulebook import option_value
from scorekeeper.family.screen.palette import COLOURS
from scorekeeper.features.merging.questions import BRING_BACK, DELETE, NOTE, TURNS, Named, Outline, Question
from scorekeeper.language.dates import day_heading, full_day, when_played
from scorekeeper.language.words import DASH, Words
from scorekeeper.store.people.players import PLAYER
from scorekeeper.store.seasons import SEASON

MOST_ARRIVING = 6


def subject(words: Words, about: Outline | Named) -> str:
    """What a question or a line of a preview is about, such as a game with its day and scores."""
    if isinstance(about, Named) and about.kind == PLAYER:
        return words.name(about.name)
    if isinstance(about, Named):
        return words(f"merge.kind.{about.kind.partition('.')[0]}", name=about.name)
    return words.dotted([*arrival_title(words, about.rules, about.date), *scores(words, about)])


def arrival_title(words: Words, rules: Ruleset[Any] | None, played: datetime | None) -> list[str]:
    return [words.game(rules) if rules else "", day_heading(words, played.date(), date.today()) if played else ""]


def arrival_scores(
    words: Words, names: Sequence[str], totals: Sequence[int], named_winners: Collection[int] = ()
) -> list[str]:
    """Returns phrases about a game being imported: any named winners, and its first few players and totals."""
    winners = [names[seat] for seat in sorted(named_winners)]
    verdict = [who_wins(words, winners)] if winners else []
    pairs = zip(names[:MOST_ARRIVING], totals, strict=False)
    scores = [words("summary.score", name=name, total=total) for name, total in pairs]
    rest = [words("fix.more", count=len(names) - MOST_ARRIVING)] if len(names) > MOST_ARRIVING else []
    return [*verdict, *(scores or map(words.name, names[:MOST_ARRIVING])), *rest]


def scores(words: Words, game: Outline) -> list[str]:
    return arrival_scores(words, game.names, game.totals, game.named_winners)


def value_in_words(words: Words, question: Question, value: Any) -> str:
    """One phone's side of a question about something that both have changed."""
    if not value:
        return DASH
    match question.topic, question.about:
        case topic, _ if topic == TURNS:
            return words.dotted(scores(words, value))
        case topic, _ if topic == NOTE:
            return words.typed(" / ".join(value.splitlines()))
        case "date", _:
            return when_played(words, value, date.today())
        case "look", _:
            return words.dotted([words(f"colour.{value.colour % COLOURS}"), value.animal])
        case "content", Named(kind) if kind == SEASON:
            first, last = (full_day(words, date.fromisoformat(value[end])) for end in ("first", "last"))
            return words("standings.between", first=first, last=last)
        case "content", Named(kind):
            return words.dotted(_house_rules(words, kind.partition(".")[2], value["options"])) or DASH
    return words.name(value)


def _house_rules(words: Words, ruleset: str, options: dict[str, Any]) -> Iterator[str]:
    rules = RULESETS[ruleset](options)
    for option in rules.known_options:
        if (value := rules.options[option.name]) != option.default:
            yield words(
                "setup.option-name", option=words(f"option.{option.name}"), value=option_value(words, option, value)
            )
    yield from map(words.typed, str(rules.settings.get(OWN_ROWS, "")).splitlines())


def notices(words: Words, questions: Iterable[Question]) -> Iterator[str]:
    """Says what a command did where the screen would have asked. The counts say that it kept both copies of a game."""
    for question in questions:
        about = subject(words, question.about)
        if question.topic == DELETE:
            yield words("cli.not-deleted", about=about)
        elif question.topic == BRING_BACK:
            yield words("cli.brought-back" if question.answer else "cli.not-brought-back", about=about)
        elif question.topic != TURNS:
            mine, theirs = (value_in_words(words, question, value) for value in (question.mine, question.theirs))
            yield words("cli.kept-own", about=about, mine=mine, theirs=theirs)
