-- Each new ruling gets a new id, so that a word list can record which ruling it overruled.
ALTER TABLE rulings ADD COLUMN id TEXT NOT NULL DEFAULT '';
UPDATE rulings SET id = word;

-- Whether the list in use was binding for the word. NULL if that is not known.
ALTER TABLE rulings ADD COLUMN list_was_binding INTEGER;

-- Format 1 had no `list_was_binding`. Derive it from the word list of the game with the ruling.
UPDATE rulings SET list_was_binding = length(word) <= json_extract(start, '$.word_list.binds_up_to')
FROM (
    -- With max(), SQLite takes the other columns from the latest ruling on each word.
    SELECT max(ruled.sequence), games.day AS game_day, started.body AS start,
        json_extract(ruled.body, '$.word') AS ruled_word,
        json_extract(ruled.body, '$.accepted') AS ruled_accepted
    FROM events AS ruled
    JOIN games ON games.id = ruled.game AND NOT games.simulated
    JOIN events AS started ON started.game = ruled.game AND started.kind = 'GameStarted'
    WHERE ruled.kind = 'WordRuled'
    GROUP BY ruled_word
)
WHERE word = ruled_word AND accepted = ruled_accepted AND day = game_day;
