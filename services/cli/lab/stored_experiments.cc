#include "services/cli/lab/stored_experiments.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <iostream>
#include <set>

#include "engine/base/quoted.h"
#include "railhead/v1/balance.grpc.pb.h"
#include "services/balance/design.h"
#include "services/cli/online/peer.h"
#include "services/cli/progress.h"
#include "services/report/sheet_builder.h"

namespace railhead::cli {
namespace {

using Stub = v1::BalanceService::Stub;
using Clock = std::chrono::steady_clock;

// A shard that is killed loses no more work than this.
constexpr std::chrono::seconds kDeliveryInterval{2};
constexpr int kMostGamesInDelivery = 1000;
// The largest experiment takes about a minute, and may have to wait for others.
constexpr std::chrono::seconds kReportTime{600};

Peer<v1::BalanceService> Service() { return Peer<v1::BalanceService>("statistics"); }

}  // namespace

int PlayShard(simulator::Runner runner, int shard, int shards) {
  auto service = Service();
  v1::RecordShardRequest delivery;
  *delivery.mutable_design() = runner.design;
  delivery.set_shard(shard);
  delivery.set_shards(shards);
  const v1::RecordShardResponse start = service.Call(&Stub::RecordShard, delivery);
  if (!start.has_next_seed()) return 0;

  const int per_seed = balance::GamesPerSeed(runner.design);
  int added = 0;
  Clock::time_point due;
  const auto deliver = [&] {
    added += per_seed * service.Call(&Stub::RecordShard, delivery).added();
    delivery.clear_seeds();
    due = Clock::now() + kDeliveryInterval;
  };
  const auto take = [&](const v1::SeedGames& seed) {
    *delivery.add_seeds() = seed;
    if (Clock::now() >= due || per_seed * delivery.seeds_size() >= kMostGamesInDelivery) deliver();
  };
  // Every shard begins with the first seed, so the service can refuse one that plays differently.
  if (start.next_seed() > 0) runner.Play({0, 1}, take);

  const simulator::SeedRange seeds{start.next_seed(), runner.design.seeds(), shards};
  ProgressMeter progress("games", seeds.size() * per_seed);
  int played = 0;
  runner.after_game = [&] { progress.Report(++played); };
  runner.Play(seeds, take);
  if (!delivery.seeds().empty()) deliver();
  return added;
}

v1::Report FetchBalanceReport(const BalanceOptions& options) {
  v1::GetBalanceReportRequest request;
  request.set_experiment(options.experiment);
  request.set_title(options.title);
  request.set_arm(options.arm);
  request.set_compare_with_people(options.people && !options.experiment.empty());
  request.set_players(options.players);
  Peer<v1::BalanceService> service = Service();
  v1::GetBalanceReportResponse response;
  service.Check(
      service.stub().GetBalanceReport(runtime::CallWithin(kReportTime).get(), request, &response));
  return response.report();
}

void ListExperiments(const OutputOptions& output) {
  using report::Holds;
  const v1::ListExperimentsResponse list =
      Service().Call(&Stub::ListExperiments, v1::ListExperimentsRequest());
  v1::Report report;
  report.set_title("Experiments");
  report::SheetBuilder sheet(report, "experiments", "Newest first",
                             {{"name", "Name"},
                              {"begun", "Begun", Holds::kDate},
                              {"titles", "Titles"},
                              {"players", "Players", Holds::kNumber},
                              {"arms", "Arms"},
                              {"games_stored", "Games stored", Holds::kNumber},
                              {"games_planned", "Games planned", Holds::kNumber}});
  for (const auto& experiment : list.experiments()) {
    std::set<std::string> titles;
    std::set<std::string> arms;
    for (const auto& condition : experiment.design().conditions()) {
      titles.insert(condition.title());
      arms.insert(condition.arm());
    }
    sheet.AddRow({experiment.design().name(),
                  fmt::format("{:%F}", fmt::gmtime(experiment.create_time().seconds())),
                  fmt::to_string(fmt::join(titles, ", ")), experiment.design().players(),
                  fmt::to_string(fmt::join(arms, ", ")), experiment.games_stored(),
                  experiment.games_planned()});
  }
  PrintReport(report, output, std::cout);
}

void DeleteExperiment(const std::string& name) {
  v1::DeleteExperimentRequest request;
  request.set_name(name);
  if (!Service().Call(&Stub::DeleteExperiment, request).deleted()) {
    throw std::runtime_error("no experiment is called " + Quoted(name));
  }
  std::cout << "Deleted " << name << ".\n";
}

}  // namespace railhead::cli
