CREATE TABLE groups (
    code TEXT PRIMARY KEY NOT NULL,
    -- The hash of the host's token.
    host TEXT NOT NULL UNIQUE,
    -- How many changes there have been, and when the last was.
    revision BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    -- A JSON object: the rules, the members and who has sat with whom.
    roster TEXT NOT NULL
);

ALTER TABLE rooms ADD COLUMN group_code TEXT REFERENCES groups ON DELETE CASCADE;
CREATE INDEX group_rooms ON rooms (group_code) WHERE group_code IS NOT NULL;
