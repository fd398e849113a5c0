#pragma once

#include <memory>

#include "engine/flow/step.h"
#include "engine/steps/configured_step.h"

namespace railhead::g1861_1867 {

// What the steps of these two titles need to know of the title, its options and each other.
struct Family {
  enum class Exports : std::uint8_t { kNever, kEveryRound, kOnceASet };
  enum class Ending : std::uint8_t { kNextSet, kThisSetIfEarly, kBankOnly, kShort };

  CompanyId national;
  HexId gray_station_hex;  // the state railway keeps a token for its gray tile
  bool national_starts_on_map = false;
  Exports exports = Exports::kNever;  // a state railway that exports holds no assets
  Ending ending = Ending::kNextSet;
  CompanyId first_minor;  // or none
  int steps_per_unpaid_loan = 1;
  bool trade_ins = false;
  bool connected_home_as_last_resort = false;

  // Options and switches; variants.h describes them.
  bool no_price_floor = false;
  bool left_of_auctioneer = false;
  bool starting_packages = false;
  bool early_pass_not_final = false;
  bool reduced_price_buys = false;
  bool unconnected_means_no_stop = false;
  bool merger_chain = false;
  bool president_first_to_two = false;
  bool buying_from_top_minor = false;
  bool no_second_ask = false;
  bool merger_free_station = false;
  bool merger_cannot_fail = false;
  bool bank_breaks_below_zero = false;
  bool cn_keeps_income = false;
  bool no_export_after_last_round = false;
  bool broken_bank_lengthens_set = false;
  bool trade_in_for_pool_train = false;

  struct Steps {
    StepId opening;
    StepId stock_round;
    StepId operating_round;
    StepId merger_round;
    StepId company_auction;
    StepId choose_home;
    StepId national_turn;
    StepId nationalise;
    StepId discard_trains;
    StepId aftermath;
    StepId merger_turn;
    StepId name_major;
    StepId remove_station;
    StepId merger_shares;
  } steps;
};

using FamilyStep = ConfiguredStep<Family>;

// Phases are named for their trains, from 2 to 8.
inline int PhaseNumber(const View& game) { return game.state().calendar.phase.index() + 2; }

inline bool IsInPlay(const View& game, CompanyId company, CompanyKind kind) {
  return game.KindOf(company) == kind && game.company(company).status == CompanyStatus::kFloated;
}

inline bool IsUnfounded(const View& game, CompanyId company, CompanyKind kind) {
  return game.KindOf(company) == kind && game.company(company).status == CompanyStatus::kUnfounded;
}

// All that it takes to put a minor back after a merger that fails.
struct SavedMinor {
  CompanyId id;
  std::uint8_t privates;  // a bit for each
  Money cash;
  StopRef station;
  Company company;
};

// What State::title holds.
struct Memory {
  std::uint32_t may_be_nationalised;            // a bit for each major that is yet to be asked
  FixedVector<SavedMinor, kMaxPlayers> merged;  // only a merger of one minor a player can fail
};

}  // namespace railhead::g1861_1867
