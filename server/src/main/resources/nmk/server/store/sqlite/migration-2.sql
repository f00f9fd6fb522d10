-- A row of the journal holds a whole commit. A line "room CODE" says whose entries follow.
UPDATE journal SET entries = 'room ' || room || '
' || entries;
ALTER TABLE journal DROP COLUMN room;
