#pragma once

// Where 18xx.games names the parts of a title otherwise than our title data does.

#include <span>
#include <string_view>

#include "engine/base/money.h"
#include "engine/flow/setup.h"
#include "engine/model/choices.h"
#include "engine/model/round.h"
#include "engine/model/state.h"

namespace railhead::interchange {

struct Alias {
  std::string_view ours;
  std::string_view theirs;
};

// Copies of one of our trains that the site lists as `type`-`first` and up.
struct TrainNumbers {
  std::string_view ours;
  std::string_view type;
  int first = 0;
  int copies = 0;  // 0: all of them
};

// The sizes of a company's certificates by number: p for the president's, s for 10%, h for 5%, d
// for 20%.
struct CertificateOrder {
  std::string_view company;
  std::string_view sizes;
};

// The middle number of a printed city's id, where it is not 0.
struct PrintNumber {
  std::string_view hex;
  int number = 0;
};

// The site's numbers for the stops of a printed hex, a digit each, where they are not 0, 1, 2.
struct StopNumbers {
  std::string_view hex;
  std::string_view numbers;
};

// What the site calls a train of `type` that was bought for `price`, where it is not the type.
struct PriceStep {
  std::string_view type;
  Money price = 0;
  std::string_view variant;
};

struct Dialect {
  std::string_view title;
  std::span<const Alias> companies;
  std::span<const Alias> phases;
  std::span<const TrainNumbers> trains;
  std::span<const CertificateOrder> certificates;
  std::span<const PrintNumber> prints;
  std::span<const std::string_view> missing_options;  // ours that the site lacks
  bool hands_over_newest = false;  // a new president pays with the newest shares, not the oldest
  bool exchanges_take_last =
      false;  // an unnamed share from the offering is its last, not its first
  std::span<const std::string_view> ignored_options;  // theirs that change nothing
  std::span<const StopNumbers> stops;
  std::span<const PriceStep> price_steps;
  std::string_view assigning_private;  // the actor of `assign`, if it is not the company
  bool merge_opens_auction = false;    // a `merge` names the lot before its first bid
  // In a change of president the site's choice of certificates is not known for every case. So a
  // certificate that has left the treasury may stand for any like one that has.
  bool certificates_are_interchangeable = false;
  // An entry for one map comes before the title's general one.
  int only_players = 0;
  std::string_view only_option;
};

// A title without an entry has no differences.
const Dialect& DialectOf(const GameSetup& setup);

std::string_view Theirs(std::span<const Alias> aliases, std::string_view ours);
std::string_view Ours(std::span<const Alias> aliases, std::string_view theirs);

// An option of our Choose that the site has words of its own for.
struct ChoiceWords {
  std::string_view ours;
  std::string_view type;
  std::string_view choice;  // only with the type "choose"
};

inline constexpr ChoiceWords kChoiceWords[] = {
    {choices::kConvert, "convert"},
    {choices::kNationalise, "choose", "nationalize"},
    {choices::kTwoShares, "choose", "Two 10% certs"},
    {choices::kDoubleShare, "choose", "One 20% cert"},
    {choices::kClosePrivate, "choose", "Close SMS"},
    {choices::kKeepPrivate, "choose", "Pass"},
    {choices::kTakeLoan, "choose", "Take L.500 loan"},
    {choices::kLeaveGame, "choose", "Leave game"},
    {choices::kIssueBond, "take_loan"},
    {choices::kRepayBond, "payoff_loan"},
    {choices::kPayDebt, "payoff_debt"},
};

// "SR 2", "Order" or "CR 2 trains".
std::string SiteRoundName(const Calendar& calendar);

std::string_view SiteEndReason(EndReason reason);

}  // namespace railhead::interchange
