CREATE TABLE game.tables (
  id text PRIMARY KEY,  -- also of its game
  number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,  -- the order of creation
  host_id text NOT NULL REFERENCES game.accounts,
  request_id text NOT NULL,
  request bytea NOT NULL,  -- railhead.v1.CreateTableRequest
  private boolean NOT NULL,
  invitation_code text NOT NULL,
  keep_seat_order boolean NOT NULL DEFAULT false,
  revision bigint NOT NULL DEFAULT 0,  -- grows with every change, so that a start can notice one
  started boolean NOT NULL DEFAULT false,
  created_at timestamptz NOT NULL,
  UNIQUE (host_id, request_id)
);
CREATE INDEX tables_waiting ON game.tables (number) WHERE NOT started;

CREATE TABLE game.table_members (
  table_id text NOT NULL REFERENCES game.tables ON DELETE CASCADE,
  account_id text NOT NULL REFERENCES game.accounts,
  seated boolean NOT NULL,  -- if not, invited
  place integer NOT NULL,
  PRIMARY KEY (table_id, account_id)
);
CREATE INDEX table_members_by_account ON game.table_members (account_id);

-- For each game, the last turn whose notice a replica has taken on.
CREATE TABLE game.turn_notices (
  game_id text PRIMARY KEY REFERENCES game.games,
  turn_seq bigint NOT NULL,
  attempts integer NOT NULL,
  retry_at timestamptz  -- set only while the notice is known not to have arrived
);
