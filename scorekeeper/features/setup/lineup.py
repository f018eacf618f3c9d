"""The choices made in setting up a game: who plays, and by which rules."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from scorekeeper.core.entries import TABLE
from scorekeeper.core.names import clean_name, clean_title, new_name
from scorekeeper.core.options import Options, Value, find_option
from scorekeeper.core.registry import game_called
from scorekeeper.core.ruleset import TITLE, Ruleset
from scorekeeper.features.setup.offers import Offer, own_game
from scorekeeper.live.tables import Tables
from scorekeeper.store.database.connection import Store
from scorekeeper.store.people.players import bring_back, find_player
from scorekeeper.store.settings import enters_every_throw, remember, save_preset, set_enters_every_throw, setting


@dataclass(frozen=True, slots=True)
class Lineup:
    """A game being set up: its players, house rules and way of entering turns. Each change gives a new `Lineup`."""

    name: str
    """The name of the game: a ruleset's, or a named preset's such as `farkle`."""
    names: tuple[str, ...]
    chosen: Options
    """The options that the players have set. All others have their usual values."""
    every_throw: bool
    by_points: bool = False

    @staticmethod
    def last(store: Store, offer: Offer) -> "Lineup":
        """The set-up that was last saved for this game, with last time's players."""
        chosen = setting(store, f"options.{offer.name}", game_called(offer.name)[1])
        lineup = Lineup(offer.name, tuple(setting(store, "players", [])), chosen, enters_every_throw(store))
        lineup = replace(lineup, by_points=setting(store, f"device.starts-by-points.{offer.name}") is True)
        return lineup.titled(store, offer.title) if offer.title else lineup

    @staticmethod
    def again(store: Store, rules: Ruleset[Any], names: Iterable[str]) -> "Lineup":
        """A set-up for replaying an earlier game with its rules and players, but this device's current way of entering
        turns.
        """
        return replace(Lineup.last(store, Offer.of(rules)), names=tuple(names), chosen=rules.settings)

    @property
    def ruleset(self) -> type[Ruleset[Any]]:
        return game_called(self.name)[0]

    @property
    def offer(self) -> Offer:
        title = str(self.chosen.get(TITLE, ""))
        return Offer(self.ruleset.name, title) if title else Offer(self.name)

    def titled(self, store: Store, typed: str) -> "Lineup":
        """This set-up under the typed title.

        A title used before brings back its rules, and a new one keeps the present ones.
        """
        title = clean_title(typed)
        return replace(self, chosen=own_game(store, self.ruleset.name, title) or {**self.chosen, TITLE: title})

    @property
    def rules(self) -> Ruleset[Any]:
        return self.ruleset({**self.ruleset.proposed_options(len(self.names)), **self.chosen})

    def adding(self, store: Store, *typed: str) -> "Lineup":
        """This set-up with these players added. A known player gets the stored spelling of their name."""
        added = [known.name if (known := find_player(store, clean_name(name))) else new_name(name) for name in typed]
        return replace(self, names=self.rules.check_names((*self.names, *added)))

    def with_players(self, store: Store, names: Iterable[str]) -> "Lineup":
        """This set-up with these players in place of the present ones."""
        return replace(self, names=()).adding(store, *names)

    def removing(self, *names: str) -> "Lineup":
        return replace(self, names=tuple(other for other in self.names if other not in names))

    def moving_up(self, name: str) -> "Lineup":
        """This set-up with the player one seat earlier. The first player moves to the end."""
        if name not in self.names:
            return self
        names = list(self.removing(name).names)
        names.insert((self.names.index(name) - 1) % len(self.names), name)
        return replace(self, names=tuple(names))

    def choosing(self, option: str, value: Value) -> "Lineup":
        return replace(
            self, chosen={**self.chosen, option: find_option(self.ruleset.known_options, option).check(value)}
        )

    async def start(self, tables: Tables) -> int:
        """Starts the game and returns its id. Its players are remembered as the default for the next set-up."""
        by_points = (TABLE, *range(len(self.names))) if self.by_points else ()
        remember(tables.store, "players", self.names)
        return await tables.start(self.rules, self.names, self.every_throw, by_points)

    async def save(self, store: Store, with_rules: bool = True) -> None:
        with store.writing():
            remember(store, "players", self.names)
            bring_back(store, self.names)
            if not self.offer.title:
                remember(store, f"options.{self.name}", dict(self.chosen))
            elif with_rules:  # a game of its own, which leaves the usual game's options alone
                save_preset(store, self.offer.title, self.rules)
            set_enters_every_throw(store, self.every_throw)
            remember(store, f"device.starts-by-points.{self.name}", self.by_points)
        await store.durable()
