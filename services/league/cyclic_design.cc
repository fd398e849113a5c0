#include "services/league/cyclic_design.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace railhead::league {
namespace {

constexpr int kAttempts = 100'000;
constexpr int kRarityOfWorseStep = 12;

// How often each distance round the circle occurs within the patterns. Two players meet as often as
// their distance occurs.
class Distances {
 public:
  explicit Distances(int players) : counts_(players) {}

  // Adds or removes those between a player and the others of a table.
  void Count(const Table& table, int player, int step) {
    const int players = static_cast<int>(counts_.size());
    for (const int other : table) {
      if (other == player) continue;
      for (const int distance : {player - other, other - player}) {
        int& count = counts_[(distance + players) % players];
        squares_ += 2 * count * step + 1;
        count += step;
      }
    }
  }

  void Replace(Table& table, int seat, int newcomer) {
    Count(table, table[seat], -1);
    table[seat] = newcomer;
    Count(table, newcomer, 1);
  }

  int squares() const { return squares_; }

 private:
  std::vector<int> counts_;
  int squares_ = 0;
};

std::vector<Table> EvenPatterns(int players, int table_size, int count, Random& random) {
  std::vector<Table> patterns(count);
  Distances distances(players);
  Table everybody(players);
  std::iota(everybody.begin(), everybody.end(), 0);
  for (Table& pattern : patterns) {
    random.Shuffle(everybody);
    for (int seat = 0; seat < table_size; ++seat) {
      pattern.push_back(everybody[seat]);
      distances.Count(pattern, everybody[seat], 1);
    }
  }
  const int total = count * table_size * (table_size - 1);
  const int each = total / (players - 1);
  const int least = (players - 1) * each * each + total % (players - 1) * (2 * each + 1);

  std::vector<Table> best = patterns;
  int best_squares = distances.squares();
  for (int attempt = 0; attempt < kAttempts && best_squares > least; ++attempt) {
    Table& pattern = patterns[random.Below(count)];
    const int seat = random.Below(table_size);
    const int newcomer = random.Below(players);
    if (std::ranges::count(pattern, newcomer) > 0) continue;
    const int leaver = pattern[seat];
    const int before = distances.squares();
    distances.Replace(pattern, seat, newcomer);
    // One more repeated distance adds 2 to the squares in each direction.
    int cost = (distances.squares() - before) / 4;
    while (cost > 0 && random.Below(kRarityOfWorseStep) == 0) --cost;
    if (cost > 0) distances.Replace(pattern, seat, leaver);
    if (distances.squares() < best_squares) {
      best_squares = distances.squares();
      best = patterns;
    }
  }
  return best;
}

// The product in the finite field with this many elements, a power of 2 up to 128.
unsigned FieldProduct(unsigned left, unsigned right, unsigned elements) {
  constexpr std::array<unsigned, 8> kIrreducible = {1, 3, 7, 11, 19, 37, 67, 131};
  unsigned product = 0;
  for (; right != 0; right >>= 1U) {
    if ((right & 1U) != 0) product ^= left;
    left <<= 1U;
    if (left >= elements) left ^= kIrreducible.at(std::countr_zero(elements));
  }
  return product;
}

int ShiftedColumn(unsigned column, unsigned row, unsigned round, unsigned columns) {
  if (!std::has_single_bit(columns)) return static_cast<int>((column + row * round) % columns);
  return static_cast<int>(column ^ FieldProduct(row % columns, round % columns, columns));
}

}  // namespace

std::vector<Table> RotatedTables(int players, int table_size, int patterns, Random& random) {
  std::vector<Table> tables;
  for (Table table : EvenPatterns(players, table_size, patterns, random)) {
    for (int turn = 0; turn < players; ++turn) {
      tables.push_back(table);
      for (int& player : table) player = (player + 1) % players;
    }
  }
  return tables;
}

std::vector<ScheduledTable> ShiftedRounds(int players, int table_size, int rounds) {
  const int columns = players / table_size;
  std::vector<ScheduledTable> tables;
  for (int round = 0; round < rounds; ++round) {
    // In a square grid, the rows are one more round without a repeat.
    const int step = round % (columns == table_size ? columns + 1 : columns);
    for (int column = 0; column < columns; ++column) {
      Table players_here;
      for (int row = 0; row < table_size; ++row) {
        players_here.push_back(step == columns
                                   ? column * columns + row
                                   : row * columns + ShiftedColumn(column, row, step, columns));
      }
      tables.push_back({.round = round + 1, .players = players_here});
    }
  }
  return tables;
}

}  // namespace railhead::league
