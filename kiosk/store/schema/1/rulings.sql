-- The club's latest ruling on each word. Every new game starts with a copy.
CREATE TABLE rulings (
    word TEXT PRIMARY KEY,
    accepted INTEGER NOT NULL,
    author TEXT NOT NULL,
    reason TEXT NOT NULL,
    day TEXT NOT NULL
);
