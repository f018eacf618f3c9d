"""The database's tables. A released migration never changes; a new version adds one.

The log is the truth. Each of its rows, in order of `revision`, edits a game's entries: from position `at`, `removed`
entries give way to `entries`. Its `kind` is `import`, `enter`, `undo` or `correct`. Totals, places and progress in
`games` and `seats`, and the faces in `dice`, are copies written in the same transaction. `drafts` holds taps that are
not yet an entry. Player ids are never reused. A name in `settings` that starts with `device.` stays out of backups.
`pasts` holds ids, edits and deletions for merging.
"""

import json
import secrets

from sqlite_utils import Database, Migrations

from scorekeeper.core.versions import Version, counted_edits, digest, edits_of_names

APPLICATION_ID = 0x44494345  # "DICE"
INVITATIONS = "device.invitations"
"""The setting that holds the guests' secrets, which no backup or copy may carry."""
migrations = Migrations("scorekeeper")


@migrations(name="001")
def first_tables(db: Database) -> None:
    db.executescript(f"""
        PRAGMA application_id = {APPLICATION_ID};
        CREATE TABLE players (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            folded TEXT NOT NULL UNIQUE,     -- the name as it is compared
            colour INTEGER NOT NULL,
            hidden INTEGER NOT NULL DEFAULT 0
        );
        CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            uid TEXT NOT NULL UNIQUE,        -- the same on every device
            ruleset TEXT NOT NULL,
            options TEXT NOT NULL,           -- JSON
            starters INTEGER NOT NULL,       -- how many seats were taken at the start
            date TEXT,                       -- ISO 8601, with the UTC offset of where it began
            began REAL NOT NULL,             -- Unix time; far in the past if there is no date
            played REAL,                     -- Unix time of the last tap on this device
            note TEXT NOT NULL DEFAULT '',
            folded_note TEXT NOT NULL DEFAULT '',
            every_throw INTEGER NOT NULL DEFAULT 0,
            -- The rest is a cache of the log.
            revision INTEGER NOT NULL DEFAULT 0,
            finished INTEGER NOT NULL DEFAULT 0,
            ended_early INTEGER NOT NULL DEFAULT 0,
            turn INTEGER NOT NULL DEFAULT 1,
            turns INTEGER
        );
        CREATE INDEX games_by_date ON games (began);
        CREATE INDEX games_in_progress ON games (played) WHERE NOT finished;
        CREATE TABLE seats (
            game_id INTEGER NOT NULL REFERENCES games (id),
            seat INTEGER NOT NULL,
            player_id INTEGER NOT NULL REFERENCES players (id),
            total INTEGER NOT NULL,
            place INTEGER NOT NULL,
            has_left INTEGER NOT NULL,
            counted INTEGER NOT NULL,        -- played to the usual end; if not, the next four are null
            best_turn INTEGER,
            won_in INTEGER,                  -- the turns that a race's winner took
            rows_made INTEGER,               -- a bit for each row of a sheet, the top row lowest
            bonus INTEGER,                   -- whether the upper rows earned theirs
            PRIMARY KEY (game_id, seat)
        ) WITHOUT ROWID;
        CREATE INDEX seats_by_player ON seats (player_id);
        CREATE TABLE dice (                  -- counts of freshly thrown dice
            game_id INTEGER NOT NULL REFERENCES games (id),
            seat INTEGER NOT NULL,           -- -1 for shared dice
            face_1 INTEGER, face_2 INTEGER, face_3 INTEGER, face_4 INTEGER, face_5 INTEGER, face_6 INTEGER,
            -- The rest is 0 unless every throw of the game is of one die, or of two.
            throws INTEGER, lost INTEGER, wiped INTEGER,
            sum_2 INTEGER, sum_3 INTEGER, sum_4 INTEGER, sum_5 INTEGER, sum_6 INTEGER, sum_7 INTEGER,
            sum_8 INTEGER, sum_9 INTEGER, sum_10 INTEGER, sum_11 INTEGER, sum_12 INTEGER,
            -- Turns that had a first throw, a second and so on, and how many of those throws were safe.
            tried_1 INTEGER, tried_2 INTEGER, tried_3 INTEGER, tried_4 INTEGER,
            tried_5 INTEGER, tried_6 INTEGER, tried_7 INTEGER, tried_8 INTEGER,
            survived_1 INTEGER, survived_2 INTEGER, survived_3 INTEGER, survived_4 INTEGER,
            survived_5 INTEGER, survived_6 INTEGER, survived_7 INTEGER, survived_8 INTEGER,
            PRIMARY KEY (game_id, seat)
        ) WITHOUT ROWID;
        CREATE TABLE log (
            game_id INTEGER NOT NULL REFERENCES games (id),
            revision INTEGER NOT NULL,
            kind TEXT NOT NULL,              -- enter, undo, correct or import
            at INTEGER NOT NULL,             -- from this position in the list of entries,
            removed INTEGER NOT NULL,        -- this many give way
            entries TEXT NOT NULL,           -- to these
            PRIMARY KEY (game_id, revision)
        ) WITHOUT ROWID;
        CREATE TABLE drafts (
            game_id INTEGER NOT NULL REFERENCES games (id),
            seat INTEGER NOT NULL,
            draft TEXT NOT NULL,             -- JSON
            PRIMARY KEY (game_id, seat)
        ) WITHOUT ROWID;
        CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
        CREATE VIEW results AS
            SELECT uid AS id, date, ruleset AS game, finished, players.name AS player, total, place
            FROM games JOIN seats ON game_id = games.id JOIN players ON player_id = players.id
            ORDER BY began, games.id, seat;
    """)


