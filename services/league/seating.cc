#include "services/league/seating.h"

#include <algorithm>
#include <array>

namespace railhead::league {
namespace {

constexpr int kNobody = -1;
constexpr int kSwapsForEachTable = 400;

// Seats are the colours of the edges of a bipartite graph. On one side are the tables; on the other
// is a node for each batch of a player's games, with as many games as there are seats. By König's
// theorem no node needs a colour twice.
class Colouring {
 public:
  int AddNode() {
    neighbours_.emplace_back().fill(kNobody);
    return static_cast<int>(neighbours_.size()) - 1;
  }

  void Join(int table, int batch) {
    const int seat = FreeSeat(table);
    Exchange(batch, seat, FreeSeat(batch));
    neighbours_[table][seat] = batch;
    neighbours_[batch][seat] = table;
  }

  const std::array<int, kMaxTableSize>& BySeat(int node) const { return neighbours_[node]; }

 private:
  int FreeSeat(int node) const {
    return static_cast<int>(std::ranges::find(BySeat(node), kNobody) - BySeat(node).begin());
  }

  // Frees `taken` at a node that lacks `free`, by exchanging the two along the path that alternates
  // between them.
  void Exchange(int node, int taken, int free) {
    if (BySeat(node)[taken] == kNobody) return;
    while (node != kNobody) {
      const int next = neighbours_[node][taken];
      std::swap(neighbours_[node][taken], neighbours_[node][free]);
      std::swap(taken, free);
      node = next;
    }
  }

  std::vector<std::array<int, kMaxTableSize>> neighbours_;
};

void ColourSeats(int players, int seats, std::vector<ScheduledTable>& tables) {
  Colouring colouring;
  std::vector<int> player_of_node;
  const auto add_node = [&](int player) {
    player_of_node.push_back(player);
    return colouring.AddNode();
  };
  std::vector<int> games(players);
  std::vector<int> batch(players);
  std::vector<int> table_nodes;
  for (const ScheduledTable& table : tables) {
    table_nodes.push_back(add_node(kNobody));
    for (const int player : table.players) {
      if (games[player]++ % seats == 0) batch[player] = add_node(player);
      colouring.Join(table_nodes.back(), batch[player]);
    }
  }
  for (std::size_t index = 0; index < tables.size(); ++index) {
    tables[index].players.clear();
    for (const int node : colouring.BySeat(table_nodes[index])) {
      if (node != kNobody) tables[index].players.push_back(player_of_node[node]);
    }
  }
}

// Closing the gaps at smaller tables has moved players up a seat.
void MendBySwaps(int players, std::vector<ScheduledTable>& tables, Random& random) {
  std::vector<std::array<int, kMaxTableSize>> turns(players);
  for (const ScheduledTable& table : tables) {
    for (std::size_t seat = 0; seat < table.players.size(); ++seat) {
      ++turns[table.players[seat]][seat];
    }
  }
  const int count = static_cast<int>(tables.size());
  for (int attempt = 0; attempt < kSwapsForEachTable * count; ++attempt) {
    Table& table = tables[random.Below(count)].players;
    const int first = random.Below(static_cast<int>(table.size()));
    const int second = random.Below(static_cast<int>(table.size()));
    auto& one = turns[table[first]];
    auto& other = turns[table[second]];
    if (one[second] + other[first] + 2 > one[first] + other[second]) continue;
    --one[first];
    ++one[second];
    --other[second];
    ++other[first];
    std::swap(table[first], table[second]);
  }
}

}  // namespace

void EvenOutSeats(int players, std::vector<ScheduledTable>& tables, Random& random) {
  const auto size = [](const ScheduledTable& table) { return table.players.size(); };
  const auto [smallest, largest] = std::ranges::minmax(tables, {}, size);
  ColourSeats(players, static_cast<int>(size(largest)), tables);
  if (size(smallest) != size(largest)) MendBySwaps(players, tables, random);
}

}  // namespace railhead::league
