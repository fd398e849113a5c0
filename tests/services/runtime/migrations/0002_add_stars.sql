ALTER TABLE sample.notes ADD COLUMN stars integer NOT NULL DEFAULT 3;
