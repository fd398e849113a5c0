#pragma once

// Games go in one by one, and a report comes out. Bots' games and people's go into different types,
// so they cannot be pooled.

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace railhead::v1 {
class ExperimentDesign;
class GameSummary;
class Report;
class SeedGames;
}  // namespace railhead::v1

namespace railhead::balance {

struct Tally;

class PeopleStudy {
 public:
  PeopleStudy();
  ~PeopleStudy();

  // Throws std::invalid_argument for a game with a bot.
  void Add(const v1::GameSummary& game);
  v1::Report Analyse() const;

 private:
  friend class BotStudy;
  std::vector<Tally> tallies_;  // by title, then by number of players
};

struct Focus {
  std::string title;  // empty for all
  std::string arm;    // the one to describe in full; empty for the baseline
};

class BotStudy {
 public:
  // Throws std::invalid_argument for a faulty design, or a focus that it does not have.
  explicit BotStudy(const v1::ExperimentDesign& design, Focus focus = {});
  ~BotStudy();

  // Throws std::invalid_argument for games that do not fit. Seeds must come in rising order, which
  // makes the report the same to the last digit however they were played.
  void Add(const v1::SeedGames& seed);
  // With people's games, a last sheet sets the bots' beside them.
  v1::Report Analyse(const PeopleStudy* people = nullptr) const;

 private:
  std::unique_ptr<const v1::ExperimentDesign> design_;
  std::string arm_;
  std::vector<Tally> tallies_;
  std::vector<int> conditions_;  // of each tally
  std::int64_t seeds_ = 0;
  int last_seed_ = -1;
};

}  // namespace railhead::balance
