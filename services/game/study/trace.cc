#include "services/game/study/trace.h"

#include <fmt/core.h>

#include "engine/advice/sketch.h"
#include "engine/flow/game.h"
#include "services/runtime/status.h"
#include "services/wire/action.h"

namespace railhead::game {
namespace {

using runtime::InvalidField;
using runtime::StatusError;
using StopRefs = google::protobuf::RepeatedPtrField<v1::StopRef>;

constexpr int kMostRoutes = 32;
constexpr int kMostStops = 128;  // of one route

advice::Sketch Read(const TitleData& data, const v1::RouteSketch& sketch, int place) {
  const auto refuse = [place](std::string_view field, const std::string& message) {
    throw StatusError(InvalidField(fmt::format("routes[{}].{}", place, field), message));
  };
  advice::Sketch read{.train = data.FindTrain(sketch.train())};
  if (!read.train) refuse("train", fmt::format("This game has no train \"{}\".", sketch.train()));
  if (sketch.stops_size() > kMostStops) {
    refuse("stops", fmt::format("A route has at most {} stops.", kMostStops));
  }
  for (const v1::StopRef& stop : sketch.stops()) {
    read.stops.push_back({data.FindHex(stop.hex()), stop.stop()});
    if (!read.stops.back().hex)
      refuse("stops", fmt::format("This game has no hex \"{}\".", stop.hex()));
  }
  return read;
}

void Write(const TitleData& data, const std::vector<StopRef>& stops, StopRefs& out) {
  for (const StopRef stop : stops) {
    v1::StopRef& written = *out.Add();
    written.set_hex(std::string(data.hexes[stop.hex].name));
    written.set_stop(stop.stop);
  }
}

std::string Wording(Verdict refusal) { return refusal ? RefusalText(*refusal) + "." : ""; }

void Write(const TitleData& data, Action run, const advice::TracedRoute& traced,
           v1::TracedRoute& out) {
  out.mutable_route()->set_train(std::string(data.trains[traced.route.train].name));
  if (traced.route.start.hex) {
    run.move = RunTrains{{traced.route}};
    *out.mutable_route() = wire::ToWire(data, run).run_trains().routes(0);
  }
  Write(data, traced.next_stops, *out.mutable_next_stops());
  Write(data, traced.previous_stops, *out.mutable_previous_stops());
  out.set_fault(Wording(traced.refusal));
}

}  // namespace

v1::TraceRunResponse TraceRun(const LiveGame& game, const v1::TraceRunRequest& request) {
  const TitleData& data = game.data();
  const std::vector<Offer> offers = ListOffers(*game.rules, game.state, MoveKinds::Of<RunTrains>());
  if (offers.empty()) {
    throw StatusError(runtime::ErrorStatus(grpc::FAILED_PRECONDITION, "NO_COMPANY_TO_RUN",
                                           "No company is to run now."));
  }
  if (request.routes_size() > kMostRoutes) {
    throw StatusError(
        InvalidField("routes", fmt::format("A run has at most {} routes.", kMostRoutes)));
  }
  std::vector<advice::Sketch> sketches;
  for (int place = 0; place < request.routes_size(); ++place) {
    sketches.push_back(Read(data, request.routes(place), place));
  }

  Action action = offers.front().action;
  v1::TraceRunResponse response;
  response.set_sequence(game.summary.sequence());
  for (const TrainId train : data.trains.ids()) {
    for (int copy = 0; copy < game.view().company(action.company).trains[train]; ++copy) {
      response.add_trains(std::string(data.trains[train].name));
    }
  }
  RunTrains run;
  Verdict refusal;
  for (const advice::TracedRoute& traced : TraceSketches(game.view(), action.company, sketches)) {
    Write(data, action, traced, *response.add_routes());
    if (!refusal) refusal = traced.refusal;
    if (!traced.route.revenue) continue;
    run.routes.push_back(traced.route);
    response.set_revenue(response.revenue() + *traced.route.revenue);
  }
  action.move = std::move(run);
  State after = game.state;
  Events events;
  if (!refusal) refusal = Apply(*game.rules, after, action, events);
  response.set_fault(Wording(refusal));
  if (!refusal) *response.mutable_action() = wire::ToWire(data, action);
  return response;
}

}  // namespace railhead::game
