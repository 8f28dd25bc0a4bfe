-- The first tables of family.db. Never edit this: a change is a further file, and a new VERSION in database.py.

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL DEFAULT '',
    -- The name without regard to case. Only people have one: the other rows are computer characters.
    name_key TEXT UNIQUE,
    hand TEXT NOT NULL DEFAULT 'free' CHECK (hand IN ('free', 'assisted', 'manual')),
    face TEXT NOT NULL DEFAULT '',
    accent TEXT NOT NULL DEFAULT '',
    spoken INTEGER NOT NULL DEFAULT 0
) STRICT;
-- And this one, which owns the progress that all guests share.
INSERT INTO players (id) VALUES ('-');

-- Who a player is in a file from before this database. It has no foreign key, so that
-- a deleted person's games stay theirs, and never pass to a newcomer of the same name.
CREATE TABLE aliases (alias TEXT PRIMARY KEY, person TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    number INTEGER PRIMARY KEY,
    -- The id of the saved game. It is unique, so that a game counts once.
    id TEXT NOT NULL UNIQUE,
    -- A game's name, or that of a series of games, such as 'evening'.
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    ended TEXT NOT NULL,
    -- The score, if the game has one. Scores are compared within a league.
    league TEXT NOT NULL,
    rings INTEGER,
    moved INTEGER
) STRICT;

-- A guest has no row. The result's game is repeated in the key, so that totals need no join and no sort.
CREATE TABLE seats (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    result INTEGER NOT NULL REFERENCES results,
    seat INTEGER NOT NULL,
    -- Each is 0 or 1, except in the totals that were carried over from records.json.
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (player, game, result, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzles (
    person TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- A puzzle's id, or the game and the date of a daily one.
    puzzle TEXT NOT NULL,
    stars INTEGER NOT NULL CHECK (stars BETWEEN 0 AND 3),
    -- The most stars that it can still earn, after the hints that were seen.
    worth INTEGER NOT NULL CHECK (worth BETWEEN 0 AND 3),
    -- Whether a change of time zone jumped over this daily puzzle.
    skipped INTEGER NOT NULL,
    PRIMARY KEY (person, puzzle)
) STRICT, WITHOUT ROWID;

-- Where a game's daily puzzle was last solved, in minutes east of UTC.
CREATE TABLE time_zones (
    person TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    minutes INTEGER NOT NULL CHECK (abs(minutes) < 1440),
    PRIMARY KEY (person, game)
) STRICT, WITHOUT ROWID;

-- The characters beaten on each game's ladder.
CREATE TABLE rungs (
    person TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    character TEXT NOT NULL,
    PRIMARY KEY (person, game, character)
) STRICT, WITHOUT ROWID;
