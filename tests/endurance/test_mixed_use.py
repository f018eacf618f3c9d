"""Anything that changes a history, in any order: the stored summaries always equal a fresh replay."""

import asyncio
import tempfile
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from scorekeeper.core.correction import correct
from scorekeeper.core.entries import Leave, Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.features.backup.whole_history import backup_text, restore
from scorekeeper.features.merging.games import Fate
from scorekeeper.live.tables import Tables
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.history import standings
from scorekeeper.store.games.stored import load_game
from scorekeeper.store.people.edits import merge_players, rename_player
from scorekeeper.store.people.players import all_players
from tests.endurance.length import times
from tests.games.playing import SETUPS, random_move, rules
from tests.store.summaries import rebuild_summaries

pytestmark = pytest.mark.thorough

NAMES = ["Anna", "Boris", "Вера", "علی", "game", 'Jo, "Jr"', "Emil"]
CHANCES = st.integers(0, 2**32).map(Random)
DEVICES = st.integers(0, 1)


def summaries(store):
    return [store.rows(f"SELECT * FROM {table} ORDER BY 1, 2") for table in ("games", "seats", "dice")]


class TwoDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.devices = [Tables(self.open(f"{number}.db")) for number in range(2)]

    def open(self, name):
        store = Store(Path(self.folder.name, name))
        store.db.execute("PRAGMA synchronous = OFF")
        return store

    def teardown(self):
        for tables in self.devices:
            tables.store.close()
        self.folder.cleanup()

    def change(self, device, chance, tap, repeats=1):
        tables = self.devices[device]
        table = tables.open(chance.choice(tables.store.rows("SELECT id FROM games"))["id"])
        for _ in range(repeats):
            try:
                asyncio.run(table.submit(tap))
            except Refusal as refusal:
                assert not refusal.code.startswith("storage-") and refusal.code != "outdated"
        assert load_game(tables.store, table.id).record.game.entries == table.position.game.entries

    @initialize(chance=CHANCES)
    def begin(self, chance):
        for device in range(2):
            self.start(device, chance)

    @rule(device=DEVICES, chance=CHANCES)
    def start(self, device, chance):
        asyncio.run(self.devices[device].start(rules(chance.choice(SETUPS)), chance.sample(NAMES, 2)))
        self.enter(device, chance)

    @rule(device=DEVICES, chance=CHANCES)
    def enter(self, device, chance):
        def tap(position):
            game = position.game
            return (
                position.entering(random_move(game, chance.choice(game.to_move), chance)) if game.to_move else position
            )

        self.change(device, chance, tap, chance.randint(1, 20))

    @rule(device=DEVICES, chance=CHANCES)
    def undo(self, device, chance):
        self.change(device, chance, lambda position: position.undone(), chance.randint(1, 3))

    @rule(device=DEVICES, chance=CHANCES)
    def correct_a_throw(self, device, chance):
        def tap(position):
            throws = [(at, entry) for at, entry in enumerate(position.game.entries) if isinstance(entry, Throw)]
            if not throws:
                return position
            at, throw = chance.choice(throws)
            other = replace(throw, dice=tuple(chance.choices(range(1, 7), k=len(throw.dice))))
            return position.corrected(correct(position.game, {at: (other,)}).game)

        self.change(device, chance, tap)

    @rule(device=DEVICES, chance=CHANCES)
    def leave(self, device, chance):
        self.change(
            device,
            chance,
            lambda position: position.entering_with_draft(Leave(chance.choice(position.game.state.seats))),
        )

    @rule(device=DEVICES, chance=CHANCES)
    def join(self, device, chance):
        self.change(
            device, chance, lambda position: position.entering_with_draft(position.game.joining(chance.choice(NAMES)))
        )

    @rule(device=DEVICES, chance=CHANCES)
    def rename(self, device, chance):
        store = self.devices[device].store
        with suppress(Refusal):
            rename_player(store, chance.choice(all_players(store)).id, chance.choice(NAMES))

    @rule(device=DEVICES, chance=CHANCES)
    def merge(self, device, chance):
        store = self.devices[device].store
        with suppress(Refusal):
            merge_players(store, *(player.id for player in chance.sample(all_players(store), 2)))

    @rule(device=DEVICES)
    def send_to_the_other(self, device):
        text, other = "".join(backup_text(self.devices[device].store)), self.devices[1 - device].store
        before = summaries(other)
        preview = restore(other, text, dry_run=True)
        assert summaries(other) == before
        assert restore(other, text) == preview
        assert {game.fate for game in restore(other, text).games} == {Fate.ALREADY_THERE}

    @rule(device=DEVICES)
    def restore_afresh(self, device):
        text = "".join(backup_text(self.devices[device].store))
        with closing(self.open("fresh.db")) as fresh:
            restore(fresh, text)
            assert "".join(backup_text(fresh)) == text
        fresh.path.unlink()

    @invariant()
    def the_summaries_are_those_of_a_replay(self):
        for store in (tables.store for tables in self.devices):
            stored = summaries(store)
            for row in stored[0]:
                state = load_game(store, row["id"]).record.game.state
                seats = [(seat.player.name, seat.total, seat.place) for seat in standings(store, row["id"])]
                assert seats == list(zip(state.names, state.totals, state.places, strict=True))
                assert row["finished"] == state.finished
            with store.writing(dry_run=True):
                rebuild_summaries(store)
                assert summaries(store) == stored
            assert store.rows("PRAGMA foreign_key_check") == []


TestTwoDevices = TwoDevices.TestCase
TestTwoDevices.settings = settings(
    max_examples=times(8, 200),
    stateful_step_count=times(25, 40),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
