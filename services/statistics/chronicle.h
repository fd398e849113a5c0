#pragma once

#include <string>

#include "engine/model/event.h"
#include "engine/model/view.h"
#include "railhead/v1/statistics.pb.h"
#include "services/statistics/play/private_careers.h"

namespace railhead::statistics {

// Turns a game's events, in order, into the rounds, companies, privates, trains and runs of its
// history.
class Chronicle {
 public:
  // The data must outlive the chronicle.
  explicit Chronicle(const TitleData& data) : data_(data) {}
  Chronicle(const Chronicle&) = delete;
  Chronicle& operator=(const Chronicle&) = delete;

  void Add(const Events& events);
  // Before the events of the run.
  void AddBestRevenue(CompanyId company, Money best) {
    runs_under_way_[company].set_best_revenue(best);
  }
  // The round in which the player left the game, or nothing.
  const std::string& LeftIn(Seat seat) const { return left_in_[seat]; }
  // Leaves the result and the setup unset.
  v1::GameHistory Finish(const View& end) &&;

 private:
  void Note(const RoundBegan& event);
  void Note(const RoundEnded& event);
  void Note(const CompanyFounded& event);
  void Note(const CompanyFloated& event);
  void Note(const CompanyClosed& event);
  void Note(const MergerUndone& event);
  void Note(const PresidentChanged& event);
  void Note(const TrainMoved& event);
  void Note(const RouteRan& event);
  void Note(const RevenueDistributed& event);
  void Note(const CashMoved& event);
  void Note(const LineAcquired& event);
  void Note(const PlayerLeft& event);
  template <typename Unrecorded>
  void Note(const Unrecorded& /*event*/) {}

  // A company that comes back after closing starts a new career.
  v1::GameHistory::CompanyCareer& CareerOf(CompanyId company);

  const TitleData& data_;
  v1::GameHistory history_;
  PrivateCareers privates_{data_, history_};
  std::string round_ = RoundName(Round{});
  IdArray<CompanyId, v1::GameHistory::CompanyCareer*, kMaxCompanies> careers_;  // into history_
  IdArray<CompanyId, v1::GameHistory::Run, kMaxCompanies> runs_under_way_;
  IdArray<Seat, std::string, kMaxPlayers> left_in_;
};

}  // namespace railhead::statistics
