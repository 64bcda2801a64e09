-- A database as release 1 writes it. Never change this file: add one for each new schema.
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO _sqlx_migrations VALUES (1, 'rooms', '2026-01-01 00:00:00', 1,
    X'f9d113c14d84fda398236666b229af89186bea4b37c1c719a4d85ef455d85fbdc20a3dbf36bdde9997f6a8713c14d988', 0);

CREATE TABLE rooms (
    id TEXT PRIMARY KEY NOT NULL,
    changed_at BIGINT NOT NULL,
    game BIGINT NOT NULL,
    actions BIGINT NOT NULL,
    seating BIGINT NOT NULL,
    seats TEXT NOT NULL,
    record TEXT NOT NULL
);
-- The tokens are "hosttoken" and "guesttoken".
INSERT INTO rooms VALUES ('fixtureroom234567892', 1767225600000, 2, 2, 3,
    '[{"kind":"person","name":"Хозяин","hash":"3a4187210d1e929e53b18d01af692da805ca5f3667fb93b38a13799599bfca2e"},
      {"kind":"bot","level":"easy"},
      {"kind":"standIn","level":"fair","name":"Guest","hash":"450d4f6d6cb5db65859e4663313d9c3276beca356a1b295bbfa69b3498a83b31"},
      {"kind":"open"}]',
    'patolli:gentle,players=4 t4 m0');
