-- Bots' experiments stand apart from the archive: nothing here is a result, and no rebuild reads it.
CREATE TABLE statistics.experiments (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  name text NOT NULL UNIQUE,
  design bytea NOT NULL,  -- a railhead.v1.ExperimentDesign as it was first reported
  seeds integer NOT NULL,  -- the most that any shard has planned
  seeds_stored integer NOT NULL DEFAULT 0,
  created_at timestamptz NOT NULL DEFAULT now()
);

-- The key is the seed, not the shard, so that any split of the work stores the same rows.
CREATE TABLE statistics.experiment_seeds (
  experiment_id bigint NOT NULL REFERENCES statistics.experiments ON DELETE CASCADE,
  number integer NOT NULL,
  games bytea NOT NULL,  -- a railhead.v1.SeedGames
  PRIMARY KEY (experiment_id, number)
);

-- Derived from the log of each game without a bot or a resignation.
CREATE TABLE statistics.game_summaries (
  record_id bigint PRIMARY KEY REFERENCES statistics.results ON DELETE CASCADE,
  summary bytea NOT NULL  -- a railhead.v1.GameSummary, without ratings
);
UPDATE statistics.archive SET rebuild_due = true WHERE EXISTS (SELECT FROM statistics.records);
