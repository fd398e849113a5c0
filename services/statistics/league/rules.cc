#include "services/statistics/league/rules.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/flow/title.h"
#include "services/results/player_name.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/league/input_limits.h"

namespace railhead::statistics {
namespace {

constexpr int kUsualTableSize = 4;
constexpr int kMaxOptions = 64;
constexpr std::size_t kMaxSettingsBytes = 256;

static_assert(static_cast<int>(league::TieBreak::kFewestGames) == v1::TieBreak_MAX);

const Title* FindPlayable(const TitleRegistry& titles, const std::string& name) {
  const std::string key = results::NameKey(name);
  for (const Title& title : titles.titles()) {
    if (results::NameKey(title.name) == key) return &title;
  }
  return nullptr;
}

void CheckRange(std::string_view field, int value, int least, int most) {
  if (value < least || value > most) {
    RefuseField(fmt::format("rules.{}", field),
                fmt::format("The rule {} is from {} to {}, not {}.", field, least, most, value));
  }
}

void CheckTitle(const TitleRegistry& titles, int table_size, v1::SeasonRules::Title& title) {
  constexpr std::string_view kField = "rules.titles";
  title.set_name(CheckedLabel(title.name(), kField));
  CheckLimit("A title", title.options_size(), kMaxOptions, "options");
  const Title* playable = FindPlayable(titles, title.name());
  if (playable == nullptr) {
    if (title.options().empty()) return;
    RefuseField(kField, fmt::format("{} cannot be hosted, so it takes no options.", title.name()));
  }
  title.set_name(std::string(playable->name));
  try {
    titles.NewSetup(title.name(), table_size, {title.options().begin(), title.options().end()},
                    RulesSource::kRulebook, 0);
  } catch (const InvalidSetup& error) {
    RefuseField(kField, error.what());
  }
}

void CheckTitles(const TitleRegistry& titles, v1::SeasonRules& rules) {
  if (rules.titles().empty()) RefuseField("rules.titles", "A season needs a title to play.");
  CheckLimit("A season", rules.titles_size(), kMaxSeasonTitles, "titles");
  std::set<std::string> seen;
  for (v1::SeasonRules::Title& title : *rules.mutable_titles()) {
    CheckTitle(titles, rules.table_size(), title);
    if (!seen.insert(results::NameKey(title.name())).second) {
      RefuseField("rules.titles", fmt::format("{} is named twice.", title.name()));
    }
  }
}

void CheckPoints(v1::SeasonRules& rules) {
  if (!v1::ScoringKind_IsValid(rules.scoring())) {
    RefuseField("rules.scoring", "That kind of scoring is unknown.");
  }
  if (rules.scoring() == v1::SCORING_KIND_UNSPECIFIED) {
    rules.set_scoring(v1::SCORING_KIND_PLACE_POINTS);
  }
  if (rules.place_points().empty()) {
    const std::vector<double> usual = league::Scoring().place_points.front();
    rules.add_place_points()->mutable_points()->Add(usual.begin(), usual.end());
  }
  CheckRange("best_games", rules.best_games(), 0, kMaxFixtures);
  try {
    league::CheckScoring(ScoringOf(rules));
  } catch (const std::invalid_argument& error) {
    RefuseField("rules.place_points", error.what());
  }
}

void CheckTieBreaks(v1::SeasonRules& rules) {
  constexpr int kMaxLinks = 12;
  CheckLimit("A season", rules.tie_breaks_size(), kMaxLinks, "tie-breaks");
  for (const int link : rules.tie_breaks()) {
    if (!v1::TieBreak_IsValid(link) || link == v1::TIE_BREAK_UNSPECIFIED) {
      RefuseField("rules.tie_breaks", "That tie-break is unknown.");
    }
  }
  if (!rules.tie_breaks().empty()) return;
  for (const league::TieBreak link : league::kUsualTieBreaks) {
    rules.add_tie_breaks(static_cast<v1::TieBreak>(link));
  }
}

}  // namespace

v1::SeasonRules CheckedRules(const TitleRegistry& titles, v1::SeasonRules rules) {
  rules.DiscardUnknownFields();
  if (rules.table_size() == 0) rules.set_table_size(kUsualTableSize);
  if (rules.games_each() == 0) rules.set_games_each(rules.table_size());
  CheckRange("table_size", rules.table_size(), 2, league::kMaxTableSize);
  CheckRange("games_each", rules.games_each(), 1, league::kMaxGamesEach);
  CheckRange("promoted", rules.promoted(), 0, kMaxMembers);
  CheckTitles(titles, rules);
  CheckPoints(rules);
  CheckTieBreaks(rules);
  rules.mutable_settings()->clear_name();
  if (rules.settings().ByteSizeLong() > kMaxSettingsBytes) {
    RefuseField("rules.settings", "No time zone has so long a name.");
  }
  return rules;
}

league::Scoring ScoringOf(const v1::SeasonRules& rules) {
  league::Scoring scoring{.kind = rules.scoring() == v1::SCORING_KIND_SHARE_OF_WINNER
                                      ? league::Scoring::Kind::kShareOfWinner
                                      : league::Scoring::Kind::kPlacePoints,
                          .place_points = {},
                          .forfeit_points = rules.forfeit_points(),
                          .best_games = rules.best_games()};
  for (const v1::SeasonRules::PlacePoints& list : rules.place_points()) {
    scoring.place_points.emplace_back(list.points().begin(), list.points().end());
  }
  return scoring;
}

std::vector<league::TieBreak> TieBreaksOf(const v1::SeasonRules& rules) {
  std::vector<league::TieBreak> chain;
  for (const int link : rules.tie_breaks()) chain.push_back(static_cast<league::TieBreak>(link));
  return chain;
}

league::ScheduleTerms ScheduleTermsOf(const TitleRegistry& titles, const v1::SeasonRules& rules) {
  league::ScheduleTerms terms{.table_size = rules.table_size(),
                              .games_each = rules.games_each(),
                              .full_rounds = rules.full_rounds()};
  for (const v1::SeasonRules::Title& title : rules.titles()) {
    if (const Title* playable = FindPlayable(titles, title.name())) {
      terms.smallest_table = std::max(terms.smallest_table, playable->min_players);
      terms.largest_table = std::min(terms.largest_table, playable->max_players);
    }
  }
  return terms;
}

const v1::SeasonRules::Title* FindSeasonTitle(const v1::SeasonRules& rules,
                                              const std::string& name) {
  const std::string key = results::NameKey(name);
  for (const v1::SeasonRules::Title& title : rules.titles()) {
    if (results::NameKey(title.name()) == key) return &title;
  }
  return nullptr;
}

}  // namespace railhead::statistics
