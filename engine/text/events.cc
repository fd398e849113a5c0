#include <fmt/core.h>

#include "engine/text/narrator.h"
#include "engine/text/vocabulary.h"

namespace railhead::text {
namespace {

std::string_view Purpose(CashReason reason) {
  switch (reason) {
    case CashReason::kStartingCash:
      return "to start with";
    case CashReason::kPrivate:
      return "for a private";
    case CashReason::kPrivateIncome:
      return "as a private's income";
    case CashReason::kShares:
      return "for shares";
    case CashReason::kCapital:
      return "as capital";
    case CashReason::kTrack:
      return "for track";
    case CashReason::kStation:
      return "for a station";
    case CashReason::kMail:
      return "for the mail";
    case CashReason::kDividend:
      return "as a dividend";
    case CashReason::kRetainedRevenue:
      return "as revenue";
    case CashReason::kTrain:
      return "for a train";
    case CashReason::kPresidentsContribution:
      return "as its president";
    case CashReason::kMerger:
      return "in a merger";
    case CashReason::kBankruptcy:
      return "in bankruptcy";
    case CashReason::kLoan:
      return "for a loan";
    case CashReason::kInterest:
      return "as interest";
    case CashReason::kNationalisation:
      return "in a nationalisation";
    case CashReason::kStartingPackage:
      return "for a starting package";
    case CashReason::kPermit:
      return "for an E token";
    case CashReason::kClosing:
      return "as it closes";
    case CashReason::kVoucher:
      return "for the voucher";
    case CashReason::kLine:
      return "for a line";
    case CashReason::kMaintenance:
      return "as maintenance";
  }
  return {};
}

std::string_view Cause(EndReason reason) {
  switch (reason) {
    case EndReason::kBankBroken:
      return "the bank has run out of money";
    case EndReason::kTopPrice:
      return "a share reached the top price";
    case EndReason::kBankruptcy:
      return "a player is bankrupt";
    case EndReason::kFinalPhase:
    case EndReason::kLastRound:
      return "the last rounds have been played";
    case EndReason::kStalemate:
      return "nobody can do anything any more";
    case EndReason::kByHand:
    case EndReason::kNone:
      break;
  }
  return "the players stopped it";
}

}  // namespace

// An event as a statement in the present tense.
struct EventWording {
  const Narrator& narrator;

