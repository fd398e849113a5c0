#pragma once

#include <array>
#include <cassert>

#include "engine/base/money.h"
#include "engine/model/limits.h"
#include "engine/model/party.h"

namespace railhead {

// All cash of a game. Transfer is its only mutator, so the total never changes.
class Ledger {
 public:
  Ledger() = default;
  explicit Ledger(Money bank) { balances_[0] = bank; }

  Money Balance(Party party) const { return balances_[Account(party)]; }

  // Whether the bank has ever owed more than it held.
  bool bank_broken() const { return bank_broken_; }

  // Whether it has ever been down to nothing.
  bool bank_emptied() const { return bank_emptied_; }

  // Only the bank may overdraw.
  void Transfer(Party from, Party to, Money amount) {
    assert(amount >= 0 && (from == kBank || amount <= Balance(from)));
    balances_[Account(from)] -= amount;
    balances_[Account(to)] += amount;
    bank_broken_ = bank_broken_ || balances_[0] < 0;
    bank_emptied_ = bank_emptied_ || balances_[0] <= 0;
  }

 private:
  static int Account(Party party) {
    if (party.seat()) return 1 + party.seat().index();
    if (party.company()) return 1 + kMaxPlayers + party.company().index();
    assert(party == kBank);
    return 0;
  }

  std::array<Money, 1 + kMaxPlayers + kMaxCompanies> balances_{};
  bool bank_broken_ = false;
  bool bank_emptied_ = false;
};

}  // namespace railhead
