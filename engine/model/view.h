#pragma once

#include <algorithm>

#include "engine/model/state.h"
#include "engine/model/title_data.h"

namespace railhead {

// Reads a game. It refers to the data and the state, which must outlive it.
class View {
 public:
  View(const TitleData& data, const State& state) : data_(&data), state_(&state) {}

  const TitleData& data() const { return *data_; }
  const State& state() const { return *state_; }

  bool finished() const { return state_->calendar.ended != EndReason::kNone; }
  const PhaseData& phase() const { return data_->phases[state_->calendar.phase]; }
  // False for "none".
  bool HasReached(PhaseId phase) const { return phase && state_->calendar.phase >= phase; }
  Money Cash(Party party) const { return state_->ledger.Balance(party); }
  bool BankIsBroken() const { return data_->bank > 0 && state_->ledger.bank_broken(); }

  const Company& company(CompanyId id) const { return state_->companies[id]; }
  CompanyKind KindOf(CompanyId id) const { return data_->companies[id].kind; }
  // Who pays a company's costs and owns its privates.
  CompanyId Purse(CompanyId id) const { return company(id).parent ? company(id).parent : id; }
  bool SharesAreTraded(CompanyId id) const {
    return KindOf(id) == CompanyKind::kMajor || KindOf(id) == CompanyKind::kMunicipal;
  }
  bool HasPrice(CompanyId id) const { return company(id).par > 0; }
  Money Price(CompanyId id) const {
    return HasPrice(id) ? data_->market[company(id).cell].price : 0;
  }
  Percent PercentHeld(Party holder, CompanyId id) const {
    return company(id).HeldBy(holder).percent(data_->companies[id].president_percent);
  }

  Party Owner(PrivateId id) const { return state_->privates[id].owner; }

  const HexState& hex(HexId id) const { return state_->board[id]; }
  // Unrotated.
  const Face& FaceOn(HexId id) const {
    const TileId tile = hex(id).tile;
    return tile ? data_->tiles[tile].face : data_->hexes[id].face;
  }
  // Of the track at an edge, as the hex lies.
  Gauge GaugeAt(HexId id, int edge) const {
    return FaceOn(id).gauges[(edge + kEdges - hex(id).rotation) % kEdges];
  }
  const StopSpec& StopAt(StopRef stop) const { return FaceOn(stop.hex).stops[stop.stop]; }
  Money Revenue(const StopSpec& stop) const {
    return stop.revenue[std::min(phase().revenue_tier, stop.revenue.size() - 1)];
  }

 private:
  const TitleData* data_;
  const State* state_;
};

}  // namespace railhead
