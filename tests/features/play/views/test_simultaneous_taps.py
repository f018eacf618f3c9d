"""Four phones tap at random while saves are slow or fail. Each tap is stored as it was shown, or refused aloud.

The model knows no rules. It reads the database after every save, and the names on the keys before every tap.
"""

import asyncio
import random
from collections import Counter, defaultdict
from typing import NamedTuple

import pytest

from scorekeeper.core.entries import TABLE, Hold, Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.reentry import Reentry
from scorekeeper.live import news
from scorekeeper.store.games.stored import load_game
from scorekeeper.ui import guard
from tests import length
from tests.ui.shortcuts import party
from tests.ui.stand_in import StandIn, settled

TAPS = 200
FAILING = 0.1
GAMES = ["pig target=1000", "two-dice-pig target=1000", "skunk", "skunk throws=shared", "hog target=1000", "poker"]
CORRECTING = ("reentering", "accept", "interrupted")
ELSEWHERE = ("share", "review", "rematch", "seat", "lesson", "back-up")
WEIGHTS = {
    "face-": 2,
    "face-1": 0.5,
    "take-": 12,
    "hold": 3,
    "reenter": 12,
    "accept": 8,
    "close": 2,
    "undo": 1,
    "redo": 30,
    "cancel": 0.2,
    "points": 0,
    "read": 20,
}


class Stored(NamedTuple):
    entries: tuple
    drafts: dict

    def dice(self, hand):
        """Every face entered, and those that this phone has begun, each with its seat."""
        throws = [(one.seat, one.dice) for one in self.entries if isinstance(one, Throw)]
        throws += [(draft.seat, draft.faces)] if (draft := self.drafts.get(hand)) else []
        return [(seat, face) for seat, faces in throws for face in faces]


class Shown(NamedTuple):
    key: str
    entries: tuple
    """Of the game on the screen, which may be the preview of a correction."""
    seat: int
    correcting: bool
    saves: int
    behind_own_taps: bool
    failures: int
    """How many of this phone's saves had failed when the finger landed."""


class Model:
    def __init__(self, table):
        self.table, self.saves, self.seen = table, [], Counter()
        self.now = self._read()
        self.versions = [self.now.entries]
        self.waiting, self.failures, self.named = Counter(), Counter(), {}
        self.unclaimed = defaultdict(list)
        table.listeners.append(self._saved)
        self._submit, table.submit = table.submit, self._counting_failures

    async def _counting_failures(self, tap, guest=None, by=None):
        try:
            await self._submit(tap, guest, by)
        except Refusal as refusal:
            self.failures[id(by)] += refusal.code.startswith("storage-")
            raise

    def _read(self):
        game = load_game(self.table.store, self.table.id)
        return Stored(game.log.entries, {TABLE: game.draft, **game.guests_drafts})

    def _saved(self, news):
        before, self.now = self.now, self._read()
        self.unclaimed[id(news.by)].append((before, self.now, news.phone))
        self.saves.append(news.by)

    def check(self, phone, shown):
        saved, screen = self.unclaimed.pop(id(phone.ui), []), phone.screen
        if self.failures[id(phone.ui)] > shown.failures:
            assert not saved, f"a tap behind a failed save was stored: {shown}"
            assert "Not counted" in phone.text()
            self.seen["behind a failure" if shown.behind_own_taps else "failed"] += 1
        elif phone.ui.unsaved and len(phone.ui.unsaved.keys) > self.named.get(phone, 0):
            assert not saved and "Not counted" in phone.text()
        elif screen.view.refusal:
            assert not saved
            assert phone.ui.words.refusal(screen.view.refusal).replace("\xa0", " ") in phone.text()
            self.seen["refused"] += 1
        elif shown.correcting and shown.key != "accept" and not shown.behind_own_taps:
            assert not saved, "a tap of a correction reached the live game"
        elif shown.key.startswith("face-") and not shown.behind_own_taps:
            assert len(saved) == 1, f"a die was lost without a word: {shown}"
        if self.named.get(phone) and shown.key != "read":
            assert "Not counted" in phone.text(), "the message went before it was read"
        self.named[phone] = len(phone.ui.unsaved.keys) if phone.ui.unsaved else 0
        for before, after, hand in saved:
            self._check_saved(shown, before, after, hand)

    def _check_saved(self, shown, before, after, hand):
        added = after.entries[len(before.entries) :]
        # After the phone's own earlier taps, a key is for whoever those made the mover.
        seats = range(TABLE, 3) if shown.behind_own_taps else [shown.seat]
        if shown.key.startswith("face-"):
            # A die goes last, or into the place of one that was taken out.
            dice, wanted = after.dice(hand), [(seat, int(shown.key[-1])) for seat in seats]
            assert before.dice(hand) in [dice[:at] + dice[at + 1 :] for at, die in enumerate(dice) if die in wanted], (
                shown
            )
        elif shown.key == "hold":
            assert added and all(
                isinstance(one, Hold | Throw) and (one.seat in seats or TABLE in seats) for one in added
            )
        elif (shown.key == "undo" and after.entries != before.entries and hand == TABLE) or shown.key == "redo":
            assert after.entries in self.versions
        elif shown.key.startswith("take-"):
            assert f"{shown.key}-".startswith(f"take-{added[1].row}-") and added[1].seat in seats
        elif shown.key == "accept" and len(self.saves) == shown.saves + 1:
            assert after.entries == shown.entries
        assert hand == TABLE or all(one.seat == hand for one in added)
        self.versions.append(after.entries)
        self.seen[shown.key.partition("-")[0]] += 1


