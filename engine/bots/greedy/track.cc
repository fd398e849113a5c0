#include <algorithm>
#include <functional>

#include "engine/bots/greedy/decisions.h"
#include "engine/bots/greedy/outlook.h"
#include "engine/bots/greedy/surveyor.h"
#include "engine/mechanics/run_check.h"
#include "engine/mechanics/tiles.h"

namespace railhead::greedy {
namespace {

constexpr int kTriesOnOneHex = 2;
constexpr double kLeastWorthLaying = 1;
// For each unit of a tile's promise: what it counts beside the gain in the run, and the most that
// this gain is likely to be.
constexpr double kPromiseWeight = 0.55;
constexpr double kLikelyGain = 0.75;

// In revenue a round. Money that is borrowed, or that the first train needs, is dearer.
double Burden(const Turn& turn, Money cost, double cost_of_cash) {
  const View& game = turn.game;
  const Money cash = game.Cash(game.Purse(turn.company));
  double burden = cost_of_cash * (cost + std::max(0, cost - cash));
  if (game.KindOf(turn.company) != CompanyKind::kLine && FleetLife(game, turn.company) == 0) {
    const Money spare = cash + Credit(game, turn.company) - NextTrainPrice(game);
    if (spare >= 0 && cost > spare) burden += cost - spare + 20;
  }
  return burden;
}

// False for plain track whose new pieces all end in the open.
bool MayChangeARun(const View& game, const LayTile& lay) {
  const Face& old = game.FaceOn(lay.hex);
  const Face& face = game.data().tiles[lay.tile].face;
  if (!old.stops.empty() || !face.stops.empty()) return true;
  const auto meets_track = [&](TrackEnd end) {
    const HexId outside = game.data().hexes[lay.hex].neighbours[end.edge()];
    return outside && game.GaugeAt(outside, OppositeEdge(end.edge())) != Gauge::kNone;
  };
  return std::ranges::any_of(face.segments, [&](Segment printed) {
    const Segment laid = printed.Rotated(lay.rotation);
    const auto is_same = [&](Segment before) {
      before = before.Rotated(game.hex(lay.hex).rotation);
      return before.Touches(laid.a) && before.Touches(laid.b) && before.gauge == laid.gauge;
    };
    return meets_track(laid.a) && meets_track(laid.b) &&
           std::ranges::none_of(old.segments, is_same);
  });
}

Money RevenueAfter(const Turn& turn, const LayTile& lay, const TrainCounts& fleet) {
  State state = turn.game.state();
  Events events;
  Context trial(turn.game.data(), state, events);
  PutTile(trial, turn.company, lay);
  return turn.earnings.With(trial, turn.company, fleet);
}

struct Candidate {
  const Offer* offer;
  double promise;
  double burden;

  const LayTile& lay() const { return std::get<LayTile>(offer->action.move); }
};

// The best by eye comes first.
std::vector<Candidate> Rank(const Turn& turn, const std::vector<Offer>& offers,
                            const RunTrains& run) {
  Surveyor surveyor(turn.game, turn.company, run);
  const double cost_of_cash = CostOfCash(turn.game, turn.company);
  std::vector<Candidate> candidates;
  candidates.reserve(offers.size());
  for (const Offer& offer : offers) {
    const auto& lay = std::get<LayTile>(offer.action.move);
    const int subject = (lay.hex.index() * kMaxTiles + lay.tile.index()) * kEdges + lay.rotation;
    candidates.push_back({&offer, surveyor.Promise(lay) * turn.Whim(subject, 0.1),
                          offer.cost > 0 ? Burden(turn, offer.cost, cost_of_cash) : 0});
  }
  std::ranges::stable_sort(candidates, std::greater(),
                           [](const Candidate& one) { return one.promise - one.burden; });
  return candidates;
}

Decision ChooseByEye(const std::vector<Candidate>& ranked) {
  const auto& [offer, promise, burden] = ranked.front();
  return promise - burden > kLeastWorthLaying ? Decision(offer->action) : std::nullopt;
}

// Solves the run for the first few, unless a tile cannot add to it or is unlikely to win.
Decision ChooseByRuns(const Turn& turn, const std::vector<Candidate>& ranked,
                      const TrainCounts& fleet) {
  const Money revenue = turn.earnings.With(turn.game, turn.company, fleet);
  Best best(kLeastWorthLaying);
  IdArray<HexId, std::uint8_t, kMaxHexes> tries;
  int tried = 0;
  for (const Candidate& tile : ranked) {
    if (tried == turn.manner.tiles_tried || tile.promise <= 0) break;
    if (tries[tile.lay().hex] == kTriesOnOneHex) continue;
    ++tries[tile.lay().hex];
    ++tried;
    double score = kPromiseWeight * tile.promise - tile.burden;
    if (score + kLikelyGain * tile.promise <= best.score()) continue;
    if (MayChangeARun(turn.game, tile.lay()))
      score += RevenueAfter(turn, tile.lay(), fleet) - revenue;
    best.Consider(tile.offer->action, score);
  }
  return best.action();
}

}  // namespace

bool SkipsBuilding(const Turn& turn) {
  const Company& company = turn.game.company(turn.company);
  return turn.manner.is_hasty && company.has_operated &&
         (company.last_revenue > 0 || HasRoute(turn.game, turn.company));
}

Decision BuildTrack(const Turn& turn) {
  if (!turn.Allows<LayTile>() || SkipsBuilding(turn)) return std::nullopt;
  const std::vector<Offer> offers = turn.Offers<LayTile>();
  if (offers.empty()) return std::nullopt;
  // The state railway pays no player, and its many trains are slow to solve.
  if (turn.game.KindOf(turn.company) == CompanyKind::kNational)
    return ChooseByEye(Rank(turn, offers, {}));
  const TrainCounts fleet = PlannedFleet(turn.game, turn.company);
  const Earnings::Estimate& now = turn.earnings.Guess(turn.game, turn.company, fleet);
  const std::vector<Candidate> ranked = Rank(turn, offers, now.run);
  // On a dense board the gains of tiles would drown in the error of the guesses.
  return now.is_best && turn.manner.tiles_tried > 0 ? ChooseByRuns(turn, ranked, fleet)
                                                    : ChooseByEye(ranked);
}

}  // namespace railhead::greedy
