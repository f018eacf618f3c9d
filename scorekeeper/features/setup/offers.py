"""The games that can be started: the app's own, and those that this table has given a title."""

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

HEART = ("poker", "pig")
"""Always among Home's first cards."""
MOST_FIRST = 6


class Offer(GameName):
    """A game, and the way to its set-up."""

    @property
    def query(self) -> str:
        return with_query("", {"title": self.title})

    def route(self, page: str = "") -> str:
        return f"/new/{self.name}{page}{self.query}"


def own_games(store: Store) -> dict[Offer, Options]:
    """Those with a title: as saved in set-up, or else as last played, so that an imported game can be played again."""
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
    """This table's recent games, the latest first, and then those of the heart."""
    recent = [offer for offer in dict.fromkeys(map(Offer.of, rules_played(store).values())) if offer in offers]
    others = [offer for offer in recent if offer.name not in HEART or offer.title][: MOST_FIRST - len(HEART)]
    heart = list(map(Offer, HEART))
    return [offer for offer in dict.fromkeys([*recent, *heart]) if offer in (*others, *heart)]


def pad_offers(typed: str) -> list[Offer]:
    """The score pad, for a game that the app doesn't have. What was typed is its title, if it can be one."""
    try:
        title = new_title(typed)
    except Refusal:
        title = ""
    return [Offer(name, title) for name, ruleset in RULESETS.items() if ruleset.needs_title]


def matches(offer: Offer, typed: str) -> bool:
    """Whether each word typed is in the title, or in one of the game's names in any language."""
    known = f"{searchable(offer.title)} {names_of_game(offer.name)}"
    return all(word in known for word in searchable(typed).split())
