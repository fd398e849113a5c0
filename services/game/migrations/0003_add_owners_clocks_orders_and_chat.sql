ALTER TABLE game.games
  ADD host_account_id text NOT NULL DEFAULT '',  -- empty for the operator
  ADD private boolean NOT NULL DEFAULT false,
  ADD sandbox boolean NOT NULL DEFAULT false,
  ADD turn_seq bigint NOT NULL DEFAULT 0,  -- the entry at which the turn of `waiting_for` began
  ADD deadline timestamptz,                -- of that turn
  ADD seats_version integer NOT NULL DEFAULT 0,
  ADD message_count bigint NOT NULL DEFAULT 0,
  -- A bit for each seat. They are in this row so that its lock orders a move and a new order.
  ADD server_seats integer NOT NULL DEFAULT 0,
  ADD ordered_seats integer NOT NULL DEFAULT 0;
ALTER TABLE game.games ADD waits_for_server boolean GENERATED ALWAYS AS
  (coalesce(((server_seats | ordered_seats) >> waiting_for) & 1 = 1, false)) STORED;
CREATE INDEX games_waiting_for_server ON game.games (number) WHERE waits_for_server;
CREATE INDEX games_by_deadline ON game.games (deadline) WHERE deadline IS NOT NULL;

ALTER TABLE game.seats
  ADD account_id text NOT NULL DEFAULT '',
  ADD played_by_server boolean NOT NULL DEFAULT false,
  ADD resigned boolean NOT NULL DEFAULT false;
CREATE INDEX seats_by_account ON game.seats (account_id) WHERE account_id <> '';

ALTER TABLE game.actions
  ADD table_event bytea,  -- railhead.v1.TableEvent
  ADD made_by text NOT NULL DEFAULT '',
  DROP CONSTRAINT actions_check,
  ADD CHECK (num_nonnulls(action, table_event) = CASE WHEN seq = 0 THEN 0 ELSE 1 END);

CREATE TABLE game.standing_orders (
  game_id text NOT NULL REFERENCES game.games,
  seat smallint NOT NULL,
  number bigint GENERATED ALWAYS AS IDENTITY,  -- tells an order from the one that replaces it
  terms bytea NOT NULL,                        -- railhead.v1.StandingOrder
  seen_seq bigint NOT NULL,
  round text NOT NULL,  -- the name of the round at `seen_seq`
  stopped_because text NOT NULL DEFAULT '',
  PRIMARY KEY (game_id, seat)
);

CREATE TABLE game.messages (
  game_id text NOT NULL REFERENCES game.games,
  number bigint NOT NULL,
  request_id text NOT NULL,
  account_id text NOT NULL,
  author text NOT NULL,
  text text NOT NULL,
  seq bigint NOT NULL,
  at timestamptz NOT NULL,
  PRIMARY KEY (game_id, number),
  UNIQUE (game_id, account_id, request_id)
);
CREATE INDEX messages_by_account ON game.messages (account_id);
