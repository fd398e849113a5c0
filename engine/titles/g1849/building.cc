#include "engine/titles/g1849/building.h"

#include <algorithm>
#include "engine/mechanics/cash.h"
#include "engine/mechanics/privates.h"
#include "engine/mechanics/reach_memo.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/tile_finder.h"
#include "engine/mechanics/tiles.h"
#include "engine/model/choices.h"
#include "engine/steps/build_station.h"
#include "engine/titles/g1849/queue.h"

namespace railhead::g1849 {
namespace {

constexpr std::string_view kCoastalCities[] = {"B14", "C1", "C5", "E1", "H12", "J6", "M9", "M13"};
constexpr std::string_view kPorts[] = {"a12", "A5", "L14", "N8"};
constexpr std::string_view kAcireale = "G13";

bool IsLandingSite(const View& game, HexId hex) {
  const HexId chosen = Recall(game).landing_hex;
  return chosen ? hex == chosen
                : std::ranges::count(kCoastalCities, game.data().hexes[hex].name) > 0;
}

int CountTrack(const Face& face, Gauge gauge) {
  return static_cast<int>(std::ranges::count(face.segments, gauge, &Segment::gauge));
}

// The terrain stays under a tile, and is paid for again.
Money Cost(const View& game, CompanyId company, const LayTile& lay) {
  const Money terrain = game.data().hexes[lay.hex].face.cost;
  if (terrain == 0) return 0;
  const auto adds = [&](Gauge gauge) {
    return CountTrack(game.data().tiles[lay.tile].face, gauge) >
           CountTrack(game.FaceOn(lay.hex), gauge);
  };
  if (adds(Gauge::kDual)) return terrain;
  if (!adds(Gauge::kStandard)) return terrain / 4;
  return OwnerOf(game, "SIGI") == company ? terrain / 2 : terrain;
}

class ChooseLanding : public Step {
 public:
  std::string_view name() const override { return "choose_landing"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Choose>(); }
  Progress Advance(Context& /*game*/, Frame& /*frame*/) const override {
    return Progress::kWaiting;
  }

  void ListOffers(const View& /*game*/, const Frame& /*frame*/, OfferSink& sink) const override {
    sink.Add(Choose{std::string(choices::kClosePrivate)});
    sink.Add(Choose{std::string(choices::kKeepPrivate)});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    const std::string& option = std::get<Choose>(action.move).option;
    if (option == choices::kClosePrivate) {
      ClosePrivate(game, game.data().FindPrivate("SMS"));
      Remember(game).is_landing = true;
    } else if (option != choices::kKeepPrivate) {
      return Refusal{Rule::kNoSuchOption};
    }
    frame.done = true;
    return kAllowed;
  }
};

class BuildTrack : public TitleStep {
 public:
  using TitleStep::TitleStep;
  std::string_view name() const override { return "lay_track"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, LayTile>(); }
  std::span<const StepId> side_steps() const override { return {&config().steps.buy_privates, 1}; }

  Progress Advance(Context& game, Frame& frame) const override {
    bool& was_asked = frame.locals.As<bool>();
    if (was_asked) return Progress::kWaiting;
    Remember(game).is_landing = false;
    Remember(game).landing_hex = {};
    was_asked = OwnerOf(game, "SMS") == frame.company;
    if (!was_asked) return Progress::kWaiting;
    game.Raise(config().steps.choose_landing, frame.company);
    return Progress::kAgain;
  }

  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override {
    if (sink.Wants<LayTile>()) ListLays(game, frame.company, sink);
    sink.Add(Pass{});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    frame.done = true;
    const auto* lay = std::get_if<LayTile>(&action.move);
    if (lay == nullptr) return kAllowed;
    if (const Verdict refused = Check(game, frame.company, *lay)) return refused;
    game.Pay(frame.company, kBank, Cost(game, frame.company, *lay), CashReason::kTrack);
    PutTile(game, frame.company, *lay);
    Remember(game).found_no_site = 0;
    if (Recall(game).is_landing) Remember(game).landing_hex = lay->hex;
    ReviewAfg(game, config());
    return kAllowed;
  }

 private:
  std::vector<LayTile> FindLays(const View& game, CompanyId company) const {
    const auto open = [&](HexList hexes) {
      hexes.erase_if([&](HexId hex) { return CheckHex(game, hex).has_value(); });
      return hexes;
    };
    if (Recall(game).is_landing) {
      HexList all;
      for (const HexId hex : game.data().hexes.ids()) all.push_back(hex);
      return tiles_.Fitting(game, open(all));
    }
    const Reach reach = reaches_.Of(game, company);
    return tiles_.Connected(game, reach, open(reach.Hexes(game.data())));
  }

