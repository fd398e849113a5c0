-- What was delivered. Every other table is derived from it, by replaying the log.
CREATE TABLE statistics.records (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  source_key text NOT NULL UNIQUE,
  record bytea NOT NULL,  -- a railhead.v1.GameRecord
  recorded_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE statistics.results (
  record_id bigint PRIMARY KEY REFERENCES statistics.records ON DELETE CASCADE,
  game_id text,
  title text NOT NULL,
  origin text NOT NULL,
  finished_at timestamptz NOT NULL,
  end_reason text NOT NULL,
  action_count integer NOT NULL,
  has_bots boolean NOT NULL,
  setup bytea NOT NULL  -- a railhead.v1.Setup
);
CREATE INDEX results_by_game ON statistics.results (game_id);
CREATE INDEX results_by_time ON statistics.results (finished_at, record_id);
CREATE INDEX results_by_title ON statistics.results (lower(title), finished_at, record_id);

CREATE TABLE statistics.placings (
  record_id bigint NOT NULL REFERENCES statistics.results ON DELETE CASCADE,
  seat integer NOT NULL,
  player text NOT NULL,
  bot text,
  place integer NOT NULL,
  net_worth integer NOT NULL,
  -- Copied from results, so that one index gives a page of a player's games.
  finished_at timestamptz NOT NULL,
  PRIMARY KEY (record_id, seat)
);
CREATE INDEX placings_by_player ON statistics.placings (player, finished_at, record_id);

-- In the tables below, `number` counts a game's rows from 0, in order of play.

CREATE TABLE statistics.round_worth (
  record_id bigint NOT NULL REFERENCES statistics.results ON DELETE CASCADE,
  number integer NOT NULL,  -- of the round
  seat integer NOT NULL,
  round text NOT NULL,
  net_worth integer NOT NULL,
  PRIMARY KEY (record_id, number, seat)
);

CREATE TABLE statistics.companies (
  record_id bigint NOT NULL REFERENCES statistics.results ON DELETE CASCADE,
  number integer NOT NULL,
  company text NOT NULL,
  founded_in text NOT NULL,
  par integer NOT NULL,
  floated_in text,
  closed_in text,
  merged_into text,
  president integer,
  final_price integer NOT NULL,
  revenue integer NOT NULL,
  PRIMARY KEY (record_id, number)
);

CREATE TABLE statistics.trains (
  record_id bigint NOT NULL REFERENCES statistics.results ON DELETE CASCADE,
  number integer NOT NULL,
  round text NOT NULL,
  company text NOT NULL,
  train text NOT NULL,
  from_store text,
  from_company text,
  price integer NOT NULL,
  PRIMARY KEY (record_id, number)
);

CREATE TABLE statistics.runs (
  record_id bigint NOT NULL REFERENCES statistics.results ON DELETE CASCADE,
  number integer NOT NULL,
  round text NOT NULL,
  company text NOT NULL,
  president integer,
  revenue integer NOT NULL,
  dividend text NOT NULL,
  PRIMARY KEY (record_id, number)
);

CREATE TABLE statistics.routes (
  record_id bigint NOT NULL,
  number integer NOT NULL,
  run integer NOT NULL,
  train text NOT NULL,
  revenue integer NOT NULL,
  PRIMARY KEY (record_id, number),
  FOREIGN KEY (record_id, run) REFERENCES statistics.runs ON DELETE CASCADE
);
