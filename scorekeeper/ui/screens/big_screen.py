"""For a TV or a projector: the standings, whose turn it is, the last throw, and the invitation's code."""

import math

import flet as ft

from scorekeeper.core.entries import Points, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.store.statistics.evening import evening_up_to
from scorekeeper.table.news import News
from scorekeeper.table.table import Table
from scorekeeper.text.narration import game_title, how_won, last_event, last_events, standing, whose_move
from scorekeeper.text.short_names import short_names
from scorekeeper.tiles.dice import SOLID, glyphs
from scorekeeper.tiles.tile import END, START, Rect, Run, Skin, Tile, dice_run
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.play.ending_dock import evening_lines
from scorekeeper.ui.play.invite import qr_code
from scorekeeper.ui.play.layer import Layer
from scorekeeper.ui.widgets.frame import BAR, title_bar

GAP = 10
ROW_SHAPE = 5.5
"""A standing's width to its height."""


class BigScreen(Screen):
    keeps_awake = True

    def __init__(self, ui: Ui, table: Table) -> None:
        self.ui, self.table = ui, table
        width, height = ui.size[0], ui.size[1] - BAR
        self._invitation = invitation = ui.tables.invitations.to_game(table.id)
        address = ui.tables.invitations.address(invitation) if invitation else None
        if width > height:
            side = Rect(GAP, 0, width * 0.3, height - GAP)
            self.standings = Rect(side.right + GAP, 0, width - side.right - 2 * GAP, height - GAP)
            code = min(side.width, height * 0.45) if address else 0
            self.news = side._replace(height=side.height - (code + GAP if code else 0))
            place = Rect(side.left + (side.width - code) / 2, side.height - code, code, code)
        else:
            top = Rect(GAP, 0, width - 2 * GAP, height * 0.28)
            self.standings = Rect(GAP, top.height + GAP, top.width, height - top.height - 2 * GAP)
            code = min(top.height, width * 0.4) if address else 0
            self.news = top._replace(width=top.width - (code + GAP if code else 0))
            place = Rect(top.right - code, 0, code, code)
        self.layer, self.height = Layer(width, ui.text_scale, None, ui.words.rtl), height
        self.layer.show(self._tiles(), height)
        parts: list[ft.Control] = [self.layer.stack]
        if address:
            left = (place.mirrored(width) if ui.words.rtl else place).left
            parts.append(ft.Container(qr_code(ui, address, code), left=left, top=place.top))
        bar = title_bar(ui, game_title(ui.words, table.position.game), f"/game/{table.id}")
        self.root = ft.Column([bar, ft.Stack(parts)], spacing=0)
        table.listeners.append(self._table_changed)
        if ui.ticket is None:  # a guest's every screen follows the invitation
            ui.tables.invitations.listeners.append(self._invitations_changed)

    def resized(self) -> bool:
        return True

    def close(self) -> None:
        if self._table_changed in self.table.listeners:
            self.table.listeners.remove(self._table_changed)
        if self._invitations_changed in self.ui.tables.invitations.listeners:
            self.ui.tables.invitations.listeners.remove(self._invitations_changed)

    def _invitations_changed(self) -> None:
        """The code comes and goes with the invitation."""
        current = self.ui.tables.invitations.to_game(self.table.id)
        if (current and current.token) != (self._invitation and self._invitation.token):
            self.ui.navigation.redraw()

    def _table_changed(self, _: News) -> None:
        if changed := self.layer.show(self._tiles(), self.height):
            self.ui.page.update(*changed)

    def result_changed(self, game_id: int | None) -> None:
        if game_id != self.table.id:
            self._table_changed(News())

    def _tiles(self) -> list[Tile]:
        game = self.table.position.game
        return [*self._news(game), *self._standings(game)]

    def _news(self, game: AnyGame) -> list[Tile]:
        words, palette, box = self.ui.words, self.ui.palette, self.news
        last = next((entry for entry in reversed(game.entries) if isinstance(entry, Throw | Points)), None)
        dice = last.dice if isinstance(last, Throw) else ()
        moving = game.rules.open_turn(game.state, game.to_move[0]) if game.to_move else None
        turn = moving or next(reversed(game.state.turns), None)
        if dice and turn and any(game.entries[at] is last for at in turn.indexes):
            dice = turn.throws[-1]  # with any kept dice
        stake = game.rules.at_stake(game.state, moving.seat) if moving else 0
        at_stake = stake and (len(game.to_move) == 1 or game.rules.table_throws)
        event = words("play.turn-total", points=stake) if at_stake else how_won(words, game) or last_event(words, game)
        size, third = (
            min(box.height / 6, box.width / 7),
            box.inset(GAP, GAP)._replace(height=(box.height - 2 * GAP) / 3),
        )
        thrown = (dice_run(glyphs(dice[-12:], SOLID), size * 2, palette.on_felt),)
        spoken = words("play.dice", dice=dice) if dice else " "
        head = [
            Tile("felt", box, skin=Skin(palette.felt, None, 18)),
            Tile("whose", third, (Run(whose_move(words, game), size, palette.on_felt, True),), lines=2, announces=True),
        ]
        if game.state.finished and (evening := evening_up_to(self.table.store, self.table.id)):
            colours = (palette.amber, palette.on_felt_muted)
            for row, line in enumerate(evening_lines(words, game, evening, box.width, self.table.own_short_names)):
                runs = (Run(line, size * 0.7, colours[row], bold=not row),)
                head.append(Tile(f"evening-{row}", third.moved(0, (row + 1) * third.height), runs, lines=4))
            return head
        events = last_events(words, game)
        if len(events) > 1 and not at_stake:  # falls and fines need the room of the dice too
            both = third.moved(0, third.height)._replace(height=2 * third.height)
            runs = (Run("\n".join(events), size * 0.5, palette.on_felt),)
            return [*head, Tile("event", both, runs, name=event, lines=2 * len(events))]
        return [
            *head,
            Tile("thrown", third.moved(0, third.height), thrown, name=spoken),
            Tile("event", third.moved(0, 2 * third.height), (Run(event, size * 0.7, palette.on_felt_muted),), lines=2),
        ]

    def _standings(self, game: AnyGame) -> list[Tile]:
        words, palette, box, state = self.ui.words, self.ui.palette, self.standings, game.state
        count, places = len(state.names), state.places
        columns = max(range(1, 7), key=lambda n: min(box.height / math.ceil(count / n), box.width / n / ROW_SHAPE))
        rows = math.ceil(count / columns)
        width, height = box.width / columns, min(box.height / rows, box.height / 4)
        size, tiles = min(height * 0.5, width / 9), []
        for index, seat in enumerate(sorted(state.seats, key=places.__getitem__)):
            rect = Rect(box.left + index // rows * width, box.top + index % rows * height, width - 4, height - 4)
            up = seat in game.to_move
            skin = Skin(palette.amber, palette.ink, 12, 2) if up else Skin(palette.card, palette.line, 12)
            ink = palette.on_amber if up else palette.muted if seat in state.left else palette.ink
            name = short_names(words, state.names, width * 0.58 / (size * 0.7), self.table.own_short_names)[seat]
            runs: tuple[Run, ...] = (
                Run(words("ending.place", place=places[seat]) + " ", size * 0.7, ink),
                Run(name, size, ink, up),
            )
            spoken = words("ending.place-name", place=places[seat], name=state.names[seat], total=state.totals[seat])
            if stands := standing(words, game, seat):
                runs, spoken = (*runs, Run(f"\n{stands}", size * 0.5, ink)), words.dotted([spoken, stands])
            total = (Run(words.number(state.totals[seat]), size * 1.15, ink, bold=True),)
            tiles += [
                Tile(f"card-{index}", rect, skin=skin),
                Tile(
                    f"who-{index}",
                    rect._replace(width=width * 0.72),
                    runs,
                    name=spoken,
                    align=START,
                    padding=GAP,
                    lines=2 if stands else 1,
                ),
                Tile(f"total-{index}", rect, total, name=" ", align=END, padding=GAP),
            ]
        return tiles
