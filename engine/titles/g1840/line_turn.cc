#include "engine/titles/g1840/line_turn.h"

#include "engine/mechanics/stations.h"
#include "engine/steps/buy_privates.h"
#include "engine/steps/choose_home.h"
#include "engine/steps/operating_round.h"
#include "engine/steps/run_routes.h"
#include "engine/titles/g1840/building.h"
#include "engine/titles/g1840/income.h"

namespace railhead::g1840 {
namespace {

// Privates can be bought during the steps that it raises, too.
class LineStep : public TitleStep {
 public:
  using TitleStep::TitleStep;
  std::span<const StepId> side_steps() const override { return {&config().steps.buy_privates, 1}; }
};

// For a marker on a hex with two circles.
class ChooseCircle : public ConfiguredStep<Config, ChooseHome> {
 public:
  using ConfiguredStep::ConfiguredStep;
  std::span<const StepId> side_steps() const override { return {&config().steps.buy_privates, 1}; }

 protected:
  std::vector<StopRef> Cities(const View& game, const Frame& frame) const override {
    const HexId hex = frame.locals.As<PendingMarker>().hex;
    std::vector<StopRef> circles;
    for (int stop = 0; stop < game.FaceOn(hex).stops.size(); ++stop) {
      if (EmptySlots(game, {hex, stop}) > 0) circles.push_back({hex, stop});
    }
    return circles;
  }

  void Place(Context& game, const Frame& frame, StopRef circle) const override {
    const auto [owner, hex] = frame.locals.As<PendingMarker>();
    if (std::exchange(game.edit(owner).home_placed, true)) {
      AddStation(game, owner, circle);
    } else {
      BuildStation(game, owner, circle, 0);
    }
  }
};

// The turn itself has placed a home that is in a fixed circle.
class PlaceOpenHome : public LineStep {
 public:
  using LineStep::LineStep;
  std::string_view name() const override { return "home"; }

