-- What a list of games needs without replaying them, and where the clock stands.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    day TEXT,
    classic INTEGER NOT NULL,
    simulated INTEGER NOT NULL,
    imported INTEGER NOT NULL,
    -- Its start was taken back. It stays, so that no later game gets its id.
    discarded INTEGER NOT NULL DEFAULT 0,
    -- The sequence of the newest GameFinished event; an after-check moves it.
    result INTEGER,
    seconds_used REAL NOT NULL DEFAULT 0
);

-- `sequence` gives the order: a Pi without a clock battery boots in the past.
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
