-- Each player's handwriting, as learnt by the camera. `game` and `player` say where they last sat.
CREATE TABLE hands (
    game INTEGER NOT NULL REFERENCES games,
    player INTEGER NOT NULL,
    -- NULL for a non-member, whose handwriting is kept for that one game only.
    member INTEGER UNIQUE REFERENCES members,
    samples BLOB NOT NULL,
    PRIMARY KEY (game, player)
);
