#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/base/fixed_vector.h"
#include "engine/base/id.h"
#include "engine/base/money.h"
#include "engine/model/party.h"

namespace railhead {

// Ends the current step or turn, or declines what it offers.
struct Pass {
  bool operator==(const Pass&) const = default;
};

// For one of: a private, a company or line to start, a starting package. In a waterfall auction, a
// bid on the first lot at its price buys it.
struct Bid {
  PrivateId lot;
  Money amount = 0;
  CompanyId company;
  int package = 0;  // from 1
  bool operator==(const Bid&) const = default;
};

struct Par {
  CompanyId company;
  Money price = 0;
  bool operator==(const Par&) const = default;
};

// By a player, or by a company that redeems its own shares from the pool.
struct BuyShares {
  CompanyId company;
  Party from = kBank;    // or the pool
  Percent percent = 10;  // the size of the one certificate, or all that is redeemed
  bool swap = false;     // hands in a 5% certificate for it
  bool operator==(const BuyShares&) const = default;
};

struct SellShares {
  CompanyId company;
  int shares = 0;     // of 10%; beyond those held, they come out of the president's certificate
  int halves = 0;     // 5% certificates
  bool swap = false;  // takes a 5% certificate from the pool as change
  int doubles = 0;    // 20% certificates without the presidency
  // Also sells the whole president's certificate, though the player keeps a 10%. This differs from
  // selling shares only if the successor can pay with a 20% certificate, and is legal only then.
  bool presidency = false;
  bool operator==(const SellShares&) const = default;
};

// A company sells certificates of its own treasury to the pool.
struct IssueShares {
  int shares = 0;
  int doubles = 0;
  bool operator==(const IssueShares&) const = default;
};

// By the acting company, or by the player in a stock turn.
struct BuyPrivate {
  PrivateId private_company;
  Money price = 0;
  bool operator==(const BuyPrivate&) const = default;
};

struct SellPrivate {
  PrivateId private_company;
  Seat buyer;
  Money price = 0;
  bool operator==(const SellPrivate&) const = default;
};

// Its owner gives it up for its face value.
struct ReturnPrivate {
  PrivateId private_company;
  bool operator==(const ReturnPrivate&) const = default;
};

struct LayTile {
  HexId hex;
  TileId tile;
  int rotation = 0;
  PrivateId power;  // none for a normal lay
  bool operator==(const LayTile&) const = default;
};

// Fills the gap between an id and an int. When a loop passes such a pair by value, clang 19 and 22
// can let undefined padding spill into the int.
using ZeroedGap = std::array<std::uint8_t, sizeof(int) - sizeof(HexId)>;

struct StopRef {
  constexpr StopRef() = default;
  constexpr StopRef(HexId on, int place) : hex(on), stop(place) {}

  HexId hex;
  ZeroedGap gap{};
  int stop = 0;  // its place among the stops of what the hex shows now
  bool operator==(const StopRef&) const = default;
};

struct PlaceStation {
  StopRef city;
  PrivateId power;               // none for a normal station
  bool replaces_marker = false;  // first pays to remove a municipal railway's marker there
  bool operator==(const PlaceStation&) const = default;
};

// One of the buyer's tokens takes the place of another company's.
struct BuyStation {
  StopRef city;
  CompanyId seller;
  Money price = 0;
  bool operator==(const BuyStation&) const = default;
};

// Pays to take a municipal railway's marker out of the game.
struct RemoveMarker {
  StopRef city;
  bool operator==(const RemoveMarker&) const = default;
};

struct SegmentRef {
  constexpr SegmentRef() = default;
  constexpr SegmentRef(HexId on, int place) : hex(on), segment(place) {}

