-- What version 2 of family.db adds.

-- What each player was given at the end of an evening. A guest has no row.
CREATE TABLE awards (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    result INTEGER NOT NULL REFERENCES results,
    -- The game, which kind of its feats, and how many times they did it.
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    count INTEGER NOT NULL,
    -- Whether they did it more often than anyone else.
    best INTEGER NOT NULL,
    PRIMARY KEY (player, result)
) STRICT, WITHOUT ROWID;

-- The heights reached and the challenges met. They belong to the whole family.
CREATE TABLE milestones (
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    reached TEXT NOT NULL,
    PRIMARY KEY (game, name)
) STRICT, WITHOUT ROWID;
