#include "tests/routing/board_generator.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <random>
#include <utility>

namespace railhead::routing {
namespace {

constexpr int kCity = 0;
constexpr int kTown = 1;
constexpr int kOffBoard = 2;

// The standard distributions differ between libraries; the engine does not.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed) {}

  int Between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }
  bool Chance(int percent) { return Between(1, 100) <= percent; }
  int Limit(int low, int high, int percent) {
    return Chance(percent) ? Between(low, high) : kUnlimited;
  }

 private:
  std::mt19937 engine_;
};

// A random tree of near neighbours, plus extra links that make loops and parallel lanes. Links that
// leave a stop by the same one of its six sides share track, as at a switch.
void LayTrack(Dice& dice, RouteProblem& problem, int extra_links) {
  const int stops = static_cast<int>(problem.stops.size());
  int next_piece = 6 * stops;
  const auto join = [&](int from, int to) {
    std::vector<int> track = {6 * from + dice.Between(0, 5), 6 * to + dice.Between(0, 5)};
    if (dice.Chance(30)) track.clear();
    if (track.empty() || dice.Chance(40)) track.push_back(next_piece++);
    // A crossing with some other link, or now and then with itself.
    if (next_piece > 6 * stops && dice.Chance(8)) {
      track.push_back(dice.Between(6 * stops, next_piece - 1));
    }
    AddLink(problem, from, to, track);
  };
  for (int stop = 1; stop < stops; ++stop)
    join(dice.Between(std::max(0, stop - 4), stop - 1), stop);
  for (int i = 0; i < extra_links; ++i) {
    const int from = dice.Between(0, stops - 1);
    join(from, dice.Between(std::max(0, from - 6), std::min(stops - 1, from + 6)));
  }
}

void PlaceTokens(Dice& dice, RouteProblem& problem, int tokens) {
  for (int i = 0; i < tokens; ++i) {
    RouteProblem::Stop& stop =
        problem.stops[dice.Between(0, static_cast<int>(problem.stops.size()) - 1)];
    stop.token = true;
    stop.blocks = stop.blocks && dice.Chance(30);
  }
}

RouteProblem::Train CityTrain(const RouteProblem& problem, const std::vector<Money>& values,
                              int cities, int city_multiplier) {
  RouteProblem::Train train{.stop_value = values,
                            .quotas = {{.kinds = 1 << kCity | 1 << kOffBoard, .visit = cities}}};
  for (int stop = 0; stop < std::ssize(values); ++stop) {
    if (problem.stops[stop].kind != kTown) train.stop_value[stop] *= city_multiplier;
  }
  return train;
}

void AddMixedStops(Dice& dice, RouteProblem& problem, int stops, int blocking_percent) {
  for (int i = 0; i < stops; ++i) {
    problem.stops.push_back({.kind = std::array{0, 0, 1, 1, 2, 7}[dice.Between(0, 5)],
                             .group = dice.Chance(20) ? 1000 * dice.Between(0, 2) : kNoGroup,
                             .blocks = dice.Chance(blocking_percent),
                             .counts_to_minimum = dice.Chance(85)});
  }
}

RouteProblem::Bonus MixedBonus(Dice& dice, int stops) {
  RouteProblem::Bonus bonus{.value = 10 * dice.Between(0, 6)};
  bonus.one_of_each.resize(dice.Chance(3) ? 0 : dice.Between(1, 2));
  for (std::vector<int>& list : bonus.one_of_each) {
    list.resize(dice.Chance(3) ? 0 : dice.Between(1, 3));
    for (int& stop : list) stop = dice.Between(0, stops - 1);
  }
  return bonus;
}

RouteProblem::Train MixedTrain(Dice& dice, const RouteProblem& problem) {
  const int stops = static_cast<int>(problem.stops.size());
  RouteProblem::Train train;
  // Values one apart catch a bound that is off by one.
  const int unit = dice.Chance(50) ? 10 : 1;
  for (int i = 0; i < stops; ++i) train.stop_value.push_back(unit * dice.Between(0, 6));
  if (dice.Chance(40)) {
    const int shortest = dice.Between(0, 2);
    train.link_length.resize(problem.links.size());
    for (int& length : train.link_length) {
      length = dice.Chance(10) ? kBarred : dice.Between(shortest, 3);
    }
    train.max_length = dice.Limit(2, 10, 80);
  }
  train.max_paid_stops = dice.Limit(2, 5, 50);
  if (dice.Chance(60)) train.unskippable_kinds = dice.Chance(30) ? 0 : dice.Between(0, 255);
  train.quotas.resize(dice.Between(0, 3));
  for (RouteProblem::Quota& quota : train.quotas) {
    quota = {.kinds = static_cast<std::uint8_t>(dice.Between(0, 255)),
             .visit = dice.Limit(dice.Chance(10) ? 0 : 2, 5, 40),
             .pay = dice.Limit(dice.Chance(10) ? 0 : 1, 4, 60)};
  }
  for (int i = dice.Between(-1, 3); i > 0; --i) train.bonuses.push_back(MixedBonus(dice, stops));
  return train;
}