def some_key(layout, chance):
    keys = [(layer, tile) for layer in layout.layers for tile in layer.tiles if tile.tap and tile.id not in ELSEWHERE]
    on_board = 9 / len(layout.body.tiles)

    def weight(layer, tile):
        usual = 1 if layer in layout.dock else on_board
        return WEIGHTS.get(tile.id, WEIGHTS.get(tile.id.partition("-")[0] + "-", usual))

    return chance.choices(keys, [weight(*key) for key in keys])[0]


async def tapping(model, phone, chance, at_ms):
    layer, tile = some_key(phone.screen.layout, chance)
    tiles = [one.id for dock in phone.screen.layout.dock for one in dock.tiles]
    pad, mode = phone.screen.actions.pad, phone.screen.view.mode
    correcting = isinstance(mode, Reentry) or any(name in tiles for name in CORRECTING)
    game = mode.outcome.game if isinstance(mode, Reentry) and mode.outcome else pad.game
    behind, failures = model.waiting[phone] > 0, model.failures[id(phone.ui)]
    shown = Shown(tile.id, game.entries, pad.seat, correcting, len(model.saves), behind, failures)
    model.waiting[phone] += 1
    key = layer.stack.controls[layer.tiles.index(tile)]
    await phone.flet.dispatch_event(key._i, "click", [float(at_ms)])
    assert not phone.wire.crashes, phone.wire.crashes[0]
    model.waiting[phone] -= 1
    if phone.ui.in_dialog:  # a name's menu, which would hide the game's messages
        phone.ui.close_dialog()
    model.check(phone, shown)


@pytest.mark.thorough
async def test_each_tap_is_stored_as_shown_or_refused_aloud(storage, monkeypatch):
    monkeypatch.setattr(news, "AT_ONCE_SECONDS", 0)
    monkeypatch.setattr(guard, "GLANCE_SECONDS", 0)
    monkeypatch.setattr(guard, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(guard, "DEAF_SECONDS", 0)  # a second passes between these taps, but none on the clock
    seen = Counter()
    for setup in (GAMES[0], GAMES[-1]) if length.quick else GAMES:
        seen += await evening(storage, setup)
    kinds = ("face", "hold", "take", "undo", "redo", "accept", "refused", "failed", "behind a failure")
    assert all(seen[kind] for kind in kinds), seen


async def evening(storage, setup):
    """Gives how often each kind of tap was checked."""
    chance, tables, storage.answer = random.Random(setup), storage.tables, storage.accept
    table, *phones = await party(tables, setup)
    phones.append(await StandIn.open(tables, f"/game/{table.id}/turns"))
    model, taps = Model(table), []

    async def slow():
        for _ in range(chance.choice([0, 0, 30, 200])):
            await asyncio.sleep(0)
        return chance.random() > FAILING

    storage.answer = slow
    for index in range(TAPS):
        phone = chance.choice([*phones, phones[-1]])
        taps.append(asyncio.create_task(tapping(model, phone, chance, 1000 * index)))
        await settled()
    await asyncio.gather(*taps)
    await settled()
    assert all(phone.screen.actions.table.position.game.entries == model.now.entries for phone in phones)
    return model.seen
