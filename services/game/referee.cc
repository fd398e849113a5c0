#include "services/game/referee.h"

#include <fmt/core.h>

#include <chrono>

#include "engine/mechanics/run_check.h"
#include "services/game/game_metrics.h"
#include "services/game/game_store.h"
#include "services/game/live_games.h"
#include "services/game/request_id.h"
#include "services/game/route_advisor.h"
#include "services/game/state_railway.h"
#include "services/runtime/database_error.h"
#include "services/wire/action.h"
#include "services/wire/refusal.h"

namespace railhead::game {

using runtime::ErrorStatus;
using runtime::StatusError;

v1::LogEntry Referee::Submit(const v1::SubmitActionRequest& request) {
  CheckRequestId(request.request_id());
  const std::int64_t expected = request.expected_sequence();
  if (!request.has_expected_sequence() || expected < 0) {
    throw StatusError(runtime::InvalidField(
        "expected_sequence", "The game's sequence number, which is 0 or more, is required."));
  }
  LiveGames::Snapshot game = parts_.games.LastKnown(request.game_id());
  if (game->summary.sequence() < expected) game = parts_.games.Latest(request.game_id());
  const Action action = wire::FromWire(game->data(), request.action());

  Verdict refusal;
  std::vector<v1::LogEntry> entries;
  bool committed = false;
  if (game->summary.sequence() == expected && expected < parts_.max_actions) {
    LiveGame next = *game;
    refusal = Play(next, action, Now(), entries.emplace_back());
    if (!refusal) refusal = CheckTableSettings(*game, action);
    if (!refusal) RunStateRailway(next, parts_.max_actions, parts_.automatic_run_time, entries);
    committed = !refusal && Commit(std::move(next), request.request_id(), entries);
  }
  v1::LogEntry entry =
      committed ? std::move(entries.front()) : FirstAnswerOrError(request, action, refusal);
  FillInNames(NamesOf(game->summary), entry);
  return entry;
}

Verdict Referee::CheckTableSettings(const LiveGame& game, const Action& action) const {
  const auto* run = std::get_if<RunTrains>(&action.move);
  if (run == nullptr || !game.summary.settings().require_best_run()) return kAllowed;
  return CheckRunIsBest(game.view(), action.company, *run,
                        parts_.advisor.BestRevenue(game.view(), action.company));
}

bool Referee::Commit(LiveGame next, const std::string& request_id,
                     std::span<const v1::LogEntry> entries) {
  const auto start = std::chrono::steady_clock::now();
  try {
    if (!parts_.store.Append(next.summary.id(), request_id, entries)) return false;
  } catch (const runtime::DatabaseError& error) {
    if (error.fault() == runtime::DatabaseFault::kOutcomeUnknown) {
      parts_.games.Forget(next.summary.id());
    }
    throw;
  }
  parts_.metrics.commit_seconds.Observe(
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  parts_.metrics.moves.Add({{"title", next.summary.setup().title()}})
      .Increment(static_cast<double>(entries.size()));
  const auto committed = std::make_shared<const LiveGame>(std::move(next));
  parts_.games.Remember(committed);
  parts_.on_commit(committed->summary);
  return true;
}

v1::LogEntry Referee::FirstAnswerOrError(const v1::SubmitActionRequest& request,
                                         const Action& action, Verdict refusal) {
  // In this order: if a copy of this request is what moved the game on, the look-up then sees it.
  const LiveGames::Snapshot game = parts_.games.Latest(request.game_id());
  if (auto first = parts_.store.FindEntry(request.game_id(), request.request_id())) {
    if (wire::FromWire(game->data(), first->action()) != action) throw RequestIdReused();
    return *std::move(first);
  }

  const std::int64_t sequence = game->summary.sequence();
  if (sequence != request.expected_sequence()) {
    throw StatusError(ErrorStatus(grpc::ABORTED, "STALE_SEQUENCE",
                                  fmt::format("The game is at sequence number {}, not {}.",
                                              sequence, request.expected_sequence()),
                                  "expected_sequence"));
  }
  if (refusal) {
    parts_.metrics.refusals.Add({{"rule", std::string(RuleCode(refusal->rule))}}).Increment();
    throw StatusError(ErrorStatus(grpc::FAILED_PRECONDITION, wire::ToWire(game->data(), *refusal)));
  }
  if (sequence >= parts_.max_actions) {
    throw StatusError(
        ErrorStatus(grpc::RESOURCE_EXHAUSTED, "GAME_TOO_LONG",
                    fmt::format("A game holds at most {} actions.", parts_.max_actions)));
  }
  // The database disagrees with memory, as it does after a backup is restored under the service.
  parts_.games.Forget(request.game_id());
  throw StatusError(ErrorStatus(grpc::ABORTED, "STALE_SEQUENCE",
                                "The game has changed. Get it again.", "expected_sequence"));
}

}  // namespace railhead::game
