#include "engine/routing/board.h"

#include <algorithm>
#include <cstddef>
#include <numeric>

namespace railhead::routing {

void Board::Contract(const RouteProblem& problem) {
  FindPassableStops(problem);
  CollectLinks(problem);
  CollectExits(problem);
  // A lone train on track that already fits one word gains nothing from fewer bits.
  if (problem.trains.size() > 1 || pieces_.size() > 64) DropImpliedPieces();
  AssignTrackBits(problem);
  if (problem.trains.size() > 1) DropDetours(problem);
}

void Board::FindPassableStops(const RouteProblem& problem) {
  can_leave_.resize(problem.stops.size());
  std::ranges::transform(problem.stops, can_leave_.begin(), &RouteProblem::Stop::token);
  for (bool grew = true; grew;) {
    grew = false;
    for (const RouteProblem::Link& link : problem.links) {
      if (can_leave_[link.from] == can_leave_[link.to]) continue;
      const int beyond = can_leave_[link.from] ? link.to : link.from;
      if (problem.stops[beyond].blocks) continue;
      can_leave_[beyond] = true;
      grew = true;
    }
  }
}

void Board::CollectLinks(const RouteProblem& problem) {
  for (const Piece& piece : pieces_) piece_of_number_[piece.number] = kNone;
  pieces_.clear();
  links_.clear();
  link_pieces_.clear();
  first_piece_.assign(1, 0);
  for (int link = 0; link < std::ssize(problem.links); ++link) {
    const int from = problem.links[link].from;
    const int to = problem.links[link].to;
    if (from == to || !(can_leave_[from] || can_leave_[to])) continue;
    if (!CollectPieces(problem, link)) {
      link_pieces_.resize(first_piece_.back());
      continue;
    }
    const int index = static_cast<int>(links_.size());
    links_.push_back(link);
    first_piece_.push_back(static_cast<int>(link_pieces_.size()));
    for (const int piece : PiecesOf(index)) {
      pieces_[piece].user = index;
      pieces_[piece].bit = 0;
    }
  }
}

// False for a link that runs over its own track, which no route may use.
bool Board::CollectPieces(const RouteProblem& problem, int link) {
  const auto numbers =
      std::span(problem.track)
          .subspan(problem.links[link].first_track, problem.links[link].track_count);
  for (const int number : numbers) {
    if (number >= std::ssize(piece_of_number_)) piece_of_number_.resize(number + 1, kNone);
    int& piece = piece_of_number_[number];
    if (piece == kNone) {
      pieces_.push_back({.number = number, .last_link = kNone, .user = kNone, .bit = kNone});
      piece = static_cast<int>(pieces_.size()) - 1;
    }
    if (pieces_[piece].last_link == link) return false;
    pieces_[piece].last_link = link;
    link_pieces_.push_back(piece);
  }
  return true;
}

void Board::CollectExits(const RouteProblem& problem) {
  first_exit_.assign(problem.stops.size() + 1, 0);
  for (const int link : links_) {
    ++first_exit_[problem.links[link].from];
    ++first_exit_[problem.links[link].to];
  }
  stops_.clear();
  for (int stop = 0; stop < std::ssize(problem.stops); ++stop) {
    if (first_exit_[stop] > 0) stops_.push_back(stop);
  }
  // Each entry starts at the end of its stop's range, and filling moves it to the beginning.
  std::partial_sum(first_exit_.begin(), first_exit_.end(), first_exit_.begin());
  exits_.resize(2 * links_.size());
  for (const int link : links_) {
    const auto from = static_cast<std::uint16_t>(problem.links[link].from);
    const auto to = static_cast<std::uint16_t>(problem.links[link].to);
    exits_[--first_exit_[from]] = {to, static_cast<std::uint16_t>(2 * link)};
    exits_[--first_exit_[to]] = {from, static_cast<std::uint16_t>(2 * link + 1)};
  }
}

// A piece needs no bit if all its links share another piece: they conflict there anyway.
void Board::DropImpliedPieces() {
  const std::size_t words = (links_.size() + 63) / 64;
  users_.assign(pieces_.size() * words, 0);
  for (int index = 0; index < std::ssize(links_); ++index) {
    for (const int piece : PiecesOf(index)) {
      users_[piece * words + index / 64] |= std::uint64_t{1} << (index % 64);
    }
  }
  for (int piece = 0; piece < std::ssize(pieces_); ++piece) {
    if (pieces_[piece].bit == kNone) continue;
    const auto implies_piece = [&](int other) {
      if (other == piece || pieces_[other].bit == kNone) return false;
      for (std::size_t word = 0; word < words; ++word) {
        if ((users_[piece * words + word] & ~users_[other * words + word]) != 0) return false;
      }
      return true;
    };
    if (std::ranges::any_of(PiecesOf(pieces_[piece].user), implies_piece)) {
      pieces_[piece].bit = kNone;
    }
  }
}

void Board::AssignTrackBits(const RouteProblem& problem) {
  track_bit_count_ = 0;
  for (Piece& piece : pieces_) {
    if (piece.bit != kNone) piece.bit = track_bit_count_++;
  }
  bits_.clear();
  bits_of_link_.resize(problem.links.size());
  for (int index = 0; index < std::ssize(links_); ++index) {
    const int first = static_cast<int>(bits_.size());
    for (const int piece : PiecesOf(index)) {
      const int bit = pieces_[piece].bit;
      if (bit != kNone) bits_.push_back(static_cast<std::uint16_t>(bit));
    }
    bits_of_link_[links_[index]] = {first, static_cast<int>(bits_.size())};
  }
}

// Junctions make many ways between the same two stops, and each multiplies the routes.
void Board::DropDetours(const RouteProblem& problem) {
  // A contrived stop with more would take long, in a step that cannot be stopped.
  constexpr int kMostExits = 64;
  detours_.clear();
  for (const int stop : stops_) {
    const std::span<const Exit> exits = ExitsOf(stop);
    if (std::ssize(exits) > kMostExits) continue;
    for (const Exit& exit : exits) {
      if (exit.to < stop) continue;
      const int link = LinkOf(exit.arc);
      // Of two links that are as good as each other, the first stays.
      const auto is_better = [&](const Exit& rival) {
        const int other = LinkOf(rival.arc);
        return rival.to == exit.to && other != link && CanReplace(problem, other, link) &&
               (other < link || !CanReplace(problem, link, other));
      };
      if (std::ranges::any_of(exits, is_better)) detours_.push_back(link);
    }
  }
  if (detours_.empty()) return;
  std::ranges::sort(detours_);
  std::erase_if(links_, [&](int link) { return std::ranges::binary_search(detours_, link); });
  CollectExits(problem);
}

// For links between the same stops: whether `link` serves wherever `other` does.
bool Board::CanReplace(const RouteProblem& problem, int link, int other) const {
  const auto is_no_longer = [&](const RouteProblem::Train& train) {
    const std::vector<int>& length = train.link_length;
    return length.empty() || length[other] == kBarred ||
           (length[link] != kBarred && length[link] <= length[other]);
  };
  const auto is_used_by_other = [&](int bit) {
    return std::ranges::find(BitsOf(other), bit) != BitsOf(other).end();
  };
  return std::ranges::all_of(BitsOf(link), is_used_by_other) &&
         std::ranges::all_of(problem.trains, is_no_longer);
}

bool Board::ShareTrack(int link, int other) const {
  return std::ranges::find_first_of(BitsOf(link), BitsOf(other)) != BitsOf(link).end();
}

}  // namespace railhead::routing
