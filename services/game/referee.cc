#include "services/game/referee.h"

#include "engine/mechanics/run_check.h"
#include "services/game/access.h"
#include "services/game/game_metrics.h"
#include "services/game/request_id.h"
#include "services/game/route_advisor.h"
#include "services/game/scribe.h"
#include "services/wire/action.h"
#include "services/wire/refusal.h"

namespace railhead::game {
namespace {

bool HasResigned(const runtime::Caller& caller, const v1::Game& game, int seat) {
  return seat >= 0 && seat < game.players_size() && game.players(seat).resigned() &&
         !caller.account_id.empty() && game.players(seat).account_id() == caller.account_id;
}

}  // namespace

v1::LogEntry Referee::Submit(const runtime::Caller& caller,
                             const v1::SubmitActionRequest& request) {
  Action action;
  const LiveGame* before = nullptr;
  const auto admit = [&](const LiveGame& game) {
    RequireSight(caller, game.summary);
    action = wire::FromWire(game.data(), request.action());
    // One who has resigned since may still be asking what became of an earlier move.
    const int seat = action.by.index();
    if (!HasResigned(caller, game.summary, seat)) RequireSeat(caller, game.summary, seat);
    before = &game;
  };
  const auto write = [&](Draft& draft) {
    RequireSeat(caller, draft.summary(), action.by.index());
    Verdict refusal = draft.Move(action, made_by::kClient);
    if (!refusal) refusal = CheckTableRules(caller, *before, action);
    if (!refusal) return;
    throw runtime::StatusError(
        runtime::ErrorStatus(grpc::FAILED_PRECONDITION, wire::ToWire(before->data(), *refusal)));
  };
  const auto made = [&](const LiveGame& game, const v1::LogEntry& entry) {
    return entry.has_action() && wire::FromWire(game.data(), entry.action()) == action;
  };
  CheckRequestId(request.request_id());
  try {
    return scribe_.Amend(
        {request.game_id(), request.request_id(), ExpectedSequence(request), admit, write, made});
  } catch (const runtime::StatusError& error) {
    const auto detail = runtime::ReadErrorDetail(error.status());
    if (detail && detail->has_broken_rule()) {
      metrics_.refusals.Add({{"rule", detail->broken_rule().code()}}).Increment();
    }
    throw;
  }
}

Verdict Referee::CheckTableRules(const runtime::Caller& caller, const LiveGame& game,
                                 const Action& action) const {
  // Nobody may end a game over other people's heads.
  if (std::holds_alternative<EndGame>(action.move) &&
      !SeatsOfOthers(caller, game.summary).empty()) {
    return Refusal{Rule::kEndByHand};
  }
  const auto* run = std::get_if<RunTrains>(&action.move);
  if (run == nullptr || !game.summary.settings().require_best_run()) return kAllowed;
  return CheckRunIsBest(game.view(), action.company, *run,
                        advisor_.BestRevenue(game.view(), action.company));
}

}  // namespace railhead::game
