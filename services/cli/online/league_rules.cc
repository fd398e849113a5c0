#include "services/cli/online/league_rules.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <stdexcept>

#include "railhead/v1/league.pb.h"
#include "services/cli/table.h"

namespace railhead::cli {
namespace {

constexpr int kSecondsInMinute = 60;

// "auto-move" is EXPIRY_AUTO_MOVE. The flags have checked the word.
template <typename Enum>
Enum ValueNamed(const std::string& prefix, const std::string& word) {
  const std::string name = prefix + absl::StrReplaceAll(absl::AsciiStrToUpper(word), {{"-", "_"}});
  return static_cast<Enum>(
      google::protobuf::GetEnumDescriptor<Enum>()->FindValueByName(name)->number());
}

void ApplyTitles(const std::vector<std::string>& titles, v1::SeasonRules& rules) {
  if (!titles.empty()) rules.clear_titles();
  for (const std::string& text : titles) {
    const std::pair<std::string, std::string> parts = absl::StrSplit(text, absl::MaxSplits('=', 1));
    v1::SeasonRules::Title& title = *rules.add_titles();
    title.set_name(parts.first);
    for (const absl::string_view option : absl::StrSplit(parts.second, ',', absl::SkipEmpty())) {
      title.add_options(std::string(option));
    }
  }
}

void ApplyScoring(const ScoringOptions& options, v1::SeasonRules& rules) {
  if (options.share) rules.set_scoring(v1::SCORING_KIND_SHARE_OF_WINNER);
  if (!options.points.empty()) {
    rules.set_scoring(v1::SCORING_KIND_PLACE_POINTS);
    rules.clear_place_points();
  }
  for (const std::vector<double>& list : options.PointLists()) {
    rules.add_place_points()->mutable_points()->Add(list.begin(), list.end());
  }
  if (options.best_games) rules.set_best_games(*options.best_games);
  if (!options.tie_breaks.empty()) rules.clear_tie_breaks();
  for (const league::TieBreak link : options.Chain()) {
    rules.add_tie_breaks(static_cast<v1::TieBreak>(link));
  }
}

void ApplyClock(const RuleOptions& options, v1::TableSettings& settings) {
  if (options.hours_per_turn == 0) {
    settings.clear_clock();
  } else if (options.hours_per_turn) {
    settings.mutable_clock()->mutable_asynchronous()->set_hours_per_turn(*options.hours_per_turn);
  } else if (options.live_minutes) {
    v1::ClockSettings::Live& live = *settings.mutable_clock()->mutable_live();
    live.set_bank_seconds(*options.live_minutes * kSecondsInMinute);
    live.set_increment_seconds(options.increment_seconds.value_or(0));
  }
  if (options.on_expiry.empty()) return;
  if (!settings.has_clock()) throw std::invalid_argument("--on-expiry needs a clock");
  settings.mutable_clock()->set_on_expiry(ValueNamed<v1::Expiry>("EXPIRY_", options.on_expiry));
}

std::string ClockText(const v1::ClockSettings& clock) {
  if (clock.has_asynchronous()) {
    return fmt::format("{} hours a turn", clock.asynchronous().hours_per_turn());
  }
  if (!clock.has_live()) return "no clock";
  return fmt::format("{} minutes each and {} seconds a turn",
                     clock.live().bank_seconds() / kSecondsInMinute,
                     clock.live().increment_seconds());
}

}  // namespace

void ApplyRuleOptions(const RuleOptions& options, v1::SeasonRules& rules) {
  ApplyTitles(options.titles, rules);
  ApplyScoring(options.scoring, rules);
  if (options.tables.size) rules.set_table_size(*options.tables.size);
  if (options.tables.games_each) rules.set_games_each(*options.tables.games_each);
  if (options.tables.full_rounds) rules.set_full_rounds(*options.tables.full_rounds);
  if (options.forfeit_points) rules.set_forfeit_points(*options.forfeit_points);
  if (options.promoted) rules.set_promoted(*options.promoted);

  v1::TableSettings& settings = *rules.mutable_settings();
  if (options.rated) settings.set_rated(*options.rated);
  if (!options.route_help.empty()) {
    settings.clear_require_best_run();
    settings.set_route_help(ValueNamed<v1::RouteHelp>("ROUTE_HELP_", options.route_help));
  }
  if (!options.undo.empty()) {
    settings.set_undo(ValueNamed<v1::UndoPolicy>("UNDO_POLICY_", options.undo));
  }
  ApplyClock(options, settings);
}

std::string RulesText(const v1::SeasonRules& rules) {
  std::vector<std::string> titles;
  for (const v1::SeasonRules::Title& title : rules.titles()) {
    titles.push_back(title.options().empty()
                         ? title.name()
                         : fmt::format("{} ({})", title.name(), fmt::join(title.options(), ", ")));
  }
  league::Scoring scoring{.place_points = {},
                          .forfeit_points = rules.forfeit_points(),
                          .best_games = rules.best_games()};
  if (rules.scoring() == v1::SCORING_KIND_SHARE_OF_WINNER) {
    scoring.kind = league::Scoring::Kind::kShareOfWinner;
  }
  for (const auto& list : rules.place_points()) {
    scoring.place_points.emplace_back(list.points().begin(), list.points().end());
  }
  std::vector<league::TieBreak> chain;
  for (const int link : rules.tie_breaks()) chain.push_back(static_cast<league::TieBreak>(link));
  return fmt::format("{}, {}, {}.\nTables of {}{}. Games each: {}. Promoted: {}.\n{} {}\n",
                     Printable(fmt::format("{}", fmt::join(titles, ", "))),
                     rules.settings().rated() ? "rated" : "unrated",
                     ClockText(rules.settings().clock()), rules.table_size(),
                     rules.full_rounds() ? ", in full rounds" : "", rules.games_each(),
                     rules.promoted(), league::Describe(scoring), league::Describe(chain));
}

}  // namespace railhead::cli
