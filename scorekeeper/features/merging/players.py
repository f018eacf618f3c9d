"""Merging a file's players with those here, after renames and merges on either side.

Histories that have never met since players got ids are matched by the seats of the games that both hold. A former
name alone proves nothing, since two families each have a Mum, unless whoever still has it has no games.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from scorekeeper.core.names import fold, numbered
from scorekeeper.core.versions import Marks, marks_of
from scorekeeper.family.screen.palette import COLOURS
from scorekeeper.features.merging.named import Matches, Settled, Thing, have_met, settle_all
from scorekeeper.features.merging.questions import Referee
from scorekeeper.features.merging.staging import FileGame
from scorekeeper.store.database.connection import Store
from scorekeeper.store.pasts import Past, load_pasts, new_ids, save_past, thing_named
from scorekeeper.store.people.edits import delete_if_unused, hand_over_games, rename_in_settings, write_player
from scorekeeper.store.people.players import PLAYER, Player, all_players, find_player, players_by_folded_name


@dataclass(frozen=True, slots=True)
class People:
    """The outcome of matching a file's players with those stored here."""

    names: Mapping[str, str] = field(default_factory=dict)
    """The stored name of each of the file's players, by the file's name in folded form."""
    renames: Mapping[str, str] = field(default_factory=dict)
    """The new name of each player here who was renamed or merged, by their old one."""
    added: int = 0
    restyled: int = 0
    """How many others here got another short name or look."""

    def name(self, name: str) -> str:
        return self.names.get(fold(name), name)

    def local_names(self, names: Sequence[str]) -> tuple[str, ...]:
        """Translates one game's players. If two have become one here, one of them keeps their old name in it."""
        here = list(map(self.name, names))
        if len(set(map(fold, here))) < len(here):
            seated = set()
            for seat in sorted(range(len(here)), key=lambda seat: fold(here[seat]) != fold(names[seat])):
                if fold(here[seat]) in seated:
                    here[seat] = numbered(names[seat], set(map(fold, here)))
                seated.add(fold(here[seat]))
        return tuple(here)


def take_players(
    store: Store, players: Sequence[Player], pasts: Mapping[str, Past], games: Sequence[FileGame], referee: Referee
) -> People:
    """Merges a file's players into the history. Needs an open transaction."""
    people = _match_and_write(store, players, pasts, games, referee)
    if not any(find_player(store, old) for old in people.renames):
        return people
    # A game between two merged players keeps a stand-in with the old name, who is yet to be matched with the file's.
    again = _match_and_write(store, players, pasts, games, referee)
    return replace(people, names=again.names, renames={**again.renames, **people.renames})


def _match_and_write(
    store: Store, players: Sequence[Player], pasts: Mapping[str, Past], games: Sequence[FileGame], referee: Referee
) -> People:
    theirs = {fold(one.name): _thing(one, pasts, is_mine=False) for one in players}
    if not theirs:
        return People()
    my_pasts = load_pasts(store, PLAYER)
    mine = {one.id: _thing(one, my_pasts, is_mine=True) for one in all_players(store)}
    seats: dict[str, list[Thing[Player]]] = defaultdict(list)
    found = store.columns("SELECT uid, player_id FROM games JOIN seats ON game_id = id ORDER BY id, seat")
    for uid, player_id in zip(found["uid"], found["player_id"], strict=True):
        seats[uid].append(mine[player_id])
        mine[player_id].games.add(uid)
    for place, game in enumerate(games):
        for name in theirs.keys() & set(map(fold, game.names)):
            theirs[name].games.add(place)
    matches = Matches([*mine.values(), *theirs.values()])
    _match_by_seats(store, matches, seats, theirs, games)
    _match_by_former_names(matches, list(mine.values()), list(theirs.values()))
    return _write(store, settle_all(PLAYER, matches.lists(), referee), keeps_colours=not seats)


def _thing(player: Player, pasts: Mapping[str, Past], *, is_mine: bool) -> Thing[Player]:
    return Thing(player, player.shared, pasts.get(thing_named(PLAYER, player.name), Past()), is_mine)


def _was_called(one: Thing[Player], other: Thing[Player]) -> bool:
    return marks_of(other.held.name) in _former_names(one)


def _former_names(player: Thing[Player]) -> set[Marks]:
    return {edit.before for edit in player.past.edits.get("name", ())}


