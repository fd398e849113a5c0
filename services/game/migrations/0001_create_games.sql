CREATE TABLE game.games (
  id text PRIMARY KEY,
  number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,  -- the order of creation
  -- SHA-256 of what makes a repeated request harmless, and of all that the request asked for.
  origin_key bytea NOT NULL UNIQUE,
  origin_content bytea NOT NULL,
  title text NOT NULL,
  rules_version integer NOT NULL,
  setup bytea NOT NULL,     -- railhead.v1.Setup
  settings bytea NOT NULL,  -- railhead.v1.TableSettings
  imported boolean NOT NULL,
  head_seq bigint NOT NULL,
  waiting_for smallint,  -- a seat; NULL once the game is over
  created_at timestamptz NOT NULL,
  finished_at timestamptz
);
CREATE INDEX games_by_title ON game.games (title, number);
CREATE INDEX games_in_play ON game.games (number) WHERE finished_at IS NULL;

CREATE TABLE game.seats (
  game_id text NOT NULL REFERENCES game.games,
  seat smallint NOT NULL,
  name text NOT NULL,
  bot text NOT NULL,
  file_id text NOT NULL,  -- the player's id in an imported file
  PRIMARY KEY (game_id, seat)
);
CREATE INDEX seats_by_name ON game.seats (name);

-- Rows are only ever added. Row 0 is the start of the game, and has no action.
CREATE TABLE game.actions (
  game_id text NOT NULL REFERENCES game.games,
  seq bigint NOT NULL,
  request_id text,
  action bytea,            -- railhead.v1.Action
  outcome bytea NOT NULL,  -- railhead.v1.LogEntry without its action; {N} stands for seat N's name
  digest bigint NOT NULL,
  at timestamptz NOT NULL,
  PRIMARY KEY (game_id, seq),
  UNIQUE (game_id, request_id),
  CHECK ((action IS NULL) = (seq = 0))
);

-- Finished games, for the statistics service.
CREATE TABLE game.outbox (
  game_id text PRIMARY KEY REFERENCES game.games,
  attempts integer NOT NULL DEFAULT 0,
  next_attempt_at timestamptz NOT NULL DEFAULT now(),
  delivered_at timestamptz
);
CREATE INDEX outbox_pending ON game.outbox (next_attempt_at) WHERE delivered_at IS NULL;
