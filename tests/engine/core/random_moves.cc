#include "tests/engine/core/random_moves.h"

#include <algorithm>
#include <limits>

#include "engine/base/overloaded.h"

namespace railhead::test {
namespace {

class Alterer {
 public:
  Alterer(const TitleData& data, Random& random) : data_(data), random_(random) {}

  template <typename... Fields>
  void OneOf(Fields&... fields) {
    int chosen = random_.Below(sizeof...(fields));
    ((chosen-- == 0 ? Alter(fields) : void()), ...);
  }

 private:
  // Reaches "none" and one past the end too.
  template <typename IdType>
  IdType Any(int count) {
    return IdType(random_.Below(count + 2) - 1);
  }

  void Alter(Seat& id) { id = Any<Seat>(data_.players); }
  void Alter(CompanyId& id) { id = Any<CompanyId>(data_.companies.size()); }
  void Alter(PrivateId& id) { id = Any<PrivateId>(data_.privates.size()); }
  void Alter(HexId& id) { id = Any<HexId>(data_.hexes.size()); }
  void Alter(TileId& id) { id = Any<TileId>(data_.tiles.size()); }
  void Alter(TrainId& id) { id = Any<TrainId>(data_.trains.size()); }
  static void Alter(bool& flag) { flag = !flag; }
  static void Alter(std::string& text) { text += "x"; }
  void Alter(DividendKind& kind) { kind = static_cast<DividendKind>(random_.Below(6)); }

  void Alter(int& number) {
    const int choices[] = {number + 1,
                           number - 1,
                           number + 5,
                           number - 5,
                           0,
                           -number,
                           std::numeric_limits<int>::max(),
                           std::numeric_limits<int>::min()};
    number = choices[random_.Below(std::size(choices))];
  }

  void Alter(Party& party) {
    const Party choices[] = {kBank,
                             kPool,
                             kReserve,
                             kBox,
                             Any<Seat>(data_.players),
                             Any<CompanyId>(data_.companies.size())};
    party = choices[random_.Below(std::size(choices))];
  }

  void Alter(RunTrains& run) {
    if (run.routes.empty()) return;
    Route& route = run.routes[random_.Below(static_cast<int>(run.routes.size()))];
    SegmentRef& step = route.track[random_.Below(static_cast<int>(route.track.size()))];
    OneOf(route.train, route.start.hex, route.start.stop, step.hex, step.segment, *route.revenue);
  }

  void Alter(AssignTrains& plan) {
    auto& list = plan.assignments;
    if (list.empty() || (!list.full() && random_.Below(4) == 0))
      list.push_back({CompanyId(0), TrainId(0)});
    auto& [line, train] = list[random_.Below(list.size())];
    OneOf(line, train);
  }

  void Alter(Move& move) {
    std::visit(Overloaded{[&](Bid& m) { OneOf(m.lot, m.amount, m.company, m.package); },
                          [&](Par& m) { OneOf(m.company, m.price); },
                          [&](BuyShares& m) { OneOf(m.company, m.from, m.percent, m.swap); },
                          [&](SellShares& m) {
                            OneOf(m.company, m.shares, m.halves, m.swap, m.doubles, m.presidency);
                          },
                          [&](BuyPrivate& m) { OneOf(m.private_company, m.price); },
                          [&](SellPrivate& m) { OneOf(m.private_company, m.buyer, m.price); },
                          [&](LayTile& m) { OneOf(m.hex, m.tile, m.rotation, m.power); },
                          [&](PlaceStation& m) {
                            OneOf(m.city.hex, m.city.stop, m.power, m.replaces_marker);
                          },
                          [&](RunTrains& m) { OneOf(m); },
                          [&](PayDividend& m) { OneOf(m.kind, m.amount); },
                          [&](BuyTrain& m) { OneOf(m.train, m.from, m.price, m.trade_in); },
                          [&](DiscardTrain& m) { OneOf(m.train, m.line); },
                          [&](IssueShares& m) { OneOf(m.shares, m.doubles); },
                          [&](ReturnPrivate& m) { OneOf(m.private_company); },
                          [&](BuyStation& m) { OneOf(m.city.hex, m.city.stop, m.seller, m.price); },
                          [&](RemoveMarker& m) { OneOf(m.city.hex, m.city.stop); },
                          [&](AssignTrains& m) { OneOf(m); },
                          [&](Merge& m) { OneOf(m.company); },
                          [&](Choose& m) { OneOf(m.option); },
                          [](auto& /*has_no_field*/) {}},
               move);
  }

  const TitleData& data_;
  Random& random_;
};

Money AmountOf(const Move& move) {
  return std::visit(
      [](const auto& m) -> Money {
        if constexpr (requires { m.amount; }) return m.amount;
        if constexpr (requires { m.price; }) return m.price;
        return 0;
      },
      move);
}

// Offers leave out routes, repeated rotations and the second half of a double tile.
Action AsOffered(Action action, const TitleData& data) {
  if (auto* run = std::get_if<RunTrains>(&action.move)) run->routes.clear();
  if (auto* lay = std::get_if<LayTile>(&action.move)) {
    lay->rotation %= data.tiles[lay->tile].distinct_rotations;
    const HexId partner = data.hexes[lay->hex].partner;
    if (partner && partner < lay->hex) *lay = {partner, data.tiles[lay->tile].partner};
  }
  return action;
}

}  // namespace

Action Altered(Action action, const TitleData& data, Random& random) {
  Alterer(data, random).OneOf(action.by, action.company, action.move, action.move, action.move);
  return action;
}

bool IsOffered(const Action& action, const std::vector<Offer>& offers, const TitleData& data) {
  const Action wanted = AsOffered(action, data);
  const Money amount = AmountOf(action.move);
  return std::any_of(offers.begin(), offers.end(), [&](const Offer& offer) {
    if (!offer.amount) return offer.action == wanted;
    return amount >= offer.amount->min && amount <= offer.amount->max &&
           (amount - offer.amount->min) % offer.amount->step == 0 &&
           WithAmount(offer, amount) == wanted;
  });
}

}  // namespace railhead::test
