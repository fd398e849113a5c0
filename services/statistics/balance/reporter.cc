#include "services/statistics/balance/reporter.h"

#include <fmt/core.h>

#include <optional>

#include "services/balance/study.h"
#include "services/runtime/status.h"
#include "services/statistics/balance/people_games.h"

namespace railhead::statistics {
namespace {

void Require(bool holds, std::string_view field, std::string_view message) {
  if (!holds) throw runtime::StatusError(runtime::InvalidField(field, message));
}

// Blames a field of the request for what `work` refuses.
template <typename Work>
void Blame(std::string_view field, Work work) {
  try {
    work();
  } catch (const std::invalid_argument& fault) {
    Require(false, field, fault.what());
  }
}

}  // namespace

void BalanceReporter::ReadPeople(const std::string& title, int players, const Pulse& pulse,
                                 balance::PeopleStudy& study) const {
  PeopleFilter filter{.players = players};
  if (!title.empty()) Blame("title", [&] { filter.title = titles_.Get(title).name; });
  ReadPeoplesGames(database_, filter, [&](const v1::GameSummary& game) {
    pulse();
    study.Add(game);
  });
}

v1::Report BalanceReporter::OfPeople(const v1::GetBalanceReportRequest& request,
                                     const Pulse& pulse) const {
  Require(request.arm().empty(), "arm", "Only an experiment has arms.");
  Require(!request.compare_with_people(), "compare_with_people",
          "A comparison needs an experiment.");
  Require(request.players() == 0 || (request.players() >= 2 && request.players() <= kMaxPlayers),
          "players", "A game has 2 to 6 players.");
  balance::PeopleStudy people;
  ReadPeople(request.title(), request.players(), pulse, people);
  return people.Analyse();
}

v1::Report BalanceReporter::OfBots(const v1::GetBalanceReportRequest& request,
                                   const StoredExperiment& experiment, const Pulse& pulse) const {
  std::optional<balance::BotStudy> bots;
  Blame("title", [&] { bots.emplace(experiment.design, balance::Focus{request.title()}); });
  Blame("arm",
        [&] { bots.emplace(experiment.design, balance::Focus{request.title(), request.arm()}); });
  ExperimentStore(database_).ReadSeeds(experiment, [&](const v1::SeedGames& seed) {
    pulse();
    bots.value().Add(seed);
  });
  if (!request.compare_with_people()) return bots.value().Analyse();
  balance::PeopleStudy people;
  ReadPeople(request.title(), experiment.design.players(), pulse, people);
  return bots.value().Analyse(&people);
}

v1::Report BalanceReporter::Answer(const v1::GetBalanceReportRequest& request, const Pulse& pulse) {
  // The games' state is read before the games, so a report is never older than its key says.
  const bool reads_people = request.experiment().empty() || request.compare_with_people();
  const std::string key = fmt::format("{} {}", reads_people ? EditionOfPeoplesGames(database_) : "",
                                      request.SerializeAsString());
  if (request.experiment().empty()) {
    return cache_.Get("people " + key, pulse, [&] { return OfPeople(request, pulse); });
  }
  Require(request.players() == 0, "players", "An experiment has one number of players.");
  const StoredExperiment experiment = ExperimentStore(database_).Get(request.experiment());
  return cache_.Get(fmt::format("{} {} {} {}", experiment.id, experiment.design.seeds(),
                                experiment.seeds_stored, key),
                    pulse, [&] { return OfBots(request, experiment, pulse); });
}

}  // namespace railhead::statistics
