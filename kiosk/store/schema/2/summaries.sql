-- Facts about a finished game that the season needs and its GameFinished event lacks, cached here
-- to avoid a replay. Both tables are derived from the log, and rewritten with each new result.
CREATE TABLE game_summaries (
    game INTEGER PRIMARY KEY REFERENCES games,
    maximum INTEGER NOT NULL,
    -- The racks of the turns with a word laid, with spaces between them.
    racks TEXT NOT NULL,
    turn_limit INTEGER,
    is_scripted INTEGER NOT NULL,
    has_slips INTEGER NOT NULL,
    -- The number of turns that are neither cancelled nor void.
    counted_turns INTEGER NOT NULL,
    -- The words that wait for a ruling, with spaces between them.
    doubtful_words TEXT NOT NULL
);

-- This table has a row only for players who missed part of the game.
CREATE TABLE partial_presence (
    game INTEGER NOT NULL REFERENCES games,
    player INTEGER NOT NULL,
    -- The number of counted turns that the player was present for, and their maximum score.
    turns INTEGER NOT NULL,
    maximum INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) WITHOUT ROWID;