  std::string operator()(const CashMoved& cash) const {
    const std::string amount = narrator.Amount(cash.amount);
    if (cash.from != kBank) {
      return fmt::format("{} pays {} {} {}", narrator.Subject(cash.from), narrator.Name(cash.to),
                         amount, PurposeOf(cash));
    }
    if (cash.reason == CashReason::kLoan && (cash.to.seat() || !LoansAreBonds(narrator.data_))) {
      return fmt::format("{} borrows {}", narrator.Subject(cash.to), amount);
    }
    return fmt::format("{} receives {} {}", narrator.Subject(cash.to), amount, PurposeOf(cash));
  }
  std::string operator()(const CertificatesMoved& moved) const {
    const Percent president = narrator.data_.companies[moved.company].president_percent;
    return fmt::format("{}% of {}{} goes from {} to {}", moved.certificates.percent(president),
                       narrator.Name(moved.company),
                       moved.certificates.president > 0 ? ", with the presidency,"
                       : moved.certificates.doubles > 0 ? ", with the last certificate,"
                                                        : "",
                       narrator.NameOfHolder(moved.from, moved.company),
                       narrator.NameOfHolder(moved.to, moved.company));
  }
  std::string operator()(const PrivateMoved& moved) const {
    const std::string_view name = narrator.Name(moved.private_company);
    if (moved.to == kBox) return fmt::format("The private {} closes", name);
    return fmt::format("The private {} goes from {} to {}", name, narrator.Name(moved.from),
                       narrator.Name(moved.to));
  }
  std::string operator()(const TrainMoved& moved) const {
    if (IsExport(moved) && !narrator.data_.trains[moved.train].round_prices.empty()) {
      return fmt::format("An unsold {} goes off sale", narrator.Name(moved.train));
    }
    if (IsExport(moved)) return fmt::format("{} is exported", narrator.One(moved.train, "A"));
    if (moved.to == kBox) {
      return fmt::format("{} of {} {}", narrator.One(moved.train, "A"), narrator.Name(moved.from),
                         HasLines(narrator.data_) ? "is scrapped" : "leaves the game");
    }
    return fmt::format("{} goes from {} to {}", narrator.One(moved.train, "A"),
                       narrator.Name(moved.from), narrator.Name(moved.to));
  }
  std::string operator()(const BidPlaced& bid) const {
    return fmt::format("{} bids {} on {}", narrator.Name(bid.by), narrator.Amount(bid.amount),
                       narrator.NameOfLot({bid.lot, bid.amount, bid.company, bid.package}));
  }
  std::string operator()(const PlayerPassed& pass) const {
    return narrator.Name(pass.seat) + " passes";
  }
  std::string operator()(const CompanyFounded& founded) const {
    const std::string line = narrator.Subject(founded.company) + " is founded";
    return founded.par == 0 ? line : line + " at " + narrator.Amount(founded.par) + " a share";
  }
  std::string operator()(const CompanyFloated& floated) const {
    return narrator.Subject(floated.company) +
           (IsLine(floated.company) ? " can now build" : " floats");
  }
  std::string operator()(const CompanyClosed& closed) const {
    if (narrator.Is(closed.merged_into, CompanyKind::kNational)) {
      return narrator.Name(closed.company) + " is nationalised";
    }
    return narrator.Name(closed.company) +
           (closed.merged_into ? " merges into " + narrator.Name(closed.merged_into) : " closes");
  }
  std::string operator()(const PresidentChanged& change) const {
    return fmt::format("{} {} {}", narrator.Name(change.president),
                       IsLine(change.company) ? "now runs" : "becomes president of",
                       narrator.Name(change.company));
  }
  std::string operator()(const PriceMoved& price) const {
    return fmt::format("{}'s price moves from {} to {}", narrator.Name(price.company),
                       narrator.Amount(price.from), narrator.Amount(price.to));
  }
  std::string operator()(const TileLaid& laid) const {
    return fmt::format("Tile {} is laid on {}", narrator.data_.tiles[laid.tile].name,
                       narrator.Name(laid.hex));
  }
  std::string operator()(const StationPlaced& station) const {
    return fmt::format("{} gets a {} in {}", narrator.Subject(station.company),
                       TokenOf(station.company), narrator.Name(station.city.hex));
  }
  std::string operator()(const StationRemoved& station) const {
    return fmt::format("{}'s {} leaves {}", narrator.Subject(station.company),
                       TokenOf(station.company), narrator.Name(station.city.hex));
  }
  std::string operator()(const RouteRan& ran) const {
    return fmt::format("{} runs {} for {}", narrator.Subject(ran.company), narrator.One(ran.train),
                       narrator.Amount(ran.revenue));
  }
  std::string operator()(const RevenueDistributed& run) const {
    const std::string company = narrator.Subject(run.company);
    if (run.revenue == 0) return company + " earns nothing";
    const std::string revenue = narrator.Amount(run.revenue);
    if (IsLine(run.company)) return fmt::format("{} earns {} for its company", company, revenue);
    if (run.kind == DividendKind::kAmount) {
      return fmt::format("{} pays out {} of {}", company,
                         run.paid == 0 ? "nothing" : narrator.Amount(run.paid), revenue);
    }
    const std::string_view verb = run.kind == DividendKind::kPayOut     ? "pays out"
                                  : run.kind == DividendKind::kWithhold ? "withholds"
                                  : run.kind == DividendKind::kHalf     ? "pays out half of"
                                                                        : "splits";
    return fmt::format("{} {} {}", company, verb, revenue);
  }
  std::string operator()(const DealProposed& deal) const {
    return fmt::format("{} asks {} to agree", narrator.Name(deal.by), narrator.Name(deal.to));
  }
  std::string operator()(const DealDeclined& deal) const {
    return narrator.Name(deal.by) + " declines the deal";
  }
  std::string operator()(const PhaseBegan& began) const {
    return fmt::format("Phase {} begins", narrator.data_.phases[began.phase].name);
  }
  std::string operator()(const RoundBegan& began) const {
    return RoundName(began.round) + " begins";
  }
  std::string operator()(const RoundEnded& ended) const { return RoundName(ended.round) + " ends"; }
  std::string operator()(const TurnBegan& turn) const {
    return narrator.Subject(turn.company) + " operates";
  }
  std::string operator()(const GameEnded& ended) const {
    return fmt::format("The game ends: {}", Cause(ended.reason));
  }
  std::string operator()(const LoansChanged& loans) const {
    const std::string company = narrator.Name(loans.company);
    if (LoansAreBonds(narrator.data_)) {
      return company + (loans.to == 0 ? " no longer has a bond out" : " now has a bond out");
    }
    if (loans.to == 0) return company + " has no loans left";
    return fmt::format("{} now has {} loan{}", company, loans.to, loans.to == 1 ? "" : "s");
  }
  std::string operator()(const TileRemoved& removed) const {
    return fmt::format("Tile {} leaves {}", narrator.data_.tiles[removed.tile].name,
                       narrator.Name(removed.hex));
  }
  std::string operator()(const CompanyOffered& offered) const {
    return narrator.Subject(offered.company) +
           (IsLine(offered.company) ? " comes on offer" : " joins the queue");
  }
  std::string operator()(const LineAcquired& acquired) const {
    return fmt::format("{} gets {}", narrator.Name(acquired.parent), narrator.Name(acquired.line));
  }
  std::string operator()(const HexMarked& marked) const {
    return fmt::format("{} marks {}, which now pays it {} more", narrator.Name(marked.company),
                       narrator.Name(marked.hex),
                       narrator.Amount(narrator.data_.route_rules.marked_hex_bonus));
  }
  std::string operator()(const PlayingOrderSet& set) const {
    std::string line = "The playing order is";
    for (const Seat seat : set.order)
      line += (seat == set.order[0] ? " " : ", ") + narrator.Name(seat);
    return line;
  }
  std::string operator()(const PlayerLeft& left) const {
    return narrator.Name(left.seat) + " leaves the game";
  }
  std::string operator()(const MergerUndone& undone) const {
    return fmt::format("The merger into {} is undone", narrator.Name(undone.major));
  }

  bool IsLine(CompanyId company) const { return narrator.Is(company, CompanyKind::kLine); }

  std::string_view TokenOf(CompanyId company) const {
    return narrator.Is(company, CompanyKind::kMunicipal) ? "marker" : "station";
  }

  std::string PurposeOf(const CashMoved& cash) const {
    const TitleData& data = narrator.data_;
    if (cash.reason == CashReason::kTrain) return fmt::format("for a {}", data.train_word);
    if (cash.reason == CashReason::kLoan && LoansAreBonds(data)) {
      return cash.from == kBank ? "for a bond" : "towards a bond";
    }
    if (cash.reason == CashReason::kMaintenance && cash.from == kBank) {
      return fmt::format("as its {}'s bonus", data.train_word);
    }
    return std::string(Purpose(cash.reason));
  }
};

std::string Narrator::Describe(const Event& event) const {
  return std::visit(EventWording{*this}, event);
}

}  // namespace railhead::text
