#include "services/simulator/plan.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "railhead/v1/experiment.pb.h"
#include "railhead/v1/report.pb.h"
#include "services/balance/design.h"
#include "services/balance/jackknife.h"
#include "services/balance/measures.h"
#include "services/balance/power.h"
#include "services/report/sheet_builder.h"
#include "services/simulator/workshop.h"

namespace railhead::simulator {
namespace {

// Far more than any experiment may have.
constexpr int kMostSeeds = 1'000'000'000;

struct Topic {
  const char* name;
  bool is_win_rate;
  std::optional<double> asked;
  balance::Test test;
};

// Those that the design can speak to, each with the most comparisons that its table can have.
std::vector<Topic> Topics(const v1::ExperimentDesign& design, const Question& question,
                          const Workshop& workshop) {
  int seats = 0;
  int privates = 0;
  int arms = 0;
  for (int index = 0; index < design.conditions_size(); ++index) {
    const TitleSpec spec = workshop.Spec(design, index, 0);
    if (design.conditions(index).arm() == balance::kBaseline) {
      seats += 2 * design.players();
      privates += 2 * static_cast<int>(spec.privates.size());
    } else {
      arms += design.players() + static_cast<int>(balance::Measures().size() +
                                                  spec.privates.size() + spec.companies.size());
    }
  }
  std::vector<Topic> topics{
      {"seat_advantage", true, question.seat_advantage, {seats, question.power}},
      {"private_advantage", true, question.private_advantage, {privates, question.power}},
      {"arm_difference", false, question.arm_difference, {arms, question.power}}};
  std::erase_if(topics, [](const Topic& topic) { return topic.test.comparisons == 0; });
  return topics;
}

double LeastEffect(const Topic& topic, int seeds, int players) {
  return topic.is_win_rate ? LeastWinRateExcess({seeds, players}, topic.test)
                           : LeastDifference({seeds, players}, topic.test);
}

std::optional<std::int64_t> Needed(const Topic& topic, int players) {
  if (!topic.asked) return std::nullopt;
  const auto seeds = std::views::iota(balance::kFewestClusters, kMostSeeds);
  const auto enough = std::ranges::partition_point(
      seeds, [&](int count) { return LeastEffect(topic, count, players) > *topic.asked; });
  return std::int64_t{players} * (enough == seeds.end() ? kMostSeeds : *enough);
}

}  // namespace

std::int64_t GamesNeeded(const v1::ExperimentDesign& design, const Question& question,
                         const Workshop& workshop) {
  std::int64_t games = 0;
  for (const Topic& topic : Topics(design, question, workshop)) {
    games = std::max(games, Needed(topic, design.players()).value_or(0));
  }
  return games;
}

v1::Report Plan(const v1::ExperimentDesign& design, const Question& question,
                const Workshop& workshop) {
  using report::Holds;
  const std::int64_t games = std::int64_t{design.seeds()} * design.players();
  v1::Report plan;
  plan.set_title(fmt::format("{}: {} games, {} for each title and arm ({} seeds in {} rotations)",
                             design.name(), games * design.conditions_size(), games, design.seeds(),
                             design.players()));
  report::SheetBuilder sheet(plan, "questions", "What it can find",
                             {{"question", "Question"},
                              {"comparisons", "Comparisons", Holds::kNumber},
                              {"asked", "Effect asked", Holds::kNumber, 3},
                              {"games_needed", "Games needed", Holds::kNumber},
                              {"games", "Games planned", Holds::kNumber},
                              {"least_effect", "Least effect found", Holds::kNumber, 3},
                              {"verdict", "Verdict"}});
  sheet.Note(fmt::format(
      "Games are for each title and arm, and find the effect with a chance of {:g}%. An advantage "
      "is in wins above a fair share (0.05 is five points); a difference is in standard "
      "deviations. "
      "A private that mostly goes to one seat needs more games.",
      100 * question.power));
  const bool estimates = design.seeds() >= balance::kFewestClusters;
  for (const Topic& topic : Topics(design, question, workshop)) {
    const std::optional<std::int64_t> needed = Needed(topic, design.players());
    const bool suffices = estimates && games >= needed.value_or(0);
    sheet.AddRow({topic.name, topic.test.comparisons, topic.asked, needed, games,
                  estimates ? std::optional(LeastEffect(topic, design.seeds(), design.players()))
                            : std::nullopt,
                  suffices ? (needed ? "enough games" : "") : "not enough games"});
  }
  return plan;
}

}  // namespace railhead::simulator
