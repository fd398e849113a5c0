#include "services/balance/tally.h"

#include <algorithm>
#include <stdexcept>

#include "railhead/v1/experiment.pb.h"

namespace railhead::balance {
namespace {

using Game = v1::GameSummary;

// Several times what any title has, so that forged games cannot fill the memory.
constexpr std::size_t kMostNames = 128;

std::vector<std::string> EachOnce(const std::vector<std::string>& names) {
  std::vector<std::string> distinct;
  for (const std::string& name : names) {
    if (std::ranges::find(distinct, name) == distinct.end()) distinct.push_back(name);
  }
  return distinct;
}

// Finds the entries of one game's list. A new one goes after the last that was found.
template <typename Entry>
class Finder {
 public:
  explicit Finder(std::vector<Entry>& entries) : entries_(entries) {}

  template <typename Make>
  Entry& Get(const std::string& name, Make make) {
    auto found = std::ranges::find(entries_, name, &Entry::name);
    if (found == entries_.end()) {
      if (entries_.size() >= kMostNames)
        throw std::invalid_argument("the games have too many names");
      found = entries_.insert(entries_.begin() + next_, make());
    }
    next_ = found - entries_.begin() + 1;
    return *found;
  }

 private:
  std::vector<Entry>& entries_;
  std::ptrdiff_t next_ = 0;
};

// For people the rating; else whether the seat has a bot of the kind with this number.
std::vector<double> Skill(const Tally& tally, const Game& game, int number) {
  std::vector<double> skill;
  for (const Game::Player& player : game.players()) {
    skill.push_back(tally.of_people() ? player.rating() : player.bot() == tally.kinds[number]);
  }
  return skill;
}

// The win of a seat with the most of this skill, unless all have as much.
void AddWinOfBest(Ratio& rate, std::int64_t cluster, const std::vector<double>& skill,
                  const Outcome& outcome) {
  const double best = std::ranges::max(skill);
  const auto favourites = std::ranges::count(skill, best);
  if (favourites == std::ssize(skill)) return;
  double wins = 0;
  for (std::size_t seat = 0; seat < skill.size(); ++seat)
    wins += skill[seat] == best ? outcome.win[seat] : 0;
  rate.Add(cluster, wins / static_cast<double>(favourites));
}

// All unrated people have the same rating, whatever the scale.
std::int64_t RatedSeats(const std::vector<double>& ratings) {
  return std::ranges::count_if(
      ratings, [&](double rating) { return std::ranges::count(ratings, rating) == 1; });
}

void AddMeasures(Tally& tally, std::int64_t cluster, const Game& game) {
  for (std::size_t index = 0; index < Measures().size(); ++index) {
    const std::optional<double> value = Measures()[index].of(game);
    if (!value) continue;
    tally.measures[index].Add(cluster, *value);
    if (tally.samples[index].size() < Tally::kSampleSize) tally.samples[index].push_back(*value);
  }
  for (int tenths = 1; tenths <= std::ssize(tally.leader_wins); ++tenths) {
    if (const auto win = LeaderWins(game, tenths)) tally.leader_wins[tenths - 1].Add(cluster, *win);
  }
}

void AddHoldings(Tally& tally, std::int64_t cluster, const Game& game, const Outcome& outcome) {
  const Edge empty(tally.players, tally.skills(), Edge::Seats::kAllowedFor);
  Finder privates(tally.privates);
  for (const Game::Private& lot : game.privates()) {
    PrivateTally& entry = privates.Get(lot.name(), [&] { return PrivateTally{lot.name(), empty}; });
    entry.edge.Add(cluster, outcome, lot.buyer());
    entry.face_value = lot.face_value();
    if (lot.has_price()) entry.price.Add(cluster, lot.price());
    if (lot.has_cash_back()) entry.cash_back.Add(cluster, lot.cash_back());
  }
  Finder companies(tally.companies);
  for (const Game::Company& company : game.companies()) {
    CompanyTally& entry =
        companies.Get(company.name(), [&] { return CompanyTally{company.name(), empty}; });
    entry.edge.Add(cluster, outcome, company.founder());
    entry.revenue.Add(cluster, company.revenue());
    if (company.first_price() == 0) continue;
    entry.first_price.Add(cluster, company.first_price());
    entry.last_price.Add(cluster, company.last_price());
  }
}

void AddTrains(Tally& tally, std::int64_t cluster, const Game& game) {
  Finder trains(tally.trains);
  for (const Game::Train& train : game.trains()) {
    TrainTally& entry = trains.Get(train.name(), [&] { return TrainTally{train.name()}; });
    if (!train.has_first_bought_after()) continue;
    entry.arrival.Add(cluster, train.first_bought_after() + 1.0);
    entry.bought.Add(cluster, train.bought());
    entry.runs_per_copy.Add(cluster, train.runs(), train.bought());
    entry.payback.Add(cluster, train.revenue(), train.paid());
  }
}

}  // namespace

Tally::Tally(std::string title_name, int seat_count, std::vector<std::string> lineup)
    : title(std::move(title_name)),
      players(seat_count),
      bots(std::move(lineup)),
      kinds(EachOnce(bots)),
      label(title),
      measures(Measures().size()),
      samples(Measures().size()),
      contender_wins(of_people() ? 1 : kinds.size()),
      table(players, skills(), Edge::Seats::kAllowedFor),
      seats(players, Edge(players, skills(), Edge::Seats::kIgnored)) {}

void Tally::Add(std::int64_t cluster, const Game& game) {
  if (all_games.games() < static_cast<std::int64_t>(kSampleSize)) {
    fingerprints.insert(std::hash<std::string>()(game.SerializeAsString()));
  }
  all_games.Add(cluster, 1);
  Finder(endings)
      .Get(game.end_reason(), [&] { return EndingTally{game.end_reason()}; })
      .games.Add(cluster, 1);
  if (!IsPlayedOut(game)) return;

  Outcome outcome{Wins(game), RelativeWorths(game)};
  for (int number = 0; number < skills(); ++number) {
    outcome.skills.push_back(Skill(*this, game, number));
  }
  played_out.Add(cluster, 1);
  table.Add(cluster, outcome, 0);
  for (int seat = 0; seat < players; ++seat) seats[seat].Add(cluster, outcome, seat);
  for (int number = 0; number < std::ssize(contender_wins); ++number) {
    AddWinOfBest(contender_wins[number], cluster, Skill(*this, game, number), outcome);
  }
  if (of_people()) rated_seats += RatedSeats(outcome.skills.front());
  AddMeasures(*this, cluster, game);
  AddHoldings(*this, cluster, game, outcome);
  AddTrains(*this, cluster, game);
}

Figure Tally::FigureOf(std::size_t measure) const {
  const Measure& described = Measures()[measure];
  const Ratio& mean = measures[measure];
  return (described.scale == Measure::Scale::kChance ? mean.Rate() : mean.Value())
      .InUnits(described.is_percentage() ? 100 : 1);
}

}  // namespace railhead::balance
