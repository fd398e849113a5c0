#include <fmt/core.h>

#include "engine/model/limits.h"
#include "services/runtime/status.h"
#include "services/wire/action.h"

namespace railhead::wire {
namespace {

constexpr int kMaxRoutes = 32;
constexpr int kMaxSegmentsPerRoute = kMaxHexes * kMaxSegmentsPerHex;

// Resolves the names of one message. `path` is that message's place in the request.
class Reader {
 public:
  Reader(const TitleData& data, std::string path) : data_(data), path_(std::move(path)) {}

  Action ReadAction(const v1::Action& action) const {
    return {.by = ReadSeat("seat", action.seat()),
            .company =
                action.company().empty() ? CompanyId() : ReadCompany("company", action.company()),
            .move = ReadMove(action)};
  }

 private:
  Reader Inside(std::string_view field) const {
    return {data_, fmt::format("{}.{}", path_, field)};
  }

  [[noreturn]] void Reject(std::string_view field, std::string_view cause) const {
    const std::string path = Inside(field).path_;
    throw runtime::StatusError(runtime::InvalidField(path, fmt::format("{}: {}.", path, cause)));
  }

  template <typename IdType>
  IdType Known(IdType id, std::string_view noun, std::string_view field,
               std::string_view name) const {
    if (id) return id;
    if (name.empty()) Reject(field, fmt::format("a {} is required", noun));
    Reject(field, fmt::format("this game has no {} named \"{}\"", noun, name));
  }

  CompanyId ReadCompany(std::string_view field, std::string_view name) const {
    return Known(data_.FindCompany(name), "company", field, name);
  }
  PrivateId ReadPrivate(std::string_view field, std::string_view name) const {
    return Known(data_.FindPrivate(name), "private company", field, name);
  }
  PrivateId ReadPower(std::string_view field, std::string_view name) const {
    return name.empty() ? PrivateId() : ReadPrivate(field, name);
  }
  HexId ReadHex(std::string_view field, std::string_view name) const {
    return Known(data_.FindHex(name), "hex", field, name);
  }
  TrainId ReadTrain(std::string_view field, std::string_view name) const {
    return Known(data_.FindTrain(name), "train", field, name);
  }

  Seat ReadSeat(std::string_view field, int seat) const {
    if (seat < 0 || seat >= data_.players) {
      Reject(field, fmt::format("the seats are 0 to {}, not {}", data_.players - 1, seat));
    }
    return Seat(seat);
  }

  Party ReadParty(std::string_view field, const v1::Party& party) const {
    if (party.has_seat()) return Inside(field).ReadSeat("seat", party.seat());
    if (party.has_company()) return Inside(field).ReadCompany("company", party.company());
    switch (party.store()) {
      case v1::STORE_BANK:
        return kBank;
      case v1::STORE_POOL:
        return kPool;
      case v1::STORE_RESERVE:
        return kReserve;
      case v1::STORE_BOX:
        return kBox;
      default:
        Reject(field, "a store, a seat or a company is required");
    }
  }

  DividendKind ReadDividend(std::string_view field, v1::DividendKind kind) const {
    switch (kind) {
      case v1::DIVIDEND_KIND_PAY_OUT:
        return DividendKind::kPayOut;
      case v1::DIVIDEND_KIND_WITHHOLD:
        return DividendKind::kWithhold;
      case v1::DIVIDEND_KIND_SPLIT:
        return DividendKind::kSplit;
      case v1::DIVIDEND_KIND_HALF:
        return DividendKind::kHalf;
      case v1::DIVIDEND_KIND_AMOUNT:
        return DividendKind::kAmount;
      default:
        Reject(field, "a kind of dividend is required");
    }
  }

  Bid ReadBid(const v1::Action::Bid& bid) const {
    Bid read{.amount = bid.amount()};
    if (bid.has_company()) {
      read.company = ReadCompany("bid.company", bid.company());
    } else if (bid.has_starting_package()) {
      if (bid.starting_package() < 1) Reject("bid.starting_package", "packages count from 1");
      read.package = bid.starting_package();
    } else {
      read.lot = ReadPrivate("bid.private_company", bid.private_company());
    }
    return read;
  }

  Route ReadRoute(const v1::TrainRoute& route) const {
    if (route.track_size() > kMaxSegmentsPerRoute) {
      Reject("track", fmt::format("a route has at most {} segments", kMaxSegmentsPerRoute));
    }
    Route read{.train = ReadTrain("train", route.train()),
               .start = {ReadHex("start.hex", route.start().hex()), route.start().stop()}};
    read.track.reserve(route.track_size());
    for (const v1::SegmentRef& segment : route.track()) {
      HexId hex = data_.FindHex(segment.hex());
      // Spelling out the path of every segment would cost more than the rest of a replay.
      if (!hex) hex = ReadHex(fmt::format("track[{}].hex", read.track.size()), segment.hex());
      read.track.push_back({hex, segment.segment()});
    }
    if (route.has_revenue()) read.revenue = route.revenue();
    return read;
  }

  RunTrains ReadRun(const v1::Action::RunTrains& run) const {
    if (run.routes_size() > kMaxRoutes) {
      Reject("run_trains.routes", fmt::format("a run has at most {} routes", kMaxRoutes));
    }
    RunTrains read;
    for (const v1::TrainRoute& route : run.routes()) {
      const Reader inner = Inside(fmt::format("run_trains.routes[{}]", read.routes.size()));
      read.routes.push_back(inner.ReadRoute(route));
    }
    return read;
  }