@migrations(name="002")
def earlier_versions_and_names(db: Database) -> None:
    """Adds columns for merging backups, and players' former and short names.

    From here on the log may also hold `extras`, `adjust` and `total`, which an older version can't read.
    """
    db.execute("ALTER TABLE games ADD COLUMN earlier TEXT")
    db.execute("ALTER TABLE games ADD COLUMN date_changes INTEGER NOT NULL DEFAULT 0")
    db.execute("ALTER TABLE players ADD COLUMN formerly TEXT NOT NULL DEFAULT '[]'")
    db.execute("ALTER TABLE players ADD COLUMN short_name TEXT NOT NULL DEFAULT ''")


@migrations(name="003")
def named_winners(db: Database) -> None:
    """Adds named winners, players' animals, and `pasts`, which takes over former names and counts of date changes.

    `sequence` orders the games that began at once, such as a day's without a time, alike on every phone.
    From here on the log may also hold `winner`, which an older version can't read.
    """
    db.execute("ALTER TABLE games ADD COLUMN winner_named INTEGER NOT NULL DEFAULT 0")
    db.execute("ALTER TABLE games ADD COLUMN scoreless INTEGER NOT NULL DEFAULT 0")
    db.execute("ALTER TABLE games ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0")
    numbered = db.execute("SELECT row_number() OVER (PARTITION BY began ORDER BY id) - 1, id FROM games").fetchall()
    db.conn.executemany("UPDATE games SET sequence = ? WHERE id = ?", numbered)
    db.execute("DROP INDEX games_by_date")
    db.execute("CREATE INDEX games_by_date ON games (began, sequence, uid)")
    # Null stands for the animal that comes with the player's colour, and an empty text for their initial.
    db.execute("ALTER TABLE players ADD COLUMN animal TEXT")
    db.execute("DROP VIEW results")
    db.execute("""
        CREATE VIEW results AS
            SELECT uid AS id, date, ruleset AS game, finished, players.name AS player,
                CASE WHEN NOT scoreless THEN total END AS total, place
            FROM games JOIN seats ON game_id = games.id JOIN players ON player_id = players.id
            ORDER BY began, sequence, uid, seat
    """)
    db.execute("CREATE TABLE pasts (thing TEXT PRIMARY KEY, past TEXT NOT NULL)")
    pasts: dict[str, object] = {}
    first_game = "SELECT uid FROM seats JOIN games ON id = game_id WHERE player_id = players.id ORDER BY began, uid"
    sql = f"SELECT name, folded, formerly, ({first_game}) FROM players WHERE json_valid(formerly)"
    for name, folded, formerly, uid in db.execute(sql).fetchall():
        # Phones that share a player's first game give them the same id, even if one has renamed them since.
        names = [*json.loads(formerly), name]
        player_id = digest([uid or secrets.token_hex(), names[0]], 12)
        steps = Version((), edits_of_names(names[:-1])).steps()
        pasts[f"player.{folded}"] = {"ids": [player_id], "edits": {"name": steps}}
    for uid, changes in db.execute("SELECT uid, date_changes FROM games WHERE date_changes").fetchall():
        pasts[f"game.{uid}"] = {"edits": {"date": Version((), counted_edits(changes)).steps()}}
    db.conn.executemany("INSERT INTO pasts VALUES (?, ?)", [(thing, json.dumps(one)) for thing, one in pasts.items()])
