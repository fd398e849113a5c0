#include "services/game/live_game.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <optional>

#include "engine/flow/game.h"
#include "services/runtime/log.h"
#include "services/runtime/status.h"
#include "services/wire/action.h"
#include "services/wire/places.h"
#include "services/wire/view.h"

namespace railhead::game {
namespace {

[[noreturn]] void ReportDamage(const LiveGame& game, std::int64_t sequence,
                               std::string_view cause) {
  runtime::LogError("a stored game does not replay",
                    {{"game", game.summary.id()}, {"sequence", sequence}, {"cause", cause}});
  v1::ErrorDetail detail;
  detail.set_reason("GAME_DAMAGED");
  detail.set_message(fmt::format("The stored log of game {} does not replay at entry {}: {}",
                                 game.summary.id(), sequence, cause));
  detail.set_action_number(sequence);
  throw runtime::StatusError(runtime::ErrorStatus(grpc::DATA_LOSS, detail));
}

Action StoredAction(const LiveGame& game, const v1::LogEntry& entry) {
  try {
    return wire::FromWire(game.data(), entry.action());
  } catch (const runtime::StatusError& error) {
    ReportDamage(game, entry.sequence(), error.what());
  }
}

void CheckDigest(const LiveGame& game, const v1::LogEntry& entry) {
  if (Digest(*game.rules, game.state) != entry.digest()) {
    ReportDamage(game, entry.sequence(), "it leads to another state than when it was played.");
  }
}

}  // namespace

void Summarise(LiveGame& game, std::int64_t sequence, const google::protobuf::Timestamp& time) {
  v1::Game& summary = game.summary;
  const bool finished = game.view().finished();
  summary.set_sequence(sequence);
  summary.set_status(finished ? v1::GAME_STATUS_FINISHED : v1::GAME_STATUS_ACTIVE);
  *summary.mutable_progress() = wire::ProgressOf(*game.rules, game.state);
  wire::PlaceResignedLast(summary.players(), *summary.mutable_progress()->mutable_places());
  *summary.mutable_update_time() = time;
  if (!finished) summary.clear_finish_time();
  if (finished && !summary.has_finish_time()) *summary.mutable_finish_time() = time;
}

std::vector<v1::LogEntry> StandingMoves(std::span<const v1::LogEntry> log) {
  std::vector<v1::LogEntry> moves;
  std::int64_t last_standing = std::numeric_limits<std::int64_t>::max();
  for (auto entry = log.rbegin(); entry != log.rend(); ++entry) {
    if (entry->sequence() > last_standing) continue;
    if (entry->table_event().has_rewound()) {
      last_standing = entry->table_event().rewound().to_sequence();
    }
    if (entry->has_action()) moves.push_back(*entry);
  }
  std::ranges::reverse(moves);
  return moves;
}

void Replay(LiveGame& game, std::span<const v1::LogEntry> entries, const MoveVisitor& visit) {
  if (entries.empty()) return;
  Events events;
  if (entries.front().sequence() == 0) {
    game.state = Start(*game.rules, events);
    CheckDigest(game, entries.front());
  }
  std::optional<State> before;
  for (const v1::LogEntry& move : StandingMoves(entries)) {
    events.clear();
    if (visit) before = game.state;
    const Action action = StoredAction(game, move);
    if (const Verdict refusal = Apply(*game.rules, game.state, action, events)) {
      ReportDamage(game, move.sequence(), Explain(game.data(), *refusal));
    }
    CheckDigest(game, move);
    if (visit) visit(move, action, *before, events);
  }
  const v1::LogEntry& last = entries.back();
  if (last.has_table_event()) CheckDigest(game, last);
  Summarise(game, last.sequence(), last.time());
  *game.summary.mutable_table() = last.table();
}

}  // namespace railhead::game
