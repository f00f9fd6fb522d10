-- Several servers share this database, so each room has a log of its own in place of the journal.
DROP TABLE journal;

-- A row for each lease. "since" is when it was last broken.
CREATE TABLE servers (
  epoch BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  session TEXT NOT NULL,
  contact TEXT NOT NULL,
  since TIMESTAMPTZ NOT NULL,
  expires TIMESTAMPTZ NOT NULL
);

-- Each move updates its room's row. The free space lets it do so without touching an index.
CREATE TABLE rooms (
  code TEXT COLLATE "C" PRIMARY KEY,
  epoch BIGINT REFERENCES servers ON DELETE SET NULL,
  seq BIGINT NOT NULL,
  rank BIGINT,
  listing TEXT
) WITH (fillfactor = 50);
CREATE INDEX rooms_by_owner ON rooms (epoch);
CREATE INDEX rooms_by_rank ON rooms (rank);

CREATE TABLE room_log (
  room TEXT COLLATE "C" NOT NULL,
  seq BIGINT NOT NULL,
  entries TEXT NOT NULL,
  PRIMARY KEY (room, seq)
);

-- A random start, so that two services seldom give out the same codes.
CREATE SEQUENCE serials;
DO $$ BEGIN PERFORM setval('serials', 1 + (random() * 100000)::int); END $$;
