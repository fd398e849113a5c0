#include <fmt/core.h>

#include <charconv>

#include "engine/model/choices.h"
#include "engine/text/narrator.h"
#include "engine/text/vocabulary.h"

namespace railhead::text {
namespace {

constexpr std::string_view kLastCertificate = "the 20% last certificate";

// "20%", "the 20% last certificate" or "10% and the 20% last certificate".
std::string Lot(Percent ordinary, int doubles, bool presidency = false) {
  std::string lot = ordinary > 0 ? fmt::format("{}%", ordinary) : "";
  const auto add = [&lot](std::string_view part) {
    lot.append(lot.empty() ? "" : " and ").append(part);
  };
  if (doubles > 0) add(kLastCertificate);
  if (presidency) add("the president's certificate");
  return lot;
}

std::string_view BonusNote(BuildBonus bonus) {
  switch (bonus) {
    case BuildBonus::kYellowTile:
      return "; bonus: a yellow tile";
    case BuildBonus::kGreenTile:
      return "; bonus: a green upgrade";
    case BuildBonus::kRedTile:
      return "; bonus: a red tile";
    case BuildBonus::kPurpleTile:
      return "; bonus: a purple tile";
    case BuildBonus::kStation:
      return "; bonus: a station";
    case BuildBonus::kNone:
      break;
  }
  return {};
}

// Those of Choose that need no more than their cost.
constexpr std::pair<std::string_view, std::string_view> kFixedOptions[] = {
    {choices::kConvert, "Convert to a major"},
    {choices::kNationalise, "Be nationalised"},
    {choices::kDoubleShare, "Take the 20% last certificate for the presidency"},
    {choices::kClosePrivate, "Close the private, to use its power in this turn"},
    {choices::kKeepPrivate, "Keep the private, and build as usual"},
    {choices::kBuyPermit, "Buy an E token"},
    {choices::kIssueBond, "Issue a bond"},
    {choices::kRepayBond, "Repay the bond"},
    {choices::kPayDebt, "Settle the debt"},
    {choices::kLeaveGame, "Leave the game"},
};

}  // namespace

// A move as an order: "Buy 10% of CHI from the pool".
struct MoveWording {
  const Narrator& narrator;
  CompanyId actor;               // none when players act for themselves
  const Offer* offer = nullptr;  // null for an action that was played

