#include "services/statistics/balance/experiment_store.h"

#include <fmt/core.h>

#include "engine/base/quoted.h"
#include "services/balance/design.h"
#include "services/runtime/status.h"

namespace railhead::statistics {
namespace {

using runtime::Bytes;
using runtime::ErrorStatus;
using runtime::InvalidField;
using runtime::StatusError;

constexpr int kGamesPerPage = 2000;

template <typename Message>
Message Parsed(const runtime::Row& row, int column) {
  Message message;
  if (!message.ParseFromString(row.Bytea(column))) {
    throw std::runtime_error("a stored " + message.GetTypeName() + " is damaged");
  }
  return message;
}

// From the columns id, design, seeds and seeds_stored.
StoredExperiment ExperimentIn(const runtime::Row& row) {
  StoredExperiment experiment{row.Int64(0), Parsed<v1::ExperimentDesign>(row, 1), row.Int(3)};
  experiment.design.set_seeds(row.Int(2));
  return experiment;
}

void Check(const v1::RecordShardRequest& shard) {
  std::string field = "design";
  try {
    balance::CheckDesign(shard.design());
    for (int index = 0; index < shard.seeds_size(); ++index) {
      field = fmt::format("seeds[{}]", index);
      balance::CheckSeed(shard.design(), shard.seeds(index));
    }
  } catch (const std::invalid_argument& fault) {
    throw StatusError(InvalidField(field, fmt::format("In {}, {}.", field, fault.what())));
  }
  if (shard.shard() < 0 || shard.shard() >= shard.shards()) {
    throw StatusError(InvalidField("shard", "The shard must be from 0 to one less than `shards`."));
  }
}

// It also locks the row, so the shards of an experiment write one at a time.
std::int64_t Enrol(runtime::Transaction& transaction, const v1::ExperimentDesign& design) {
  const runtime::Rows rows = transaction.Execute(
      R"(INSERT INTO statistics.experiments AS e (name, design, seeds) VALUES ($1, $2, $3)
         ON CONFLICT (name) DO UPDATE SET seeds = greatest(e.seeds, excluded.seeds)
         RETURNING id, design, seeds, seeds_stored)",
      {design.name(), Bytes{design.SerializeAsString()}, design.seeds()});
  const StoredExperiment stored = ExperimentIn(rows.at(0));
  if (!balance::PlaysAlike(stored.design, design)) {
    throw StatusError(ErrorStatus(
        grpc::ALREADY_EXISTS, "EXPERIMENT_DIFFERS",
        fmt::format(
            "The stored experiment '{}' has another design. Delete it, or use another name.",
            design.name()),
        "design"));
  }
  return stored.id;
}

// False if it was there.
bool AddSeed(runtime::Transaction& transaction, std::int64_t id, const v1::SeedGames& seed) {
  const std::string games = seed.SerializeAsString();
  const runtime::Rows stored = transaction.Execute(
      R"(WITH added AS (
           INSERT INTO statistics.experiment_seeds VALUES ($1, $2, $3) ON CONFLICT DO NOTHING)
         SELECT games = $3 FROM statistics.experiment_seeds WHERE experiment_id = $1 AND number = $2)",
      {id, seed.number(), Bytes{games}});
  if (stored.empty() || stored[0].Bool(0)) return stored.empty();
  throw StatusError(ErrorStatus(
      grpc::ALREADY_EXISTS, "GAMES_DIFFER",
      fmt::format("Seed number {} is stored with other games: they were played by a program with "
                  "other bots or rules. Delete the experiment, or use another name.",
                  seed.number()),
      "seeds"));
}

std::optional<int> NextSeed(runtime::Transaction& transaction, std::int64_t id,
                            const v1::RecordShardRequest& shard) {
  const runtime::Rows rows = transaction.Execute(
      R"(SELECT min(wanted) FROM generate_series($2::int, $3::int, $4::int) wanted
         WHERE NOT EXISTS (SELECT FROM statistics.experiment_seeds
                           WHERE experiment_id = $1 AND number = wanted))",
      {id, shard.shard(), shard.design().seeds() - 1, shard.shards()});
  return rows.at(0).IsNull(0) ? std::nullopt : std::optional(rows[0].Int(0));
}

}  // namespace

v1::RecordShardResponse ExperimentStore::Record(const v1::RecordShardRequest& shard) const {
  Check(shard);
  v1::RecordShardResponse response;
  database_.Transact([&](runtime::Transaction& transaction) {
    const std::int64_t id = Enrol(transaction, shard.design());
    if (shard.seeds().empty()) {
      if (const auto next = NextSeed(transaction, id, shard)) response.set_next_seed(*next);
      return;
    }
    int added = 0;
    for (const v1::SeedGames& seed : shard.seeds()) added += AddSeed(transaction, id, seed) ? 1 : 0;
    transaction.Execute(
        "UPDATE statistics.experiments SET seeds_stored = seeds_stored + $2 WHERE id = $1",
        {id, added});
    response.set_added(added);
  });
  return response;
}

v1::ListExperimentsResponse ExperimentStore::List() const {
  v1::ListExperimentsResponse list;
  for (const runtime::Row& row : database_.Query(
           R"(SELECT id, design, seeds, seeds_stored, floor(extract(epoch FROM created_at))::bigint
              FROM statistics.experiments ORDER BY id DESC LIMIT 200)")) {
    const StoredExperiment stored = ExperimentIn(row);
    const std::int64_t per_seed = balance::GamesPerSeed(stored.design);
    v1::ListExperimentsResponse::Experiment& listed = *list.add_experiments();
    *listed.mutable_design() = stored.design;
    listed.set_games_stored(per_seed * stored.seeds_stored);
    listed.set_games_planned(per_seed * stored.design.seeds());
    listed.mutable_create_time()->set_seconds(row.Int64(4));
  }
  return list;
}

bool ExperimentStore::Delete(const std::string& name) const {
  return !database_
              .Execute("DELETE FROM statistics.experiments WHERE name = $1 RETURNING id", {name})
              .empty();
}

StoredExperiment ExperimentStore::Get(const std::string& name) const {
  const runtime::Rows rows = database_.Query(
      "SELECT id, design, seeds, seeds_stored FROM statistics.experiments WHERE name = $1", {name});
  if (rows.empty()) {
    throw StatusError(ErrorStatus(grpc::NOT_FOUND, "EXPERIMENT_NOT_FOUND",
                                  "No experiment is called " + Quoted(name) + ".", "experiment"));
  }
  return ExperimentIn(rows[0]);
}

void ExperimentStore::ReadSeeds(const StoredExperiment& experiment,
                                const std::function<void(const v1::SeedGames&)>& take) const {
  const int page = kGamesPerPage / balance::GamesPerSeed(experiment.design);
  for (int after = -1;;) {
    const runtime::Rows rows = database_.Query(
        R"(SELECT number, games FROM statistics.experiment_seeds
           WHERE experiment_id = $1 AND number > $2 AND number < $3 ORDER BY number LIMIT $4)",
        {experiment.id, after, experiment.design.seeds(), page});
    for (const runtime::Row& row : rows) take(Parsed<v1::SeedGames>(row, 1));
    if (std::ssize(rows) < page) return;
    after = rows.back().Int(0);
  }
}

}  // namespace railhead::statistics
