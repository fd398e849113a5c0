// What a test can read from a Table.

#include "engine/mechanics/holdings.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/trains.h"
#include "engine/mechanics/worth.h"
#include "tests/engine/support/table.h"

namespace railhead {
namespace {

void Append(std::string& list, Name item, int times = 1) {
  for (int time = 0; time < times; ++time) list.append(list.empty() ? "" : " ").append(item);
}

}  // namespace

std::string Table::Waits() const {
  if (view().finished()) return "over";
  const Waiting waiting = WhoActs(names_.rules(), state_);
  return names_.NameOf(waiting.company ? Party(waiting.company) : Party(waiting.seat)) + " " +
         std::string(waiting.step);
}

std::string Table::Decider() const { return names_.NameOf(WhoActs(names_.rules(), state_).seat); }

int Table::OfferCount(MoveKinds kinds) const {
  return static_cast<int>(ListOffers(names_.rules(), state_, kinds).size());
}

std::string Table::RoundName() const { return railhead::RoundName(state_.calendar.round); }
std::string Table::Phase() const { return std::string(view().phase().name); }
std::string Table::Priority() const { return names_.NameOf(state_.calendar.priority); }
EndReason Table::Ended() const { return state_.calendar.ended; }

std::string Table::OnOffer() const {
  std::string list;
  for (const CompanyId company : state_.on_offer) Append(list, names_.NameOf(company));
  return list;
}

Money Table::Cash(Name party) const { return view().Cash(names_.PartyOf(party)); }
Money Table::Price(Name company) const { return view().Price(names_.CompanyOf(company)); }

int Table::MarketRow(Name company) const {
  return state_.companies[names_.CompanyOf(company)].cell.row;
}

int Table::MarketColumn(Name company) const {
  return state_.companies[names_.CompanyOf(company)].cell.column;
}

int Table::Loans(Name company) const { return state_.companies[names_.CompanyOf(company)].loans; }

Percent Table::PercentHeld(Name holder, Name company) const {
  return view().PercentHeld(names_.PartyOf(holder), names_.CompanyOf(company));
}

std::string Table::CertificatesHeld(Name holder, Name company) const {
  const CompanyId id = names_.CompanyOf(company);
  const Certificates held = state_.companies[id].HeldBy(names_.PartyOf(holder));
  std::string list;
  Append(list, std::to_string(names_.data().companies[id].president_percent), held.president);
  Append(list, std::to_string(kShare), held.shares);
  Append(list, std::to_string(kHalfShare), held.halves);
  Append(list, "double", held.doubles);
  return list;
}

int Table::CertificateCount(Name player) const {
  return railhead::CertificateCount(view(), names_.SeatOf(player));
}

std::string Table::President(Name company) const {
  return names_.NameOf(state_.companies[names_.CompanyOf(company)].president);
}

CompanyStatus Table::Status(Name company) const {
  return state_.companies[names_.CompanyOf(company)].status;
}

std::string Table::Owner(Name private_company) const {
  return names_.NameOf(view().Owner(names_.PrivateOf(private_company)));
}

std::string Table::Trains(Name holder) const {
  std::string list;
  for (const TrainId train : names_.data().trains.ids()) {
    Append(list, names_.data().trains[train].name, TrainsOf(view(), names_.PartyOf(holder))[train]);
  }
  return list;
}

int Table::NewTrainsLeft(Name train) const { return state_.new_trains[names_.TrainOf(train)]; }

std::string Table::Stations(Name company) const {
  std::string list;
  for (const StopRef city : StationsOf(view(), names_.CompanyOf(company))) {
    Append(list, names_.data().hexes[city.hex].name);
  }
  return list;
}

int Table::TokensLeft(Name company) const {
  return state_.companies[names_.CompanyOf(company)].tokens_left;
}

std::string Table::TileOn(Name hex) const {
  const TileId tile = state_.board[names_.HexOf(hex)].tile;
  return std::string(tile ? names_.data().tiles[tile].name : "");
}

int Table::TilesLeft(Name tile) const { return state_.tiles_left[names_.TileOf(tile)]; }

Money Table::Revenue(Name company) const {
  return state_.companies[names_.CompanyOf(company)].last_revenue;
}

Money Table::Score(Name player) const { return NetWorth(view(), names_.SeatOf(player)); }
int Table::Place(Name player) const { return railhead::Place(view(), names_.SeatOf(player)); }

Money Table::Received(Name party, CashReason reason) const {
  Money total = 0;
  for (const Event& event : events_) {
    const auto* payment = std::get_if<CashMoved>(&event);
    if (payment != nullptr && payment->to == names_.PartyOf(party) && payment->reason == reason) {
      total += payment->amount;
    }
  }
  return total;
}

std::string Table::CompaniesClosed() const {
  std::string list;
  for (const Event& event : events_) {
    if (const auto* closed = std::get_if<CompanyClosed>(&event))
      Append(list, names_.NameOf(closed->company));
  }
  return list;
}

std::string Table::RoundsBegun() const {
  std::string list;
  for (const Event& event : events_) {
    if (const auto* began = std::get_if<RoundBegan>(&event))
      list += (list.empty() ? "" : ", ") + railhead::RoundName(began->round);
  }
  return list;
}

std::string Table::TurnsTaken() const {
  std::string list;
  for (const Event& event : events_) {
    if (const auto* turn = std::get_if<TurnBegan>(&event))
      Append(list, names_.NameOf(turn->company));
  }
  return list;
}

}  // namespace railhead
