#include "services/cli/online/log_report.h"

#include <fmt/core.h>

#include <algorithm>

#include "services/cli/table.h"

namespace railhead::cli {
namespace {

bool IsNews(const v1::Event::CashMoved& cash) {
  constexpr std::string_view kImplied[] = {"starting_cash", "private",  "private_income",  "shares",
                                           "train",         "dividend", "retained_revenue"};
  // A company's loans have an event of their own.
  if (cash.reason() == "loan") return cash.from().has_seat() || cash.to().has_seat();
  return std::ranges::count(kImplied, cash.reason()) == 0;
}

bool IsNews(const v1::Event::TrainMoved& moved, const v1::Action& action) {
  if (action.has_discard_train() && moved.from().has_company() &&
      moved.train() == action.discard_train().train()) {
    return false;
  }
  return moved.to().store() == v1::STORE_BOX ||
         !(action.has_buy_train() || action.has_discard_train() || action.has_assign_trains());
}

bool IsNewLine(const std::string& company, const v1::LogEntry& entry) {
  return std::ranges::any_of(entry.events(), [&company](const v1::Event& event) {
    return event.line_acquired().line() == company;
  });
}

bool IsNews(const v1::Event& event, const v1::LogEntry& entry) {
  const v1::Action& action = entry.action();
  switch (event.what_case()) {
    case v1::Event::kCashMoved:
      return IsNews(event.cash_moved());
    case v1::Event::kPlayerPassed:
      return !action.has_pass() || event.player_passed().seat() != action.seat();
    case v1::Event::kCertificatesMoved:
      if (event.certificates_moved().from().store() == v1::STORE_BOX ||
          event.certificates_moved().to().store() == v1::STORE_BOX) {
        return false;
      }
      return !action.has_buy_shares() && !action.has_sell_shares() && !action.has_par() &&
             !action.has_issue_shares();
    case v1::Event::kTrainMoved:
      return entry.has_action() && IsNews(event.train_moved(), action);
    case v1::Event::kStationPlaced:
      return entry.has_action() && !action.has_place_station();
    case v1::Event::kCompanyFounded:
      return !action.has_par() && !IsNewLine(event.company_founded().company(), entry);
    case v1::Event::kCompanyFloated:
      return entry.has_action() && !IsNewLine(event.company_floated().company(), entry);
    case v1::Event::kPresidentChanged:
      return !IsNewLine(event.president_changed().company(), entry);
    case v1::Event::kBidPlaced:
    case v1::Event::kTileLaid:
    case v1::Event::kRoundEnded:
    case v1::Event::kTurnBegan:
      return false;
    default:
      return true;
  }
}

}  // namespace

void PrintEntry(std::ostream& out, const v1::LogEntry& entry, Detail detail) {
  out << fmt::format("{:>5}  {}\n", entry.sequence(), Printable(entry.description()));
  const auto& events = entry.events();
  for (auto event = events.begin(); event != events.end();) {
    const auto different = std::find_if(event, events.end(), [&event](const v1::Event& later) {
      return later.description() != event->description();
    });
    std::string line = Printable(event->description());
    if (different - event > 1) line += fmt::format(" ({} times)", different - event);
    if (event->has_round_began() || event->has_phase_began() || event->has_game_ended()) {
      out << "       == " << line << " ==\n";
    } else if (detail == Detail::kEverything || IsNews(*event, entry)) {
      out << "         " << line << '\n';
    }
    event = different;
  }
}

}  // namespace railhead::cli
