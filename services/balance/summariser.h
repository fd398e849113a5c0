#pragma once

#include <optional>
#include <span>

#include "engine/flow/ruleset.h"

namespace railhead::v1 {
class GameSummary;
}

namespace railhead::balance {

// The end reason of a game that was stopped before its end.
inline constexpr const char* kUnfinished = "unfinished";

// Turns a game's events, in order, into its summary. Who played is left for the caller to fill in.
class Summariser {
 public:
  // The data must outlive it.
  explicit Summariser(const TitleData& data) : data_(data) {}

  // Those of the start, or of one action.
  void Add(const Events& events);
  v1::GameSummary Finish(const State& end, std::span<const Action> actions) const;

 private:
  struct Lot {
    Seat buyer;
    Party owner = kBank;
    std::optional<Money> price;
    Money cash_back = 0;
    bool sold_on = false;
  };
  struct Career {
    Seat founder;
    CompanyId parent;
    Money first_price = 0;
    Money last_price = 0;
    Money revenue = 0;
    bool certificate_issued = false;  // the president's
    bool founder_settled = false;
    bool over = false;
  };
  struct Fleet {
    std::optional<int> first_bought_after;
    int bought = 0;
    Money paid = 0;
    int runs = 0;
    Money revenue = 0;
  };

  void Note(const CashMoved& event);
  void Note(const CertificatesMoved& event);
  void Note(const PrivateMoved& event);
  void Note(const CompanyFounded& event);
  void Note(const PresidentChanged& event);
  void Note(const PriceMoved& event);
  void Note(const CompanyClosed& event);
  void Note(const MergerUndone& event);
  void Note(const LineAcquired& event);
  void Note(const TrainMoved& event);
  void Note(const RouteRan& event);
  void Note(const RoundEnded& event);
  template <typename Unrecorded>
  void Note(const Unrecorded& /*event*/) {}

  void CreditIncome(Party owner, Money amount);
  void SettleFounders();
  void WritePrivates(v1::GameSummary& summary) const;
  void WriteCompanies(v1::GameSummary& summary) const;
  void WriteTrains(v1::GameSummary& summary) const;

  const TitleData& data_;
  IdArray<PrivateId, Lot, kMaxPrivates> lots_;
  IdArray<CompanyId, Career, kMaxCompanies> careers_;
  IdArray<CompanyId, CompanyId, kMaxCompanies> merged_into_;
  IdArray<TrainId, Fleet, kMaxTrainTypes> fleets_;
  IdArray<Seat, bool, kMaxPlayers> went_bankrupt_;
  std::vector<unsigned> leaders_;
  Money private_payment_ = 0;  // it comes just before the private moves
  CashMoved just_paid_;        // by the event before this one; else nothing
  bool sells_packages_ = false;
  int last_to_pay_ = -1;
};

// Plays a log through. Throws std::invalid_argument if it breaks a rule.
v1::GameSummary Summarise(const Ruleset& rules, std::span<const Action> actions);

}  // namespace railhead::balance
