-- New entries and games carry checksums, which earlier versions would take for damage.
-- The entries of damaged rooms, in the order of their ids.
CREATE TABLE set_aside (
  id INTEGER PRIMARY KEY,
  room TEXT NOT NULL,
  entries TEXT NOT NULL
);

-- The date by which games were last pruned, in seconds, or 0.
ALTER TABLE nmk_store ADD COLUMN pruned BIGINT NOT NULL DEFAULT 0;