  StopRef ReadCity(std::string_view hex_field, const v1::StopRef& city) const {
    return {ReadHex(hex_field, city.hex()), city.stop()};
  }

  AssignTrains ReadAssignments(const v1::Action::AssignTrains& plan) const {
    if (plan.assignments_size() > AssignTrains::kMost) {
      Reject("assign_trains.assignments",
             fmt::format("a company has at most {} lines", AssignTrains::kMost));
    }
    AssignTrains read;
    for (const v1::Action::Assignment& assignment : plan.assignments()) {
      const Reader inner =
          Inside(fmt::format("assign_trains.assignments[{}]", read.assignments.size()));
      read.assignments.push_back({inner.ReadCompany("line", assignment.line()),
                                  inner.ReadTrain("train", assignment.train())});
    }
    return read;
  }

  Move ReadMove(const v1::Action& action) const {
    switch (action.move_case()) {
      case v1::Action::kPass:
        return Pass{};
      case v1::Action::kBid:
        return ReadBid(action.bid());
      case v1::Action::kPar:
        return Par{ReadCompany("par.company", action.par().company()), action.par().price()};
      case v1::Action::kBuyShares: {
        const auto& buy = action.buy_shares();
        return BuyShares{ReadCompany("buy_shares.company", buy.company()),
                         ReadParty("buy_shares.from", buy.from()), buy.percent(),
                         buy.exchange_half()};
      }
      case v1::Action::kSellShares: {
        const auto& sale = action.sell_shares();
        return SellShares{ReadCompany("sell_shares.company", sale.company()),
                          sale.shares(),
                          sale.halves(),
                          sale.exchange_half(),
                          sale.doubles(),
                          sale.presidency()};
      }
      case v1::Action::kBuyPrivate: {
        const auto& buy = action.buy_private();
        return BuyPrivate{ReadPrivate("buy_private.private_company", buy.private_company()),
                          buy.price()};
      }
      case v1::Action::kSellPrivate: {
        const auto& sale = action.sell_private();
        return SellPrivate{ReadPrivate("sell_private.private_company", sale.private_company()),
                           ReadSeat("sell_private.buyer", sale.buyer()), sale.price()};
      }
      case v1::Action::kLayTile: {
        const auto& lay = action.lay_tile();
        return LayTile{ReadHex("lay_tile.hex", lay.hex()),
                       Known(data_.FindTile(lay.tile()), "tile", "lay_tile.tile", lay.tile()),
                       lay.rotation(), ReadPower("lay_tile.power", lay.power())};
      }
      case v1::Action::kPlaceStation: {
        const auto& station = action.place_station();
        return PlaceStation{ReadCity("place_station.city.hex", station.city()),
                            ReadPower("place_station.power", station.power()),
                            station.replaces_marker()};
      }
      case v1::Action::kRunTrains:
        return ReadRun(action.run_trains());
      case v1::Action::kPayDividend:
        return PayDividend{ReadDividend("pay_dividend.kind", action.pay_dividend().kind()),
                           action.pay_dividend().amount()};
      case v1::Action::kBuyTrain: {
        const auto& buy = action.buy_train();
        return BuyTrain{
            ReadTrain("buy_train.train", buy.train()), ReadParty("buy_train.from", buy.from()),
            buy.price(),
            buy.trade_in().empty() ? TrainId() : ReadTrain("buy_train.trade_in", buy.trade_in())};
      }
      case v1::Action::kDiscardTrain: {
        const auto& discard = action.discard_train();
        return DiscardTrain{ReadTrain("discard_train.train", discard.train()),
                            discard.line().empty()
                                ? CompanyId()
                                : ReadCompany("discard_train.line", discard.line())};
      }
      case v1::Action::kMerge:
        return Merge{ReadCompany("merge.company", action.merge().company())};
      case v1::Action::kChoose:
        return Choose{action.choose().option()};
      case v1::Action::kConsent:
        return Consent{action.consent().agree()};
      case v1::Action::kDeclareBankruptcy:
        return DeclareBankruptcy{};
      case v1::Action::kEndGame:
        return EndGame{};
      case v1::Action::kIssueShares:
        return IssueShares{action.issue_shares().shares(), action.issue_shares().doubles()};
      case v1::Action::kReturnPrivate:
        return ReturnPrivate{ReadPrivate("return_private.private_company",
                                         action.return_private().private_company())};
      case v1::Action::kBuyStation: {
        const auto& buy = action.buy_station();
        return BuyStation{ReadCity("buy_station.city.hex", buy.city()),
                          ReadCompany("buy_station.seller", buy.seller()), buy.price()};
      }
      case v1::Action::kRemoveMarker:
        return RemoveMarker{ReadCity("remove_marker.city.hex", action.remove_marker().city())};
      case v1::Action::kAssignTrains:
        return ReadAssignments(action.assign_trains());
      case v1::Action::MOVE_NOT_SET:
        break;
    }
    Reject("move", "a move of a kind that this release knows is required");
  }

  const TitleData& data_;
  std::string path_;
};

}  // namespace

GameSetup FromWire(const v1::Setup& setup) {
  return {.title = setup.title(),
          .players = setup.players(),
          .options = {setup.options().begin(), setup.options().end()},
          .switches = {setup.switches().begin(), setup.switches().end()},
          .seed = setup.seed(),
          .rules_version = setup.rules_version(),
          .draws = {setup.draws().begin(), setup.draws().end()}};
}

Action FromWire(const TitleData& data, const v1::Action& action, std::string_view field) {
  return Reader(data, std::string(field)).ReadAction(action);
}

}  // namespace railhead::wire
