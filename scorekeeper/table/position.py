"""A game as the table has it: the entries that count, how they came about, and the taps since."""

from dataclasses import dataclass, replace

from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import TABLE, End, Entry, Join, Leave
from scorekeeper.core.game import AnyGame
from scorekeeper.core.log import Change, Kind, Log, difference
from scorekeeper.core.refusal import Refusal
from scorekeeper.rules.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Position:
    game: AnyGame
    log: Log
    draft: Draft | None = None
    every_throw: bool = False

    def entering(self, *entries: Entry) -> "Position":
        """One tap's entries, which one Undo takes back together."""
        change = Change(Kind.ENTER, len(self.game.entries), 0, entries)
        return replace(self, game=self.game.play(*entries), log=self.log.after(change), draft=None)

    def seating(self, entry: Join | Leave | End) -> "Position":
        """Someone comes or goes. Faces half entered for another player stay."""
        return self._carry_draft(self.entering(entry))

    def corrected(self, game: AnyGame) -> "Position":
        if game.entries == self.game.entries:
            return self
        log = self.log.after(difference(Kind.CORRECT, self.game.entries, game.entries))
        return self._carry_draft(replace(self, game=game, log=log, draft=None))

    def undone(self) -> "Position":
        """Without the last change that stands."""
        change = self.log.undoing()
        if change is None:
            raise Refusal("nothing-to-undo")
        log = self.log.after(change)
        return replace(self, game=self.game.replay(log.entries), log=log, draft=None)

    def _carry_draft(self, after: "Position") -> "Position":
        draft, game = self.draft, after.game
        if draft is None or game.state.finished or draft.seat in game.state.left:
            return after
        if isinstance(game.rules, Sheet):  # any player with an open row may be next
            rows = game.rules.open_rows(game.state, draft.seat) if draft.seat in game.state.seats else []
            same_turn = bool(game.state.open) == bool(self.game.state.open)
            kept = replace(draft, row=draft.row if draft.row in rows else None)
            return replace(after, draft=kept) if rows and same_turn else after
        same_round = game.rules.round_of(game.state) == game.rules.round_of(self.game.state)
        lost_the_move = draft.seat != TABLE and draft.seat in self.game.to_move and draft.seat not in game.to_move
        return replace(after, draft=draft) if same_round and not lost_the_move else after
