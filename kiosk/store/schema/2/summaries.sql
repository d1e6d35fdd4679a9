-- What a season must know of a finished game besides its GameFinished event, so that it needs no
-- replay. Both tables follow from the log, and are written again with each new result.
CREATE TABLE game_summaries (
    game INTEGER PRIMARY KEY REFERENCES games,
    maximum INTEGER NOT NULL,
    -- The racks of the turns with a word laid, with spaces between them.
    racks TEXT NOT NULL,
    turn_limit INTEGER,
    is_scripted INTEGER NOT NULL,
    has_slips INTEGER NOT NULL,
    -- The turns that are neither cancelled nor void.
    counted_turns INTEGER NOT NULL,
    -- The words that wait for a ruling, with spaces between them.
    doubtful_words TEXT NOT NULL
);

-- Only for players who missed a part of the game.
CREATE TABLE partial_presence (
    game INTEGER NOT NULL REFERENCES games,
    player INTEGER NOT NULL,
    -- The counted turns for which the player was there, and the sum of the words laid in those.
    turns INTEGER NOT NULL,
    maximum INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) WITHOUT ROWID;
