-- A deleted account keeps its row, with an anonymous name and nothing else of its owner's.
CREATE TABLE game.accounts (
  id text PRIMARY KEY,
  number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,  -- the order of creation
  name text NOT NULL,
  folded_name text UNIQUE,    -- without case and blank space
  name_skeleton text UNIQUE,  -- the same for names that look alike
  password_hash text,
  admin boolean NOT NULL DEFAULT false,
  webhook_url text,
  webhook_shape smallint NOT NULL DEFAULT 0,  -- railhead.v1.WebhookShape
  created_at timestamptz NOT NULL,
  deleted_at timestamptz
);

CREATE TABLE game.tokens (
  id text PRIMARY KEY,
  number bigint GENERATED ALWAYS AS IDENTITY,
  account_id text NOT NULL REFERENCES game.accounts,
  secret_hash bytea NOT NULL UNIQUE,
  label text NOT NULL,
  created_at timestamptz NOT NULL,
  expires_at timestamptz  -- NULL for an API token
);
CREATE INDEX tokens_by_account ON game.tokens (account_id, number);

CREATE TABLE game.password_resets (
  account_id text PRIMARY KEY REFERENCES game.accounts,
  code_hash bytea NOT NULL UNIQUE,
  expires_at timestamptz NOT NULL
);
