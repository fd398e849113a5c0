#pragma once

#include "services/cli/lab/commands.h"
#include "services/simulator/runner.h"

namespace railhead::cli {

// Plays the shard from its first seed that the statistics service lacks, and delivers the games as
// it goes. Gives the number that were new.
int PlayShard(simulator::Runner runner, int shard, int shards);

v1::Report FetchBalanceReport(const BalanceOptions& options);

}  // namespace railhead::cli