  void ListLays(const View& game, CompanyId company, OfferSink& sink) const {
    for (const LayTile& lay : FindLays(game, company)) {
      const Money cost = Cost(game, company, lay);
      if (!CheckAffordable(game.Cash(company), cost)) sink.Add(lay, cost);
    }
  }

  Verdict CheckHex(const View& game, HexId hex) const {
    if (Recall(game).is_landing && !IsLandingSite(game, hex))
      return Refusal{Rule::kPowerUnavailable};
    if (hex == config().messina && Recall(game).messina_in_ruins) return Refusal{Rule::kHexLocked};
    if (game.data().hexes[hex].name == kAcireale && OwnerOf(game, "SCE").seat())
      return Refusal{Rule::kHexBlocked};
    return kAllowed;
  }

  Verdict Check(const View& game, CompanyId company, const LayTile& lay) const {
    if (lay.power) return Refusal{Rule::kPowerUnavailable};
    if (const Verdict refused = CheckHex(game, lay.hex)) return refused;
    if (const Verdict refused = CheckTileFits(game, lay)) return refused;
    if (!Recall(game).is_landing) {
      if (const Verdict refused = CheckTileConnected(game, reaches_.Of(game, company), lay))
        return refused;
    }
    return CheckAffordable(game.Cash(company), Cost(game, company, lay));
  }

  ReachMemo reaches_;
  TileFinder tiles_;
};

class BuildOrLand : public ConfiguredStep<Config, BuildOneStation> {
 public:
  using ConfiguredStep::ConfiguredStep;

  Progress Advance(Context& game, Frame& frame) const override {
    if (game.company(frame.company).tokens_left == 0) return Progress::kDone;
    if (Recall(game).is_landing) return Progress::kWaiting;
    std::uint32_t& found_no_site = Remember(game).found_no_site;
    if (config().freed_slots_unseen && (found_no_site & Bit(frame.company)) != 0)
      return Progress::kDone;
    const Progress progress = BuildOneStation::Advance(game, frame);
    if (progress == Progress::kDone) found_no_site |= Bit(frame.company);
    return progress;
  }

  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override {
    if (!Recall(game).is_landing) {
      BuildOneStation::ListOffers(game, frame, sink);
      return;
    }
    for (const HexId hex : game.data().hexes.ids()) {
      const PlaceStation station{{hex, 0}};
      if (!CheckLanding(game, frame.company, station)) sink.Add(station);
    }
    sink.Add(Pass{});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    const auto* station = std::get_if<PlaceStation>(&action.move);
    if (station != nullptr && Recall(game).is_landing) {
      if (const Verdict refused = CheckLanding(game, frame.company, *station)) return refused;
      BuildStation(game, frame.company, station->city, 0);
      frame.done = true;
    } else if (const Verdict refused = BuildOneStation::Apply(game, frame, action)) {
      return refused;
    }
    if (station != nullptr) NoteStationPlaced(game, config());
    return kAllowed;
  }

 private:
  static Verdict CheckLanding(const View& game, CompanyId company, const PlaceStation& station) {
    if (station != PlaceStation{station.city} || !IsLandingSite(game, station.city.hex))
      return Refusal{Rule::kPowerUnavailable};
    return CheckStationSlot(game, company, station.city);
  }
};

class MarkPort : public Step {
 public:
  std::string_view name() const override { return "mark_port"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Choose>(); }
  Progress Advance(Context& /*game*/, Frame& /*frame*/) const override { return Progress::kDone; }

  bool Claims(const Action& action) const override {
    const auto* choice = std::get_if<Choose>(&action.move);
    return choice != nullptr && std::ranges::count(kPorts, choice->option) > 0;
  }

  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override {
    if (!sink.Wants<Choose>() || OwnerOf(game, "CNM") != frame.company) return;
    for (const std::string_view port : kPorts) sink.Add(Choose{std::string(port)});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    if (OwnerOf(game, "CNM") != frame.company) return Refusal{Rule::kPowerUnavailable};
    const HexId port = game.data().FindHex(std::get<Choose>(action.move).option);
    ClosePrivate(game, game.data().FindPrivate("CNM"));
    game.edit(frame.company).marked_hex = port;
    game.Emit(HexMarked{frame.company, port});
    return kAllowed;
  }
};

}  // namespace

StepId AddTrackStep(const Assembly& assembly) {
  assembly.config().steps.choose_landing = assembly.rules().Add(ChooseLanding());
  return assembly.Add<BuildTrack>();
}

StepId AddStationStep(const Assembly& assembly) { return assembly.Add<BuildOrLand>(); }

StepId AddPortMarker(const Assembly& assembly) { return assembly.rules().Add(MarkPort()); }

}  // namespace railhead::g1849