  std::string operator()(const Pass&) const { return "Pass"; }
  std::string operator()(const Bid& bid) const {
    if (offer != nullptr && !offer->amount && bid.lot) {
      return fmt::format("Buy {} for {}", narrator.Name(bid.lot), Price(bid.amount));
    }
    return fmt::format("Bid {} on {}", Price(bid.amount), narrator.NameOfLot(bid));
  }
  std::string operator()(const Par& par) const {
    return fmt::format("Found {} at {} a share{}", narrator.Name(par.company),
                       narrator.Amount(par.price), Cost());
  }
  std::string operator()(const BuyShares& buy) const {
    const bool is_last = buy.percent == kDoubleShare &&
                         narrator.data_.companies[buy.company].certificates.doubles > 0;
    const std::string lot = is_last ? Lot(0, 1) : Lot(buy.percent, 0);
    if (actor && buy.from == kPool) return fmt::format("Redeem {} from the pool{}", lot, Cost());
    return fmt::format("Buy {} of {} from {}{}{}", lot, narrator.Name(buy.company),
                       narrator.NameOfHolder(buy.from, buy.company), Cost(),
                       buy.swap ? ", handing in a half share" : "");
  }
  std::string operator()(const SellShares& sale) const {
    return fmt::format(
        "Sell {} of {}{}{}{}",
        Lot(sale.shares * kShare + sale.halves * kHalfShare, sale.doubles, sale.presidency),
        narrator.Name(sale.company), Cost(), sale.halves > 1 ? ", two half shares included" : "",
        sale.swap ? ", taking a half share as change" : "");
  }
  std::string operator()(const BuyPrivate& buy) const {
    return fmt::format("Buy the private {} for {}", narrator.Name(buy.private_company),
                       Price(buy.price));
  }
  std::string operator()(const SellPrivate& sale) const {
    return fmt::format("Sell the private {} to {} for {}", narrator.Name(sale.private_company),
                       narrator.Name(sale.buyer), Price(sale.price));
  }
  std::string operator()(const LayTile& lay) const {
    const TileData& tile = narrator.data_.tiles[lay.tile];
    const bool is_first = tile.face.colour == Colour::kYellow;
    return fmt::format("Lay {} tile {} on {}{}{}: {}{}", Word(tile.face.colour), tile.name,
                       narrator.Name(lay.hex), Power(lay.power), Cost(),
                       narrator.Track(tile.face, lay.rotation),
                       is_first ? BonusNote(narrator.data_.hexes[lay.hex].bonus) : "");
  }
  std::string operator()(const PlaceStation& station) const {
    return fmt::format("{} a station in {}{}{}",
                       station.replaces_marker ? "Replace the marker with" : "Place",
                       narrator.Name(station.city), Power(station.power), Cost());
  }
  std::string operator()(const RunTrains& run) const {
    if (offer != nullptr) return fmt::format("Run {}s", narrator.data_.train_word);
    if (run.routes.size() == 1) return "Run " + narrator.One(run.routes.front().train);
    return fmt::format("Run {} {}s", run.routes.size(), narrator.data_.train_word);
  }
  std::string operator()(const PayDividend& dividend) const {
    switch (dividend.kind) {
      case DividendKind::kPayOut:
        return "Pay out the revenue";
      case DividendKind::kWithhold:
        return "Withhold the revenue";
      case DividendKind::kAmount:
        return "Pay a dividend of " + Price(dividend.amount);
      case DividendKind::kSplit:
      case DividendKind::kHalf:
        return "Pay out half of the revenue";
    }
    return {};
  }
  std::string operator()(const BuyTrain& buy) const {
    return fmt::format("Buy {} from {} for {}{}", narrator.One(buy.train), narrator.Name(buy.from),
                       Price(buy.price),
                       buy.trade_in ? ", trading in " + narrator.One(buy.trade_in) : "");
  }
  std::string operator()(const DiscardTrain& discard) const {
    // Where companies have lines, nobody is ever over the limit.
    if (HasLines(narrator.data_)) {
      return discard.line ? fmt::format("Scrap the {} of {}", narrator.Name(discard.train),
                                        narrator.Name(discard.line))
                          : fmt::format("Scrap a spare {} of {}", narrator.Name(discard.train),
                                        narrator.Name(actor));
    }
    // Several companies can be over their limits at once.
    return "Discard " + narrator.One(discard.train) +
           (offer != nullptr && actor ? " of " + narrator.Name(actor) : "");
  }
  std::string operator()(const Merge& merge) const {
    const std::string company = narrator.Name(merge.company);
    if (narrator.Is(merge.company, CompanyKind::kMinor)) return "Merge with " + company;
    return (narrator.Is(actor, CompanyKind::kMinor) ? "Form the major " : "Merge ") + company;
  }
  std::string operator()(const Choose& choice) const {
    const std::string_view option = choice.option;
    for (const auto& [label, words] : kFixedOptions) {
      if (option == label) return std::string(words) + Cost();
    }
    const TitleData& data = narrator.data_;
    if (option == choices::kTakeLoan) {
      return fmt::format("Borrow {}, which costs {} at the end",
                         narrator.Amount(data.loan_rules.player_loan),
                         narrator.Amount(data.loan_rules.player_loan_penalty));
    }
    if (option.starts_with(choices::kPlace)) {
      return fmt::format("Take place {} in the playing order",
                         option.substr(choices::kPlace.size()));
    }
    if (option.find('+') != std::string_view::npos) return Handover(option);
    if (const StopRef city = CityIn(option); city.hex) {
      return "Give up the station in " + narrator.Name(city);
    }
    const HexId hex = data.FindHex(option);
    if (!hex) return "Choose " + choice.option;
    if (data.route_rules.marked_hex_bonus == 0)
      return "Take over the station in " + narrator.Name(hex);
    return fmt::format("Close the private to mark the port {}, which then pays {} more",
                       narrator.Name(hex), narrator.Amount(data.route_rules.marked_hex_bonus));
  }
  std::string operator()(const IssueShares& issue) const {
    return fmt::format("Issue {} to the pool{}", Lot(issue.shares * kShare, issue.doubles), Cost());
  }
  std::string operator()(const ReturnPrivate& returned) const {
    return fmt::format("Return the private {} to the bank{}",
                       narrator.Name(returned.private_company), Cost());
  }
  std::string operator()(const BuyStation& buy) const {
    return fmt::format("Buy the station of {} in {} for {}", narrator.Name(buy.seller),
                       narrator.Name(buy.city), Price(buy.price));
  }
  std::string operator()(const RemoveMarker& removal) const {
    return fmt::format("Remove the marker in {}{}", narrator.Name(removal.city), Cost());
  }
  std::string operator()(const AssignTrains& plan) const {
    std::string line;
    for (const auto [company, train] : plan.assignments) {
      line += fmt::format("{}{} to {}", line.empty() ? "Assign " : ", ", narrator.One(train),
                          narrator.Name(company));
    }
    return line.empty() ? fmt::format("Leave every line without a {}", narrator.data_.train_word)
                        : line;
  }
  std::string operator()(const Consent& answer) const {
    return answer.agree ? "Agree to the deal" : "Decline the deal";
  }
  std::string operator()(const DeclareBankruptcy&) const { return "Declare bankruptcy"; }
  std::string operator()(const EndGame&) const { return "End the game"; }

