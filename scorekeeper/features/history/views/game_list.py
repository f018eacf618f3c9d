"""Draws History's games as an album: a card for each evening, and in it a row for each game, its winner first."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

import flet as ft

from scorekeeper.family.screen.fitting import BOLD_WIDTH
from scorekeeper.family.screen.tile import TARGET
from scorekeeper.features.sharing.views import send_games
from scorekeeper.features.statistics.contests import games_won
from scorekeeper.features.statistics.periods import EveningOfGames, evening_title, tally
from scorekeeper.language.dates import known_time
from scorekeeper.language.queries import with_query
from scorekeeper.language.short_names import short_names
from scorekeeper.language.widths import ems
from scorekeeper.store.games.history import Standing, Summary
from scorekeeper.store.people.players import Player
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.avatars import avatar
from scorekeeper.ui.widgets.controls import card, column, icon_button, pressable, text
from scorekeeper.ui.widgets.frame import MARGIN, WIDEST
from scorekeeper.ui.widgets.summaries import progress_line

PICTURE, GAP, ARROW = 46, 10, 22
TITLE_SIZE, DETAIL_SIZE, SCORE_SIZE = 17, 14, 21
MOST_WINNERS, MOST_OTHERS, MOST_TALLIED = 2, 5, 4
LEAST_EMS = 10
"""The least width, in font sizes, between a row's picture and score. With less, the other players go below both."""


def album(ui: Ui, games: Sequence[Summary], evenings: Mapping[int, EveningOfGames]) -> list[ft.Control]:
    """Returns a heading and a card for each evening of these games, which come newest first."""
    grouped: dict[EveningOfGames | None, list[Summary]] = {}
    for summary in games:
        grouped.setdefault(evenings.get(summary.id), []).append(summary)
    won = games_won(ui.store, [summary.id for summary in games])
    titles = {evening: evening_title(ui.words, evening) for evening in grouped}
    uses = Counter(titles.values())
    parts: list[ft.Control] = []
    for evening, its_games in grouped.items():
        title = titles[evening]
        if evening and uses[title] > 1:
            title = ui.words.dotted([title, known_time(ui.words, evening.first)])
        rows = [_game(ui, summary, summary.id in won) for summary in its_games]
        top = _heading(ui, title, evening)
        if evening:
            send, name = partial(send_games, ui, evening.games, title), ui.words("history.send-evening", day=title)
            top = ft.Row(
                [ft.Container(top, expand=True), icon_button(ui, ft.Icons.IOS_SHARE_ROUNDED, name, send)], spacing=0
            )
        parts.append(column([top, card(ui, column(rows, 0), 0)], 0))
    return parts


def _heading(ui: Ui, title: str, evening: EveningOfGames | None) -> ft.Control:
    """Returns an evening's heading: its title and each winner's wins. Tapping it opens its standings.

    A long list of winners gets its own line.
    """
    words, muted = ui.words, ui.palette.muted
    lines: list[ft.Control] = [text(title, TITLE_SIZE, bold=True)]
    box = ft.Container(padding=ui.sides(2, 0), border_radius=12)
    winners = tally(ui.store, evening) if evening else []
    if not (evening and winners):
        box.content = ft.Semantics(content=ft.Row([ft.Container(height=TARGET), *lines], spacing=0, wrap=True))
        box.content.header = box.content.container = True
        return box
    room, players = _width(ui) - ARROW - TARGET - 2, [player for player, _ in winners[:MOST_TALLIED]]

    def tallied(names: Sequence[str]) -> str:
        scores = [
            words("summary.score", name=name, total=wins) for name, (_, wins) in zip(names, winners, strict=False)
        ]
        return words.filled_in(scores) + ("…" if len(winners) > MOST_TALLIED else "")

    wins = tallied(_short(ui, players, 8))
    lines.append(text(wins, DETAIL_SIZE, muted))
    if (ems(title) * TITLE_SIZE * BOLD_WIDTH + ems(wins) * DETAIL_SIZE) * ui.text_scale + GAP <= room:
        both: ft.Control = ft.Row(lines, alignment=ft.MainAxisAlignment.SPACE_BETWEEN)
    else:
        both = ft.Container(column(lines, 0), padding=ft.Padding.symmetric(vertical=4))
    arrow = ft.Container(ft.Icon(ft.Icons.CHEVRON_RIGHT_ROUNDED, size=ARROW, color=ui.palette.ink), height=TARGET)
    box.content = ft.Row([ft.Container(both, expand=True), arrow], spacing=0)
    standings = partial(ui.navigation.go, with_query("/standings", {"evening": evening.games[0]}))
    name = words("history.evening", day=title, wins=tallied([player.name for player in players]))
    return pressable(ui, box, standings, name)


