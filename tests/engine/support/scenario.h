#pragma once

#include <optional>
#include <vector>

#include "tests/engine/support/table.h"

namespace railhead {

struct Charter {
  Money price = 0;
  Name president;
  Money cash = 0;
  std::vector<Name> trains;
  Name home;               // of a company that chooses it
  std::optional<int> row;  // of the market, from 0; else the par cell or the highest of that price
  Money par = 0;           // else the price, or the lowest par if that is no par price
};

struct HalfShares {
  int count = 0;
};

// Sets up a position fact by fact, without playing to it, and then starts a Table there. Money
// comes from the bank, and a fact that cannot hold throws std::invalid_argument.
class Scenario {
 public:
  // A variant is an option or a switch. Any draws replace those of the seed. The first player has
  // priority.
  Scenario(Name title, const std::vector<Name>& players, const std::vector<Name>& variants = {},
           std::uint64_t seed = 0, const std::vector<Name>& draws = {});

  // The trains up to the one that starts the phase have been sold. Its other events are left out.
  Scenario& Phase(Name phase);
  // The default is the second stock round and the first operating round after it.
  Scenario& InSet(int set, int operating_round = 1);
  Scenario& CertificateLimit(int limit);
  Scenario& Cash(Name party, Money cash);
  // What the bank has beyond this goes to the keeper.
  Scenario& BankCash(Money cash, Name keeper);

  // Each gives the president that certificate and no other. Markers stack in the order of the
  // calls.
  Scenario& Founded(Name company, const Charter& charter);
  Scenario& JustFloated(Name company, const Charter& charter);
  Scenario& Floated(Name company, const Charter& charter);  // and has operated
  Scenario& Unlocked(Name company);

  // The whole holding, with the fewest 5% certificates. Reserved certificates are taken last.
  Scenario& Holds(Name holder, Name company, Percent percent);
  Scenario& Holds(Name holder, Name company, Percent percent, HalfShares halves);
  // The 20% certificate that is not the president's. Holds counts it, so it comes first.
  Scenario& HoldsDouble(Name holder, Name company);
  Scenario& InPool(Name company, Percent percent) { return Holds("pool", company, percent); }
  // A minor opens, without its station. What else comes with a private is left out.
  Scenario& Owns(Name owner, Name private_company);

  // Taken from those that have been sold, and after them from the bank.
  Scenario& Trains(Name holder, const std::vector<Name>& trains);
  Scenario& NewTrainsLeft(Name train, int copies);
  Scenario& Tile(Name hex, Name tile, int rotation);
  // The next on the company's scale of prices, in a stop as NameBook::StopOf reads it.
  Scenario& Station(Name company, Name city);
  Scenario& Loans(Name company, int loans);
  Scenario& Permit(Name company);
  Scenario& Revenue(Name company, Money revenue);

  const NameBook& names() const { return names_; }
  // The title's own part of the state.
  template <typename Memory>
  Memory& Remembered() {
    return state_.title.As<Memory>();
  }

  // For facts that only one title has.
  Context Edit() { return {names_.data(), state_, events_}; }

  // The game as it begins.
  Table Opening() const;

  // In these, privates without an owner have closed, and so have their minors.
  Table StockTurnOf(Name player) const;
  Table OperatingRound() const;
  Table MergerRound() const;
  // Private income, earlier turns and earlier steps are left out, so every fact still holds.
  Table TurnOf(Name company) const;
  Table StepOf(Name company, Name step) const;

 private:
  void CloseUnowned();
  Progress AdvanceTop(Context& game);
  void Enter(Name step, CompanyId company = {});
  void EnterRound(Name step);
  void EnterTurn(Name company);
  Table Play();

  NameBook names_;
  Events events_;
  State state_;
  int set_ = 2;
  int operating_round_ = 1;
};

}  // namespace railhead
