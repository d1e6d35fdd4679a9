-- Games refer to a member by id, which is never reused. Number and name may change.
CREATE TABLE members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    number INTEGER UNIQUE,
    -- The name is empty once the member is anonymised.
    name TEXT NOT NULL,
    club TEXT NOT NULL,
    category TEXT NOT NULL,
    status TEXT NOT NULL,
    -- The id of the last finished game when the member was marked as present. The mark expires once
    -- another game is finished.
    present_after INTEGER
);

-- The secretary's labels for a game. A game without a row keeps the date that it started with, and
-- counts for the season unless it was simulated.
CREATE TABLE game_labels (
    game INTEGER PRIMARY KEY REFERENCES games,
    day TEXT,
    title TEXT NOT NULL,
    counts INTEGER NOT NULL
);

-- Links a player of a finished game to a member, where the log names nobody or the wrong one.
CREATE TABLE player_links (
    game INTEGER NOT NULL REFERENCES games,
    player INTEGER NOT NULL,
    member INTEGER REFERENCES members,
    PRIMARY KEY (game, player)
);

-- This index lets names be looked up and wiped without reading every slip of every game.
CREATE INDEX players_by_game ON events (game) WHERE kind = 'PlayerEntered';