  Progress Advance(Context& game, Frame& frame) const override {
    const CompanyId line = frame.company;
    if (game.company(line).home_placed) return Progress::kDone;
    const HexId hex = HomeOf(game, line).hex;
    if (game.hex(hex).tile) {
      game.Raise(config().steps.choose_circle, line).locals.As<PendingMarker>() = {line, hex};
    } else {
      game.edit(line).home_placed = true;
      BuildStation(game, line, {hex, EmptySlots(game, {hex, 0}) > 0 ? 0 : 1}, 0);
    }
    return Progress::kDone;
  }
};

// It waits even if the bonus cannot be used.
class TakeBonus : public LineStep {
 public:
  using LineStep::LineStep;
  std::string_view name() const override { return "build_bonus"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, LayTile, PlaceStation>(); }
  Progress Advance(Context& /*game*/, Frame& /*frame*/) const override {
    return Progress::kWaiting;
  }

  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override {
    const BuildBonus bonus = frame.locals.As<BuildBonus>();
    if (bonus == BuildBonus::kStation && sink.Wants<PlaceStation>()) {
      ListStations(game, config(), frame.company, Reach(game, frame.company), true, sink);
    } else if (bonus != BuildBonus::kStation && sink.Wants<LayTile>()) {
      ListLays(game, config(), frame.company, Reach(game, frame.company), bonus, sink);
    }
    sink.Add(Pass{});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    const BuildBonus bonus = frame.locals.As<BuildBonus>();
    const CompanyId line = frame.company;
    if (const auto* lay = std::get_if<LayTile>(&action.move)) {
      if (bonus == BuildBonus::kStation) return Refusal{Rule::kWrongBonus};
      if (const Verdict refused = CheckLay(game, config(), line, Reach(game, line), *lay, bonus))
        return refused;
      Lay(game, config(), line, *lay);
    } else if (const auto* station = std::get_if<PlaceStation>(&action.move)) {
      if (bonus != BuildBonus::kStation) return Refusal{Rule::kWrongBonus};
      if (const Verdict refused =
              CheckStation(game, config(), line, Reach(game, line), *station, true))
        return refused;
      Place(game, line, *station, true);
    }
    frame.done = true;
    return kAllowed;
  }
};

// One tile, one framed tile, one station and any removals, in any order. Only a pass ends it.
class Build : public LineStep {
 public:
  using LineStep::LineStep;
  std::string_view name() const override { return "build"; }
  MoveKinds kinds() const override {
    return MoveKinds::Of<Pass, LayTile, PlaceStation, RemoveMarker>();
  }
  Progress Advance(Context& /*game*/, Frame& /*frame*/) const override {
    return Progress::kWaiting;
  }

  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override {
    const auto& done = frame.locals.As<Locals>();
    const CompanyId line = frame.company;
    if (sink.Wants<LayTile>() && !(done.tile && done.framed_tile)) {
      const Reach reach(game, line);
      if (!done.tile) ListLays(game, config(), line, reach, BuildBonus::kNone, sink);
      if (!done.framed_tile) ListFramedLays(game, config(), line, sink);
    }
    if (sink.Wants<PlaceStation>() && !done.station)
      ListStations(game, config(), line, Reach(game, line), false, sink);
    if (sink.Wants<RemoveMarker>()) ListRemovals(game, config(), line, sink);
    sink.Add(Pass{});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    auto& done = frame.locals.As<Locals>();
    const CompanyId line = frame.company;
    if (const auto* lay = std::get_if<LayTile>(&action.move))
      return ApplyLay(game, line, done, *lay);
    if (const auto* station = std::get_if<PlaceStation>(&action.move)) {
      if (std::exchange(done.station, true)) return Refusal{Rule::kOneStationATurn};
      if (const Verdict refused =
              CheckStation(game, config(), line, Reach(game, line), *station, false))
        return refused;
      Place(game, line, *station, false);
    } else if (const auto* removal = std::get_if<RemoveMarker>(&action.move)) {
      if (const Verdict refused = CheckRemoval(game, config(), line, removal->city)) return refused;
      Remove(game, line, removal->city);
    } else {
      frame.done = true;
    }
    return kAllowed;
  }

 private:
  struct Locals {
    bool tile;
    bool framed_tile;
    bool station;
  };

  Verdict ApplyLay(Context& game, CompanyId line, Locals& done, const LayTile& lay) const {
    const bool is_framed = IsFramedLay(game, lay.hex);
    if (std::exchange(is_framed ? done.framed_tile : done.tile, true))
      return Refusal{Rule::kLayLimit};
    if (const Verdict refused =
            CheckLay(game, config(), line, Reach(game, line), lay, BuildBonus::kNone))
      return refused;
    Lay(game, config(), line, lay);
    if (is_framed)
      game.Raise(config().steps.bonus, line).locals.As<BuildBonus>() =
          game.data().hexes[lay.hex].bonus;
    return kAllowed;
  }
};

}  // namespace

StepId AddLineTurn(const Assembly& assembly, bool run_is_compulsory) {
  Ruleset& rules = assembly.rules();
  Config::Steps& steps = assembly.config().steps;
  steps.buy_privates = rules.Add(BuyPrivates());
  steps.choose_circle = assembly.Add<ChooseCircle>();
  steps.bonus = assembly.Add<TakeBonus>();
  steps.line_run =
      rules.Add(RunRoutes({.waits_without_route = true, .compulsory = run_is_compulsory}));
  return rules.Add(OperatingTurn({
      .steps = {assembly.Add<PlaceOpenHome>(), assembly.Add<Build>(), steps.line_run,
                assembly.AddRoutine("income", CollectIncome),
                rules.Add(LastCallForPrivates(assembly.data().FindPhase("2")))},
      .side_steps = {steps.buy_privates},
  }));
}

}  // namespace railhead::g1840
