#pragma once

#include "engine/steps/configured_step.h"

namespace railhead::g1849 {

inline constexpr int kMaxCorporations = 6;

// What the steps of 1849 need to know of its components, its switches and each other.
struct Config {
  CompanyId afg;  // none if it is not in play
  HexId messina;
  FixedVector<HexId, 5> afg_homes;

  // variants.h describes these.
  bool sales_in_several_lots = false;
  bool sale_stack_order_lingers = false;
  bool closings_in_founding_order = false;
  bool bankruptcy_keeps_order = false;
  bool freed_slots_unseen = false;
  bool quake_tile_leaves_game = false;
  bool afg_slot_checked_on_build = false;
  bool station_purchase_unrestricted = false;
  bool bond_one_action_a_turn = false;
  bool bond_forgiven_on_closing = false;

  struct Steps {
    StepId choose_home;
    StepId founder_shares;
    StepId stock_turn;
    StepId choose_handover;
    StepId after_sale;
    StepId close_fallen;
    StepId choose_landing;
    StepId buy_privates;
    StepId raise_debt;
    StepId bankruptcy;
    StepId choose_loan;
    StepId calendar;
  } steps;
};

using TitleStep = ConfiguredStep<Config>;
using Assembly = railhead::Assembly<Config>;

// What State::title holds.
struct Memory {
  // The markers as they stood before the present player's sales, and those that sales have moved.
  FixedVector<CompanyId, kMaxCorporations> order_before_sales;
  std::uint32_t moved_by_sales;
  std::uint32_t arrivals_before_sale;
  bool stock_round_has_had_a_turn;

  bool afg_awaits_slot;
  bool afg_home_destroyed;
  FixedVector<HexId, 3> afg_stations;  // in the order placed

  bool is_landing;    // the operating corporation has closed SMS
  HexId landing_hex;  // none until it has built there
  bool messina_in_ruins;
  std::uint32_t found_no_site;  // a bit for each corporation, since the map last changed
  bool e_token_sold;
};

inline const Memory& Recall(const View& game) { return game.state().title.As<Memory>(); }
inline Memory& Remember(Context& game) { return game.edit().title.As<Memory>(); }

inline bool HasReachedPhase(const View& game, std::string_view phase) {
  return game.HasReached(game.data().FindPhase(phase));
}

inline Party OwnerOf(const View& game, std::string_view private_company) {
  return game.Owner(game.data().FindPrivate(private_company));
}

}  // namespace railhead::g1849
