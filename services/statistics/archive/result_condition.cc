#include "services/statistics/archive/result_condition.h"

#include <fmt/format.h>

#include "railhead/v1/result_filter.pb.h"
#include "services/results/player_name.h"
#include "services/results/result.h"
#include "services/statistics/archive/players.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/archive/sql.h"

namespace railhead::statistics {
namespace {

constexpr int kMaxOptions = 32;

std::optional<results::Day> DayIn(const std::string& text, std::string_view field) {
  if (text.empty()) return std::nullopt;
  const std::optional<results::Day> day = results::ParseDay(text);
  if (!day) RefuseField(field, fmt::format("'{}' is not a day like 2026-12-31.", text));
  return day;
}

std::string DaysCondition(const v1::ResultFilter& filter, runtime::Parameters& parameters) {
  const auto from = DayIn(filter.from(), "filter.from");
  const auto to = DayIn(filter.to(), "filter.to");
  if (from && to && *to < *from) RefuseField("filter.to", "The last day is before the first.");
  std::string sql;
  if (from) sql += " AND r.finished_at >= " + Bind(parameters, TimeText(*from));
  if (to) sql += " AND r.finished_at < " + Bind(parameters, TimeText(*to + std::chrono::days(1)));
  return sql;
}

std::string LeagueCondition(const v1::ResultFilter& filter, runtime::Parameters& parameters) {
  if (filter.season() < 0) RefuseField("filter.season", "Seasons count from 1.");
  if (filter.league().empty()) {
    if (filter.season() > 0) RefuseField("filter.season", "A season needs a league.");
    return {};
  }
  CheckName(filter.league(), "filter.league");
  std::string sql =
      " AND r.record_id IN (SELECT record_id FROM statistics.result_leagues WHERE league = " +
      Bind(parameters, filter.league());
  if (filter.season() > 0) sql += " AND season = " + Bind(parameters, filter.season());
  return sql + ")";
}

std::string OptionsCondition(const v1::ResultFilter& filter, runtime::Parameters& parameters) {
  if (filter.options().empty()) return {};
  if (filter.options_size() > kMaxOptions) {
    RefuseField("filter.options", fmt::format("A filter has at most {} options.", kMaxOptions));
  }
  const std::vector<std::string> options(filter.options().begin(), filter.options().end());
  for (const std::string& option : options) CheckName(option, "filter.options");
  return " AND r.options @> " + Bind(parameters, options);
}

}  // namespace

std::string ResultCondition(const v1::ResultFilter& filter, runtime::Parameters& parameters) {
  std::string sql = "NOT r.voided" + DaysCondition(filter, parameters);
  sql += LeagueCondition(filter, parameters);
  sql += OptionsCondition(filter, parameters);
  if (!filter.title().empty()) {
    // The index by title and time is on lower(title).
    sql += fmt::format(" AND lower(r.title) = lower({})",
                       StoredTitle(filter.title(), "filter.title", parameters));
  }
  if (filter.players() < 0) RefuseField("filter.players", "A number of players is not negative.");
  if (filter.players() > 0) sql += " AND r.player_count = " + Bind(parameters, filter.players());
  return sql;
}

std::string StoredTitle(const std::string& title, std::string_view field,
                        runtime::Parameters& parameters) {
  CheckName(title, field);
  return fmt::format("(SELECT name FROM statistics.titles WHERE key = {})",
                     Bind(parameters, results::NameKey(title)));
}

bool MatchesAll(const v1::ResultFilter& filter) {
  return filter.from().empty() && filter.to().empty() && filter.league().empty() &&
         filter.season() == 0 && filter.title().empty() && filter.options().empty() &&
         filter.players() == 0;
}

std::string FilterText(const v1::ResultFilter& filter) {
  std::vector<std::string> parts;
  if (!filter.title().empty()) parts.push_back(filter.title());
  if (filter.players() > 0) parts.push_back(fmt::format("{} players", filter.players()));
  for (const std::string& option : filter.options()) parts.push_back("with " + option);
  if (!filter.league().empty()) parts.push_back("league " + filter.league());
  if (filter.season() > 0) parts.push_back(fmt::format("season {}", filter.season()));
  if (!filter.from().empty()) parts.push_back("from " + filter.from());
  if (!filter.to().empty()) parts.push_back("to " + filter.to());
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace railhead::statistics
