-- Whether merged_into is the state railway.
ALTER TABLE statistics.companies ADD COLUMN nationalised boolean NOT NULL DEFAULT false;

-- New trains that left the game unsold.
CREATE TABLE statistics.exports (
  record_id bigint NOT NULL REFERENCES statistics.results ON DELETE CASCADE,
  number integer NOT NULL,
  round text NOT NULL,
  train text NOT NULL,
  PRIMARY KEY (record_id, number)
);
