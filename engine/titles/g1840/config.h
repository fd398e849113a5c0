#pragma once

#include "engine/mechanics/tile_finder.h"
#include "engine/steps/configured_step.h"
#include "engine/titles/g1840/data.h"

namespace railhead::g1840 {

inline constexpr int kMaxLines = 3;  // of a company

// What the steps of 1840 need to know of its components, its switches and each other.
struct Config {
  std::span<const StadtbahnSpec> stadtbahn;
  std::vector<std::vector<HexId>> dotted_routes;
  std::vector<CompanyId> deck;
  Money bid_step = 0;
  TileFinder tiles;

  // variants.h describes these.
  bool voucher_as_cash = false;
  bool opening_resumes_in_turn = false;
  bool opener_repeats_after_knockout = false;
  bool pool_pays_stadtbahn = false;
  bool tram_forced_in_crd = false;
  bool full_companies_skip_cre = false;
  bool lines_drawn_early = false;
  bool must_fill_lines = false;
  bool limited_free_actions = false;
  bool deficit_skips_revenue_box = false;
  bool penzing_marker_removable = false;
  bool special_purple_tiles_separate = false;

  struct Steps {
    StepId private_auction;
    StepId choose_order;
    StepId found_company;
    StepId stock_round;
    StepId reorder;
    StepId company_round;
    StepId dividend;
    StepId stadtbahn_run;
    StepId stadtbahn_payout;
    StepId tram_turn;
    StepId buy_trams;
    StepId assign_trams;
    StepId line_auction;
    StepId line_round;
    StepId line_turn;
    StepId line_run;
    StepId buy_privates;
    StepId choose_circle;
    StepId bonus;
  } steps;
};

using TitleStep = ConfiguredStep<Config>;
using Assembly = railhead::Assembly<Config>;

// What State::title holds.
struct Memory {
  FixedVector<CompanyId, kMaxPlayers> order;  // of the tram companies in this company round
  std::uint32_t won_a_line;                   // in this company round; a bit for each company
  std::uint32_t must_keep_tram;               // those past their last chance to buy one
  int lines_drawn;
};

inline const Memory& Recall(const View& game) { return game.state().title.As<Memory>(); }
inline Memory& Remember(Context& game) { return game.edit().title.As<Memory>(); }

// In the order of their numbers.
inline FixedVector<CompanyId, kMaxLines> LinesOf(const View& game, CompanyId company) {
  FixedVector<CompanyId, kMaxLines> lines;
  for (const CompanyId id : game.data().companies.ids()) {
    if (game.company(id).parent == company) lines.push_back(id);
  }
  return lines;
}

}  // namespace railhead::g1840
