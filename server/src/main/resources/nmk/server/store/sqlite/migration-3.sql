-- New entries and games carry checksums, which earlier versions would take for damage.
-- The entries of damaged rooms, in the order of their ids.
CREATE TABLE set_aside (
  id INTEGER PRIMARY KEY,
  room TEXT NOT NULL,
  entries TEXT NOT NULL
);

-- The date by which games were last pruned, in seconds, or 0.
ALTER TABLE nmk_store ADD COLUMN pruned BIGINT NOT NULL DEFAULT 0;

-- "plain" and "look" are the two forms by which names are told apart. "names" counts their changes.
-- "rekeyed" counts how often the operator has replaced the keys.
CREATE TABLE players (
  id BIGINT PRIMARY KEY,
  name TEXT NOT NULL,
  plain TEXT NOT NULL UNIQUE,
  look TEXT NOT NULL UNIQUE,
  rekeyed BIGINT NOT NULL
);
ALTER TABLE nmk_store ADD COLUMN names BIGINT NOT NULL DEFAULT 0;

-- The hash of each key, and of each code that gives one until it expires. A key has 0 there.
CREATE TABLE player_keys (
  hash TEXT PRIMARY KEY,
  player BIGINT NOT NULL,
  expires BIGINT NOT NULL
);
CREATE INDEX player_keys_by_player ON player_keys (player);

CREATE TABLE ratings (
  player BIGINT NOT NULL,
  kind TEXT NOT NULL,
  rating DOUBLE PRECISION NOT NULL,
  deviation DOUBLE PRECISION NOT NULL,
  volatility DOUBLE PRECISION NOT NULL,
  games BIGINT NOT NULL,
  PRIMARY KEY (player, kind)
);
CREATE INDEX ratings_by_kind ON ratings (kind, rating);

-- The finished games of registered players. "ended" is in microseconds, and rises for each player.
CREATE TABLE played (
  player BIGINT NOT NULL,
  room TEXT NOT NULL,
  number BIGINT NOT NULL,
  listed BIGINT NOT NULL,
  kind TEXT NOT NULL,
  points DOUBLE PRECISION NOT NULL,
  rating DOUBLE PRECISION,
  ended BIGINT NOT NULL,
  PRIMARY KEY (room, number, player)
);
CREATE INDEX played_by_player ON played (player, ended);

-- A write to a tournament holds its row, and so gets the next numbers in its log.
-- "ended" is in seconds, and null until its last round is decided on. "entries" is 0 while it is pruned.
CREATE TABLE tournaments (
  code TEXT PRIMARY KEY,
  entries BIGINT NOT NULL,
  ended BIGINT
);
CREATE INDEX tournaments_by_end ON tournaments (ended);
CREATE TABLE tournament_log (
  code TEXT NOT NULL,
  seq BIGINT NOT NULL,
  entry TEXT NOT NULL,
  PRIMARY KEY (code, seq)
);
