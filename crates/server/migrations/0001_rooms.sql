CREATE TABLE rooms (
    id TEXT PRIMARY KEY NOT NULL,
    -- The last change, in milliseconds since 1970.
    changed_at BIGINT NOT NULL,
    -- The room's place: games finished, actions in this game, and changes of seats.
    game BIGINT NOT NULL,
    actions BIGINT NOT NULL,
    seating BIGINT NOT NULL,
    -- A JSON array, with an object for each seat.
    seats TEXT NOT NULL,
    record TEXT NOT NULL
);
