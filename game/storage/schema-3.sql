-- What version 3 of family.db adds.

-- Whether a daily puzzle was solved only after its day, which counts for no streak.
ALTER TABLE puzzles ADD COLUMN late INTEGER NOT NULL DEFAULT 0;

-- Each result that a rating is worked out from, in order.
CREATE TABLE rated (
    number INTEGER PRIMARY KEY,
    person TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    pool TEXT NOT NULL CHECK (pool IN ('puzzles', 'games')),
    -- A puzzle's id, or a saved game's id and two of its seats. Only the first result for it counts.
    id TEXT NOT NULL,
    -- The puzzle's rating, or the character's.
    opponent INTEGER NOT NULL,
    score REAL NOT NULL CHECK (score IN (0, 0.5, 1)),
    UNIQUE (person, game, pool, id)
) STRICT;

-- The chances that each person has missed in their games.
CREATE TABLE missed (
    number INTEGER PRIMARY KEY,
    person TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    played TEXT NOT NULL,
    -- As a puzzle's file has it.
    puzzle TEXT NOT NULL,
    UNIQUE (person, puzzle)
) STRICT;
