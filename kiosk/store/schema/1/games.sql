-- One row per game: what is needed to list it without a replay, and its clock's position.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    day TEXT,
    classic INTEGER NOT NULL,
    simulated INTEGER NOT NULL,
    imported INTEGER NOT NULL,
    -- 1 if the game was undone or deleted. The row stays, so that no later game gets its id.
    discarded INTEGER NOT NULL DEFAULT 0,
    -- The sequence number of the newest GameFinished event. A later correction updates it.
    result INTEGER,
    seconds_used REAL NOT NULL DEFAULT 0
);

-- Events are ordered by `sequence`, not by time: a Pi without a clock battery boots in the past.
CREATE TABLE events (
    sequence INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games,
    request TEXT NOT NULL,
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    recorded_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
);
CREATE INDEX events_by_game ON events (game);
CREATE INDEX events_by_request ON events (request);
