-- Tournaments are separate from the member register and the season. Standings are never stored.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    day TEXT NOT NULL,
    -- The host's choices (tie-break, how teams are ranked), as a JSON object.
    rules TEXT NOT NULL DEFAULT '{}',
    -- The date on which the hall plays this tournament instead of an ordinary club evening.
    chosen_for TEXT UNIQUE
);

CREATE TABLE entrants (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    -- Where the entrant sits in the next game, or sat before withdrawing.
    table_number INTEGER NOT NULL,
    -- The name is empty once the entrant is anonymised.
    name TEXT NOT NULL,
    club TEXT NOT NULL,
    team TEXT NOT NULL,
    -- The extra columns of the entrants' file, as a JSON object such as {"Series": "A"}.
    details TEXT NOT NULL,
    member INTEGER REFERENCES members,
    is_withdrawn INTEGER NOT NULL
);

CREATE TABLE tournament_games (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    -- The game's number within the tournament, counted from 1.
    number INTEGER NOT NULL,
    -- JSON with the racks, and optionally the words, that were fixed beforehand.
    prepared TEXT,
    -- NULL until the game is started or imported. If that game is discarded, its number is free
    -- again.
    game INTEGER UNIQUE REFERENCES games,
    PRIMARY KEY (tournament, number)
);

-- Which entrant had each player number in a game. Reseating leaves earlier games unchanged.
CREATE TABLE entrant_seats (
    game INTEGER NOT NULL REFERENCES games,
    player INTEGER NOT NULL,
    entrant INTEGER NOT NULL REFERENCES entrants,
    PRIMARY KEY (game, player),
    UNIQUE (game, entrant)
) WITHOUT ROWID;

CREATE TABLE entrant_penalties (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entrant INTEGER NOT NULL REFERENCES entrants,
    points INTEGER NOT NULL,
    author TEXT NOT NULL,
    reason TEXT NOT NULL
);
