#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "engine/base/blob.h"
#include "engine/base/fixed_vector.h"
#include "engine/base/id.h"
#include "engine/model/action.h"
#include "engine/model/certificates.h"
#include "engine/model/ledger.h"
#include "engine/model/limits.h"
#include "engine/model/round.h"
#include "engine/model/title_data.h"

namespace railhead {

using TrainCounts = IdArray<TrainId, std::uint8_t, kMaxTrainTypes>;

constexpr std::uint32_t Bit(CompanyId company) { return 1U << company.index(); }

struct Player {
  std::uint32_t sold_this_round = 0;  // a bit for each company
  bool bankrupt = false;              // and out of the game
  std::int16_t loans = 0;
};

enum class CompanyStatus : std::uint8_t { kUnfounded, kFounded, kFloated, kClosed };

struct Company {
  CompanyStatus status = CompanyStatus::kUnfounded;
  Seat president;
  bool locked = false;  // its shares are not on sale
  bool home_placed = false;
  bool has_operated = false;  // it has finished a turn
  std::uint8_t tokens = 0;    // all that it has, on the map or not
  std::uint8_t tokens_left = 0;
  std::uint8_t tokens_priced = 0;  // how far it is along its scale of token prices
  bool next_token_free = false;
  std::uint8_t home_stop = 0;  // follows upgrades of the home hex
  std::uint8_t loans = 0;
  std::uint8_t loans_due = 0;  // those that it held when this operating round began
  Cell cell;                   // of a founded company with shares
  Money par = 0;               // 0 for a company without a share price
  std::uint32_t arrival = 0;   // within a cell, the lowest is on top
  Money last_revenue = 0;
  std::int16_t floated_after = 0;  // this many operating rounds had ended
  bool due_to_operate = false;     // in this operating round
  std::uint8_t turn_in_round = 0;  // its place in this operating round, from 1; 0 before its turn
  std::uint8_t planned_turn = 0;   // where the order is settled in advance; else 0
  TrainCounts trains;
  CompanyId parent;  // of a line
  HexId marked_hex;
  bool has_permit = false;
  Money debt = 0;                   // to the bank, that its president is raising
  std::uint32_t founding_rank = 0;  // rises with each founding
  // For the bank, the pool, the reserve and the box, then for each seat.
  std::array<Certificates, 4 + kMaxPlayers> holdings{};

  static int HolderIndex(Party holder) {
    assert(!holder.company());
    return holder.seat() ? 4 + holder.seat().index() : static_cast<int>(holder.kind());
  }
  Certificates& HeldBy(Party holder) { return holdings[HolderIndex(holder)]; }
  const Certificates& HeldBy(Party holder) const { return holdings[HolderIndex(holder)]; }
};

struct Private {
  Party owner = kBank;  // the box once it has closed
  bool power_used = false;
  Money discount = 0;
  IdArray<Seat, Money, kMaxPlayers> bids;  // standing ones, which lock cash
};

struct Station {
  CompanyId company;
  std::uint8_t stop : 4 = 0;
  std::uint8_t slot : 4 = 0;  // within the city
};

struct HexState {
  TileId tile;  // none while the hex shows its print
  std::uint8_t rotation = 0;
  FixedVector<Station, kMaxStationsPerHex> stations;
};

struct Calendar {
  Round round;
  PhaseId phase;
  Seat priority;
  std::uint8_t passes_in_a_row = 0;
  std::int16_t operating_rounds_ended = 0;
  bool top_price_reached = false;
  bool top_price_came_first = false;             // while the bank still held
  std::uint8_t part = 0;                         // of a round that has several
  TrainId newest_train;                          // of those that the bank has sold
  FixedVector<Seat, kMaxPlayers> playing_order;  // empty: clockwise
  EndReason ended = EndReason::kNone;
};

// One activity in progress: the calendar, a round, a turn, a step or an interrupt.
struct Frame {
  StepId step;
  CompanyId company;  // that it is for, if any
  Seat seat;          // who decides; if none, the company's president
  bool done = false;
  Blob<48> locals;  // the step's own struct
};

// A deal that waits for the other party's answer.
struct Proposal {
  Seat to;  // none while no deal waits
  Seat by;
  CompanyId company;
  Deal deal;
};

// A whole game at one moment. It holds ids and no pointers, so a copy is a sandbox.
struct State {
  Ledger ledger;
  Calendar calendar;
  int certificate_limit = 0;
  std::uint32_t marker_arrivals = 0;
  IdArray<Seat, Player, kMaxPlayers> players;
  IdArray<CompanyId, Company, kMaxCompanies> companies;
  IdArray<PrivateId, Private, kMaxPrivates> privates;
  IdArray<HexId, HexState, kMaxHexes> board;
  IdArray<TileId, std::uint8_t, kMaxTiles> tiles_left;
  FixedVector<TileId, 3> boxed_tiles;
  // In titles that start companies only from a queue or a display.
  FixedVector<CompanyId, kMaxCompanies> on_offer;
  TrainCounts new_trains;
  TrainCounts pool_trains;
  TrainCounts boxed_trains;
  FixedVector<Frame, kMaxFrames> frames;
  Proposal proposal;
  Blob<704> title;  // the title's own struct
};
static_assert(std::is_trivially_copyable_v<State>);

}  // namespace railhead
