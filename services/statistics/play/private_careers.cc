#include "services/statistics/play/private_careers.h"

#include "services/wire/printed_names.h"

namespace railhead::statistics {

void PrivateCareers::Note(const Event& event, const std::string& round) {
  if (const auto* moved = std::get_if<PrivateMoved>(&event)) NoteMove(*moved, round);
  payment_.reset();
  const auto* cash = std::get_if<CashMoved>(&event);
  if (cash == nullptr) return;
  if (cash->reason == CashReason::kPrivateIncome) NoteIncome(*cash);
  if (cash->reason == CashReason::kStartingPackage) sold_in_packages_ = true;
  if (cash->reason == CashReason::kPrivate || cash->reason == CashReason::kNationalisation) {
    payment_ = *cash;
  }
}

// Going round, so that two of one owner and one income get a payment each.
void PrivateCareers::NoteIncome(const CashMoved& income) {
  const int count = static_cast<int>(data_.privates.size());
  for (int step = 0; step < count; ++step) {
    const PrivateId id((next_to_earn_ + step) % count);
    v1::GameHistory::PrivateCareer* career = careers_[id];
    if (career == nullptr || owners_[id] != income.to ||
        data_.privates[id].income != income.amount) {
      continue;
    }
    career->set_income(career->income() + income.amount);
    if (income.to == Seat(career->buyer())) {
      career->set_buyer_income(career->buyer_income() + income.amount);
    }
    next_to_earn_ = id.index() + 1;
    return;
  }
}

void PrivateCareers::NoteMove(const PrivateMoved& moved, const std::string& round) {
  const PrivateId id = moved.private_company;
  owners_[id] = moved.to;
  v1::GameHistory::PrivateCareer*& career = careers_[id];
  if (career == nullptr) {
    if (!moved.to.seat()) return;
    career = history_.add_privates();
    career->set_private_company(wire::NameIn(data_.privates, id));
    career->set_face_value(data_.privates[id].face_value);
    career->set_bought_in(round);
    career->set_buyer(moved.to.seat().index());
    // A price of 0 is no payment.
    if (!sold_in_packages_) career->set_price(payment_ ? payment_->amount : 0);
    return;
  }
  if (moved.to == kBox) career->set_closed_in(round);
  if (payment_ && payment_->to == moved.from && moved.from == Seat(career->buyer()) &&
      career->sold_in().empty()) {
    career->set_sold_in(round);
    *career->mutable_sold_to() = wire::ToWire(data_, payment_->from);
    career->set_sale_price(payment_->amount);
  }
}

}  // namespace railhead::statistics
