-- 0 if the member has asked to be left off the website.
ALTER TABLE members ADD COLUMN on_website INTEGER NOT NULL DEFAULT 1;

-- While this is 0, `counts` means nothing, and the kiosk decides whether the game counts.
ALTER TABLE game_labels ADD COLUMN counts_is_chosen INTEGER NOT NULL DEFAULT 0;
-- Format 1 stored `counts` with every label, so treat only a non-default value as chosen.
UPDATE game_labels SET counts_is_chosen = counts = (SELECT simulated FROM games WHERE id = game);

-- For an imported game that is a corrected copy of a game played in the hall: that game's id.
ALTER TABLE games ADD COLUMN copy_of INTEGER REFERENCES games;

-- Each member's status, club and category on the day of a finished game. These rows stay as they
-- are when the member register changes.
CREATE TABLE members_on_the_day (
    game INTEGER NOT NULL REFERENCES games,
    member INTEGER NOT NULL REFERENCES members,
    is_guest INTEGER NOT NULL,
    club TEXT NOT NULL,
    category TEXT NOT NULL,
    PRIMARY KEY (game, member)
) WITHOUT ROWID;
CREATE INDEX days_by_member ON members_on_the_day (member);

-- Format 1 showed members' current details for every game, so old games get a copy of those.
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

-- This index lets a game's players be listed without reading all of its slips.
CREATE INDEX removed_players_by_game ON events (game) WHERE kind = 'PlayerRemoved';