void AddMixedTrains(Dice& dice, RouteProblem& problem, int trains) {
  for (int i = 0; i < trains; ++i) {
    const bool twin = i > 0 && dice.Chance(35);
    problem.trains.push_back(twin ? problem.trains[dice.Between(0, i - 1)]
                                  : MixedTrain(dice, problem));
  }
}

enum class Gauge { kStandard, kNarrow, kDual };

struct Stretch {
  Gauge gauge;
  int hexes;
};

RouteProblem::Train HexTrain(const std::vector<Money>& values, const std::vector<Stretch>& track,
                             Gauge own, int hexes) {
  RouteProblem::Train train{.stop_value = values, .max_length = hexes};
  for (const Stretch& stretch : track) {
    const bool fits = stretch.gauge == own || stretch.gauge == Gauge::kDual;
    train.link_length.push_back(fits ? stretch.hexes : 2 * stretch.hexes);
  }
  return train;
}

RouteProblem::Train ElectricTrain(const std::vector<Money>& values,
                                  const std::vector<Stretch>& track) {
  RouteProblem::Train train{.stop_value = values};
  for (Money& value : train.stop_value) value *= value >= 50 ? 2 : 1;
  for (const Stretch& stretch : track) {
    train.link_length.push_back(stretch.gauge == Gauge::kNarrow ? kBarred : stretch.hexes);
  }
  return train;
}

// Adds the stops and links of `original` under new numbers, and what its trains make of them.
void AppendCopy(const RouteProblem& original, RouteProblem& joined) {
  const int first_stop = static_cast<int>(joined.stops.size());
  const int first_piece = std::ranges::max(joined.track) + 1;
  const int first_group = std::ranges::max(joined.stops, {}, &RouteProblem::Stop::group).group + 1;
  for (RouteProblem::Stop stop : original.stops) {
    if (stop.group != kNoGroup) stop.group += first_group;
    joined.stops.push_back(stop);
  }
  for (const RouteProblem::Link& link : original.links) {
    const auto first = original.track.begin() + link.first_track;
    std::vector<int> track(first, first + link.track_count);
    for (int& piece : track) piece += first_piece;
    AddLink(joined, first_stop + link.from, first_stop + link.to, track);
  }
  for (std::size_t index = 0; index < original.trains.size(); ++index) {
    const RouteProblem::Train& from = original.trains[index];
    RouteProblem::Train& train = joined.trains[index];
    std::ranges::copy(from.stop_value, std::back_inserter(train.stop_value));
    std::ranges::copy(from.link_length, std::back_inserter(train.link_length));
    for (RouteProblem::Bonus bonus : from.bonuses) {
      for (std::vector<int>& list : bonus.one_of_each) {
        for (int& stop : list) stop += first_stop;
      }
      train.bonuses.push_back(std::move(bonus));
    }
  }
}

}  // namespace

void AddLink(RouteProblem& problem, int from, int to, const std::vector<int>& track) {
  problem.links.push_back(
      {from, to, static_cast<int>(problem.track.size()), static_cast<int>(track.size())});
  problem.track.insert(problem.track.end(), track.begin(), track.end());
}

RouteProblem GenerateCityBoard(std::uint32_t seed, int stops) {
  Dice dice(seed);
  RouteProblem problem;
  std::vector<Money> values;
  for (int i = 0; i < stops; ++i) {
    const int kind = dice.Chance(30) ? kTown : dice.Chance(15) ? kOffBoard : kCity;
    problem.stops.push_back({.kind = kind,
                             .group = kind == kOffBoard ? dice.Between(kNoGroup, 0) : kNoGroup,
                             .blocks = kind == kOffBoard || (kind == kCity && dice.Chance(15))});
    values.push_back(kind == kTown ? 10 : 10 * dice.Between(2, 6));
  }
  PlaceTokens(dice, problem, dice.Between(1, 4));
  LayTrack(dice, problem, dice.Between(stops / 4, stops * 2 / 3));
  for (int i = dice.Between(1, 4); i > 0; --i) {
    const bool doubled = dice.Chance(20);
    problem.trains.push_back(
        CityTrain(problem, values, doubled ? 4 : dice.Between(2, 6), doubled ? 2 : 1));
  }
  return problem;
}

RouteProblem GenerateMixedBoard(std::uint32_t seed) {
  Dice dice(seed);
  RouteProblem problem;
  AddMixedStops(dice, problem, dice.Between(5, 11), 15);
  PlaceTokens(dice, problem, dice.Between(1, 3));
  LayTrack(dice, problem, dice.Between(2, 7));
  AddMixedTrains(dice, problem, dice.Between(1, 4));
  return problem;
}

