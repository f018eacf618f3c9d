"""The cards on which an import's preview asks about what both phones have changed, or one has deleted."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial

import flet as ft

from scorekeeper.features.merging.questions import BRING_BACK, DELETE, NOTE, TURNS, Answer, Outline, Question
from scorekeeper.features.merging.wording import arrival_title, scores, subject, value_in_words
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.avatars import avatar
from scorekeeper.ui.widgets.controls import card, chip, column, text, wrapped

MOST_LISTED = 12
MOST_ASKED_SINGLY = 3
"""With more questions of one topic than this, a card above them answers all at once."""
Answering = Callable[[Mapping[str, Answer]], Awaitable[None]]


def question_cards(ui: Ui, questions: Sequence[Question], answer: Answering) -> list[ft.Control]:
    """Returns a card for each question, or for the first few of a topic, and says what leaving one open does."""
    by_topic = defaultdict(list)
    for question in questions:
        by_topic[question.topic].append(question)
    cards: list[ft.Control] = []
    for alike in by_topic.values():
        if len(alike) > MOST_ASKED_SINGLY:
            lines = [text(ui.words("merge.all", count=len(alike)), 17, bold=True), text(_asking(ui, alike[0]), 15)]
            cards.append(card(ui, column([*lines, _choices(ui, alike, answer)])))
        cards += [_card(ui, question, answer) for question in alike[:MOST_LISTED]]
        if rest := alike[MOST_LISTED:]:
            cards.append(text(ui.words("fix.more", count=len(rest)), 14, ui.palette.muted))
    if any(question.answer is None for question in questions):
        cards.append(text(ui.words("merge.open"), 14, ui.palette.muted))
    return cards


def _card(ui: Ui, question: Question, answer: Answering) -> ft.Control:
    words, about = ui.words, question.about
    lines: list[ft.Control] = []
    if isinstance(about, Outline):
        lines.append(text(words.dotted(arrival_title(words, about.rules, about.date)), 17, bold=True))
        if question.topic != TURNS:
            lines.append(text(words.dotted(scores(words, about)), 15, ui.palette.muted))
    else:
        lines.append(text(subject(words, about), 17, bold=True))
    lines.append(text(_asking(ui, question), 15))
    if question.topic not in (DELETE, BRING_BACK, "look"):
        for side, value in (("mine", question.mine), ("theirs", question.theirs)):
            lines.append(
                text(words(f"merge.{side}", value=value_in_words(words, question, value)), 15, ui.palette.muted)
            )
    return card(ui, column([*lines, _choices(ui, [question], answer)]))


def _asking(ui: Ui, question: Question) -> str:
    return ui.words(f"merge.ask.{question.topic}")


def _choices(ui: Ui, questions: Sequence[Question], answer: Answering) -> ft.Control:
    """Returns a chip for each answer, which gives it to all these questions of one topic."""
    first, chips = questions[0], []
    labels = f"merge.{first.topic}" if first.topic in (DELETE, BRING_BACK) else "merge.keep"
    for one in Answer if first.topic in (TURNS, NOTE) else (Answer.MINE, Answer.THEIRS):
        look = first.topic == "look" and len(questions) == 1 and (first.mine if one is Answer.MINE else first.theirs)
        picture = avatar(ui, first.about.name, look) if look and not isinstance(first.about, Outline) else None
        choose = partial(answer, {question.key: one for question in questions})
        is_chosen = all(question.answer is one for question in questions)
        chips.append(chip(ui, ui.words(f"{labels}.{one}"), choose, before=picture, selected=is_chosen))
    return wrapped(chips)
