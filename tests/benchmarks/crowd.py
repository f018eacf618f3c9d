"""A class at Skunk: how long an entry takes to reach 30 guests and the owner, who are light clients."""

import asyncio
import time
from collections import defaultdict
from statistics import mean, quantiles

import psutil

from scorekeeper.live.news import AT_ONCE_SECONDS
from scorekeeper.ui.guard import DOUBLE_TAP_SECONDS
from tests.benchmarks.report import Figure
from tests.browser.games import add_game
from tests.browser.server import Server
from tests.server.light import LAN_APP, Room

NAMES = [f"Pupil {number:02}" for number in range(1, 31)]
ROUNDS = 4  # the fifth would end the game
RUSH = 15
QUIET_SECONDS = 0.03
BUSY = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
MOST_MS, MOST_MB = 250, 300


class Lesson:
    def __init__(self, server):
        self.server, self.process = server, psutil.Process(server.pid)
        self.waits, self.work, self.memory = defaultdict(list), defaultdict(list), 0

    async def play(self, throws, script):
        route = add_game(self.server, "skunk", f"option: throws = {throws}", players=", ".join(NAMES))
        async with Room(self.server) as room:
            self.owner = await room.owner(route)
            link = await self.owner.invite()
            self.guests = [await room.guest(link, name) for name in NAMES]
            self.everyone = [self.owner, *self.guests]
            await self._quiet()
            await script(self)

    async def shared_dice(self):
        for _ in range(ROUNDS):
            for faces in ("34", "56", "22"):
                await self.throw("shared", self.owner, faces)
                for _ in range(2):
                    await self.hold("shared", next(self._standing()))
            await self.throw("bust", self.owner, "15")
            await asyncio.sleep(DOUBLE_TAP_SECONDS)

    async def own_dice(self):
        for seat, guest in enumerate(self.guests):
            await self.throw("own", guest, "34" if seat % 3 else "15")
        await asyncio.sleep(AT_ONCE_SECONDS)
        for seat in list(self._standing()):
            await self.hold("own", seat)
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        for guest in self.guests[:RUSH]:  # they throw first, since sitting down before that asks a question
            await self.throw("before the rush", guest, "34")
        await asyncio.sleep(AT_ONCE_SECONDS)
        await self.hold("rush", *range(RUSH))
        assert len(list(self._standing())) == len(NAMES) - RUSH

    async def throw(self, kind, client, faces):
        await client.tap(f"Face {faces[0]}")
        await client.sees(f"Die {faces[0]}")
        await self._quiet()
        await self._timed(kind, [client], f"Face {faces[1]}")

    async def hold(self, kind, *seats):
        await self._timed(kind, [self.guests[seat] for seat in seats], "Hold")

    def _standing(self):
        labels = self.owner.buttons().values()
        up = {label.partition(" · ")[0] for label in labels if " standing " in label or " throwing " in label}
        return (seat for seat, name in enumerate(NAMES) if name in up)

    async def _timed(self, kind, tapping, name):
        """From the tap to the last change on any screen."""
        keys, before = [client.button(name) for client in tapping], [client.text() for client in self.everyone]
        worked, began = self._cpu(), time.perf_counter()
        for client, key in zip(tapping, keys, strict=True):
            await client.event(key, "click")
        for client in self.everyone:
            await client.until(lambda client=client: client.patched_at > began, "The entry never arrived")
        await self._quiet()
        assert all(client.text() != text for client, text in zip(self.everyone, before, strict=True))
        self.waits[kind].append((max(client.patched_at for client in self.everyone) - began) * 1000)
        self.work[kind].append((self._cpu() - worked) * 1000)
        self.memory = max(self.memory, self.process.memory_info().rss / 1e6)

    async def _quiet(self):
        """Until the server has stopped working, and nothing more arrives."""
        while True:
            before = self._activity()
            await asyncio.sleep(QUIET_SECONDS)
            # On a busy machine it may have work, and be waiting for a core or for the disk.
            if self.process.status() not in BUSY and self._activity() == before:
                return

    def _activity(self):
        return self._cpu(), sum(len(client.received) for client in self.everyone)

    def _cpu(self):
        return sum(self.process.cpu_times()[:2])


def figures(folder, runs):
    """Plays its two games once: their entries are the sample."""
    with Server(folder / "crowd.db", command=LAN_APP) as server:
        lesson = Lesson(server)
        for throws, script in (("shared", Lesson.shared_dice), ("own", Lesson.own_dice)):
            asyncio.run(lesson.play(throws, script))
    waits, work = lesson.waits, lesson.work

    def percentile(name, values):
        value = quantiles(values, n=20, method="inclusive")[-1]
        return Figure(f"{name}: 95th percentile of {len(values)} entries", "ms", value, most=MOST_MS)

    return [
        percentile("Reaching 30 guests, own dice", waits["own"]),
        percentile("Reaching 30 guests, shared dice", waits["shared"] + waits["bust"]),
        Figure(f"A bust of all who stand, the slowest of {ROUNDS}", "ms", max(waits["bust"])),
        Figure(f"{RUSH} guests sit down at once: the last entry", "ms", max(waits["rush"])),
        Figure("Server's CPU time for an entry, own dice, mean", "ms", mean(work["own"])),
        Figure("Server's CPU time for an entry, shared dice, mean", "ms", mean(work["shared"])),
        Figure("Server's CPU time for a bust, mean", "ms", mean(work["bust"])),
        Figure("Server memory, the most seen", "MB", lesson.memory, most=MOST_MB),
    ]
