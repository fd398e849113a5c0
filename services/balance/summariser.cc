#include "services/balance/summariser.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "engine/flow/game.h"
#include "engine/mechanics/worth.h"
#include "railhead/v1/experiment.pb.h"

namespace railhead::balance {

void Summariser::Add(const Events& events) {
  for (const Event& event : events) {
    std::visit([this](const auto& each) { Note(each); }, event);
    const auto* payment = std::get_if<CashMoved>(&event);
    just_paid_ = payment != nullptr ? *payment : CashMoved();
  }
  SettleFounders();
}

// A merger names a stand-in as president before the shares are exchanged. So the founder is whoever
// presides after the action in which the president's certificate leaves the bank.
void Summariser::SettleFounders() {
  for (const CompanyId id : data_.companies.ids()) {
    Career& career = careers_[id];
    const bool has_shares = career.first_price > 0;
    if (career.founder && (career.certificate_issued || !has_shares)) career.founder_settled = true;
  }
}

void Summariser::Note(const CertificatesMoved& event) {
  if (event.certificates.president > 0 && event.to.seat()) {
    careers_[event.company].certificate_issued = true;
  }
}

void Summariser::Note(const CashMoved& event) {
  if (event.reason == CashReason::kPrivate) private_payment_ = event.amount;
  if (event.reason == CashReason::kStartingPackage) sells_packages_ = true;
  if (event.reason == CashReason::kPrivateIncome) CreditIncome(event.to, event.amount);
  if (event.reason == CashReason::kBankruptcy && event.from.seat()) {
    went_bankrupt_[event.from.seat()] = true;
  }
}

// The event does not name the private, but privates pay in their order.
void Summariser::CreditIncome(Party owner, Money amount) {
  const int count = data_.privates.size();
  for (int step = 1; step <= count; ++step) {
    const PrivateId id((last_to_pay_ + step) % count);
    Lot& lot = lots_[id];
    if (lot.owner != owner || data_.privates[id].income != amount) continue;
    if (!lot.sold_on) lot.cash_back += amount;
    last_to_pay_ = id.index();
    return;
  }
}

void Summariser::Note(const PrivateMoved& event) {
  Lot& lot = lots_[event.private_company];
  const Money paid = std::exchange(private_payment_, 0);
  lot.owner = event.to;
  if (!lot.buyer && event.from == kBank) {
    lot.buyer = event.to.seat();
    if (!sells_packages_) lot.price = paid;
  } else if (!std::exchange(lot.sold_on, true)) {
    const bool nationalised =
        just_paid_.reason == CashReason::kNationalisation && just_paid_.to == event.from;
    lot.cash_back += nationalised ? just_paid_.amount : paid;
  }
}

void Summariser::Note(const CompanyFounded& event) {
  Career& career = careers_[event.company];
  if (!career.over) career.first_price = career.last_price = event.par;
}

void Summariser::Note(const PresidentChanged& event) {
  Career& career = careers_[event.company];
  if (!career.founder_settled && !career.over) career.founder = event.president;
}

void Summariser::Note(const PriceMoved& event) {
  if (!careers_[event.company].over) careers_[event.company].last_price = event.to;
}

void Summariser::Note(const CompanyClosed& event) {
  if (!std::exchange(careers_[event.company].over, true)) {
    merged_into_[event.company] = event.merged_into;
  }
}

void Summariser::Note(const MergerUndone& event) {
  if (careers_[event.major].revenue > 0) return;  // Its first career lies further back.
  careers_[event.major] = {};
  for (const CompanyId minor : data_.companies.ids()) {
    if (merged_into_[minor] != event.major) continue;
    merged_into_[minor] = {};
    careers_[minor].over = false;
  }
}

void Summariser::Note(const LineAcquired& event) { careers_[event.line].parent = event.parent; }

void Summariser::Note(const TrainMoved& event) {
  if (event.from != kBank || !event.to.company()) return;
  Fleet& fleet = fleets_[event.train];
  if (!fleet.first_bought_after) fleet.first_bought_after = static_cast<int>(leaders_.size());
  ++fleet.bought;
  fleet.paid += event.price;
}

void Summariser::Note(const RouteRan& event) {
  ++fleets_[event.train].runs;
  fleets_[event.train].revenue += event.revenue;
  Career& career = careers_[event.company];
  if (career.over) return;
  career.revenue += event.revenue;
  if (career.parent) careers_[career.parent].revenue += event.revenue;
}

void Summariser::Note(const RoundEnded& event) {
  if (event.round.kind != RoundKind::kOperating && event.round.kind != RoundKind::kLine) return;
  const auto& worths = event.net_worth.values;
  const Money most = *std::max_element(worths.begin(), worths.begin() + data_.players);
  unsigned leaders = 0;
  for (const Seat seat : data_.seats()) {
    if (event.net_worth[seat] == most) leaders |= 1U << seat.index();
  }
  leaders_.push_back(leaders);
}

void Summariser::WritePrivates(v1::GameSummary& summary) const {
  for (const PrivateId id : data_.privates.ids()) {
    const Lot& lot = lots_[id];
    if (!lot.buyer) continue;
    const PrivateData& printed = data_.privates[id];
    v1::GameSummary::Private& written = *summary.add_privates();
    written.set_name(std::string(printed.name));
    written.set_buyer(lot.buyer.index());
    written.set_face_value(printed.face_value);
    if (lot.price) written.set_price(*lot.price);
    if (!printed.minor_id && !printed.share_company && !printed.presidency_company) {
      written.set_cash_back(lot.cash_back);
    }
  }
}

void Summariser::WriteCompanies(v1::GameSummary& summary) const {
  for (const CompanyId id : data_.companies.ids()) {
    const Career& career = careers_[id];
    if (!career.founder || data_.companies[id].kind == CompanyKind::kNational) continue;
    v1::GameSummary::Company& written = *summary.add_companies();
    written.set_name(std::string(data_.companies[id].name));
    written.set_founder(career.founder.index());
    written.set_first_price(career.first_price);
    written.set_last_price(career.last_price);
    written.set_revenue(career.revenue);
  }
}

void Summariser::WriteTrains(v1::GameSummary& summary) const {
  for (const TrainId id : data_.trains.ids()) {
    if (data_.trains[id].price == 0) continue;
    const Fleet& fleet = fleets_[id];
    v1::GameSummary::Train& written = *summary.add_trains();
    written.set_name(std::string(data_.trains[id].name));
    if (fleet.first_bought_after) written.set_first_bought_after(*fleet.first_bought_after);
    written.set_bought(fleet.bought);
    written.set_paid(fleet.paid);
    written.set_runs(fleet.runs);
    written.set_revenue(fleet.revenue);
    written.set_sold_alongside(!data_.trains[id].on_sale_from.empty());
  }
}

v1::GameSummary Summariser::Finish(const State& end, std::span<const Action> actions) const {
  const View game(data_, end);
  v1::GameSummary summary;
  summary.set_title(std::string(data_.name));
  summary.set_end_reason(game.finished() ? std::string(EndReasonName(end.calendar.ended))
                                         : kUnfinished);
  summary.set_actions(static_cast<int>(actions.size()));
  summary.set_reached_last_phase(end.calendar.phase.index() == data_.phases.size() - 1);
  for (const Seat seat : data_.seats()) {
    v1::GameSummary::Player& player = *summary.add_players();
    player.set_worth(NetWorth(game, seat));
    player.set_bankrupt(went_bankrupt_[seat] || end.players[seat].bankrupt);
  }
  // One who has no cash to lose, and plays on, leaves no trace in the events.
  for (const Action& action : actions) {
    if (std::holds_alternative<DeclareBankruptcy>(action.move)) {
      summary.mutable_players(action.by.index())->set_bankrupt(true);
    }
  }
  summary.mutable_leaders()->Add(leaders_.begin(), leaders_.end());
  WritePrivates(summary);
  WriteCompanies(summary);
  WriteTrains(summary);
  return summary;
}

v1::GameSummary Summarise(const Ruleset& rules, std::span<const Action> actions) {
  Summariser summariser(rules.data());
  Events events;
  State state = Start(rules, events);
  summariser.Add(events);
  for (const Action& action : actions) {
    events.clear();
    if (const Verdict refused = Apply(rules, state, action, events)) {
      throw std::invalid_argument(Explain(rules.data(), *refused));
    }
    summariser.Add(events);
  }
  return summariser.Finish(state, actions);
}

}  // namespace railhead::balance
