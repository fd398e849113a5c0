#include <algorithm>
#include <chrono>
#include <iostream>
#include <nlohmann/json.hpp>
#include <thread>

#include "engine/advice/advice.h"
#include "engine/advice/notes.h"
#include "engine/base/overloaded.h"
#include "engine/routing/solver.h"
#include "engine/text/narrator.h"
#include "services/cli/advice_table.h"
#include "services/cli/offline/commands.h"
#include "services/cli/offline/file_at.h"
#include "services/cli/offline/naming_file.h"
#include "services/cli/offline/position_report.h"
#include "services/cli/table.h"
#include "services/interchange/replay.h"

namespace railhead::cli {
namespace {

using Clock = std::chrono::steady_clock;
using interchange::SiteTable;
using Json = nlohmann::ordered_json;

constexpr std::chrono::seconds kSolvingTime{30};

// Each problem may take an equal part of the time that is left, so a hopeless one starves no other.
std::vector<routing::Solution> SolveHere(std::span<const routing::RouteProblem> problems) {
  const Clock::time_point end = Clock::now() + kSolvingTime;
  const int threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  std::vector<routing::Solution> solutions;
  for (const routing::RouteProblem& problem : problems) {
    const Clock::time_point now = Clock::now();
    const auto own_end = now + (end - now) / (std::ssize(problems) - std::ssize(solutions));
    solutions.push_back(routing::Solve(
        problem,
        {.should_stop = [own_end] { return Clock::now() > own_end; }, .threads = threads}));
  }
  return solutions;
}

class Report {
 public:
  Report(const SiteTable& table, const advice::Advice& advice)
      : table_(table), data_(table.data()), advice_(advice) {
    for (const interchange::SitePlayer& player : table.players()) names_.push_back(player.name);
  }

  Json AsJson(std::optional<int> top) const {
    const auto list = [&](const std::vector<advice::Option>& options) {
      Json listed = Json::array();
      for (const advice::Option& option : options) {
        if (std::ssize(listed) == top) break;
        listed.push_back(JsonOf(option));
      }
      return listed;
    };
    return {{"company", table_.ids().CompanyName(advice_.company)},
            {"revenue", advice_.revenue},
            {"optimal", advice_.optimal},
            {"at_train_limit", advice_.at_train_limit},
            {"tiles", list(advice_.tiles)},
            {"stations", list(advice_.stations)},
            {"trains", list(advice_.trains)}};
  }

  AdviceTable AsTable() const {
    const auto rows = [&](const std::vector<advice::Option>& options) {
      std::vector<AdviceRow> listed;
      for (const advice::Option& option : options) {
        listed.push_back({Describe(option), option.revenue, option.gain, option.offer.cost,
                          option.offer.amount.has_value(), NotesOn(data_, option)});
      }
      return listed;
    };
    return {.company = std::string(table_.ids().CompanyName(advice_.company)),
            .currency = std::string(data_.currency),
            .revenue = advice_.revenue,
            .optimal = advice_.optimal,
            .at_train_limit = advice_.at_train_limit,
            .tiles = rows(advice_.tiles),
            .stations = rows(advice_.stations),
            .trains = rows(advice_.trains)};
  }

 private:
  std::string Describe(const advice::Option& option) const {
    return text::Narrator(data_, names_).Describe(option.offer);
  }

  Json JsonOf(const advice::Option& option) const {
    Json json =
        std::visit(Overloaded{[&](const LayTile& lay) {
                                return Json{{"hex", data_.hexes[lay.hex].name},
                                            {"tile", data_.tiles[lay.tile].name},
                                            {"rotation", lay.rotation}};
                              },
                              [&](const PlaceStation& station) {
                                return Json{{"hex", data_.hexes[station.city.hex].name},
                                            {"stop", station.city.stop}};
                              },
                              [&](const BuyTrain& purchase) { return JsonOf(purchase, option); },
                              [](const auto& /*never_advised*/) { return Json::object(); }},
                   option.offer.action.move);
    json.update(Json{{"revenue", option.revenue},
                     {"gain", option.gain},
                     {"cost", option.offer.cost},
                     {"net", option.net()},
                     {"optimal", option.optimal},
                     {"legal_now", option.legal_now},
                     {"description", Describe(option)}});
    return json;
  }

  Json JsonOf(const BuyTrain& purchase, const advice::Option& option) const {
    Json lost = Json::array();
    for (const TrainId train : option.trains_lost) lost.push_back(data_.trains[train].name);
    const std::string_view store = purchase.from == kBank ? "bank" : "pool";
    const CompanyId seller = purchase.from.company();
    return {{"train", data_.trains[purchase.train].name},
            {"from", seller ? table_.ids().CompanyName(seller) : store},
            {"trade_in", purchase.trade_in ? Json(data_.trains[purchase.trade_in].name) : Json()},
            {"price_is_open", option.offer.amount.has_value()},
            {"shortfall", option.shortfall},
            {"needs_consent", option.needs_consent},
            {"starts_phase",
             option.starts_phase ? Json(data_.phases[option.starts_phase].name) : Json()},
            {"trains_lost", lost},
            {"closes_company", option.closes_company}};
  }

  const SiteTable& table_;
  const TitleData& data_;
  const advice::Advice& advice_;
  std::vector<std::string> names_;
};

}  // namespace

void AdviseOnFile(const AdviseOptions& options, const TitleRegistry& titles) {
  NamingFile(options.file, [&] {
    const interchange::SiteFile file = ReadFileAt(options.file, options.at, titles);
    interchange::Replay replay(file, titles);
    replay.PlayAll();
    const SiteTable& table = replay.table();
    if (!advice::CompanyToAdvise(table.rules(), table.state())) {
      throw std::runtime_error("no company is operating (" + DescribeProgress(table) +
                               "); name an action of an operating round with --at");
    }
    const advice::Advice advice = advice::Advise(table.rules(), table.state(), SolveHere);
    const Report report(table, advice);
    if (options.json) {
      std::cout << report.AsJson(options.top).dump() << '\n';
      return;
    }
    std::cout << table.data().name << ": " << Printable(DescribeProgress(table)) << '\n';
    Print(std::cout, report.AsTable(), options.top.value_or(kUsualAdviceRows));
  });
}

}  // namespace railhead::cli
