#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/routing/problem.h"

namespace railhead::routing {

// The part of a problem that a route can reach from a token, with its track cut down to the few
// bits that tell which links conflict. Stops and links keep the problem's numbers.
class Board {
 public:
  struct Exit {
    std::uint16_t to;
    std::uint16_t link;
  };

  // Reuses the memory of the last call.
  void Contract(const RouteProblem& problem);

  std::span<const int> stops() const { return stops_; }
  std::span<const int> links() const { return links_; }
  std::span<const Exit> ExitsOf(int stop) const {
    return {exits_.data() + first_exit_[stop], exits_.data() + first_exit_[stop + 1]};
  }

  int track_bit_count() const { return track_bit_count_; }

  // Visits the bits of `links()[index]`: at least one. Links that share track share a bit.
  template <class Visit>
  void ForEachTrackBit(int index, Visit visit) const {
    for (const int piece : PiecesOf(index)) {
      if (pieces_[piece].bit != kNone) visit(pieces_[piece].bit);
    }
  }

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
  void AssignTrackBits();
  void DropImpliedPieces();

  std::vector<std::uint8_t> can_leave_;  // by stop: a route from a token may go on from it
  std::vector<int> stops_;
  std::vector<int> links_;
  std::vector<int> first_exit_;
  std::vector<Exit> exits_;

  std::vector<int> piece_of_number_;
  std::vector<Piece> pieces_;
  std::vector<int> first_piece_;
  std::vector<int> link_pieces_;
  std::vector<std::uint64_t> users_;  // for each piece, a bit for each link that uses it
  int track_bit_count_ = 0;
};

}  // namespace railhead::routing