  // From a label such as "10+5+5". A new president chooses for the company, an old one as a player.
  std::string Handover(std::string_view label) const {
    std::string certificates;
    for (const char letter : label) certificates += letter == '+' ? "% + " : std::string(1, letter);
    return fmt::format("{} {}% for the presidency", actor ? "Hand over" : "Take", certificates);
  }

  // From a label such as "H8/1". It has no hex if the label is of another kind.
  StopRef CityIn(std::string_view label) const {
    const std::size_t slash = label.find('/');
    if (slash == std::string_view::npos) return {};
    StopRef city{narrator.data_.FindHex(label.substr(0, slash)), 0};
    std::from_chars(label.begin() + slash + 1, label.end(), city.stop);
    return city;
  }

  std::string Price(Money amount) const {
    if (offer == nullptr || !offer->amount || offer->amount->min == offer->amount->max) {
      return narrator.Amount(amount);
    }
    return narrator.Amount(offer->amount->min) + " to " + narrator.Amount(offer->amount->max);
  }

  std::string Cost() const {
    if (offer == nullptr || offer->cost == 0) return {};
    return " for " + narrator.Amount(std::abs(offer->cost));
  }

  std::string Power(PrivateId power) const {
    return power ? fmt::format(" with the power of {}", narrator.Name(power)) : "";
  }
};

std::string Narrator::Describe(const Action& action) const {
  const std::string order = std::visit(MoveWording{*this, action.company}, action.move);
  if (!action.company) return fmt::format("{}: {}", Name(action.by), order);
  if (Is(action.company, CompanyKind::kNational) || Is(action.company, CompanyKind::kMunicipal)) {
    return fmt::format("{}: {}", Name(action.company), order);
  }
  return fmt::format("{} ({}): {}", Subject(action.company), Name(action.by), order);
}

std::string Narrator::Describe(const Offer& offer) const {
  return std::visit(MoveWording{*this, offer.action.company, &offer}, offer.action.move);
}

}  // namespace railhead::text
