#include "services/game/scribe.h"

#include <fmt/core.h>

#include "services/game/game_metrics.h"
#include "services/game/game_store.h"
#include "services/game/live_games.h"
#include "services/game/player_names.h"
#include "services/game/request_id.h"
#include "services/game/state_railway.h"
#include "services/runtime/database_error.h"

namespace railhead::game {
namespace {

using runtime::ErrorStatus;
using runtime::StatusError;

constexpr int kMostAttempts = 8;

StatusError Stale(const std::string& message) {
  return StatusError(ErrorStatus(grpc::ABORTED, "STALE_SEQUENCE", message, "expected_sequence"));
}

v1::LogEntry WithNames(const v1::Game& game, v1::LogEntry entry) {
  FillInNames(NamesOf(game), entry);
  return entry;
}

}  // namespace

v1::LogEntry Scribe::Amend(const Amendment& request) {
  CheckRequestId(request.request_id);
  const std::optional<std::int64_t> expected = request.expected_sequence;
  LiveGames::Snapshot game = parts_.games.LastKnown(request.game_id);
  if (game->summary.sequence() != expected) game = parts_.games.Latest(request.game_id);

  for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
    request.admit(*game);
    const std::int64_t sequence = game->summary.sequence();
    const int seats_version = game->seats_version;
    std::optional<grpc::Status> refusal;
    if (sequence >= parts_.max_entries) {
      refusal = ErrorStatus(grpc::RESOURCE_EXHAUSTED, "GAME_TOO_LONG",
                            fmt::format("A game holds at most {} actions.", parts_.max_entries));
    } else if (sequence == expected.value_or(sequence)) {
      Draft draft = NewDraft(*game);
      try {
        request.write(draft);
      } catch (const StatusError& error) {
        refusal = error.status();
      }
      if (!refusal) RunAutomatic(draft);
      if (!refusal && Commit(draft, request.request_id)) {
        return WithNames(draft.summary(), draft.entries().front());
      }
    }

    // In this order: if a copy of this request is what moved the game on, the look-up then sees it.
    game = parts_.games.Latest(request.game_id);
    if (auto first = parts_.store.FindEntry(request.game_id, request.request_id)) {
      if (!request.made(*game, *first)) throw RequestIdReused();
      return WithNames(game->summary, *std::move(first));
    }
    if (expected && game->summary.sequence() != expected) {
      throw Stale(fmt::format("The game is at sequence number {}, not {}.",
                              game->summary.sequence(), *expected));
    }
    if (game->summary.sequence() != sequence || game->seats_version != seats_version) continue;
    if (refusal) throw StatusError(*refusal);
    // The database disagrees with memory, as it does after a backup is restored under the service.
    parts_.games.Forget(request.game_id);
    break;
  }
  throw Stale("The game has changed. Get it again.");
}

std::int64_t Scribe::RoomLeft(const Draft& draft) const {
  return parts_.max_entries - draft.summary().sequence();
}

void Scribe::RunAutomatic(Draft& draft) const {
  RunStateRailway(draft, parts_.max_entries, parts_.automatic_run_time);
}

bool Scribe::Commit(const Draft& draft, const std::optional<std::string>& request_id) {
  const v1::Game& summary = draft.summary();
  const auto start = std::chrono::steady_clock::now();
  std::optional<Appended> appended;
  try {
    appended = parts_.store.Append(draft, request_id);
    if (!appended) return false;
  } catch (const runtime::DatabaseError& error) {
    if (error.fault() == runtime::DatabaseFault::kOutcomeUnknown) parts_.games.Forget(summary.id());
    throw;
  }
  parts_.metrics.commit_seconds.Observe(
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  parts_.metrics.moves.Add({{"title", summary.setup().title()}})
      .Increment(
          static_cast<double>(std::ranges::count_if(draft.entries(), &v1::LogEntry::has_action)));
  parts_.games.Remember(std::make_shared<const LiveGame>(draft.game()));
  parts_.on_commit(draft, appended->waits_for_server);
  return true;
}

}  // namespace railhead::game
