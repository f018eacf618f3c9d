"""What taps on a game's screen do, for the owner or for a guest."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from scorekeeper.core.correction import Correction, Edits, correct
from scorekeeper.core.entries import TABLE, Adjust, Choose, Hold, Keep, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.log import Log
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import Turn
from scorekeeper.family.coach import coach_of
from scorekeeper.family.input.pad import Pad, Question, pad_for
from scorekeeper.family.input.position import Position
from scorekeeper.family.input.reentry import Reentry
from scorekeeper.family.input.undoing import can_undo, undo
from scorekeeper.family.screen.display import display_of
from scorekeeper.family.screen.scene import DockState, Interrupted, Looking, Mode, View
from scorekeeper.family.screen.tile import Role, Tile
from scorekeeper.features.play.corrections import Restarted, carried_over, still_stands
from scorekeeper.features.play.views.adjusting import ask_to_correct_adjustment
from scorekeeper.features.play.views.invite import ask_for_seat, guests_seat
from scorekeeper.features.play.views.keyboard import ARROWS
from scorekeeper.features.play.views.naming import show_player_menu
from scorekeeper.features.play.views.winners import ask_for_roll_off
from scorekeeper.features.sharing.views import show_share
from scorekeeper.live.news import News, Unseen
from scorekeeper.live.table import Table
from scorekeeper.store.games.rematches import latest_rematch
from scorekeeper.ui.context import Ui, perform
from scorekeeper.ui.guard import Touch
from scorekeeper.ui.unsaved import is_from_storage

# Other phones' entries don't clear a refusal before it can be read.
READING_SECONDS = 5
JUST_FINISHED_SECONDS = 600
_GUESTS_OWN = ("guest-undo", "own-seat-only", "nothing-to-redo")


class _Blind(Exception):
    """Raised for a tap that was made before the user could see that a save had failed."""


def spoken_name(tile: Tile) -> str:
    return (tile.name or (tile.runs[0].text if tile.runs else "")).replace("\n", " ")


class GameActions:
    """Carries out the taps on one phone's game screen. `Actions` in the toolkit says what each method is for."""

    def __init__(self, ui: Ui, table: Table, moment: int | None = None) -> None:
        """Prepares to handle taps for the open game `table`.

        With a `moment`, the game is shown as it stood after that many moves, and takes no taps.
        """
        self.ui, self.table, self.moment = ui, table, moment
        self.view: View = ui.memory.setdefault("view", View())
        if self.view.game is None and table.id in ui.tables.lost_corrections and not ui.ticket and moment is None:
            self.view.mode, ui.correcting = Restarted(), table.id
        self.guest = guests_seat(ui, table)
        self._touch = Touch(0, 0)
        """The tap that is being handled now, or else the last one that was."""
        self._overtaken_at = 0.0
        self._unseen = Unseen()
        self.chosen: str | None = None
        """The move that the player made next, when the game is shown at a past `moment`."""
        self._follow()

    @property
    def watching(self) -> bool:
        """Whether this phone belongs to a guest who only watches, and plays as nobody."""
        return self.ui.ticket is not None and self.guest is None

    @property
    def pad(self) -> Pad[Any]:
        """The state of turn entry that the on-screen keypad shows: an open correction's, or else the live game's."""
        mode = self.view.mode
        if isinstance(mode, Correction):
            return pad_for(Position(mode.game, Log()))
        return mode.pad if isinstance(mode, Reentry) else self._live

    def board_pad(self, pad: Pad[Any]) -> Pad[Any]:
        """Returns the state of turn entry from which to draw the score board, which is usually `pad` itself.

        A guest who is waiting or watching gets that of whoever is moving. While an earlier turn is entered again, it is
        that of the game as it stands, so that the board stays as it is.
        """
        if isinstance(self.view.mode, Reentry):
            return pad_for(replace(self._live.position, draft=None))
        if self.ui.ticket is None or (not self.watching and (pad.position.draft or pad.seat in pad.game.to_move)):
            return pad
        return pad_for(replace(pad.position, draft=None, guest=None))

    def hear(self, news: News) -> None:
        """Catches up with a change to the game, and tells the user if another phone undid or overtook their taps."""
        before = self._live
        self._follow()
        if news.by is self.ui or time.monotonic() > max(self._touch.arrived_at, self._overtaken_at) + READING_SECONDS:
            self.view.refusal = None
        if news.by is self.ui and self.ui.unsaved:
            self.ui.unsaved.cause = None
        if news.by is self.ui or self.watching:
            return
        after = self._live
        same_phone = news.phone == (TABLE if self.guest is None else self.guest)
        seats = news.seats or frozenset({after.seat} if same_phone and news.by else ())
        if before.draft.faces and not after.draft.faces and not same_phone:
            self._tell("overtaken")
        # Another phone's entry clears the trail, so a logged step on it means that this phone entered last.
        entered_here = any(step.logged for step in before.position.trail.back)
        if news.taken_back and (entered_here or self.guest in news.seats):
            self._tell("taken-back")
        moved = news.moves_all or before.seat != after.seat
        if before.seat != after.seat:
            seats |= {after.seat}  # a second entry of the same throw must not go to the next player
        if moved or (seats and (self.guest is None or self.guest in seats)):
            if isinstance(self.view.refusal, Question):
                self.view.refusal = None  # it was about the game as it stood
            if not self._unseen.is_behind:
                self.ui.page.run_task(self._confirm)
            self._unseen.add(seats, moved)

    def drops(self, tile: Tile, touch: Touch) -> bool:
        """Whether the tap must be ignored, because a save has failed and the user has not yet answered that message."""
        if tile.role is Role.FAILED_SAVE:
            return self.ui.guard.is_blind(touch, on_message=True)
        return self.ui.drops(touch, spoken_name(tile))

    def answer_unsaved(self, key: str, touch: Touch) -> bool:
        """Lets the message about a failed save take this key press, and returns whether it did.

        Escape closes the message.
        """
        if key != "Escape" or self.ui.unsaved is None:
            return key in (*ARROWS, "M", "N") and self.ui.drops(touch)
        if not self.ui.guard.is_blind(touch, on_message=True):
            self.ui.dismiss_unsaved()
        return True

    async def take(self, tile: Tile, touch: Touch) -> None:
        """Runs the action of a tapped button or cell.

        If the action is refused, the reason is stored in the view to be shown, or in `Ui.unsaved` if saving failed.
        """
        assert tile.tap
        self.view.refusal, self._touch = None, touch
        try:
            await perform(tile.tap)
        except _Blind:
            self.ui.drops(touch, spoken_name(tile))
        except Refusal as refusal:
            if is_from_storage(refusal):
                self.ui.save_failed(refusal, spoken_name(tile))
            else:
                self.view.refusal = refusal
        is_open = isinstance(self.view.mode, Reentry | Correction | Restarted)
        if self.view is self.ui.memory.get("view"):
            self.ui.note_correction(self.table.id if is_open else None)

    async def enter(self, tap: Callable[[Any], Position]) -> None:
        mode = self.view.mode
        if self.moment is not None:
            raise Refusal("past-position")
        if isinstance(mode, Correction):
            raise Refusal("correction-waits")
        if isinstance(mode, Interrupted):
            raise Refusal("correction-interrupted")
        if isinstance(mode, Reentry):
            self.set_mode(mode.after(tap(mode.pad)))
            return
        self.view.mode, self.view.first_column, self.view.page = None, None, 0
        self._clear_dock_state()

        def checked(position: Position) -> Position:
            # It may have waited here for a choice from the menu, whose save has failed since.
            if self.ui.unsaved and self.ui.guard.is_blind(self._touch):
                raise _Blind
            if self.watching or guests_seat(self.ui, self.table) != self.guest:
                raise Refusal("only-watching")
            pad = pad_for(position)
            self._check_seen({pad.seat})
            try:
                after = tap(pad)
            except Refusal as refusal:
                # The rules would say to enter the mover's turn first, which a guest can't do.
                waits = not (pad.may_move or pad.state.finished or refusal.code in _GUESTS_OWN)
                raise Refusal("not-your-move") if waits else refusal from None
            self._check_seen(set(News.between(position, after, self.ui).seats))
            return after

        await self.table.submit(checked, self.guest, self.ui)
        self.view.played_at = time.time()

    async def undo(self) -> None:
        """Takes back the last tap. In a game that finished a while ago it asks first."""
        if isinstance(self.view.mode, Reentry):
            self.set_mode(self.view.mode.undone())
        elif self._is_past and can_undo(self.pad):
            raise Question("undo-past-game", undo)
        else:
            await self.enter(undo)

    def set_mode(self, mode: Mode) -> None:
        if isinstance(mode, Looking):
            was = self.view.mode
            if isinstance(was, Correction) or (isinstance(was, Reentry) and not was.is_untouched):
                raise Refusal("correction-waits")
            self._check_still_stands(mode.turn)
            if self.ui.ticket is None:
                mode = display_of(self._live.game.rules).correction(self._live.position, mode.turn) or mode
        self.view.mode = mode if self.moment is None else None
        self._clear_dock_state()

    def show_player(self, seat: int) -> None:
        show_player_menu(self.ui, self.table, seat, self.pad, self.enter)

    def set_dock_state(self, state: DockState | None) -> None:
        self.view.dock_state = state

    def show_page(self, page: int) -> None:
        self.view.page = page

    def show_columns(self, first: int) -> None:
        self.view.first_column = first

    def reenter(self, turn: Turn) -> None:
        self._check_owner()
        self._check_still_stands(turn)
        self.set_mode(Reentry.of(self.table.position, turn))
        self.view.first_column = None

    def propose(self, edits: Callable[[AnyGame], Edits]) -> None:
        self._check_owner()
        if isinstance(self.view.mode, Interrupted):
            raise Refusal("correction-interrupted")
        game = self.table.position.game
        self.set_mode(correct(game, edits(game)))

    async def accept(self) -> None:
        """Saves the correction. If it breaks later turns, those are shown first."""
        saving: Mode = None

        def corrected(position: Position) -> Position:
            nonlocal saving
            # Read only now, since it follows whatever was saved while this tap waited.
            mode = self.view.mode
            correction = mode.outcome if isinstance(mode, Reentry) else mode
            if not isinstance(correction, Correction):
                raise Refusal("outdated")
            if correction is not mode and correction.misfits:
                self.set_mode(correction)
                return position
            saving = mode
            self.set_mode(None)
            return position.corrected(correction.game)

        self._check_owner()
        try:
            await self.table.submit(corrected, by=self.ui)
        except Refusal as refusal:
            if saving:
                self.view.mode = Interrupted() if refusal.code == "outdated" else saving
            raise
        self.view.played_at = time.time()

    def readjust(self, index: int, adjust: Adjust) -> None:
        self._check_owner()
        ask_to_correct_adjustment(self.ui, self.table, index, adjust)

    def share(self) -> None:
        self._check_owner()
        show_share(self.ui, self.table)

    def name_winner(self) -> None:
        self._check_owner()
        ask_for_roll_off(self.ui, self.table)

    async def back(self) -> None:
        await self.ui.navigation.back(f"/game/{self.table.id}/review")

    def choose_seat(self) -> None:
        ask_for_seat(self.ui, self.table)

    async def go(self, route: str) -> None:
        await self.ui.navigation.go(route.format(game=self.table.id))

    async def rematch(self) -> None:
        self._check_owner()
        await self.ui.navigation.replace(f"/game/{await self.ui.tables.rematch(self.table)}")

    @property
    def _is_past(self) -> bool:
        """Whether the game is over and done with: it did not just finish on this screen, or a rematch has begun."""
        if not self._live.state.finished:
            return False
        long_ago = abs(time.time() - self.view.played_at) > JUST_FINISHED_SECONDS
        return long_ago or latest_rematch(self.table.store, self.table.id) is not None

    def _clear_dock_state(self) -> None:
        if self.view.dock_state and not self.view.dock_state.outlasts_entries:
            self.view.dock_state = None

    def _follow(self) -> None:
        position = self.table.position_of(self.guest)
        if self.moment is not None:
            position = self._as_it_stood(position, self.moment)
        self._live = pad_for(replace(position, draft=None) if self.watching else position)
        view, game = self.view, position.game
        if view.game is not None and (view.game.entries, view.game.state.names) != (game.entries, game.state.names):
            view.mode = carried_over(view.mode, view.game, game)
            if self.ui.ticket and isinstance(view.mode, Interrupted):
                view.mode = None  # a guest only looks
        if not game.state.finished or (view.game is not None and not view.game.state.finished):
            view.played_at = time.time()
        view.game = game

    def _as_it_stood(self, now: Position, moment: int) -> Position:
        """Returns the game's position as it was after its first `moment` moves.

        If the player kept dice next, those are marked.
        """
        game, coach = now.game.before(moment), coach_of(now.game.rules)
        position = Position(game, Log(revision=now.log.revision), every_throw=True)
        entry = next(iter(now.game.entries[moment:]), None)
        is_choice = isinstance(entry, Throw | Hold | Keep | Choose) and entry.seat in game.to_move
        self.chosen = coach.move_of(game, entry) if coach and entry and is_choice else None
        return (coach and self.chosen and coach.adopt(pad_for(position), self.chosen)) or position

    def _tell(self, code: str) -> None:
        self.view.refusal, self._overtaken_at = Refusal(code), time.monotonic()

    async def _confirm(self) -> None:
        """Asks the phone to confirm that it has received the latest screen, so that its taps are accepted again.

        Only one request is out at a time, so that none pile up while the phone sleeps.
        """
        while self._unseen.is_behind:
            count = self._unseen.count
            await asyncio.sleep(0)  # the request must be sent after the drawing
            await self.ui.shell.echo()
            self._unseen.confirm(count, time.monotonic())

    def _check_seen(self, seats: set[int]) -> None:
        if self._unseen.is_outdated(seats, self._touch.arrived_at):
            raise Refusal("outdated")

    def _check_still_stands(self, turn: Turn) -> None:
        if not still_stands(self._live.game, turn):
            raise Refusal("key-gone")

    def _check_owner(self) -> None:
        if self.ui.ticket is not None:
            raise Refusal("owner-only")
