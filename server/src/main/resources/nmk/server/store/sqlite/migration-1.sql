-- One row. Every later version keeps the column "version", so that an older one knows to stop.
CREATE TABLE nmk_store (
  version INTEGER NOT NULL,
  identity TEXT NOT NULL,
  next_serial BIGINT NOT NULL,
  probes BIGINT NOT NULL
);

-- The open rooms: a row for each write, with a line for each entry.
CREATE TABLE journal (
  id INTEGER PRIMARY KEY,
  room TEXT NOT NULL,
  entries TEXT NOT NULL
);

CREATE TABLE games (
  id INTEGER PRIMARY KEY,
  room TEXT NOT NULL,
  number INTEGER NOT NULL,
  listed BOOLEAN NOT NULL,
  ended BIGINT NOT NULL,
  origin TEXT NOT NULL,
  packed BLOB NOT NULL
);
CREATE UNIQUE INDEX games_by_room ON games (room, number);
CREATE INDEX games_by_end ON games (ended);
CREATE INDEX games_listed ON games (id) WHERE listed;

-- The space that each address's finished games take.
CREATE TABLE origins (
  origin TEXT PRIMARY KEY,
  bytes BIGINT NOT NULL
);
