"""The games that can be started: the app's own, and those that the players have saved under a title."""

from collections.abc import Sequence

from scorekeeper.core.names import fold, new_title
from scorekeeper.core.options import Options
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import RULESETS, GameName, game_names
from scorekeeper.core.ruleset import Poster
from scorekeeper.language.queries import with_query
from scorekeeper.language.searching import names_of_game, searchable
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.naming import rules_played
from scorekeeper.store.settings import forgotten_titles, saved_presets

MOST_ON_HOME = 4
"""The most games that Home lists below the featured ones."""


class Offer(GameName):
    """A game that can be started, with the route to its set-up screen."""

    @property
    def query(self) -> str:
        return with_query("", {"title": self.title})

    def route(self, page: str = "") -> str:
        return f"/new/{self.name}{page}{self.query}"


def own_games(store: Store) -> dict[Offer, Options]:
    """The user's own titled games, each with its options: as saved in set-up, or else as last played or imported."""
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


def featured_offers() -> dict[Offer, Poster]:
    """The games that have a large card on Home, each with its picture."""
    return {Offer(name): ruleset.poster for name, ruleset in RULESETS.items() if ruleset.poster}


def first_offers(store: Store, offers: Sequence[Offer]) -> list[Offer]:
    """The games among `offers` to suggest first: those played, the latest first, then featured ones, then the user's
    own.
    """
    likely = [*map(Offer.of, rules_played(store).values()), *featured_offers(), *(one for one in offers if one.title)]
    return [offer for offer in dict.fromkeys(likely) if offer in offers]


def table_offers(store: Store, offers: Sequence[Offer]) -> list[Offer]:
    """The games that the home screen lists below the featured ones: those lately played or created on this device."""
    featured = featured_offers()
    return [offer for offer in first_offers(store, offers) if offer not in featured][:MOST_ON_HOME]


def pad_offers(typed: str) -> list[Offer]:
    """The fallback for a search that finds no game: a generic points game, titled with the search text if that is
    valid.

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
