#include "engine/titles/g1861_1867/founding.h"

#include "engine/mechanics/market.h"
#include "engine/mechanics/share_trade.h"
#include "engine/mechanics/stations.h"
#include "engine/steps/bidding.h"
#include "engine/steps/player_turns.h"
#include "engine/titles/g1861_1867/homes.h"

namespace railhead::g1861_1867 {
namespace {

constexpr Money kOpeningBid = 100;

struct Auction {
  Bidding bidding;
  CompanyId minor;
  Seat opener;
};

bool IsAvailable(const View& game, CompanyId company) {
  return game.company(company).status == CompanyStatus::kUnfounded &&
         game.HasReached(game.data().companies[company].founded_from);
}

// All but the amount and the home.
Verdict CheckMayOpen(const View& game, const Family& family, Seat seat, CompanyId minor) {
  if (!minor || game.KindOf(minor) != CompanyKind::kMinor || !IsAvailable(game, minor))
    return Refusal{Rule::kLotNotOpen};
  if (family.first_minor && minor != family.first_minor && IsAvailable(game, family.first_minor))
    return Refusal{Rule::kFirstCompany};
  return CheckRoomForCertificate(game, seat);
}

}  // namespace

void StartMinor(Context& game, CompanyId minor, Seat owner, Party payer, Money treasury) {
  const MarketData& market = game.data().market;
  game.Pay(payer, minor, treasury, CashReason::kCapital);
  MoveCertificates(game, minor, kBank, owner, Certificates::President());
  FoundCompany(game, minor, owner,
               RoundDownToCell(market, market.minor_par_cells, DivideRoundingDown(treasury, 2)));
  Float(game, minor);
  PlaceHome(game, minor);
}

// As on 18xx.games, it asks for neither a home nor all the cash that a major needs.
bool Founding::Prompts(const View& game, Seat seat) const {
  if (game.Cash(seat) < kOpeningBid) return false;
  for (const CompanyId company : game.data().companies.ids()) {
    if (IsAvailable(game, company)) return !CheckRoomForCertificate(game, seat);
  }
  return false;
}

void Founding::ListOffers(const View& game, Seat seat, OfferSink& sink) const {
  if ((sink.Wants<Par>() || sink.Wants<Bid>()) && Prompts(game, seat))
    ListFoundings(game, *family_, seat, sink);
}

void ListFoundings(const View& game, const Family& family, Seat seat, OfferSink& sink) {
  // All companies of a kind have the same choice of homes.
  std::optional<bool> has_home[2];
  for (const CompanyId company : game.data().companies.ids()) {
    const bool is_major = game.KindOf(company) == CompanyKind::kMajor;
    if (!IsAvailable(game, company) || !(is_major ? sink.Wants<Par>() : sink.Wants<Bid>()))
      continue;
    std::optional<bool>& found = has_home[is_major ? 1 : 0];
    if (!found) found = CanHaveHome(game, family, company);
    if (!*found) continue;
    if (is_major) {
      ListPars(game, seat, company, sink);
    } else if (!CheckMayOpen(game, family, seat, company)) {
      OfferBid(game, seat, {.amount = kOpeningBid, .company = company}, sink);
    }
  }
}

Verdict Founding::Apply(Context& game, Seat seat, const Move& move) const {
  if (const auto* par = std::get_if<Par>(&move)) {
    if (const Verdict refused = CheckPar(game, seat, *par)) return refused;
    if (!CanHaveHome(game, *family_, par->company)) return Refusal{Rule::kNoHome};
    BuyPresidency(game, seat, *par);
    Float(game, par->company);
    game.Raise(family_->steps.choose_home, par->company);
    return kAllowed;
  }
  const Bid& bid = std::get<Bid>(move);
  if (const Verdict refused = CheckMayOpen(game, *family_, seat, bid.company)) return refused;
  if (const Verdict refused = CheckAmount(game, seat, kOpeningBid, bid.amount)) return refused;
  if (!CanHaveHome(game, *family_, bid.company)) return Refusal{Rule::kNoHome};
  Auction auction{.minor = bid.company, .opener = seat};
  auction.bidding.Raise(game, seat, bid);
  for (const Seat other : game.data().seats()) {
    if (CheckRoomForCertificate(game, other)) auction.bidding.out |= Bidding::Bit(other);
  }
  // Rivals must know the home. Without any, the minor starts at once, as on 18xx.games.
  const bool chooses_home = !HomeOf(game, bid.company).hex;
  const bool contested = !!auction.bidding.FindSpeaker(game, kOpeningBid);
  if (chooses_home && contested) game.Raise(family_->steps.choose_home, bid.company, seat);
  game.Raise(family_->steps.company_auction).locals.As<Auction>() = auction;
  if (chooses_home && !contested) game.Raise(family_->steps.choose_home, bid.company, seat);
  return kAllowed;
}

Progress CompanyAuction::Advance(Context& game, Frame& frame) const {
  auto& [bidding, minor, opener] = frame.locals.As<Auction>();
  frame.seat = bidding.FindSpeaker(game, kOpeningBid);
  if (frame.seat) return Progress::kWaiting;
  StartMinor(game, minor, bidding.highest, bidding.highest, bidding.amount);
  NoteActed(game, config().left_of_auctioneer ? opener : bidding.highest);
  return Progress::kDone;
}

void CompanyAuction::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  const auto& auction = frame.locals.As<Auction>();
  OfferBid(game, frame.seat,
           {.amount = auction.bidding.Least(kOpeningBid), .company = auction.minor}, sink);
  sink.Add(Pass{});
}

Verdict CompanyAuction::Apply(Context& game, Frame& frame, const Action& action) const {
  auto& auction = frame.locals.As<Auction>();
  const Bid* bid = std::get_if<Bid>(&action.move);
  if (bid == nullptr) {
    auction.bidding.Leave(game, action.by);
    return kAllowed;
  }
  if (bid->company != auction.minor) return Refusal{Rule::kLotNotOpen};
  if (const Verdict refused =
          CheckAmount(game, action.by, auction.bidding.Least(kOpeningBid), bid->amount))
    return refused;
  auction.bidding.Raise(game, action.by, *bid);
  return kAllowed;
}

}  // namespace railhead::g1861_1867
