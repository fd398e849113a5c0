#include "services/statistics/chronicle.h"

#include <algorithm>
#include <utility>

#include "services/wire/printed_names.h"

namespace railhead::statistics {

using wire::NameIn;

void Chronicle::Add(const Events& events) {
  for (const Event& event : events) {
    std::visit([this](const auto& what) { Note(what); }, event);
    privates_.Note(event, round_);
  }
}

v1::GameHistory Chronicle::Finish(const View& end) && {
  for (const CompanyId company : data_.companies.ids()) {
    if (careers_[company] != nullptr && careers_[company]->closed_in().empty()) {
      careers_[company]->set_final_price(end.Price(company));
    }
  }
  return std::move(history_);
}

void Chronicle::Note(const RoundBegan& event) { round_ = RoundName(event.round); }

void Chronicle::Note(const RoundEnded& event) {
  v1::GameHistory::RoundWorth& worth = *history_.add_rounds();
  worth.set_round(RoundName(event.round));
  for (const Seat seat : data_.seats()) worth.add_net_worth(event.net_worth[seat]);
}

void Chronicle::Note(const CompanyFounded& event) {
  v1::GameHistory::CompanyCareer& career = CareerOf(event.company);
  career.set_founded_in(round_);
  career.set_par(event.par);
}

void Chronicle::Note(const CompanyFloated& event) {
  CareerOf(event.company).set_floated_in(round_);
}

void Chronicle::Note(const CompanyClosed& event) {
  if (careers_[event.company] == nullptr) return;
  careers_[event.company]->set_closed_in(round_);
  careers_[event.company]->set_merged_into(NameIn(data_.companies, event.merged_into));
  careers_[event.company]->set_nationalised(
      event.merged_into && data_.companies[event.merged_into].kind == CompanyKind::kNational);
}

void Chronicle::Note(const MergerUndone& event) {
  auto& careers = *history_.mutable_companies();
  for (v1::GameHistory::CompanyCareer& minor : careers) {
    if (minor.closed_in() != round_ || minor.merged_into() != data_.companies[event.major].name) {
      continue;
    }
    minor.clear_closed_in();
    minor.clear_merged_into();
  }
  const v1::GameHistory::CompanyCareer* major = std::exchange(careers_[event.major], nullptr);
  if (major == nullptr) return;
  careers.erase(std::find_if(careers.begin(), careers.end(),
                             [major](const auto& career) { return &career == major; }));
}

void Chronicle::Note(const PresidentChanged& event) {
  if (event.president) CareerOf(event.company).set_president(event.president.index());
}

void Chronicle::Note(const TrainMoved& event) {
  // A train whose price goes by the round only goes off sale.
  if (IsExport(event) && data_.trains[event.train].round_prices.empty()) {
    v1::GameHistory::TrainExport& exported = *history_.add_exports();
    exported.set_round(round_);
    exported.set_train(NameIn(data_.trains, event.train));
  }
  // Trains also move unsold: in mergers, with a new company, and when they rust. A trade-in can
  // make a new one free.
  const bool sold = event.price > 0 || (event.from == kBank && data_.trains[event.train].price > 0);
  if (!event.to.company() || !sold) return;
  v1::GameHistory::TrainPurchase& purchase = *history_.add_trains();
  purchase.set_round(round_);
  purchase.set_company(NameIn(data_.companies, event.to.company()));
  purchase.set_train(NameIn(data_.trains, event.train));
  *purchase.mutable_from() = wire::ToWire(data_, event.from);
  purchase.set_price(event.price);
}

void Chronicle::Note(const RouteRan& event) {
  v1::GameHistory::TrainIncome& route = *runs_under_way_[event.company].add_routes();
  route.set_train(NameIn(data_.trains, event.train));
  route.set_revenue(event.revenue);
}

void Chronicle::Note(const RevenueDistributed& event) {
  v1::GameHistory::CompanyCareer& career = CareerOf(event.company);
  if (event.kind == DividendKind::kAmount) {
    // This revenue was counted when the company's lines ran.
    v1::GameHistory::Dividend& dividend = *history_.add_dividends();
    dividend.set_round(round_);
    dividend.set_company(career.company());
    dividend.set_collected(event.revenue);
    dividend.set_paid(event.paid);
    return;
  }
  career.set_revenue(career.revenue() + event.revenue);

  v1::GameHistory::Run& run = *history_.add_runs();
  run = std::exchange(runs_under_way_[event.company], {});
  run.set_round(round_);
  run.set_company(career.company());
  if (career.has_president()) run.set_president(career.president());
  run.set_revenue(event.revenue);
  if (career.parent().empty()) run.set_dividend(wire::ToWire(event.kind));
}

// Maintenance follows its run at once, whoever pays it.
void Chronicle::Note(const CashMoved& event) {
  if (event.reason != CashReason::kMaintenance || history_.runs().empty()) return;
  v1::GameHistory::Run& run = *history_.mutable_runs()->rbegin();
  run.set_adjustment(run.adjustment() + (event.from == kBank ? event.amount : -event.amount));
}

void Chronicle::Note(const LineAcquired& event) {
  CareerOf(event.line).set_parent(NameIn(data_.companies, event.parent));
}

void Chronicle::Note(const PlayerLeft& event) { left_in_[event.seat] = round_; }

v1::GameHistory::CompanyCareer& Chronicle::CareerOf(CompanyId company) {
  v1::GameHistory::CompanyCareer*& career = careers_[company];
  if (career == nullptr || !career->closed_in().empty()) {
    career = history_.add_companies();
    career->set_company(NameIn(data_.companies, company));
    career->set_founded_in(round_);
  }
  return *career;
}

}  // namespace railhead::statistics
