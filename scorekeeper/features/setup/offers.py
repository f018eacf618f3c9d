"""The games that can be started: the app's own, and those that the players have saved under a title."""

from collections.abc import Sequence

from scorekeeper.core.names import fold, new_title
from scorekeeper.core.options import Options
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import RULESETS, GameName, game_names
from scorekeeper.language.queries import with_query
from scorekeeper.language.searching import names_of_game, searchable
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.naming import rules_played
from scorekeeper.store.settings import forgotten_titles, saved_presets

ALWAYS_FIRST = ("poker", "pig")
"""The games that are always among the large cards at the top of Home."""
MOST_FIRST = 6


class Offer(GameName):
    """A game that can be started, with the route to its set-up screen."""

    @property
    def query(self) -> str:
        return with_query("", {"title": self.title})

    def route(self, page: str = "") -> str:
        return f"/new/{self.name}{page}{self.query}"


def own_games(store: Store) -> dict[Offer, Options]:
    """The options of each game that has a title: as saved in set-up, or else as it was last played or imported."""
    saved = (ruleset(one) for ruleset in RULESETS.values() for one in saved_presets(store, ruleset).values())
    forgotten = forgotten_titles(store)
    played = (rules for rules in rules_played(store).values() if (rules.name, fold(rules.title)) not in forgotten)
    found: dict[Offer, Options] = {}
    for rules in (*saved, *played):
        if rules.title:
            found.setdefault(Offer.of(rules), rules.settings)
    return found


def own_game(store: Store, name: str, title: str) -> Options | None:
    return own_games(store).get(Offer(name, title))


def all_offers(store: Store) -> list[Offer]:
    return [*own_games(store), *map(Offer, game_names())]


def first_offers(store: Store, offers: Sequence[Offer]) -> list[Offer]:
    """The games for the top of Home: those played recently, the latest first, and then `ALWAYS_FIRST`."""
    recent = [offer for offer in dict.fromkeys(map(Offer.of, rules_played(store).values())) if offer in offers]
    others = [offer for offer in recent if offer.name not in ALWAYS_FIRST or offer.title][
        : MOST_FIRST - len(ALWAYS_FIRST)
    ]
    always = list(map(Offer, ALWAYS_FIRST))
    return [offer for offer in dict.fromkeys([*recent, *always]) if offer in (*others, *always)]


def pad_offers(typed: str) -> list[Offer]:
    """The score pad, offered when a search finds no game.

    It has the search text as its title, if that is a valid one.
    """
    try:
        title = new_title(typed)
    except Refusal:
        title = ""
    return [Offer(name, title) for name, ruleset in RULESETS.items() if ruleset.needs_title]


def matches(offer: Offer, typed: str) -> bool:
    """Whether a search finds this game: each typed word is in its title, or in one of its names in any language."""
    known = f"{searchable(offer.title)} {names_of_game(offer.name)}"
    return all(word in known for word in searchable(typed).split())
