"""Three phones whose old histories share games are used and exchange files in random order, and end up alike."""

from collections import Counter
from contextlib import ExitStack, closing, suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from itertools import count, permutations
from random import Random

import pytest

from scorekeeper import api
from scorekeeper.core.entries import End, Points
from scorekeeper.core.game import Game, Record
from scorekeeper.core.log import Kind, difference
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen.palette import ANIMALS, Look
from scorekeeper.features.backup.whole_history import backup_text, restore
from scorekeeper.features.merging.questions import BRING_BACK, DELETE, NOTE, TURNS, Answer, Outline
from scorekeeper.games.points.rules import ScorePad
from scorekeeper.store import seasons
from scorekeeper.store.database.connection import Store, TemporaryStore
from scorekeeper.store.games.stored import add_game, delete_game, find_game, load_game, oldest_first, set_date, set_note
from scorekeeper.store.people import groups
from scorekeeper.store.people.edits import merge_players, rename_player, set_look, set_short_name
from scorekeeper.store.people.players import all_players, find_player
from scorekeeper.store.settings import forget_preset, save_preset, saved_presets
from tests.endurance.length import times
from tests.store.database.files import in_old_format
from tests.store.phones import answering, apply, backup, questions, stored, undo

SEEDS = range(times(2, 300))
SIDES = [("Anna", "Ann", "Annie"), ("Boris", "Bo", "Bob")]
START = datetime(2026, 1, 1, 20, tzinfo=UTC)


@pytest.fixture(autouse=True)
def seeded_ids(seed, monkeypatch):
    chance = Random(seed)
    monkeypatch.setattr("secrets.token_hex", lambda size=6: chance.randbytes(size).hex())


def uids(store):
    return store.columns("SELECT uid FROM games ORDER BY uid")["uid"]


def points(store, uid):
    return tuple(entry.points for entry in stored(store, uid).log.entries if isinstance(entry, Points))


def history(store):
    """All that phones must agree on."""
    return {
        "games": [load_game(store, game_id).record for game_id in oldest_first(store)],
        "players": [player.shared for player in all_players(store)],
        "groups": sorted((group.name, group.members) for group in groups.load_groups(store)),
        "saved": (saved_presets(store, ScorePad), seasons.load_seasons(store)),
    }


class Club:
    """Three phones, from databases of the first and second format, and what a user can do on one.

    Every score, note, date and name that it makes is new, so that none can be mistaken for another.
    """

    def __init__(self, seed, folder, stack):
        self.chance, self.numbers, self.phones = Random(seed), count(1), []
        shared = [self.new_game(names) for names in zip(*SIDES, strict=True)]
        for number, old_format in enumerate([1, 2, 2]):
            with closing(TemporaryStore(on_disk=False)) as store:
                for record in [*shared, self.new_game(map(self.chance.choice, SIDES))]:
                    add_game(store, record)
                self.before_migration(store, shared[number].id)
                path = in_old_format(store, old_format, folder / f"{number}.db")
            self.phones.append(stack.enter_context(closing(Store(path))))
            self.phones[-1].db.execute("PRAGMA synchronous = OFF")

    def before_migration(self, store, uid):
        self.correct(store, uid)

    def new_game(self, names):
        number = next(self.numbers)
        game = Game.start(ScorePad(), names).play(Points(0, number), Points(1, next(self.numbers)))
        began = START + timedelta(min(number, 6 + number % 3))  # the later ones tie, and must be ordered alike
        return Record(game.play(End()) if number % 3 else game, f"game-{number}-".ljust(32, "0"), began)

    def rewrite(self, store, uid, entries):
        apply(store, difference(Kind.CORRECT, stored(store, uid).log.entries, tuple(entries)), uid)

    def play_on(self, store, uid):
        game = stored(store, uid).record.game
        if game.to_move:
            self.rewrite(store, uid, [*game.entries, Points(game.to_move[0], next(self.numbers))])

    def correct(self, store, uid):
        entries = list(stored(store, uid).log.entries)
        if turns := [at for at, entry in enumerate(entries) if isinstance(entry, Points)]:
            at = self.chance.choice(turns)
            entries[at] = replace(entries[at], points=next(self.numbers))
            self.rewrite(store, uid, entries)

    def write_note(self, store, uid):
        set_note(store, find_game(store, uid), f"note {next(self.numbers)}")

    def change_date(self, store, uid):
        set_date(store, find_game(store, uid), START + timedelta(next(self.numbers)))

    def some_games(self, store):
        """The ids of a part of the history, or None for all of it."""
        return [uid for uid in uids(store) if self.chance.random() < 0.5] if self.chance.random() < 0.4 else None

    def file(self, store, part):
        return "".join(backup_text(store, None if part is None else [find_game(store, uid) for uid in part]))

    def answer(self, question):
        return self.chance.choice([Answer.MINE, Answer.THEIRS])

    def use(self, steps):
        for _ in range(steps):
            mine, theirs = self.chance.sample(range(3), 2)
            if self.chance.random() < 0.3:
                self.exchange(theirs, mine, self.some_games(self.phones[theirs]))
            else:
                self.change(mine)

    def settle(self):
        """Passes whole histories round until nothing changes, and checks that the phones then agree."""
        for _ in range(6):
            before = list(map(backup, self.phones))
            for pair in self.chance.sample(list(permutations(range(3), 2)), 6):
                self.exchange(*pair, None)
            if list(map(backup, self.phones)) == before:
                break
        else:
            pytest.fail("The phones never stop changing each other")
        first, *others = self.phones
        for other in others:
            assert history(other) == history(first)
            assert api.standings(db=other.path, game="points") == api.standings(db=first.path, game="points")
            assert questions(first, other) == questions(other, first) == []