def _match_by_seats(
    store: Store,
    matches: Matches[Player],
    seats: Mapping[str, list[Thing[Player]]],
    theirs: Mapping[str, Thing[Player]],
    games: Sequence[FileGame],
) -> None:
    """Matches those who have the same seat in a game that both phones hold, first where their names agree."""
    unlike = []
    for game in games:
        for seat, (one, name) in enumerate(zip(seats.get(game.uid, ()), game.names, strict=False)):
            other = theirs.get(fold(name), one)
            if fold(one.held.name) == fold(name) or _was_called(one, other) or _was_called(other, one):
                _match_unless_met(matches, one, other)
            elif seat < game.starters:
                unlike.append((game, one, other))
    # If both phones know both players, they disagree about who played, and the game is asked about.
    known = {one for some in matches.lists() if len({one.is_mine for one in some}) > 1 for one in some}
    for game, one, other in unlike:
        are_two = {one, other} <= known and _former_names(one).isdisjoint(_former_names(other))
        if not are_two and matches.of[one] is not matches.of[other] and game.is_stored_game(store):
            _match_unless_met(matches, one, other)


def _match_unless_met(matches: Matches[Player], one: Thing[Player], other: Thing[Player]) -> None:
    if matches.of[one] is not matches.of[other] and not have_met(matches.of[one], matches.of[other]):
        matches.join(one, other)


def _match_by_former_names(matches: Matches[Player], mine: list[Thing[Player]], theirs: list[Thing[Player]]) -> None:
    """Matches each unmatched player with whoever gave up their name on the other phone, if that is safe."""
    for side, other_side in ((mine, theirs), (theirs, mine)):
        names = {fold(one.held.name) for one in other_side}
        renamed = [one for one in other_side if "name" in one.past.edits]
        for old in (one for one in side if len(matches.of[one]) == 1 and fold(one.held.name) not in names):
            for new in (one for one in renamed if _was_called(one, old)):
                is_reused = any(one.is_mine == old.is_mine and _was_called(one, old) for one in matches.of[new])
                if not is_reused and (not old.games or not (new.games or old.past.ids)):
                    matches.join(new, old)
                    break


def _write(store: Store, everyone: list[Settled[Player]], *, keeps_colours: bool) -> People:
    """Stores the settled players. Unless `keeps_colours`, a new one who chose none gets the least used."""
    renames, names, changed, left_over = {}, {}, [], []
    colours = Counter(one.things[0].held.colour % COLOURS for one in everyone if one.things[0].is_mine)
    for person in everyone:
        first, name = person.things[0], person.values["name"]
        player = replace(first.held, name=name, short_name=person.values["short-name"], animal=None)
        if look := person.values["look"]:
            player = replace(player, colour=look.colour, animal=look.animal)
        elif not (first.is_mine or keeps_colours):
            player = replace(player, colour=min(range(COLOURS), key=lambda colour: colours[colour]))
        if not first.is_mine:
            colours[player.colour % COLOURS] += 1
        if player != first.held or not first.is_mine:
            changed.append(player)
        for thing in person.things:
            if not thing.is_mine:
                names[fold(thing.held.name)] = name
            elif thing.held.name != name:
                renames[thing.held.name] = name
                save_past(store, thing_named(PLAYER, thing.held.name), Past())
            if thing.is_mine and thing is not first:
                hand_over_games(store, thing.held.id, player.id)
                left_over.append(thing.held)
    # Names may have been swapped, so all are freed first. No folded name has a capital.
    freed = [[player.id] for player in (*changed, *left_over)]
    store.db.conn.executemany("UPDATE players SET folded = 'X' || id WHERE id = ?", freed)
    for player in changed:
        write_player(store, player)
    for player in left_over:
        _keep_for_shared_games(store, player)
    for person in everyone:
        past = person.past if person.past.ids else replace(person.past, ids=new_ids())
        save_past(store, thing_named(PLAYER, person.values["name"]), past)
    if renames:
        rename_in_settings(store, {fold(old): new for old, new in renames.items()})
    restyled = sum(1 for player in changed if player.id and player.name not in renames.values())
    return People(names, renames, sum(not player.id for player in changed), restyled)


def _keep_for_shared_games(store: Store, player: Player) -> None:
    """Deletes a merged player, but for games against the one they became, where they sit as in `People.local_names`."""
    if namesake := find_player(store, player.name):
        hand_over_games(store, player.id, namesake.id)
    if not delete_if_unused(store, player.id):
        name = numbered(player.name, players_by_folded_name(store))
        write_player(store, replace(player, name=name))
        save_past(store, thing_named(PLAYER, name), Past(new_ids()))