  HexId hex;
  ZeroedGap gap{};
  int segment = 0;  // its place among the segments of what the hex shows now
  bool operator==(const SegmentRef&) const = default;
};

struct Route {
  TrainId train;
  StopRef start;
  std::vector<SegmentRef> track;  // in order, from the start
  std::optional<Money> revenue;   // a claim, which is checked and never trusted
  bool operator==(const Route&) const = default;
};

struct RunTrains {
  std::vector<Route> routes;
  bool operator==(const RunTrains&) const = default;
};

// kSplit is what a minor always does; kHalf is a major's choice.
enum class DividendKind : std::uint8_t { kPayOut, kWithhold, kSplit, kHalf, kAmount };

struct PayDividend {
  DividendKind kind = DividendKind::kPayOut;
  Money amount = 0;  // only with kAmount
  bool operator==(const PayDividend&) const = default;
};

struct BuyTrain {
  TrainId train;
  Party from = kBank;  // or the pool, or a company
  Money price = 0;     // after any discount
  TrainId trade_in;    // or none
  bool operator==(const BuyTrain&) const = default;
};

// Gives up a train: to the pool if the company is over its limit, else for scrap.
struct DiscardTrain {
  TrainId train;
  CompanyId line;  // of the company, that runs it; none if the actor holds it
  bool operator==(const DiscardTrain&) const = default;
};

// Says anew which train each of a company's lines runs. The other trains are spare.
struct AssignTrains {
  struct Assignment {
    CompanyId line;
    TrainId train;
    bool operator==(const Assignment&) const = default;
  };
  static constexpr int kMost = 3;

  FixedVector<Assignment, kMost> assignments;  // in the order of the lines
  bool operator==(const AssignTrains&) const = default;
};

// Names a company that takes part in a merger, or the major that is to come of it.
struct Merge {
  CompanyId company;
  bool operator==(const Merge&) const = default;
};

// A decision that has no action of its own. The option is a label that an offer gave.
struct Choose {
  std::string option;
  bool operator==(const Choose&) const = default;
};

// The other party's answer to a deal.
struct Consent {
  bool agree = false;
  bool operator==(const Consent&) const = default;
};

struct DeclareBankruptcy {
  bool operator==(const DeclareBankruptcy&) const = default;
};

// Stops the game at present worth. It is never offered, and only some games accept it.
struct EndGame {
  bool operator==(const EndGame&) const = default;
};

using Move = std::variant<Pass, Bid, Par, BuyShares, SellShares, BuyPrivate, SellPrivate, LayTile,
                          PlaceStation, RunTrains, PayDividend, BuyTrain, DiscardTrain, Merge,
                          Choose, Consent, DeclareBankruptcy, EndGame, IssueShares, ReturnPrivate,
                          BuyStation, RemoveMarker, AssignTrains>;

// The moves that can need another player's consent.
using Deal = std::variant<BuyPrivate, SellPrivate, BuyTrain, Merge, BuyStation>;

struct Action {
  Seat by;
  CompanyId company;  // on whose behalf; none when players act for themselves
  Move move;
  bool operator==(const Action&) const = default;
};

inline constexpr int kMoveKindCount = std::variant_size_v<Move>;

// A set of kinds of move. A kind is a move's index in the variant.
class MoveKinds {
 public:
  constexpr MoveKinds() = default;
  static constexpr MoveKinds All() { return MoveKinds(~0U); }
  static constexpr MoveKinds Only(int kind) { return MoveKinds(1U << kind); }
  template <typename... Moves>
  static constexpr MoveKinds Of() {
    return (Only(IndexOf<Moves>(static_cast<Move*>(nullptr))) | ...);
  }

  constexpr bool Has(int kind) const { return ((bits_ >> kind) & 1U) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr MoveKinds operator|(MoveKinds other) const { return MoveKinds(bits_ | other.bits_); }
  constexpr MoveKinds operator&(MoveKinds other) const { return MoveKinds(bits_ & other.bits_); }

 private:
  constexpr explicit MoveKinds(std::uint32_t bits) : bits_(bits) {}

  template <typename Wanted, typename... Moves>
  static constexpr int IndexOf(std::variant<Moves...>* /*tag*/) {
    int index = 0;
    static_cast<void>(((std::is_same_v<Wanted, Moves> || (++index, false)) || ...));
    return index;
  }

  std::uint32_t bits_ = 0;
};

inline int KindOf(const Move& move) { return static_cast<int>(move.index()); }

// Stable names such as "buy_shares".
std::string_view MoveKindName(int kind);

}  // namespace railhead
