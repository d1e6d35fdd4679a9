-- Each player's handwriting, as learnt by the camera. `game` is the last game in which it was
-- saved, and `player` is their player number in that game.
CREATE TABLE hands (
    game INTEGER NOT NULL REFERENCES games,
    player INTEGER NOT NULL,
    -- NULL for a non-member, whose handwriting is kept for that one game only.
    member INTEGER UNIQUE REFERENCES members,
    samples BLOB NOT NULL,
    PRIMARY KEY (game, player)
);
