#include "services/balance/study.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "engine/base/quoted.h"
#include "railhead/v1/experiment.pb.h"
#include "railhead/v1/report.pb.h"
#include "services/balance/design.h"
#include "services/balance/sheets.h"

namespace railhead::balance {
namespace {

using Condition = v1::ExperimentDesign::Condition;

bool SameIgnoringCase(const std::string& first, const std::string& second) {
  return std::ranges::equal(first, second, [](unsigned char left, unsigned char right) {
    return std::tolower(left) == std::tolower(right);
  });
}

std::string RulesInWords(const Condition& condition) {
  std::vector<std::string> parts(condition.options().begin(), condition.options().end());
  for (const auto& change : condition.overrides()) {
    parts.push_back(fmt::format("{} = {}", change.key(), change.value()));
  }
  if (condition.site_rules()) parts.emplace_back("as on 18xx.games");
  return fmt::to_string(fmt::join(parts, ", "));
}

[[noreturn]] void RefuseFocus(const char* what, const std::string& wanted,
                              std::vector<std::string> known) {
  std::ranges::sort(known);
  known.erase(std::unique(known.begin(), known.end()), known.end());
  throw std::invalid_argument(fmt::format("the experiment has no {} {}; it has {}", what,
                                          Quoted(wanted), fmt::join(known, ", ")));
}

Tallies All(const std::vector<Tally>& tallies) {
  Tallies all;
  for (const Tally& tally : tallies) all.push_back(&tally);
  return all;
}

void Describe(Draft& draft, const Tallies& shown, const Tallies& all) {
  AddTitlesSheet(draft, shown);
  AddGamesSheet(draft, all);
  AddEdgeSheets(draft, shown);
  AddCourseSheets(draft, shown);
  AddSkillSheet(draft, all);
}

// The findings are known last, but are read right after the titles.
void Conclude(const Draft& draft) {
  AddFindingsSheet(draft);
  auto& sheets = *draft.report.mutable_sheets();
  std::rotate(sheets.pointer_begin() + 1, sheets.pointer_end() - 1, sheets.pointer_end());
}

}  // namespace

PeopleStudy::PeopleStudy() = default;
PeopleStudy::~PeopleStudy() = default;

void PeopleStudy::Add(const v1::GameSummary& game) {
  if (std::ranges::any_of(game.players(), [](const auto& seat) { return !seat.bot().empty(); })) {
    throw std::invalid_argument("a game with a bot is not one of people's games");
  }
  const int players = game.players_size();
  const auto key = [](const Tally& tally) { return std::tie(tally.title, tally.players); };
  const auto wanted = std::tie(game.title(), players);
  auto tally = std::ranges::lower_bound(tallies_, wanted, {}, key);
  if (tally == tallies_.end() || key(*tally) != wanted) {
    tally = tallies_.insert(tally, Tally(game.title(), players, {}));
    tally->label = fmt::format("{} ({}p)", game.title(), players);
  }
  tally->Add(tally->all_games.games(), game);
}

v1::Report PeopleStudy::Analyse() const {
  v1::Report report;
  report.set_title("Balance in people's games");
  Draft draft{report};
  Describe(draft, All(tallies_), All(tallies_));
  Conclude(draft);
  return report;
}

BotStudy::BotStudy(const v1::ExperimentDesign& design, Focus focus)
    : design_(std::make_unique<v1::ExperimentDesign>(design)),
      arm_(focus.arm.empty() ? std::string(kBaseline) : std::move(focus.arm)) {
  CheckDesign(design);
  std::vector<std::string> titles;
  std::vector<std::string> arms;
  for (int index = 0; index < design.conditions_size(); ++index) {
    const Condition& condition = design.conditions(index);
    titles.push_back(condition.title());
    if (!focus.title.empty() && !SameIgnoringCase(focus.title, condition.title())) continue;
    Tally& tally =
        tallies_.emplace_back(condition.title(), design.players(),
                              std::vector(condition.bots().begin(), condition.bots().end()));
    tally.arm = condition.arm();
    tally.control = design.conditions(ControlOf(design, index)).arm();
    tally.rules = RulesInWords(condition);
    conditions_.push_back(index);
    arms.push_back(condition.arm());
  }
  if (tallies_.empty()) RefuseFocus("title", focus.title, titles);
  if (std::ranges::count(arms, arm_) == 0) RefuseFocus("arm", arm_, arms);
}

BotStudy::~BotStudy() = default;

void BotStudy::Add(const v1::SeedGames& seed) {
  CheckSeed(*design_, seed);
  if (seed.number() <= last_seed_) throw std::invalid_argument("the seeds are out of order");
  last_seed_ = seed.number();
  const int rotations = design_->players();
  for (std::size_t index = 0; index < tallies_.size(); ++index) {
    for (int rotation = 0; rotation < rotations; ++rotation) {
      tallies_[index].Add(seeds_, seed.games(conditions_[index] * rotations + rotation));
    }
  }
  ++seeds_;
}

v1::Report BotStudy::Analyse(const PeopleStudy* people) const {
  v1::Report report;
  report.set_title(fmt::format(
      "Balance in bots' games: {}{}{}", design_->name(), arm_ == kBaseline ? "" : ", arm " + arm_,
      seeds_ == design_->seeds() ? ""
                                 : fmt::format(" ({} of {} seeds)", seeds_, design_->seeds())));
  Tallies shown = All(tallies_);
  std::erase_if(shown, [&](const Tally* tally) { return tally->arm != arm_; });
  Draft draft{report};
  Describe(draft, shown, All(tallies_));
  AddArmSheets(draft, All(tallies_));
  if (people != nullptr) AddRecordedSheet(draft, shown, All(people->tallies_));
  Conclude(draft);
  return report;
}

}  // namespace railhead::balance
