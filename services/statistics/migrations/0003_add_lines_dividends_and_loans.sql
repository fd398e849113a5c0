ALTER TABLE statistics.placings
  ADD COLUMN loans integer NOT NULL DEFAULT 0,
  ADD COLUMN left_in text;

-- Of a line: the company that owned it.
ALTER TABLE statistics.companies ADD COLUMN parent text;

-- What the bank added to the revenue; negative for maintenance.
ALTER TABLE statistics.runs ADD COLUMN adjustment integer NOT NULL DEFAULT 0;

-- What companies did with the revenue of their lines, which is in runs.
CREATE TABLE statistics.dividends (
  record_id bigint NOT NULL REFERENCES statistics.results ON DELETE CASCADE,
  number integer NOT NULL,
  round text NOT NULL,
  company text NOT NULL,
  collected integer NOT NULL,
  paid integer NOT NULL,
  PRIMARY KEY (record_id, number)
);