@dataclass
class Value:
    """A value on one phone, and those that the phone has seen in its place before."""

    now: object
    seen: set = field(default_factory=set)

    def set(self, now):
        self.seen, self.now = (self.seen | {self.now}) - {now}, now


@dataclass
class Phone:
    """What one phone should hold. A player is the set of first names that have become one person."""

    games: dict = field(default_factory=dict)
    names: dict = field(default_factory=lambda: {frozenset([name]): Value(name) for side in SIDES for name in side})
    deleted: set = field(default_factory=set)
    returns: Counter = field(default_factory=Counter)

    def person(self, first_name):
        return next(person for person in self.names if first_name in person)


class ModelledClub(Club):
    """A club beside a model, which says after each step what the phone must hold, and what it may ask."""

    def __init__(self, *arguments):
        self.original, self.seats, self.chosen = {}, {}, set()
        super().__init__(*arguments)
        self.models = [Phone() for _ in self.phones]
        for store, model in zip(self.phones, self.models, strict=True):
            for uid in uids(store):
                self.seats[uid] = stored(store, uid).record.game.starters
                model.games[uid] = {topic: Value(now) for topic, now in self.values(store, uid).items()}
                model.games[uid][TURNS].seen = {self.original.get(uid)} - {points(store, uid)}

    def before_migration(self, store, uid):
        self.original[uid] = points(store, uid)
        self.correct(store, uid)

    def values(self, store, uid):
        record = stored(store, uid).record
        return {TURNS: points(store, uid), NOTE: record.note, "date": record.date}

    def change(self, number):
        store, model, chance = self.phones[number], self.models[number], self.chance
        action = chance.choice(["start", "delete", "rename", "merge", *["edit"] * 5])
        people = [model.person(chance.choice(side)) for side in SIDES]
        if action == "start" or not model.games:
            add_game(store, record := self.new_game([model.names[person].now for person in people]))
            self.seats[record.id] = list(map(min, people))
            model.games[record.id] = {topic: Value(now) for topic, now in self.values(store, record.id).items()}
        elif action == "rename":
            name = model.names[chance.choice(people)]
            rename_player(store, find_player(store, name.now).id, new := f"Name {next(self.numbers)}")
            name.set(new)
        elif action == "merge":
            gone, kept = map(model.person, chance.sample(chance.choice(SIDES), 2))
            if gone != kept:
                old, new = model.names.pop(gone), model.names.pop(kept)
                merge_players(store, find_player(store, old.now).id, find_player(store, new.now).id)
                model.names[gone | kept] = Value(new.now, new.seen | old.seen | {old.now})
                self.chosen.add(new.now)
        elif action == "delete":
            delete_game(store, find_game(store, uid := chance.choice(uids(store))))
            model.deleted.add(uid)
            del model.games[uid]
        else:
            uid = chance.choice(uids(store))
            chance.choice([self.play_on, self.correct, self.write_note, self.change_date])(store, uid)
            for topic, now in self.values(store, uid).items():
                model.games[uid][topic].set(now)

    def merged(self, values, now, answers):
        """Checks that a phone holds the right one of these values, its own first, and asked only if it had to."""
        held = list(dict.fromkeys(value.now for value in values))
        newest = [one for one in held if not any(one in value.seen for value in values)]
        # A value that a user has chosen may have come back after it was given up.
        if not self.chosen.intersection(held).difference(newest):
            assert now in newest and bool(answers) == (len(newest) > 1)
        if len(values) == 2 and answers:
            assert now == values[answers[0] is Answer.THEIRS].now
            assert len(answers) == 1
        assert now in held
        self.chosen.update([now] if answers else [])
        return Value(now, set(held).union(*(value.seen for value in values)) - {now})

    def exchange(self, source, target, part):
        store, mine, theirs = self.phones[target], self.models[target], self.models[source]
        if not (text := self.file(self.phones[source], part)):
            return
        asked = {}
        for question in answering(text, store, self.answer).questions:
            about = question.about.uid if isinstance(question.about, Outline) else None
            asked.setdefault((about, question.topic), []).append(question)
        sent = list(theirs.games) if part is None else part
        self.take_games(store, mine, theirs, sent, {key: [one.answer for one in some] for key, some in asked.items()})
        seated = {name for uid in sent for name in self.seats[uid]}
        people = [person for person in theirs.names if part is None or person & seated]
        self.take_names(store, mine, {person: theirs.names[person] for person in people}, asked.get((None, "name"), []))
        assert uids(store) == sorted(mine.games)
        for uid, game in mine.games.items():
            assert self.values(store, uid) == {topic: value.now for topic, value in game.items()}
            names = tuple(mine.names[mine.person(name)].now for name in self.seats[uid])
            assert stored(store, uid).record.game.starters == names

    def take_games(self, store, mine, theirs, sent, answers):
        for uid in sent:
            if uid in mine.games:
                for topic, now in self.values(store, uid).items():
                    values = [mine.games[uid][topic], theirs.games[uid][topic]]
                    mine.games[uid][topic] = self.merged(values, now, answers.pop((uid, topic), []))
            elif uid not in mine.deleted or theirs.returns[uid] > mine.returns[uid]:
                mine.games[uid] = deepcopy(theirs.games[uid])
            elif answers.pop((uid, BRING_BACK)) == [Answer.THEIRS]:
                mine.games[uid] = deepcopy(theirs.games[uid])
                mine.returns[uid] += 1
            mine.returns[uid] = max(mine.returns[uid], theirs.returns[uid])
        for uid in theirs.deleted:
            if theirs.returns[uid] >= mine.returns[uid]:
                mine.returns[uid] = theirs.returns[uid]
                if uid in mine.games and answers.pop((uid, DELETE)) == [Answer.MINE]:
                    mine.returns[uid] += 1
                else:
                    mine.games.pop(uid, None)
                    mine.deleted.add(uid)
        mine.deleted -= set(mine.games)
        assert answers.keys() <= {(None, "name")}

    def take_names(self, store, mine, theirs, asked):
        values = {person: [name] for person, name in mine.names.items()}
        for person, name in theirs.items():
            same = [other for other in values if other & person]
            values[person.union(*same)] = [*(value for other in same for value in values.pop(other)), name]
        names = {player.name for player in all_players(store)}
        for person, some in values.items():
            (now,) = names & {value.now for value in some}
            answers = [one.answer for one in asked if one.theirs in {value.now for value in some}]
            values[person] = self.merged(some, now, answers)
        mine.names = values
        assert len(names) == len(values)


