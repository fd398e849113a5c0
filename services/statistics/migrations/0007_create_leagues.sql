-- All of these are sources. Standings are worked out from them and the results whenever they are
-- read, so nothing here needs a rebuild.

CREATE TABLE statistics.leagues (
  id text PRIMARY KEY,
  name text NOT NULL
);

-- By id, because a deleted account's name is free for anybody to register.
CREATE TABLE statistics.organisers (
  league text NOT NULL REFERENCES statistics.leagues,
  account_id text NOT NULL,
  PRIMARY KEY (league, account_id)
);

CREATE TABLE statistics.seasons (
  league text NOT NULL REFERENCES statistics.leagues,
  season integer NOT NULL,  -- from 1
  name text NOT NULL,
  closed boolean NOT NULL,
  rules bytea NOT NULL,  -- a railhead.v1.SeasonRules
  divisions text[] NOT NULL,  -- their names, from the top one down; other tables count them from 0
  PRIMARY KEY (league, season)
);

CREATE TABLE statistics.season_members (
  league text NOT NULL,
  season integer NOT NULL,
  name_id bigint NOT NULL REFERENCES statistics.players,
  division integer NOT NULL,
  withdrawn boolean NOT NULL,
  replaced boolean NOT NULL,  -- withdrawn, and another has taken the place
  adjustment double precision NOT NULL,
  PRIMARY KEY (league, season, name_id),
  FOREIGN KEY (league, season) REFERENCES statistics.seasons
);

CREATE TABLE statistics.fixtures (
  league text NOT NULL,
  season integer NOT NULL,
  fixture integer NOT NULL,  -- from 1
  division integer NOT NULL,
  round integer NOT NULL,  -- 0 outside the schedule
  title text NOT NULL,
  cancelled boolean NOT NULL,
  ticket bigint NOT NULL,  -- names the next request for a hosted game
  game_id text UNIQUE,
  record_id bigint UNIQUE REFERENCES statistics.records,
  linked boolean NOT NULL,  -- the result came from outside the league
  PRIMARY KEY (league, season, fixture),
  FOREIGN KEY (league, season) REFERENCES statistics.seasons
);

CREATE TABLE statistics.fixture_seats (
  league text NOT NULL,
  season integer NOT NULL,
  fixture integer NOT NULL,
  seat integer NOT NULL,
  name_id bigint NOT NULL REFERENCES statistics.players,
  substitute_id bigint REFERENCES statistics.players,
  forfeited boolean NOT NULL,
  PRIMARY KEY (league, season, fixture, seat),
  FOREIGN KEY (league, season, fixture) REFERENCES statistics.fixtures ON DELETE CASCADE
);

-- Results that were taken from a fixture, which the next import must not bring back.
CREATE TABLE statistics.dropped_results (
  league text NOT NULL,
  season integer NOT NULL,
  record_id bigint NOT NULL REFERENCES statistics.records,
  PRIMARY KEY (league, season, record_id),
  FOREIGN KEY (league, season) REFERENCES statistics.seasons
);

-- The trail of each season.
CREATE TABLE statistics.season_changes (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  league text NOT NULL,
  season integer NOT NULL,
  made_at timestamptz NOT NULL DEFAULT now(),
  author text NOT NULL,
  summary text NOT NULL,
  reason text NOT NULL,
  request_id text,
  request_hash bytea,
  UNIQUE (league, request_id),
  FOREIGN KEY (league, season) REFERENCES statistics.seasons
);
CREATE INDEX season_changes_by_season ON statistics.season_changes (league, season, id);
