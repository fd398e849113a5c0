#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "engine/routing/problem.h"

namespace railhead::routing {

// An arc is a link in one direction: twice its number, plus 1 if it runs from `to` to `from`.
constexpr int LinkOf(int arc) { return arc >> 1; }

// The part of a problem that a route can reach from a token, with its track cut down to the few
// bits that tell which links conflict. Stops and links keep the problem's numbers.
class Board {
 public:
  struct Exit {
    std::uint16_t to;
    std::uint16_t arc;
  };

  // Reuses the memory of the last call.
  void Contract(const RouteProblem& problem);

  std::span<const int> stops() const { return stops_; }
  std::span<const int> links() const { return links_; }
  std::span<const Exit> ExitsOf(int stop) const {
    return {exits_.data() + first_exit_[stop], exits_.data() + first_exit_[stop + 1]};
  }

  int track_bit_count() const { return track_bit_count_; }

  // Of one of `links()`. Links that share track share a bit.
  std::span<const std::uint16_t> BitsOf(int link) const {
    return {bits_.data() + bits_of_link_[link].first, bits_.data() + bits_of_link_[link].second};
  }
  bool ShareTrack(int link, int other) const;

 private:
  static constexpr int kNone = -1;

  struct Piece {
    int number;     // the problem's name for it
    int last_link;  // the last of the problem's links that named it
    int user;       // one index of `links_` that uses it
    int bit;
  };

  std::span<const int> PiecesOf(int index) const {
    return {link_pieces_.data() + first_piece_[index],
            link_pieces_.data() + first_piece_[index + 1]};
  }

  void FindPassableStops(const RouteProblem& problem);
  void CollectLinks(const RouteProblem& problem);
  bool CollectPieces(const RouteProblem& problem, int link);
  void CollectExits(const RouteProblem& problem);
  void AssignTrackBits(const RouteProblem& problem);
  void DropImpliedPieces();
  void DropDetours(const RouteProblem& problem);
  bool CanReplace(const RouteProblem& problem, int link, int other) const;

  std::vector<std::uint8_t> can_leave_;  // by stop: a route from a token may go on from it
  std::vector<int> stops_;
  std::vector<int> links_;
  std::vector<int> first_exit_;
  std::vector<Exit> exits_;

  std::vector<int> detours_;
  std::vector<int> piece_of_number_;
  std::vector<Piece> pieces_;
  std::vector<int> first_piece_;
  std::vector<int> link_pieces_;
  std::vector<std::uint64_t> users_;  // for each piece, a bit for each link that uses it
  int track_bit_count_ = 0;
  std::vector<std::uint16_t> bits_;
  std::vector<std::pair<int, int>> bits_of_link_;
};

}  // namespace railhead::routing
