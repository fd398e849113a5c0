#pragma once

// What happened, for logs, watchers and statistics. Rules never read events.

#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/model/action.h"
#include "engine/model/certificates.h"
#include "engine/model/limits.h"
#include "engine/model/party.h"
#include "engine/model/round.h"

namespace railhead {

enum class CashReason : std::uint8_t {
  kStartingCash,
  kPrivate,  // its purchase
  kPrivateIncome,
  kShares,
  kCapital,
  kTrack,
  kStation,
  kMail,
  kDividend,
  kRetainedRevenue,
  kTrain,
  kPresidentsContribution,
  kMerger,
  kBankruptcy,
  kLoan,  // taken or repaid
  kInterest,
  kNationalisation,
  kStartingPackage,
  kPermit,   // for a kind of train
  kClosing,  // what a company that closes still has
  kVoucher,
  kLine,  // its purchase
  kMaintenance,
};

// Stable names such as "private_income".
std::string_view CashReasonName(CashReason reason);

struct CashMoved {
  Party from;
  Party to;
  Money amount = 0;
  CashReason reason = CashReason::kStartingCash;
};

struct CertificatesMoved {
  CompanyId company;
  Party from;
  Party to;
  Certificates certificates;
};

// To the box when it closes.
struct PrivateMoved {
  PrivateId private_company;
  Party from;
  Party to;
};

// To the box when it rusts, is exported or leaves with its company.
struct TrainMoved {
  TrainId train;
  Party from;
  Party to;
  Money price = 0;
};

inline bool IsExport(const TrainMoved& moved) { return moved.from == kBank && moved.to == kBox; }

struct BidPlaced {
  Seat by;
  PrivateId lot;
  Money amount = 0;
  CompanyId company;
  int package = 0;
};

struct LoansChanged {
  CompanyId company;
  int from = 0;
  int to = 0;
};

// The minors are back as they were, and the major is unformed again.
struct MergerUndone {
  CompanyId major;
};

// A player did nothing in a turn, by choice or for lack of a move.
struct PlayerPassed {
  Seat seat;
};

struct CompanyFounded {
  CompanyId company;
  Money par = 0;  // 0 for a company without shares
};

struct CompanyFloated {
  CompanyId company;
};

// In some titles it can be founded again, as a new company of the same name.
struct CompanyClosed {
  CompanyId company;
  CompanyId merged_into;  // or none; the state railway, if it was nationalised
};

struct PresidentChanged {
  CompanyId company;
  Seat president;
};

struct PriceMoved {
  CompanyId company;
  Money from = 0;
  Money to = 0;
};

struct TileLaid {
  CompanyId company;
  HexId hex;
  TileId tile;
  int rotation = 0;
};

struct StationPlaced {
  CompanyId company;
  StopRef city;
};

struct StationRemoved {
  CompanyId company;
  StopRef city;
};

struct RouteRan {
  CompanyId company;
  TrainId train;
  Money revenue = 0;
};

// Once in each operating turn, also for a revenue of 0.
struct RevenueDistributed {
  CompanyId company;
  DividendKind kind = DividendKind::kPayOut;
  Money revenue = 0;
  Money paid = 0;  // only with DividendKind::kAmount
};

struct DealProposed {
  Seat by;
  Seat to;
};

struct DealDeclined {
  Seat by;
};

struct PhaseBegan {
  PhaseId phase;
};

struct RoundBegan {
  Round round;
};

// Also for the round that the game's end cuts short.
struct RoundEnded {
  Round round;
  IdArray<Seat, Money, kMaxPlayers> net_worth;
};

struct TurnBegan {
  CompanyId company;
};

struct GameEnded {
  EndReason reason = EndReason::kNone;
};

// The hex shows its print again.
struct TileRemoved {
  HexId hex;
  TileId tile;
  Party to;  // the bank's supply, or the box
};

// It joins the queue of companies to found, or the lines on offer.
struct CompanyOffered {
  CompanyId company;
};

struct LineAcquired {
  CompanyId line;
  CompanyId parent;
};

struct HexMarked {
  CompanyId company;
  HexId hex;
};

struct PlayingOrderSet {
  FixedVector<Seat, kMaxPlayers> order;
};

struct PlayerLeft {
  Seat seat;
};

using Event =
    std::variant<CashMoved, CertificatesMoved, PrivateMoved, TrainMoved, BidPlaced, PlayerPassed,
                 CompanyFounded, CompanyFloated, CompanyClosed, PresidentChanged, PriceMoved,
                 TileLaid, StationPlaced, StationRemoved, RouteRan, RevenueDistributed,
                 DealProposed, DealDeclined, PhaseBegan, RoundBegan, RoundEnded, TurnBegan,
                 GameEnded, LoansChanged, MergerUndone, TileRemoved, CompanyOffered, LineAcquired,
                 HexMarked, PlayingOrderSet, PlayerLeft>;
using Events = std::vector<Event>;

}  // namespace railhead
