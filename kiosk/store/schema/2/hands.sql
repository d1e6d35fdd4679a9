-- How each player writes, as the camera has learnt it. `game` and `player` say where they last sat.
CREATE TABLE hands (
    game INTEGER NOT NULL REFERENCES games,
    player INTEGER NOT NULL,
    -- NULL for someone who is no member. Their hand serves for that one game.
    member INTEGER UNIQUE REFERENCES members,
    samples BLOB NOT NULL,
    PRIMARY KEY (game, player)
);
