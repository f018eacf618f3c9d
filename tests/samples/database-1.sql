-- A database as version 1 wrote it, with every kind of entry and change. It must always open, so never edit it.
PRAGMA application_id = 1145652037;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'scorekeeper','001','2026-12-25 02:21:40.346163+00:00');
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
INSERT INTO "dice" VALUES(1,1,0,0,0,1,1,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0);
INSERT INTO "dice" VALUES(1,2,0,0,0,0,0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "dice" VALUES(2,0,2,1,1,1,2,1,4,1,1,1,0,0,0,0,1,1,0,1,0,0,2,1,1,0,0,0,0,0,1,1,1,0,0,0,0,0);
INSERT INTO "dice" VALUES(2,1,0,1,1,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0);
INSERT INTO "dice" VALUES(3,0,2,0,2,0,0,0,2,0,0,1,0,0,0,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0);
INSERT INTO "dice" VALUES(3,1,3,0,0,0,0,1,2,1,0,1,0,0,0,0,1,0,0,0,0,0,1,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0);
INSERT INTO "dice" VALUES(5,-1,1,0,1,1,1,2,3,1,0,0,0,0,0,1,1,0,0,0,0,1,2,1,0,0,0,0,0,0,2,0,0,0,0,0,0,0);
INSERT INTO "dice" VALUES(6,0,0,0,0,1,3,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);
CREATE TABLE drafts (
            game_id INTEGER NOT NULL REFERENCES games (id),
            seat INTEGER NOT NULL,
            draft TEXT NOT NULL,             -- JSON
            PRIMARY KEY (game_id, seat)
        ) WITHOUT ROWID;
INSERT INTO "drafts" VALUES(6,-1,'{"seat": 1, "faces": [6, 6], "row": "pair", "kept": null, "typed": null, "stopped": false}');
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
INSERT INTO "games" VALUES(1,'pig','pig','{"target":20,"bad-face":6,"equal-turns":false}',2,'2026-12-20T19:58:00+01:00',1797793080.0,NULL,'Ёлка, Anna''s','ёлка, anna''s',0,12,1,0,2,NULL);
INSERT INTO "games" VALUES(2,'two-dice-pig','two-dice-pig','{"target":100,"bad-face":1,"equal-turns":false,"doubles-roll-again":true}',2,'2026-12-21T19:58:00+01:00',1797879480.0,NULL,'','',0,1,1,1,2,NULL);
INSERT INTO "games" VALUES(3,'big-pig','big-pig','{"target":100,"bad-face":1,"equal-turns":false,"doubles-roll-again":false,"double-ones":"bank"}',2,'2026-12-22T19:58:00+01:00',1797965880.0,NULL,'','',0,1,0,0,2,NULL);
INSERT INTO "games" VALUES(4,'hog','hog','{"target":100,"bad-face":1,"equal-turns":false,"max-dice":10}',2,NULL,-1000000000000.0,NULL,'','',0,1,0,0,2,NULL);
INSERT INTO "games" VALUES(5,'skunk','skunk','{"throws":"shared","bad-face":1}',2,'2026-12-23T19:58:00+01:00',1798052280.0,NULL,'','',0,4,0,0,2,5);
INSERT INTO "games" VALUES(6,'poker','poker','{"school-bonus":40,"school-first":false,"announce":true,"school-penalty":0,"throw-on":"sum","rethrow-kept":true,"four-as-two-pairs":false,"five-as-full-house":false,"poker-bonus":0}',2,'2026-12-24T19:58:00+01:00',1798138680.0,1798139280.0,'','',1,11,0,0,2,18);
CREATE TABLE log (
            game_id INTEGER NOT NULL REFERENCES games (id),
            revision INTEGER NOT NULL,
            kind TEXT NOT NULL,              -- enter, undo, correct or import
            at INTEGER NOT NULL,             -- from this position in the list of entries,
            removed INTEGER NOT NULL,        -- this many give way
            entries TEXT NOT NULL,           -- to these
            PRIMARY KEY (game_id, revision)
        ) WITHOUT ROWID;
INSERT INTO "log" VALUES(1,1,'enter',0,0,'0 throw 5');
INSERT INTO "log" VALUES(1,2,'enter',1,0,'0 throw 2');
INSERT INTO "log" VALUES(1,3,'enter',2,0,'0 hold');
INSERT INTO "log" VALUES(1,4,'enter',3,0,'1 throw 6');
INSERT INTO "log" VALUES(1,5,'undo',3,1,'');
INSERT INTO "log" VALUES(1,6,'enter',3,0,'2 join 3');
INSERT INTO "log" VALUES(1,7,'enter',4,0,'1 points 4');
INSERT INTO "log" VALUES(1,8,'enter',5,0,'2 throw 6');
INSERT INTO "log" VALUES(1,9,'enter',6,0,'1 leave');
INSERT INTO "log" VALUES(1,10,'enter',7,0,'1 join 2');
INSERT INTO "log" VALUES(1,11,'correct',4,1,'1 throw 5; 1 throw 4; 1 hold');
INSERT INTO "log" VALUES(1,12,'enter',10,0,'0 points 13');
INSERT INTO "log" VALUES(2,1,'import',0,0,'0 throw 34; 0 throw 55; 0 throw 26; 0 hold; 1 throw 23; 1 hold; 0 throw 11; -1 end');
INSERT INTO "log" VALUES(3,1,'import',0,0,'0 throw 33; 0 throw 11; 0 hold; 1 throw 11; 1 throw 16');
INSERT INTO "log" VALUES(4,1,'import',0,0,'0 throw 64425; 1 throw 661');
INSERT INTO "log" VALUES(5,1,'enter',0,0,'-1 throw 34');
INSERT INTO "log" VALUES(5,2,'enter',1,0,'0 hold');
INSERT INTO "log" VALUES(5,3,'enter',2,0,'-1 throw 15');
INSERT INTO "log" VALUES(5,4,'enter',3,0,'-1 throw 66');
INSERT INTO "log" VALUES(6,1,'enter',0,0,'0 throw 22134');
INSERT INTO "log" VALUES(6,2,'enter',1,0,'0 row full-house');
INSERT INTO "log" VALUES(6,3,'enter',2,0,'0 keep 22');
INSERT INTO "log" VALUES(6,4,'enter',3,0,'0 throw 556');
INSERT INTO "log" VALUES(6,5,'enter',4,0,'0 keep 2255');
INSERT INTO "log" VALUES(6,6,'enter',5,0,'0 throw 5');
INSERT INTO "log" VALUES(6,7,'enter',6,0,'1 points -3 ones');
INSERT INTO "log" VALUES(6,8,'enter',7,0,'0 late 12346');
INSERT INTO "log" VALUES(6,9,'enter',8,0,'0 row four-of-a-kind');
INSERT INTO "log" VALUES(6,10,'enter',9,0,'0 keep');
INSERT INTO "log" VALUES(6,11,'enter',10,0,'0 throw 66664');
CREATE TABLE players (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            folded TEXT NOT NULL UNIQUE,     -- the name as it is compared
            colour INTEGER NOT NULL,
            hidden INTEGER NOT NULL DEFAULT 0
        );
INSERT INTO "players" VALUES(1,'Anna','anna',0,0);
INSERT INTO "players" VALUES(2,'Борис','борис',1,0);
INSERT INTO "players" VALUES(3,'علی','علی',2,0);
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
INSERT INTO "seats" VALUES(1,0,1,20,1,0,1,13,2,NULL,NULL);
INSERT INTO "seats" VALUES(1,1,2,9,2,0,1,9,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1,2,3,0,3,0,1,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,0,1,0,2,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,2,5,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,1,37,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,2,25,2,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,1,21,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,2,0,2,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,1,7,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,2,0,2,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6,0,1,43,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6,1,2,-3,2,0,0,NULL,NULL,NULL,NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('sample','{"kept": ["as", "JSON"]}');
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX games_by_date ON games (began);
CREATE INDEX games_in_progress ON games (played) WHERE NOT finished;
CREATE INDEX seats_by_player ON seats (player_id);
CREATE VIEW results AS
            SELECT uid AS id, date, ruleset AS game, finished, players.name AS player, total, place
            FROM games JOIN seats ON game_id = games.id JOIN players ON player_id = players.id
            ORDER BY began, games.id, seat;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',3);
INSERT INTO "sqlite_sequence" VALUES('games',6);
COMMIT;
