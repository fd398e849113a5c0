#pragma once

// An experiment's games on disk: a heading, the design, and then the seeds in order. Each record
// has its length and checksum, so a write that was cut short is seen and played again.

#include <functional>
#include <string>

namespace railhead::v1 {
class ExperimentDesign;
class SeedGames;
}  // namespace railhead::v1

namespace railhead::simulator {

struct Runner;

// The functions below throw std::runtime_error for a file that they cannot use, or that belongs to
// another design. They leave such a file as it is.

// Hands over the seeds up to the first that is not whole. It may run beside a writer.
void ReadResults(const std::string& path, const v1::ExperimentDesign& design,
                 const std::function<void(const v1::SeedGames&)>& take);

enum class StoredGames { kKeep, kDiscard };

// Plays the seeds that the file lacks, and first says how many it has. If there are any, it plays
// the first again, and refuses to add to the games of a program that played differently.
void CompleteResults(const std::string& path, const Runner& runner, StoredGames stored,
                     const std::function<void(int seeds_stored)>& begin);

}  // namespace railhead::simulator