class UnrulyClub(Club):
    """A club that also undoes, seats latecomers, reuses names, keeps both copies and merges by command.

    It keeps a list of the scores that nobody has given up, which must all be there in the end.
    """

    def __init__(self, *arguments):
        self.owed, self.is_settling = set(), False
        super().__init__(*arguments)

    def before_migration(self, store, uid):
        self.correct(store, uid)
        store.db.execute(
            "UPDATE players SET name = name || ' Sr', folded = folded || ' sr' WHERE id = ?",
            [self.chance.randint(1, 9)],
        )

    def name(self):
        return self.chance.choice([*SIDES[0], *SIDES[1], "ANNA", "Clara", "Emil"])

    def rewrite(self, store, uid, entries):
        before = points(store, uid)
        super().rewrite(store, uid, entries)
        if points(store, uid) != before:
            self.owed = self.owed - {before} | {points(store, uid)}

    def undo(self, store, uid):
        self.owed.discard(points(store, uid))
        if stored(store, uid).log.undoing():
            undo(store, uid)

    def seat(self, store, uid):
        game = stored(store, uid).record.game
        self.rewrite(store, uid, game.play(game.joining(self.name())).entries)

    def delete(self, store, uid):
        self.owed.discard(points(store, uid))
        delete_game(store, find_game(store, uid))

    def change(self, number):
        store, chance, title = self.phones[number], self.chance, self.chance.choice(["Club", "CLUB", "Home", "5B"])
        one, other = (chance.choice(all_players(store)).id for _ in range(2))
        edits = [self.play_on, self.correct, self.undo, self.seat, self.write_note, self.change_date, self.delete]
        day, old = date(2026, 1, chance.randint(1, 3)), chance.choice(["Club", "Home", "5B"])
        others = [
            lambda: add_game(store, self.new_game([self.name(), self.name()])),
            lambda: rename_player(store, one, self.name()),
            lambda: merge_players(store, one, other),
            lambda: set_short_name(store, one, chance.choice(["", "A", "B"])),
            lambda: set_look(store, one, Look(chance.randrange(3), chance.choice(list(ANIMALS)))),
            lambda: groups.add_group(store, title, [self.name(), self.name()]),
            lambda: groups.change_members(store, old, [self.name()], [self.name(), self.name()]),
            lambda: groups.rename_group(store, old, title),
            lambda: groups.delete_group(store, old),
            lambda: save_preset(store, title, ScorePad({"wins": chance.choice(["lowest", "highest"])})),
            lambda: forget_preset(store, ScorePad, old),
            lambda: seasons.save_season(store, title, day, day, chance.choice([None, old])),
            lambda: seasons.delete_season(store, old),
        ]
        with suppress(Refusal):
            if uids(store) and chance.random() < 0.5:
                chance.choice([*edits, self.correct])(store, chance.choice(uids(store)[:4]))
            else:
                chance.choice(others)()

    def answer(self, question):
        return self.chance.choice(list(Answer)[: 3 if question.topic in (TURNS, NOTE) else 2])

    def exchange(self, source, target, part):
        store, sender = self.phones[target], self.phones[source]
        if not (text := self.file(sender, part)):
            return
        before = {uid: points(store, uid) for uid in uids(store)}
        if not self.is_settling and self.chance.random() < 0.3:
            restore(store, text)
            return
        for one in answering(text, store, self.answer).questions:
            if isinstance(one.about, Outline) and one.topic in (TURNS, DELETE) and one.answer is Answer.THEIRS:
                self.owed.discard(before[one.about.uid])
            elif one.topic == TURNS and one.answer is Answer.MINE:
                self.owed.discard(points(sender, one.about.uid))
        once = history(store)
        assert set(questions(text, store)) <= {BRING_BACK}
        answering(text, store, lambda question: Answer.MINE)
        assert history(store) == once


@pytest.mark.thorough
@pytest.mark.parametrize("seed", SEEDS)
def test_each_phone_holds_what_a_plain_model_says_and_all_end_alike(seed, tmp_path):
    with ExitStack() as stack:
        club = ModelledClub(seed, tmp_path, stack)
        club.use(40)
        club.settle()


@pytest.mark.thorough
@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_else_they_do_they_end_alike_with_nothing_lost_or_doubled(seed, tmp_path):
    with ExitStack() as stack:
        club = UnrulyClub(seed, tmp_path, stack)
        club.use(70)
        club.is_settling = True
        club.settle()
        store = club.phones[0]
        assert club.owed <= {points(store, uid) for uid in uids(store)}
        copies = [(uid.partition("~")[0], stored(store, uid).record.game) for uid in uids(store)]
        assert [one for one in copies if copies.count(one) > 1] == []
