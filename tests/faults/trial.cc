#include "tests/faults/trial.h"

#include <absl/cleanup/cleanup.h>

#include <algorithm>
#include <future>
#include <iterator>
#include <thread>

#include "engine/base/random.h"
#include "engine/titles/registry.h"
#include "railhead/v1/account.grpc.pb.h"
#include "services/runtime/connection.h"
#include "tests/faults/deployment.h"
#include "tests/faults/replica_client.h"
#include "tests/faults/table.h"
#include "tests/support/rpc_client.h"

namespace railhead::faults {
namespace {

// Beside one for each title, whose games run their whole length.
constexpr int kTablesThatResign = 3;
// So many that the tables are still busy when the faults strike.
constexpr int kMovesToSpare = 150;
constexpr int kMovesDuringFaults = 50;

std::vector<Player> RegisterPlayers(const std::string& address) {
  const test::RpcClient<v1::AccountService> accounts(address);
  std::vector<Player> players;
  for (const std::string name : {"Ana", "Ben", "Cy"}) {
    const std::string request = "name: '" + name + "' password: 'open sesame'";
    players.push_back({name, accounts.Call(&v1::AccountService::Stub::Register, request).token()});
  }
  return players;
}

void Plant(const std::string& database_url, const std::string& sql) {
  runtime::Connection connection({.url = database_url});
  if (!sql.empty()) connection.RunScript(sql, runtime::DatabaseFault::kUnavailable);
  // Whatever the settings, no crash takes the schemas or the accounts.
  connection.RunScript("CHECKPOINT", runtime::DatabaseFault::kUnavailable);
}

void Inflict(const Round& round, Deployment& deployment, Pace& pace) {
  pace.Allow(round.moves_before + kMovesToSpare);
  pace.AwaitMoves(round.moves_before);
  if (round.at_game_end) pace.EndAGame();
  std::this_thread::sleep_for(round.delay);
  deployment.Strike(round.faults);
  pace.Allow(kMovesDuringFaults);
  std::this_thread::sleep_for(round.length);
  deployment.Mend(round.faults);

  std::vector<Fault> other_replicas;
  for (const Fault& fault : round.faults) {
    if (fault.harm != Harm::kRollingRestart) continue;
    other_replicas.push_back({fault.part, fault.harm, (fault.replica + 1) % kReplicas});
  }
  if (other_replicas.empty()) return;
  pace.Allow(2 * kMovesDuringFaults);
  pace.AwaitMoves(kMovesDuringFaults / 2);
  deployment.Strike(other_replicas);
  deployment.Mend(other_replicas);
}

Journal PlayThroughFaults(const Trial& trial, const std::vector<Player>& players,
                          Deployment& deployment) {
  ReplicaClient client(deployment.game_addresses());
  Pace pace;
  std::vector<std::future<Journal>> tables;
  {
    const absl::Cleanup end_games = [&pace] { pace.Close(); };
    Random seeds(trial.seed);
    const int titles = static_cast<int>(AllTitles().titles().size());
    for (int number = 0; number < titles + kTablesThatResign; ++number) {
      tables.push_back(
          std::async(std::launch::async, PlayGames,
                     Table{client, pace, players, number, seeds.Next(), number >= titles}));
    }
    for (const Round& round : trial.schedule) {
      if (!pace.closed()) Inflict(round, deployment, pace);
    }
    pace.Allow(kMovesDuringFaults);
    pace.AwaitMoves(kMovesDuringFaults);
  }
  Journal journal;
  for (std::future<Journal>& table : tables) {
    Journal own = table.get();
    std::ranges::move(own.games, std::back_inserter(journal.games));
    std::ranges::move(own.complaints, std::back_inserter(journal.complaints));
  }
  journal.mishaps = client.mishaps();
  return journal;
}

}  // namespace

Evidence RunTrial(const Trial& trial) {
  Deployment deployment(trial.database_settings);
  const std::vector<Player> players = RegisterPlayers(deployment.game_addresses().front());
  Plant(deployment.database_url(), trial.planted_sql);
  Journal journal = PlayThroughFaults(trial, players, deployment);
  AwaitDeliveries(deployment.database_url());
  deployment.Stop();
  return {std::move(journal), ReadStored(deployment.database_url())};
}

}  // namespace railhead::faults
