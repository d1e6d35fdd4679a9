-- A tournament stands apart from the register and the season. Its standings are never stored.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    day TEXT,
    -- The host's choices (tie-break, how teams are ranked), as a JSON object.
    rules TEXT NOT NULL DEFAULT '{}'
);

CREATE TABLE entrants (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    -- Where the entrant sits in the next game. NULL after withdrawing.
    table_number INTEGER,
    -- Empty once the entrant is anonymised.
    name TEXT NOT NULL,
    club TEXT NOT NULL DEFAULT '',
    team TEXT NOT NULL DEFAULT '',
    member INTEGER REFERENCES members,
    UNIQUE (tournament, table_number)
);

-- An entrant is in one category of each kind, such as "A" of the kind "Series".
CREATE TABLE entrant_categories (
    entrant INTEGER NOT NULL REFERENCES entrants,
    kind TEXT NOT NULL,
    category TEXT NOT NULL,
    PRIMARY KEY (entrant, kind)
) WITHOUT ROWID;

CREATE TABLE tournament_games (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    round INTEGER NOT NULL,
    -- The racks, and perhaps the words, that were fixed beforehand, as JSON.
    prepared TEXT,
    -- NULL until the round is started or imported.
    game INTEGER UNIQUE REFERENCES games,
    PRIMARY KEY (tournament, round)
);

-- Which entrant sat at a number in a game. Reseating someone leaves the earlier games as they were.
CREATE TABLE entrant_seats (
    game INTEGER NOT NULL REFERENCES games,
    player INTEGER NOT NULL,
    entrant INTEGER NOT NULL REFERENCES entrants,
    PRIMARY KEY (game, player),
    UNIQUE (game, entrant)
) WITHOUT ROWID;

CREATE TABLE entrant_penalties (
    id INTEGER PRIMARY KEY,
    entrant INTEGER NOT NULL REFERENCES entrants,
    game INTEGER REFERENCES games,
    points INTEGER NOT NULL,
    author TEXT NOT NULL,
    reason TEXT NOT NULL
);
