#include <fmt/core.h>

#include <array>
#include <charconv>

#include "engine/text/narrator.h"
#include "engine/text/vocabulary.h"

namespace railhead::text {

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
    if (actor && buy.from == kPool) {
      return fmt::format("Redeem {}% from the pool{}", buy.percent, Cost());
    }
    return fmt::format("Buy {}% of {} from {}{}{}", buy.percent, narrator.Name(buy.company),
                       narrator.NameOfHolder(buy.from, buy.company), Cost(),
                       buy.swap ? ", handing in a half share" : "");
  }
  std::string operator()(const SellShares& sale) const {
    return fmt::format("Sell {}% of {}{}{}{}", sale.shares * kShare + sale.halves * kHalfShare,
                       narrator.Name(sale.company), Cost(),
                       sale.halves > 1 ? ", two half shares included" : "",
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
    return fmt::format("Lay {} tile {} on {}{}{}: {}", Word(tile.face.colour), tile.name,
                       narrator.Name(lay.hex), Power(lay.power), Cost(),
                       Track(tile.face, lay.rotation));
  }
  std::string operator()(const PlaceStation& station) const {
    return fmt::format("Place a station in {}{}{}", narrator.Name(station.city),
                       Power(station.power), Cost());
  }
  std::string operator()(const RunTrains& run) const {
    if (offer != nullptr) return "Run trains";
    if (run.routes.size() == 1) return "Run " + narrator.One(run.routes.front().train);
    return fmt::format("Run {} trains", run.routes.size());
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
    if (choice.option == "convert") return "Convert to a major";
    if (choice.option == "nationalise") return "Be nationalised";
    if (const StopRef city = CityIn(choice.option); city.hex) {
      return "Give up the station in " + narrator.Name(city);
    }
    return "Choose " + choice.option;
  }
  std::string operator()(const IssueShares& issue) const {
    return fmt::format("Issue {}% to the pool{}",
                       issue.shares * kShare + issue.doubles * kDoubleShare, Cost());
  }
  std::string operator()(const ReturnPrivate& returned) const {
    return fmt::format("Return the private {}{}", narrator.Name(returned.private_company), Cost());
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
    return line.empty() ? "Assign nothing to the lines" : line;
  }
  std::string operator()(const Consent& answer) const {
    return answer.agree ? "Agree to the deal" : "Decline the deal";
  }
  std::string operator()(const DeclareBankruptcy&) const { return "Declare bankruptcy"; }
  std::string operator()(const EndGame&) const { return "End the game"; }

  // From a label such as "H8/1". It has no hex if the label is of another kind.
  StopRef CityIn(std::string_view label) const {
    const std::size_t slash = label.find('/');
    if (slash == std::string_view::npos) return {};
    StopRef city{narrator.data_.FindHex(label.substr(0, slash))};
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

  static std::string_view Compass(TrackEnd end) {
    constexpr std::array<std::string_view, kEdges> kPoints = {"S", "SW", "NW", "N", "NE", "SE"};
    return kPoints[end.edge()];
  }

  // "city $20 to N S" or "N-S, N-SW".
  std::string Track(const Face& face, int rotation) const {
    std::string line;
    const auto add = [&line](const std::string& part) {
      line += (line.empty() ? "" : ", ") + part;
    };
    for (int stop = 0; stop < face.stops.size(); ++stop) {
      std::string exits;
      for (const Segment& segment : face.segments) {
        if (!segment.Touches(TrackEnd::Stop(stop))) continue;
        const TrackEnd other = segment.Other(TrackEnd::Stop(stop)).Rotated(rotation);
        if (!other.is_stop()) exits += fmt::format(" {}", Compass(other));
      }
      add(fmt::format("{} {}{}{}", Word(face.stops[stop].kind),
                      narrator.Amount(face.stops[stop].revenue[0]), exits.empty() ? "" : " to",
                      exits));
    }
    for (const Segment& unturned : face.segments) {
      const Segment segment = unturned.Rotated(rotation);
      if (segment.a.is_stop() || segment.b.is_stop()) continue;
      add(fmt::format("{}-{}", Compass(segment.a), Compass(segment.b)));
    }
    return line;
  }
};

std::string Narrator::Describe(const Action& action) const {
  const std::string order = std::visit(MoveWording{*this, action.company}, action.move);
  if (!action.company) return fmt::format("{}: {}", Name(action.by), order);
  if (Is(action.company, CompanyKind::kNational)) {
    return fmt::format("{}: {}", Name(action.company), order);
  }
  return fmt::format("{} ({}): {}", Name(action.company), Name(action.by), order);
}

std::string Narrator::Describe(const Offer& offer) const {
  return std::visit(MoveWording{*this, offer.action.company, &offer}, offer.action.move);
}

}  // namespace railhead::text