RouteProblem GenerateWideBoard(std::uint32_t seed, int stops) {
  Dice dice(seed);
  RouteProblem problem;
  AddMixedStops(dice, problem, stops, 3);
  PlaceTokens(dice, problem, dice.Between(2, 5));
  LayTrack(dice, problem, stops / 3);
  AddMixedTrains(dice, problem, dice.Between(1, 3));
  const RouteProblem::Quota short_run{.kinds = 0xFF, .visit = dice.Between(3, 5)};
  for (RouteProblem::Train& train : problem.trains) train.quotas.push_back(short_run);
  return problem;
}

RouteProblem GenerateGaugeBoard(std::uint32_t seed, int stops) {
  Dice dice(seed);
  RouteProblem problem;
  std::vector<Money> values;
  for (int i = 0; i < stops; ++i) {
    const int kind = dice.Chance(35) ? kTown : dice.Chance(20) ? kOffBoard : kCity;
    const bool port = kind == kOffBoard;
    problem.stops.push_back({.kind = kind,
                             .blocks = port || (kind == kCity && dice.Chance(15)),
                             .counts_to_minimum = !port});
    values.push_back(kind == kTown ? 10 : 10 * dice.Between(1, 7));
  }
  PlaceTokens(dice, problem, dice.Between(1, 3));
  LayTrack(dice, problem, dice.Between(stops / 4, stops * 2 / 3));
  std::vector<Stretch> track(problem.links.size());
  for (Stretch& stretch : track) {
    stretch = {static_cast<Gauge>(dice.Between(0, 2)), dice.Chance(5) ? 0 : dice.Between(1, 3)};
  }
  for (int i = dice.Between(1, 3); i > 0; --i) {
    const int type = dice.Between(0, 8);
    problem.trains.push_back(type == 0   ? ElectricTrain(values, track)
                             : type == 1 ? HexTrain(values, track, Gauge::kNarrow, 6)
                                         : HexTrain(values, track, Gauge::kStandard, 2 * type));
  }
  return problem;
}

RouteProblem GenerateTramNetwork(std::uint32_t seed, int rows, int columns) {
  Dice dice(seed);
  RouteProblem problem;
  RouteProblem::Train tram;
  std::vector<int> spare_exits;
  std::vector<std::pair<int, int>> borders;
  for (int hex = 0; hex < rows * columns; ++hex) {
    const bool interchange = dice.Chance(25);
    const bool token = hex == rows * columns / 2 || (interchange && dice.Chance(20));
    problem.stops.push_back({.token = token, .blocks = interchange && !token && dice.Chance(20)});
    tram.stop_value.push_back(token ? 10 * dice.Between(3, 6) : interchange ? 0 : 10);
    spare_exits.push_back(interchange ? dice.Between(4, 5) : dice.Between(2, 5));

    const int row = hex / columns;
    if (hex % columns > 0) borders.emplace_back(hex - 1, hex);
    for (const int above : {hex % columns + row % 2 - 1, hex % columns + row % 2}) {
      if (row > 0 && above >= 0 && above < columns) {
        borders.emplace_back((row - 1) * columns + above, hex);
      }
    }
  }
  for (int left = static_cast<int>(borders.size()); left > 0; --left) {
    std::swap(borders[left - 1], borders[dice.Between(0, left - 1)]);
    const auto [from, to] = borders[left - 1];
    if (spare_exits[from] == 0 || spare_exits[to] == 0) continue;
    --spare_exits[from];
    --spare_exits[to];
    AddLink(problem, from, to, {left});
  }
  problem.trains = {tram};
  return problem;
}

RouteProblem GenerateGrid(int side, int trains) {
  Dice dice(1);
  RouteProblem problem;
  RouteProblem::Train train;
  for (int stop = 0; stop < side * side; ++stop) {
    problem.stops.push_back({.token = stop % (side + 1) == 0});
    train.stop_value.push_back(10 * dice.Between(1, 9));
    if (stop % side > 0) AddLink(problem, stop - 1, stop, {2 * stop});
    if (stop >= side) AddLink(problem, stop - side, stop, {2 * stop + 1});
  }
  problem.trains.assign(trains, train);
  return problem;
}

RouteProblem JoinCopies(const RouteProblem& original, int copies) {
  const int stops = static_cast<int>(original.stops.size());
  std::vector<int> passable;
  for (int stop = 0; stop < stops; ++stop) {
    if (!original.stops[stop].blocks) passable.push_back(stop);
  }
  Dice dice(1);
  const auto any_stop_of = [&](int copy) {
    return copy * stops + passable[dice.Between(0, static_cast<int>(passable.size()) - 1)];
  };
  RouteProblem joined = original;
  for (int copy = 1; copy < copies; ++copy) {
    AppendCopy(original, joined);
    for (int bridge = 0; bridge < 3; ++bridge) {
      const int from = any_stop_of(copy - 1);
      AddLink(joined, from, any_stop_of(copy), {std::ranges::max(joined.track) + 1});
      for (RouteProblem::Train& train : joined.trains) {
        if (!train.link_length.empty()) train.link_length.push_back(2);
      }
    }
  }
  return joined;
}

}  // namespace railhead::routing
