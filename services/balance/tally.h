#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "services/balance/edge.h"
#include "services/balance/measures.h"

namespace railhead::balance {

// Each list of named things is in the title's order, as far as the games show it.

struct PrivateTally {
  std::string name;
  Edge edge;
  int face_value = 0;
  Ratio price;
  Ratio cash_back;
};

struct CompanyTally {
  std::string name;
  Edge edge;
  Ratio first_price;
  Ratio last_price;
  Ratio revenue;
};

struct TrainTally {
  std::string name;
  Ratio arrival;  // the operating round of the first purchase
  Ratio bought;
  Ratio runs_per_copy;
  Ratio payback;
};

struct EndingTally {
  std::string name;
  Ratio games;
};

// The sums of games that are alike in title, number of players and kind of player.
struct Tally {
  // Only the first so many games are searched for copies, and kept for their range.
  static constexpr std::size_t kSampleSize = 2000;

  // With fewer rated seats, even twice the adjustment leaves much of the skill's effect.
  static constexpr int kLeastRatedPercent = 90;

  // Without bots, the players are people, and their skill is their rating.
  Tally(std::string title_name, int seat_count, std::vector<std::string> lineup);

  // The game must fit, and the games of a cluster must come together.
  void Add(std::int64_t cluster, const v1::GameSummary& game);

  bool of_people() const { return bots.empty(); }
  // How many numbers tell the players' skills apart: none among equal bots.
  int skills() const { return of_people() ? 1 : static_cast<int>(kinds.size()) - 1; }
  // True of people if too few of them have a rating to adjust by.
  bool lacks_ratings() const {
    return of_people() && 100 * rated_seats < kLeastRatedPercent * played_out.games() * players;
  }
  // In the units that the measure is shown in.
  Figure FigureOf(std::size_t measure) const;

  std::string title;
  int players;
  std::vector<std::string> bots;
  std::vector<std::string> kinds;  // the bots, each once
  std::string label;               // what tells it from the others in a sheet
  std::string arm;
  std::string control;  // the arm that it is compared with
  std::string rules;    // in words; empty for the printed ones

  Ratio all_games;
  std::vector<EndingTally> endings;
  std::set<std::size_t> fingerprints;

  // The rest counts only games that were played out.
  Ratio played_out;
  std::vector<Ratio> measures;               // as Measures lists them
  std::vector<std::vector<double>> samples;  // likewise
  std::array<Ratio, 9> leader_wins;          // after one to nine tenths
  std::vector<Ratio> contender_wins;         // of the best rated person, or of a bot of each kind
  std::int64_t rated_seats = 0;  // people whose rating is no other player's at their table
  Edge table;                    // for the causes of variation
  std::vector<Edge> seats;
  std::vector<PrivateTally> privates;
  std::vector<CompanyTally> companies;
  std::vector<TrainTally> trains;
};

}  // namespace railhead::balance
