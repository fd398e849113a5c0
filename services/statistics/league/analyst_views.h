#pragma once

#include <string_view>

namespace railhead::statistics {

// For PublishAnalystViews, whose rules hold here too. docs/statistics.md lists the columns.
inline constexpr std::string_view kLeagueViews = R"(
  CREATE OR REPLACE VIEW analytics.seasons AS
  SELECT s.league, l.name AS league_name, s.season, s.name AS season_name, s.closed
  FROM statistics.seasons s JOIN statistics.leagues l ON l.id = s.league;

  CREATE OR REPLACE VIEW analytics.season_players AS
  SELECT league, season, s.divisions[p.division + 1] AS division, p.division + 1 AS level,
         m.name AS player, bool_and(p.withdrawn) AS withdrawn, sum(p.adjustment) AS adjustment
  FROM statistics.season_members p JOIN statistics.seasons s USING (league, season)
  JOIN statistics.players n ON n.id = p.name_id JOIN statistics.players m ON m.id = n.main_id
  GROUP BY 1, 2, 3, 4, m.id;

  CREATE OR REPLACE VIEW analytics.fixtures AS
  SELECT league, season, f.fixture, s.divisions[f.division + 1] AS division,
         nullif(f.round, 0) AS round, f.title, f.cancelled, r.record_id AS game
  FROM statistics.fixtures f JOIN statistics.seasons s USING (league, season)
  LEFT JOIN statistics.results r ON r.record_id = f.record_id AND NOT r.voided;

  CREATE OR REPLACE VIEW analytics.fixture_seats AS
  SELECT s.league, s.season, s.fixture, s.seat + 1 AS seat, m.name AS player, sm.name AS substitute,
         s.forfeited
  FROM statistics.fixture_seats s
  JOIN statistics.players n ON n.id = s.name_id JOIN statistics.players m ON m.id = n.main_id
  LEFT JOIN statistics.players sn ON sn.id = s.substitute_id
  LEFT JOIN statistics.players sm ON sm.id = sn.main_id;

  CREATE OR REPLACE VIEW analytics.season_changes AS
  SELECT league, season, made_at, author, summary AS change, nullif(reason, '') AS reason
  FROM statistics.season_changes)";

}  // namespace railhead::statistics
