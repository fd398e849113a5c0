#include "services/cli/offline/arena.h"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <thread>

#include "engine/bots/series.h"
#include "railhead/v1/report.pb.h"
#include "services/cli/progress.h"
#include "services/report/sheet_builder.h"
#include "services/results/openskill.h"

namespace railhead::cli {
namespace {

using report::Holds;

constexpr int kUsualPlayers = 4;

// All the seats of one kind of bot. They count as one case a game, as they are not independent.
struct Side {
  std::string kind;
  std::vector<std::size_t> entrants;
  double wins = 0;
  report::Moments place;
  report::Moments worth;
};

// Its size does not grow with the number of games.
class Scores {
 public:
  explicit Scores(const Series& series) : title_(series.title), skills_(series.lineup.size()) {
    for (std::size_t entrant = 0; entrant < series.lineup.size(); ++entrant) {
      auto side = std::ranges::find(sides_, series.lineup[entrant], &Side::kind);
      if (side == sides_.end()) side = sides_.insert(side, {series.lineup[entrant]});
      side->entrants.push_back(entrant);
    }
  }

  void Add(const SeriesGame& game) {
    ++endings_[game.end];
    ++winners_worths_[std::ranges::max(game.worths)];
    in_last_phase_ += game.reached_last_phase ? 1 : 0;
    rounds_.Add(game.operating_rounds);
    skills_ = results::SkillsAfter(skills_, game.places);
    const auto winners = static_cast<double>(std::ranges::count(game.places, 1));
    for (Side& side : sides_) {
      side.wins +=
          SumOf(side, [&](std::size_t one) { return game.places[one] == 1 ? 1 : 0; }) / winners;
      side.place.Add(MeanOf(side, [&](std::size_t one) { return game.places[one]; }));
      side.worth.Add(MeanOf(side, [&](std::size_t one) { return game.worths[one]; }));
    }
  }

  void AddRowsOfBots(report::SheetBuilder& sheet) const {
    for (const Side& side : sides_) {
      sheet.AddRow({title_, side.kind, side.entrants.size(), report::Rate(side.wins, games()),
                    report::Mean(side.place), report::Mean(side.worth),
                    MeanOf(side, [&](std::size_t one) { return skills_[one].mu; })});
    }
  }

  void AddRowOfGames(report::SheetBuilder& sheet) const {
    const double median = 0.5 * (WinnersWorth((games() - 1) / 2) + WinnersWorth(games() / 2));
    sheet.AddRow(
        {title_, games(), report::Rate(in_last_phase_, games()), median, report::Mean(rounds_)});
  }

  void AddRowsOfEndings(report::SheetBuilder& sheet) const {
    for (const auto& [reason, count] : endings_) {
      sheet.AddRow({title_, reason == EndReason::kNone ? "unfinished" : EndReasonName(reason),
                    report::Rate(count, games())});
    }
  }

 private:
  template <typename Figure>
  static double SumOf(const Side& side, Figure figure) {
    double sum = 0;
    for (const std::size_t entrant : side.entrants) sum += figure(entrant);
    return sum;
  }
  template <typename Figure>
  static double MeanOf(const Side& side, Figure figure) {
    return SumOf(side, figure) / static_cast<double>(side.entrants.size());
  }

  std::int64_t games() const { return rounds_.count; }

  // From the lowest, which has rank 0.
  Money WinnersWorth(std::int64_t rank) const {
    auto worth = winners_worths_.begin();
    while (rank >= worth->second) rank -= (worth++)->second;
    return worth->first;
  }

  std::string title_;
  std::vector<Side> sides_;
  std::vector<results::Skill> skills_;  // by entrant
  std::map<EndReason, int> endings_;
  std::map<Money, int> winners_worths_;
  int in_last_phase_ = 0;
  report::Moments rounds_;
};

std::vector<Series> PlanSeries(const ArenaOptions& options, const TitleRegistry& titles) {
  const int named = static_cast<int>(options.bots.size());
  const int players = options.players > 0 ? options.players : std::max(kUsualPlayers, named);
  if (named == 0) throw std::runtime_error("name at least one bot");
  if (named > players)
    throw std::runtime_error(fmt::format("{} bots are too many for {} players", named, players));
  std::vector<std::string> lineup = options.bots;
  lineup.resize(players, options.bots.back());

  std::vector<std::string> names = options.titles;
  if (names.empty()) {
    for (const Title& title : titles.titles()) names.emplace_back(title.name);
  }
  std::vector<Series> plan;
  for (const std::string& name : names) {
    Series series{std::string(titles.Get(name).name),
                  options.options,
                  options.site_rules ? RulesSource::kSite : RulesSource::kRulebook,
                  lineup,
                  options.games,
                  options.seed};
    CheckSeries(titles, series);
    if (std::ranges::count(plan, series.title, &Series::title) == 0) plan.push_back(series);
  }
  return plan;
}

v1::Report ToReport(const std::vector<Scores>& all) {
  const report::Column title{"title", "Title"};
  v1::Report report;
  report.set_title("Arena");
  report::SheetBuilder bots(report, "bots", "Bots",
                            {title,
                             {"bot", "Bot"},
                             {"seats", "Seats", Holds::kNumber},
                             {"wins", "Games won", Holds::kRate, 1},
                             {"place", "Mean place", Holds::kMean, 2},
                             {"worth", "Mean worth", Holds::kMean},
                             {"rating", "Rating", Holds::kNumber, 1}});
  bots.Note(
      "A bot wins a game if any of its seats does, and a shared win is split. The rating is "
      "OpenSkill's mean skill, which starts at 25. Intervals are 95%.");
  for (const Scores& scores : all) scores.AddRowsOfBots(bots);

  report::SheetBuilder games(report, "games", "Games",
                             {title,
                              {"games", "Games", Holds::kNumber},
                              {"last_phase", "Reach the last phase", Holds::kRate, 1},
                              {"winners_worth", "Median winner's worth", Holds::kNumber},
                              {"operating_rounds", "Operating rounds", Holds::kMean, 1}});
  for (const Scores& scores : all) scores.AddRowOfGames(games);

  report::SheetBuilder endings(report, "endings", "Endings",
                               {title, {"end", "End"}, {"share", "Games", Holds::kRate, 1}});
  for (const Scores& scores : all) scores.AddRowsOfEndings(endings);
  return report;
}

}  // namespace

void RunArena(const ArenaOptions& options, const TitleRegistry& titles) {
  const std::vector<Series> plan = PlanSeries(options, titles);
  // A wrong --table should not cost the games.
  std::ostream nowhere(nullptr);
  PrintReport(ToReport({}), options.output, nowhere);

  const int threads =
      options.threads > 0 ? options.threads : static_cast<int>(std::thread::hardware_concurrency());
  std::vector<Scores> all;
  {
    ProgressMeter progress("games", options.games * static_cast<int>(plan.size()));
    int played = 0;
    for (const Series& series : plan) {
      Scores& scores = all.emplace_back(series);
      PlaySeries(titles, series, threads, [&](const SeriesGame& game) {
        scores.Add(game);
        progress.Report(++played);
      });
    }
  }
  PrintReport(ToReport(all), options.output, std::cout);
}

}  // namespace railhead::cli
