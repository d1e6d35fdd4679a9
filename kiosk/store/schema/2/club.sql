-- A member can ask to be left off the website.
ALTER TABLE members ADD COLUMN on_website INTEGER NOT NULL DEFAULT 1;

-- While this is 0, `counts` means nothing, and the kiosk decides whether the game counts.
ALTER TABLE game_labels ADD COLUMN counts_is_chosen INTEGER NOT NULL DEFAULT 0;
-- Format 1 stored `counts` with every label. Only a value other than its default was a choice.
UPDATE game_labels SET counts_is_chosen = counts = (SELECT simulated FROM games WHERE id = game);

-- What each member of a finished game was on its day. The register may change; these rows do not.
CREATE TABLE members_on_the_day (
    game INTEGER NOT NULL REFERENCES games,
    member INTEGER NOT NULL REFERENCES members,
    is_guest INTEGER NOT NULL,
    club TEXT NOT NULL,
    category TEXT NOT NULL,
    PRIMARY KEY (game, member)
) WITHOUT ROWID;
CREATE INDEX days_by_member ON members_on_the_day (member);

-- Format 1 showed today's register for every game, so that is what those games keep.
INSERT INTO members_on_the_day
SELECT played.game, members.id, status = 'guest', club, category
FROM (
    SELECT game, json_extract(body, '$.member') AS member FROM events
    WHERE kind = 'PlayerEntered' AND json_valid(body)
    UNION SELECT game, member FROM player_links
) AS played
JOIN members ON members.id = played.member
JOIN games ON games.id = played.game
WHERE games.result IS NOT NULL;

-- Who sat where is read without reading every slip of the game.
CREATE INDEX removed_players_by_game ON events (game) WHERE kind = 'PlayerRemoved';
