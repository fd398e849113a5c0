#include "services/statistics/archive/analyst_views.h"

#include "services/runtime/log.h"
#include "services/statistics/league/analyst_views.h"

namespace railhead::statistics {
namespace {

// Even CREATE SCHEMA IF NOT EXISTS needs a right that the user may lack.
constexpr std::string_view kSchema = R"(
  DO $$ BEGIN
    IF to_regnamespace('analytics') IS NULL THEN CREATE SCHEMA analytics; END IF;
  END $$)";

// docs/statistics.md describes each column. Analysts' queries rely on them, so a view only ever
// gains columns, at its end. Seats count from 1 here, and void games are left out.
constexpr std::string_view kViews = R"(
  CREATE OR REPLACE VIEW analytics.games AS
  SELECT r.record_id AS game, d.source_key, r.title, r.origin, r.finished_at, r.player_count,
         r.options, r.rated, r.corrected, r.has_bots, l.league, l.season
  FROM statistics.results r JOIN statistics.records d ON d.id = r.record_id
  LEFT JOIN statistics.result_leagues l USING (record_id) WHERE NOT r.voided;

  CREATE OR REPLACE VIEW analytics.placings AS
  SELECT record_id AS game, p.player, CASE WHEN r.seats_known THEN p.seat + 1 END AS seat, p.place,
         CASE WHEN NOT r.places_only THEN p.net_worth END AS net_worth, p.bot
  FROM statistics.placings p JOIN statistics.results r USING (record_id) WHERE NOT r.voided;

  CREATE OR REPLACE VIEW analytics.aliases AS
  SELECT n.name AS alias, m.name AS player
  FROM statistics.players n JOIN statistics.players m ON m.id = n.main_id
  WHERE n.id <> m.id AND n.key IS NOT NULL;

  CREATE OR REPLACE VIEW analytics.ratings AS
  SELECT n.name AS player, nullif(t.pool, '') AS title, t.games, t.mu, t.sigma, t.ordinal AS rating,
         t.elo
  FROM statistics.ratings t JOIN statistics.players n ON n.id = t.player_id;

  CREATE OR REPLACE VIEW analytics.rating_history AS
  SELECT n.name AS player, nullif(h.pool, '') AS title, h.games, h.record_id AS game, h.finished_at,
         h.mu, h.sigma, h.elo
  FROM statistics.rating_history h JOIN statistics.players n ON n.id = h.player_id;

  CREATE OR REPLACE VIEW analytics.amendments AS
  SELECT made_at, author, kind AS change, source_key, before, after, reason FROM statistics.trail;

  CREATE OR REPLACE VIEW analytics.round_worth AS
  SELECT record_id AS game, w.number, w.round, w.seat + 1 AS seat, w.net_worth
  FROM statistics.round_worth w JOIN statistics.results r USING (record_id) WHERE NOT r.voided;

  CREATE OR REPLACE VIEW analytics.companies AS
  SELECT record_id AS game, c.company, c.founded_in, c.par, c.floated_in, c.closed_in,
         c.merged_into, c.president + 1 AS president, c.final_price, c.revenue
  FROM statistics.companies c JOIN statistics.results r USING (record_id) WHERE NOT r.voided;

  CREATE OR REPLACE VIEW analytics.trains AS
  SELECT record_id AS game, t.number, t.round, t.company, t.train,
         coalesce(t.from_company, t.from_store) AS seller, t.price
  FROM statistics.trains t JOIN statistics.results r USING (record_id) WHERE NOT r.voided;

  CREATE OR REPLACE VIEW analytics.privates AS
  SELECT record_id AS game, v.private_company, v.face_value, v.bought_in, v.buyer + 1 AS buyer,
         v.price, v.income, v.buyer_income, v.sold_in,
         coalesce(v.sold_to_company, v.sold_to_store, 'seat ' || v.sold_to_seat + 1) AS sold_to,
         nullif(v.sale_price, 0) AS sale_price, v.closed_in
  FROM statistics.privates v JOIN statistics.results r USING (record_id) WHERE NOT r.voided;

  CREATE OR REPLACE VIEW analytics.best_runs AS
  SELECT record_id AS game, b.run AS number, b.ran, b.best
  FROM statistics.best_runs b JOIN statistics.results r USING (record_id) WHERE NOT r.voided;

  CREATE OR REPLACE VIEW analytics.seat_figures AS
  SELECT record_id AS game, s.seat + 1 AS seat, s.moves, s.seconds_taken, l.seconds AS game_seconds,
         s.resigned, s.runs, s.best_runs, s.ran, s.best
  FROM statistics.seat_figures s JOIN statistics.results r USING (record_id)
  LEFT JOIN statistics.game_lengths l USING (record_id) WHERE NOT r.voided;

  CREATE OR REPLACE VIEW analytics.train_figures AS
  SELECT record_id AS game, t.train, nullif(t.seat, -1) + 1 AS president, t.bought, t.spent, t.runs,
         t.revenue
  FROM statistics.train_figures t JOIN statistics.results r USING (record_id) WHERE NOT r.voided;

  CREATE OR REPLACE VIEW analytics.runs AS
  SELECT record_id AS game, u.number, u.round, u.company, u.president + 1 AS president, u.revenue,
         nullif(u.dividend, 'unspecified') AS dividend
  FROM statistics.runs u JOIN statistics.results r USING (record_id) WHERE NOT r.voided)";

// A role belongs to the whole server, so another database's service may be making it too.
constexpr std::string_view kRole = R"(
  DO $$ BEGIN
    IF to_regrole('railhead_analyst') IS NULL THEN CREATE ROLE railhead_analyst NOLOGIN; END IF;
  EXCEPTION WHEN duplicate_object OR unique_violation THEN NULL;
  END $$;
  GRANT USAGE ON SCHEMA analytics TO railhead_analyst;
  GRANT SELECT ON ALL TABLES IN SCHEMA analytics TO railhead_analyst)";

bool TryScripts(runtime::Database& database, std::initializer_list<std::string_view> scripts,
                std::string_view warning) {
  try {
    database.Transact([&](runtime::Transaction& transaction) {
      // Replicas take turns, but none waits long for an analyst's query.
      transaction.ExecuteScript(R"(
        SELECT pg_advisory_xact_lock(hashtext('railhead'), hashtext('analytics'));
        SET LOCAL lock_timeout = '2s')");
      for (const std::string_view script : scripts) transaction.ExecuteScript(script);
    });
    return true;
  } catch (const runtime::DatabaseError& error) {
    runtime::LogWarning(warning, {{"cause", error.what()}});
    return false;
  }
}

}  // namespace

void PublishAnalystViews(runtime::Database& database) {
  if (TryScripts(database, {kSchema, kViews, kLeagueViews},
                 "the analysts' views were not brought up to date")) {
    TryScripts(database, {kRole}, "the analysts' role was not set up");
  }
}

}  // namespace railhead::statistics
