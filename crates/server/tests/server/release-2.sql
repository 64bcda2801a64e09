-- A dump of a database that release 2's server wrote. Never change it: add one for each new schema.
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO _sqlx_migrations VALUES(1,'rooms','2027-01-01 08:22:27',1,X'f9d113c14d84fda398236666b229af89186bea4b37c1c719a4d85ef455d85fbdc20a3dbf36bdde9997f6a8713c14d988',1816881);
INSERT INTO _sqlx_migrations VALUES(2,'games','2027-01-01 08:22:27',1,X'bb039ec7a991e481f731678eacd655227248a37504d778163c577068c937f2262ef3188724e609813e281f83a1f1125e',1030307);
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
, options TEXT NOT NULL DEFAULT '{}', waiting_since BIGINT NOT NULL DEFAULT 0, unused_since BIGINT);
INSERT INTO rooms VALUES('g9rqqn47zkhqvwmaqg92',1798791760207,2,49,7,'[{"kind":"person","name":"Хозяин","hash":"4f2562b74b704515dc3218dd907ef6b8e9e640ae3d48d5bbf8bebea981e7009f","knowsOffers":true,"offered":1},{"kind":"person","name":"O''Hara","hash":"ae771d10fd32ffe32970b28d6b29e5fbceddd69afceb2441b01e06478e3b1eed","knowsOffers":true,"offered":2}]','hounds:pegs=1 t1 t3 m1 t2 m1 t1 m2 t4 m3 t1 m3 t1 m7 t1 m4 t2 m10 t1 m5 t2 m12 t2 m20 t3 m14 t3 m22 t3 m25 t2 m17 t1 m28 t2 m19 t2 t2 m21 t3 t3 m23 t2 t2 m26 t3 t4 t2 t2 m28','{"pace":"now","host":0}',1798791760156,NULL);
INSERT INTO rooms VALUES('bhsjh5hfp2e4mni7b2n8',1798791760484,0,22,2,'[{"kind":"person","name":"Ben","hash":"552e9091bb8e8f2a91c2e8cf663d8b4405005ab726b7f43b2734639976dfcbb4","knowsOffers":true},{"kind":"person","name":"Ana","hash":"4f6642e5cc94bfb67fe122a95fc769259ff872dac72bb0c5bbb2f041e52c7793","knowsOffers":true}]','hounds t2 t2 t2 t1 m1 t2 m1 t2 m2 t3 m3 t2 m4 t2 m20 t2 m20 t2 m22 t3 m22 t2','{"pace":"days","host":1}',1798791760484,NULL);
INSERT INTO rooms VALUES('pt3edrabyygw7jy68ajg',1798791764373,0,0,3,'[{"kind":"person","name":"Ana","hash":"f19df47ccc0a760f9eb55076f48e192149f9e4f3021abc2535e5a080cd18ad28","knowsOffers":true},{"kind":"standIn","level":"easy","name":"José","hash":"966d07af4ab04de282c19a74400d64481f58868fc0ddf8cf9a1a53a0bb8c2cd6","knowsOffers":true},{"kind":"bot","level":"master"},{"kind":"open"}]','patolli:gentle,players=4','{"pace":"now","host":0}',1798791762110,NULL);
INSERT INTO rooms VALUES('pyamxm57up5g59kvj8ar',1798791764440,0,0,1,'[{"kind":"person","name":"","hash":"fcdbdc75f978b904bdd469c1e2d985a5765ec893df401ad0c6c34ebe5d3ef3b5","knowsOffers":true},{"kind":"open"}]','patolli:quick,dice=die','{"pace":"now","host":0}',1798791764434,1798791764434);
CREATE TABLE games (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    game BIGINT NOT NULL,
    seats TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (room, game)
);
INSERT INTO games VALUES('g9rqqn47zkhqvwmaqg92',0,'[{"kind":"person","name":"Хозяин","hash":"4f2562b74b704515dc3218dd907ef6b8e9e640ae3d48d5bbf8bebea981e7009f","knowsOffers":true,"offered":0},{"kind":"person","name":"O''Hara","hash":"ae771d10fd32ffe32970b28d6b29e5fbceddd69afceb2441b01e06478e3b1eed","knowsOffers":true,"offered":0}]','hounds:pegs=1 t3 t3 t3 t1 m1 t2 m1 t3 m2 t2 m3 t2 m5 t2 m5 t1 m7 t2 m7 t2 m10 t1 m9 t2 m12 t3 m8 t1 m14 t3 m15 t2 m11 t1 m18 t3 m13 t1 m19 t2 m16 t2 m6 t1 m18 t2 m10 t1 m19 t2 m12 t2 m6 t1 m14 t2 m15 t2 m10 t2 m17 t2 m12 t1 m19 t2 m14 t4 m6 t2 m16 t1 m8 t1 m18 t5 m9 t3 m19 t3 m14 t1 m22 t3 m17 t2 m23 t4 m25 t2 m6 t1 m29');
INSERT INTO games VALUES('g9rqqn47zkhqvwmaqg92',1,'[{"kind":"person","name":"Хозяин","hash":"4f2562b74b704515dc3218dd907ef6b8e9e640ae3d48d5bbf8bebea981e7009f","knowsOffers":true,"offered":1},{"kind":"person","name":"O''Hara","hash":"ae771d10fd32ffe32970b28d6b29e5fbceddd69afceb2441b01e06478e3b1eed","knowsOffers":true,"offered":1}]','hounds:pegs=1 t3 t5 m1 t4 m1 t2 m4 t3 m5 t2 m20 t4 m10 t2 m22 t1 m14 t1 m15 t2 m24 t1 m16 t2 m26 t3 m17 t2 m28');
CREATE INDEX unused_rooms ON rooms (unused_since) WHERE unused_since IS NOT NULL;
COMMIT;
