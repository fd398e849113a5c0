#include "engine/mechanics/tile_finder.h"

#include <algorithm>
#include <array>
#include <bit>
#include <mutex>
#include <optional>

#include "engine/mechanics/tiles.h"

namespace railhead {
namespace {

// A bit for each way to join two places of a hex, in standard, then narrow, then dual gauge. The
// places are the edges and one stop.
using Joins = std::uint64_t;
constexpr int kCentre = kEdges;
constexpr int kPairs = kEdges * (kEdges + 1) / 2;
constexpr std::array kGauges{Gauge::kStandard, Gauge::kNarrow, Gauge::kDual};

constexpr int FirstJoinOf(Gauge gauge) { return (static_cast<int>(gauge) - 1) * kPairs; }
constexpr Joins Join(int a, int b, Gauge gauge) {
  const int high = std::max(a, b);
  return Joins{1} << (FirstJoinOf(gauge) + high * (high - 1) / 2 + std::min(a, b));
}

// By place, then by the gauge that arrives there: the joins that go on from it.
constexpr auto kJoinsFrom = [] {
  std::array<std::array<Joins, static_cast<int>(Gauge::kDual) + 1>, kCentre + 1> joins{};
  for (int place = 0; place <= kCentre; ++place) {
    for (int other = 0; other <= kCentre; ++other) {
      for (const Gauge arriving : kGauges) {
        for (const Gauge gauge : kGauges) {
          if (other != place && Fits(gauge, arriving))
            joins[place][static_cast<int>(arriving)] |= Join(place, other, gauge);
        }
      }
    }
  }
  return joins;
}();

template <typename Visit>
void ForEachBit(std::uint64_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

// With all its stops taken as one. Nothing if joins cannot describe the face.
std::optional<Joins> JoinsOf(const Face& face, int rotation) {
  const auto place = [&](TrackEnd end) {
    return end.is_stop() ? kCentre : end.Rotated(rotation).edge();
  };
  Joins joins = 0;
  for (const Segment segment : face.segments) {
    const int a = place(segment.a);
    const int b = place(segment.b);
    if (a == b || segment.gauge > Gauge::kDual) return std::nullopt;
    joins |= Join(a, b, segment.gauge);
  }
  return joins;
}

using TurnedJoins = std::array<std::optional<Joins>, kEdges>;  // by rotation

// Whether CheckTileChoice says the same of both tiles of one colour, but for their supply.
bool AreChosenAlike(const TileData& a, const TileData& b) {
  return a.label == b.label && a.needs_power == b.needs_power &&
         std::ranges::equal(a.face.stops, b.face.stops, [](const StopSpec& x, const StopSpec& y) {
           return x.kind == y.kind && x.slots == y.slots;
         });
}

// Up to 64 shapes of one colour. A shape is a tile in one rotation, and a set of them is a word,
// so one instruction asks a question of them all.
struct Block {
  using Shapes = std::uint64_t;
  static constexpr int kCapacity = 64;

  struct Shape {
    TileId tile;
    std::uint8_t rotation;
    std::uint8_t family;
  };

  // The block must have room for all its rotations.
  void Add(const TitleData& data, TileId id, const TurnedJoins& turned) {
    const TileData& tile = data.tiles[id];
    const auto family =
        std::ranges::find_if(families,
                             [&](Shapes members) {
                               return AreChosenAlike(
                                   tile, data.tiles[shapes[std::countr_zero(members)].tile]);
                             }) -
        families.begin();
    if (family == std::ssize(families)) families.push_back(0);
    const int first = shapes.size();
    for (int rotation = 0; rotation < tile.distinct_rotations; ++rotation) {
      const Shapes shape = Shapes{1} << shapes.size();
      shapes.push_back(
          {id, static_cast<std::uint8_t>(rotation), static_cast<std::uint8_t>(family)});
      ForEachBit(RotateEdges(tile.face.exits, rotation),
                 [&](int edge) { with_exit[edge] |= shape; });
      const std::optional<Joins> own = turned[rotation];
      if (!own || tile.face.stops.size() > 1 || tile.partner) intricate |= shape;
      joins |= own.value_or(0);
      ForEachBit(own.value_or(0), [&](int join) {
        with_join[join] |= shape;
        keeping[join] |= shape;
        // Dual track keeps either gauge.
        if (join < FirstJoinOf(Gauge::kDual)) return;
        keeping[join - kPairs] |= shape;
        keeping[join - 2 * kPairs] |= shape;
      });
    }
    const Shapes added = ((Shapes{1} << tile.distinct_rotations) - 1) << first;
    families[family] |= added;
    (tile.label.empty() ? unlabelled : labelled) |= added;
    if (tile.face.stops.empty()) without_stop |= added;
    if (std::ranges::count(tile.face.stops, StopKind::kCity, &StopSpec::kind) > 0)
      with_city |= added;
  }

  FixedVector<Shape, kCapacity> shapes;
  std::vector<Shapes> families;  // of tiles that are chosen alike
  Shapes labelled = 0;
  Shapes unlabelled = 0;
  Shapes without_stop = 0;
  Shapes with_city = 0;
  Shapes intricate = 0;  // joins do not tell whether these fit or connect
  Joins joins = 0;       // that any shape has
  std::array<Shapes, kEdges> with_exit{};
  std::array<Shapes, kGauges.size() * kPairs> with_join{};
  std::array<Shapes, kGauges.size() * kPairs> keeping{};  // by join
};

// What one hex asks of its next tile.
class Site {
 public:
  using Shapes = Block::Shapes;

  // Without a reach, a lay need not connect.
  Site(const View& game, const Reach* reach, HexId hex, Colour colour, std::optional<Joins> joins)
      : game_(game),
        reach_(reach),
        hex_(hex),
        place_(game.data().hexes[hex]),
        face_(game.FaceOn(hex)),
        needs_label_(((place_.labelled_colours >> static_cast<int>(colour)) & 1U) != 0),
        needed_exits_(RotateEdges(face_.exits, game.hex(hex).rotation) | place_.stubs),
        joins_(joins.value_or(0)) {
    unsigned kinds = 0;
    for (const StopSpec& stop : face_.stops) kinds |= 1U << static_cast<int>(stop.kind);
    const auto has = [&](StopKind kind) { return ((kinds >> static_cast<int>(kind)) & 1U) != 0; };
    may_have_city_ = has(StopKind::kCity) || place_.TakesOwnColour();
    is_intricate_ = place_.partner || has(StopKind::kOffboard) || !joins;
    if (reach != nullptr && !is_intricate_) FindWaysIn();
  }

  void List(const Block& block, std::vector<LayTile>& lays) const {
    Shapes rest = MayBeChosen(block);
    if (rest == 0) return;
    const Shapes in_doubt = is_intricate_ ? rest : block.intricate;
    rest &= in_doubt | KeepingTrack(block);
    if (rest == 0) return;
    // A shape that keeps the track has its exits, unless they are stubs.
    rest = WithExits(block, rest, (rest & in_doubt) != 0 ? needed_exits_ : place_.stubs);
    const Shapes sure = rest & ~in_doubt & Connecting(block);
    if (!poorest_reached_) rest &= sure | in_doubt;
    for (Shapes chosen = 0; rest != 0;) {
      const Shapes bit = rest & -rest;
      const Block::Shape shape = block.shapes[std::countr_zero(rest)];
      rest -= bit;
      if (game_.state().tiles_left[shape.tile] == 0) continue;
      if ((chosen & bit) == 0) {
        if (CheckTileChoice(game_, hex_, shape.tile)) {
          rest &= ~block.families[shape.family];
          continue;
        }
        chosen |= block.families[shape.family];
      }
      const LayTile lay{hex_, shape.tile, shape.rotation};
      if ((sure & bit) != 0 || ((in_doubt & bit) != 0 ? PassesChecks(lay) : AddsValue(shape.tile)))
        lays.push_back(lay);
    }
  }

 private:
  void FindWaysIn() {
    const Connection rule = game_.data().track_rules.connection;
    connects_anyhow_ = false;
    for (int stop = 0; stop < face_.stops.size(); ++stop) {
      if (!reach_->Reaches({hex_, stop})) continue;
      const StopSpec& old = face_.stops[stop];
      ways_in_ |= kJoinsFrom[kCentre][static_cast<int>(Gauge::kDual)];
      if (rule == Connection::kNewTrackOrValue) {
        const Money revenue = game_.Revenue(old);
        poorest_reached_ = std::min(poorest_reached_.value_or(revenue), revenue);
      } else if (rule == Connection::kAnyTrack || old.kind == StopKind::kCity) {
        connects_anyhow_ = true;
        return;
      }
    }
    ForEachBit(reach_->EdgesEntered(hex_), [&](int edge) {
      const Gauge gauge = game_.GaugeAt(place_.neighbours[edge], OppositeEdge(edge));
      ways_in_ |= kJoinsFrom[edge][static_cast<int>(gauge & Gauge::kDual)];
    });
    if (rule != Connection::kAnyTrack) ways_in_ &= ~joins_;
  }

  // Only a sieve, which spares most calls of CheckTileChoice that would refuse.
  Shapes MayBeChosen(const Block& block) const {
    Shapes shapes = needs_label_ ? block.labelled : block.unlabelled;
    if (!face_.stops.empty()) shapes &= ~block.without_stop;
    if (!may_have_city_) shapes &= ~block.with_city;
    return shapes;
  }

  // And with none to a closed edge.
  Shapes WithExits(const Block& block, Shapes shapes, unsigned needed) const {
    ForEachBit(needed, [&](int edge) { shapes &= block.with_exit[edge]; });
    ForEachBit(~place_.open_edges & ((1U << kEdges) - 1),
               [&](int edge) { shapes &= ~block.with_exit[edge]; });
    return shapes;
  }

  Shapes KeepingTrack(const Block& block) const {
    Shapes shapes = ~Shapes{0};
    ForEachBit(joins_, [&](int join) { shapes &= block.keeping[join]; });
    return shapes;
  }

  Shapes Connecting(const Block& block) const {
    if (connects_anyhow_) return ~Shapes{0};
    Shapes shapes = 0;
    ForEachBit(ways_in_ & block.joins, [&](int join) { shapes |= block.with_join[join]; });
    return shapes;
  }

  bool AddsValue(TileId tile) const {
    return game_.Revenue(game_.data().tiles[tile].face.stops[0]) > poorest_reached_;
  }

  bool PassesChecks(const LayTile& lay) const {
    return !CheckTileFits(game_, lay) &&
           (reach_ == nullptr || !CheckTileConnected(game_, *reach_, lay));
  }

  View game_;
  const Reach* reach_;
  HexId hex_;
  const HexData& place_;
  const Face& face_;
  bool needs_label_;
  unsigned needed_exits_;
  Joins joins_;
  bool may_have_city_ = false;
  bool is_intricate_ = false;  // joins do not tell what fits or connects here
  bool connects_anyhow_ = true;
  Joins ways_in_ = 0;                     // a tile with one of these connects
  std::optional<Money> poorest_reached_;  // as does one whose stop pays more than this
};

// Nothing if the hex can take no tile now.
std::optional<Colour> NextColour(const View& game, HexId hex) {
  const Colour colour = game.FaceOn(hex).colour;
  if (!game.hex(hex).tile && game.data().hexes[hex].TakesOwnColour()) return colour;
  if (colour >= game.phase().best_tile) return std::nullopt;
  return static_cast<Colour>(static_cast<int>(colour) + 1);
}

}  // namespace

class TileFinder::Index {
 public:
  std::vector<LayTile> Find(const View& game, const Reach* reach, std::span<const HexId> hexes) {
    constexpr int kUsualLays = 64;
    std::call_once(built_, [&] { Build(game.data()); });
    std::vector<LayTile> lays;
    lays.reserve(kUsualLays);
    for (const HexId hex : hexes) {
      const std::optional<Colour> colour = NextColour(game, hex);
      if (!colour || BlocksOf(*colour).empty()) continue;
      const HexState& laid = game.hex(hex);
      const Site site(game, reach, hex, *colour,
                      laid.tile ? joins_[laid.tile][laid.rotation] : JoinsOf(game.FaceOn(hex), 0));
      for (const Block& block : BlocksOf(*colour)) site.List(block, lays);
    }
    return lays;
  }

