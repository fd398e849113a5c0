-- More that is derived from the logs. Games that are already stored get theirs in a rebuild.
UPDATE statistics.archive SET rebuild_due = true
WHERE EXISTS (SELECT FROM statistics.records WHERE record IS NOT NULL);

CREATE INDEX results_with_logs ON statistics.results (title, record_id) WHERE origin <> 'reported';

-- The private companies that a player got.
CREATE TABLE statistics.privates (
  record_id bigint NOT NULL REFERENCES statistics.results ON DELETE CASCADE,
  number integer NOT NULL,
  private_company text NOT NULL,
  face_value integer NOT NULL,
  bought_in text NOT NULL,
  buyer integer NOT NULL,  -- the first, by seat
  price integer,  -- NULL in a package
  income integer NOT NULL,
  buyer_income integer NOT NULL,
  -- The first buyer's sale.
  sold_in text,
  sold_to_store text,
  sold_to_seat integer,
  sold_to_company text,
  sale_price integer NOT NULL,
  closed_in text,
  PRIMARY KEY (record_id, number)
);

-- What the routes of a run earned, and the most that they could have.
CREATE TABLE statistics.best_runs (
  record_id bigint NOT NULL,
  run integer NOT NULL,
  ran integer NOT NULL,
  best integer NOT NULL,
  PRIMARY KEY (record_id, run),
  FOREIGN KEY (record_id, run) REFERENCES statistics.runs ON DELETE CASCADE
);

CREATE TABLE statistics.seat_figures (
  record_id bigint NOT NULL REFERENCES statistics.results ON DELETE CASCADE,
  seat integer NOT NULL,
  moves integer NOT NULL,
  seconds_taken bigint,
  resigned boolean NOT NULL,
  -- Over its companies' best_runs that could have earned something.
  runs integer NOT NULL,
  best_runs integer NOT NULL,
  ran bigint NOT NULL,
  best bigint NOT NULL,
  PRIMARY KEY (record_id, seat)
);

-- By type of train, and by president.
CREATE TABLE statistics.train_figures (
  record_id bigint NOT NULL REFERENCES statistics.results ON DELETE CASCADE,
  train text NOT NULL,
  seat integer NOT NULL,  -- -1 for a company without a president
  bought integer NOT NULL,  -- from the bank or the pool
  spent bigint NOT NULL,
  runs integer NOT NULL,
  revenue bigint NOT NULL,
  PRIMARY KEY (record_id, train, seat)
);

-- Of the games whose start is known.
CREATE TABLE statistics.game_lengths (
  record_id bigint PRIMARY KEY REFERENCES statistics.results ON DELETE CASCADE,
  seconds bigint NOT NULL
);