def _game(ui: Ui, summary: Summary, is_won: bool) -> ft.Control:
    words, muted = ui.words, ui.palette.muted
    ranked = sorted(summary.standings, key=lambda one: one.place if is_won else 0)
    winners = [one for one in ranked if is_won and one.place == 1]
    # Named winners may have different totals, which one figure can't show.
    has_score = not summary.scoreless and len({one.total for one in winners}) == 1
    score = words.number(winners[0].total) if has_score else ""
    is_said = len(winners) <= MOST_WINNERS and (has_score or summary.scoreless)
    others = ranked[len(winners) :] if is_said else ranked
    listed = others if len(others) <= MOST_OTHERS else others[: MOST_OTHERS - 1]
    more = [words("fix.more", count=len(others) - len(listed))] if listed != others else []
    status = "" if summary.finished else progress_line(words, summary)
    status = words("summary.ended-early") if summary.ended_early else status
    note = words("summary.note", note=" ".join(summary.note[:200].split())) if summary.note else ""

    def with_total(name: str, one: Standing) -> str:
        return words.name(name) if summary.scoreless else words("summary.score", name=name, total=one.total)

    # The score grows less than the text, or a narrow phone would have no room left for names.
    score_size = SCORE_SIZE * min(ui.text_scale, 1.2)
    room = (_width(ui) - PICTURE - 2 * GAP - 26 - ems(score) * score_size * BOLD_WIDTH) / ui.text_scale
    named = _short(ui, [one.player for one in winners], room / TITLE_SIZE / BOLD_WIDTH)
    headline = text(_headline(ui, summary, named), TITLE_SIZE, bold=True)
    if is_cramped := room / DETAIL_SIZE < LEAST_EMS:
        room = (_width(ui) - 26) / ui.text_scale
    lines: list[ft.Control] = []
    widest = max((ems(words.number(one.total)) for one in listed), default=0)
    names = _short(ui, [one.player for one in listed], room / DETAIL_SIZE - widest - 2)
    scores = [f"{one.look.animal} {with_total(name, one)}".strip() for name, one in zip(names, listed, strict=True)]
    if scores:
        texts: list[ft.Control] = [text(part, DETAIL_SIZE, muted) for part in [*scores, *more]]
        lines.append(ft.Row(texts, wrap=True, spacing=GAP, run_spacing=2))
    lines += [
        ft.Text(line, size=DETAIL_SIZE, color=muted, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
        for line in (status, note)
        if line
    ]
    parts = [
        _picture(ui, summary, winners),
        ft.Container(column([headline, *([] if is_cramped else lines)], 3), expand=True),
    ]
    parts += [text(score, score_size / ui.text_scale, bold=True)] if score else []
    top = ft.Row(parts, spacing=GAP)
    padding = ft.Padding.symmetric(horizontal=12, vertical=11)
    box = ft.Container(column([top, *lines], 3) if is_cramped else top, padding=padding, border_radius=16)
    spoken = [with_total(one.player.name, one) for one in [*(winners if is_said and score else []), *listed]]
    name = words.dotted([_headline(ui, summary, [one.player.name for one in winners]), *spoken, *more, status, note])
    return pressable(ui, box, partial(ui.navigation.go, f"/game/{summary.id}"), name)


def _headline(ui: Ui, summary: Summary, winners: Sequence[str]) -> str:
    words = ui.words
    game = words.game(summary.rules) if summary.rules else summary.ruleset
    if not winners:
        return game
    if len(winners) > MOST_WINNERS:
        return words("history.many-won", count=len(winners), title=game)
    return words("history.won" if len(winners) == 1 else "history.both-won", names=winners, title=game)


def _picture(ui: Ui, summary: Summary, winners: Sequence[Standing]) -> ft.Control:
    """Returns a game's icon: the winner's animal avatar, two small ones for a shared win, or a symbol if nobody won."""
    if len(winners) == 1:
        return avatar(ui, winners[0].player.name, winners[0].look, PICTURE)
    if winners:
        one, other = (avatar(ui, one.player.name, one.look, PICTURE * 0.64) for one in winners[:2])
        other.right = other.bottom = 0
        return ft.Stack([one, other], width=PICTURE, height=PICTURE, alignment=ft.Alignment.TOP_LEFT)
    icon = ft.Icons.CASINO_OUTLINED if summary.finished else ft.Icons.PLAY_ARROW_ROUNDED
    sign = ft.Icon(icon, size=26, color=ui.palette.accent)
    return ft.Container(sign, width=PICTURE, height=PICTURE, border_radius=PICTURE, bgcolor=ui.palette.tint)


def _short(ui: Ui, players: Sequence[Player], room: float) -> tuple[str, ...]:
    names, own = tuple(one.name for one in players), tuple(one.short_name for one in players)
    return short_names(ui.words, names, room, own)


def _width(ui: Ui) -> float:
    return min(ui.size[0], WIDEST) - 2 * MARGIN
