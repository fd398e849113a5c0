#include "engine/bots/series.h"

#include <algorithm>
#include <exception>
#include <map>
#include <mutex>
#include <optional>
#include <thread>

#include "engine/bots/self_play.h"
#include "engine/mechanics/worth.h"

namespace railhead {
namespace {

GameSetup SetupOf(const TitleRegistry& titles, const Series& series, int number) {
  return titles.NewSetup(series.title, static_cast<int>(series.lineup.size()), series.options,
                         series.rules, SeedOfGame(series.seed, number + 1));
}

SeriesGame Play(const Ruleset& rules, const Series& series, int number, std::uint64_t seed) {
  const int players = rules.data().players;
  const auto seat_of = [&](int entrant) { return Seat((entrant + number) % players); };
  std::vector<std::string> seated(players);
  for (int entrant = 0; entrant < players; ++entrant)
    seated[seat_of(entrant).index()] = series.lineup[entrant];
  const PlayedGame played = PlayOut(rules, seated, seed);

  const View game(rules.data(), played.state);
  const Calendar& calendar = played.state.calendar;
  SeriesGame result{.end = calendar.ended,
                    .reached_last_phase = calendar.phase.index() + 1 == rules.data().phases.size(),
                    .operating_rounds = calendar.operating_rounds_ended,
                    .actions = static_cast<int>(played.actions.size())};
  for (int entrant = 0; entrant < players; ++entrant) {
    result.places.push_back(Place(game, seat_of(entrant)));
    result.worths.push_back(NetWorth(game, seat_of(entrant)));
  }
  return result;
}

// Deals out the games, and puts their results back in order. Safe to use from any thread.
class Schedule {
 public:
  Schedule(int games, const std::function<void(const SeriesGame&)>& take)
      : games_(games), take_(take) {}

  std::optional<int> Next() {
    const std::lock_guard lock(mutex_);
    return failure_ || dealt_ == games_ ? std::nullopt : std::optional(dealt_++);
  }

  void Finish(int number, SeriesGame game) {
    const std::lock_guard lock(mutex_);
    early_.emplace(number, std::move(game));
    while (const auto due = early_.extract(taken_)) {
      take_(due.mapped());
      ++taken_;
    }
  }

  void Fail(std::exception_ptr failure) {
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = std::move(failure);
  }

  // Once the threads have ended.
  void RethrowFailure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  int games_;
  const std::function<void(const SeriesGame&)>& take_;
  std::mutex mutex_;
  int dealt_ = 0;
  int taken_ = 0;
  std::map<int, SeriesGame> early_;
  std::exception_ptr failure_;
};

void Work(const TitleRegistry& titles, const Series& series, Schedule& schedule) {
  try {
    std::shared_ptr<const Ruleset> rules;
    std::vector<std::string> draws;
    while (const std::optional<int> number = schedule.Next()) {
      const GameSetup setup = SetupOf(titles, series, *number);
      if (!rules || setup.draws != draws) rules = titles.Rules(setup);
      draws = setup.draws;
      schedule.Finish(*number, Play(*rules, series, *number, setup.seed));
    }
  } catch (...) {
    schedule.Fail(std::current_exception());
  }
}

}  // namespace

void CheckSeries(const TitleRegistry& titles, const Series& series) {
  for (const std::string& kind : series.lineup) {
    if (!MakeBot(kind, 0)) throw std::invalid_argument(ExplainUnknownBot(kind));
  }
  SetupOf(titles, series, 0);
}

void PlaySeries(const TitleRegistry& titles, const Series& series, int threads,
                const std::function<void(const SeriesGame&)>& take) {
  CheckSeries(titles, series);
  Schedule schedule(std::max(series.games, 0), take);
  {
    std::vector<std::jthread> helpers;
    for (int helper = 1; helper < std::min(threads, series.games); ++helper)
      helpers.emplace_back([&] { Work(titles, series, schedule); });
    Work(titles, series, schedule);
  }
  schedule.RethrowFailure();
}

}  // namespace railhead
