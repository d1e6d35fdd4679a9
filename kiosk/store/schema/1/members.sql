-- Games name a member by id, which is never used twice; number and name may change.
CREATE TABLE members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    number INTEGER UNIQUE,
    -- Empty once the member is anonymised.
    name TEXT NOT NULL,
    club TEXT NOT NULL,
    category TEXT NOT NULL,
    status TEXT NOT NULL,
    -- Ticked as present when this was the hall's last finished game; the next result ends that.
    present_after INTEGER
);

-- What the secretary says of a game. Without a row, it has the day that it started with, and
-- counts for the season unless it was simulated.
CREATE TABLE game_labels (
    game INTEGER PRIMARY KEY REFERENCES games,
    day TEXT,
    title TEXT NOT NULL,
    counts INTEGER NOT NULL
);

-- Who a player of a finished game was, where the log has nobody or the wrong member.
CREATE TABLE player_links (
    game INTEGER NOT NULL REFERENCES games,
    player INTEGER NOT NULL,
    member INTEGER REFERENCES members,
    PRIMARY KEY (game, player)
);

-- Names are looked up, and wiped, without reading every slip of every game.
CREATE INDEX players_by_game ON events (game) WHERE kind = 'PlayerEntered';