 private:
  std::vector<Block>& BlocksOf(Colour colour) { return by_colour_[static_cast<int>(colour)]; }

  void Build(const TitleData& data) {
    joins_.Reserve(data.tiles.size());
    for (const TileId id : data.tiles.ids()) {
      const TileData& tile = data.tiles[id];
      std::vector<Block>& blocks = BlocksOf(tile.face.colour);
      if (blocks.empty() ||
          blocks.back().shapes.size() + tile.distinct_rotations > Block::kCapacity)
        blocks.emplace_back();
      TurnedJoins turned;
      for (int rotation = 0; rotation < kEdges; ++rotation)
        turned[rotation] = JoinsOf(tile.face, rotation);
      blocks.back().Add(data, id, turned);
      joins_.Add(turned);
    }
  }

  std::once_flag built_;
  IdVector<TileId, TurnedJoins> joins_;
  std::array<std::vector<Block>, static_cast<int>(Colour::kBlue) + 1> by_colour_;
};

TileFinder::TileFinder() : index_(std::make_shared<Index>()) {}

std::vector<LayTile> TileFinder::Fitting(const View& game, std::span<const HexId> hexes) const {
  return index_->Find(game, nullptr, hexes);
}

std::vector<LayTile> TileFinder::Connected(const View& game, const Reach& reach,
                                           std::span<const HexId> hexes) const {
  return index_->Find(game, &reach, hexes);
}

}  // namespace railhead
