#include "services/game/table/undo.h"

#include <fmt/core.h>

#include <algorithm>

#include "services/game/access.h"
#include "services/game/game_store.h"
#include "services/game/player_names.h"
#include "services/runtime/status.h"

namespace railhead::game {
namespace {

using runtime::Caller;
using runtime::ErrorStatus;
using runtime::StatusError;
using Moves = std::vector<v1::LogEntry>;

[[noreturn]] void Refuse(std::string_view reason, std::string_view message) {
  throw StatusError(ErrorStatus(grpc::FAILED_PRECONDITION, reason, message));
}

Moves StandingMovesOf(GameStore& store, const v1::Game& game) {
  return StandingMoves(store.ReadActions(game.id(), 0, game.sequence()).entries);
}

std::span<const v1::LogEntry> After(const Moves& moves, std::int64_t sequence) {
  return {std::ranges::upper_bound(moves, sequence, {}, &v1::LogEntry::sequence), moves.end()};
}

std::string Counted(std::span<const v1::LogEntry> moves) {
  return moves.size() == 1 ? "a move" : fmt::format("{} moves", moves.size());
}

bool IsOwn(const Caller& caller, const v1::Game& game, const v1::LogEntry& move) {
  return move.made_by() == made_by::kClient && ActsFor(caller, game, move.action().seat());
}

std::int64_t FindTarget(const Caller& caller, const v1::Game& game, const Moves& moves,
                        std::optional<std::int64_t> wanted) {
  if (wanted) {
    const bool stands =
        wanted == 0 || std::ranges::binary_search(moves, *wanted, {}, &v1::LogEntry::sequence);
    if (!stands || After(moves, *wanted).empty()) {
      throw StatusError(runtime::InvalidField(
          "to_sequence", "An undo goes back to the start, or to an earlier move that stands."));
    }
    return *wanted;
  }
  const auto own = std::find_if(moves.rbegin(), moves.rend(), [&](const v1::LogEntry& move) {
    return IsOwn(caller, game, move);
  });
  if (own == moves.rend()) Refuse("NOTHING_TO_UNDO", "You have made no move to take back.");
  return own + 1 == moves.rend() ? 0 : (own + 1)->sequence();
}

bool ShowsSecret(GameStore& store, LiveGame game, std::int64_t after) {
  bool shows = false;
  Replay(game, store.ReadActions(game.summary.id(), 0, game.summary.sequence()).entries,
         [&](const v1::LogEntry& move, const Action&, const State&, const Events& events) {
           for (const Event& event : events) {
             shows |= move.sequence() > after && std::holds_alternative<CompanyOffered>(event);
           }
         });
  return shows;
}

void CheckOwnLastMove(const Caller& caller, const v1::Game& game,
                      std::span<const v1::LogEntry> undone) {
  for (const v1::LogEntry& move : undone) {
    if (move.made_by() == made_by::kClient && !IsOwn(caller, game, move)) {
      Refuse("UNDO_TOO_LATE",
             fmt::format("{} has moved since.", game.players(move.action().seat()).name()));
    }
  }
  if (!IsOwn(caller, game, undone.front())) {
    Refuse("UNDO_TOO_LATE", "In this game an undo starts with a move of your own.");
  }
}

void Rewind(GameStore& store, int seat, std::int64_t target, const Moves& moves, Draft& draft) {
  LiveGame earlier = draft.game();
  Replay(earlier, store.ReadActions(earlier.summary.id(), 0, target).entries);
  draft.Rewind(
      seat, earlier,
      fmt::format("{} takes back {}", Placeholders()[seat], Counted(After(moves, target))));
}

}  // namespace

void RequestUndo(GameStore& store, const Caller& caller, const UndoWish& wish, Draft& draft) {
  const v1::Game& game = draft.summary();
  RequireRunning(game);
  const v1::UndoPolicy policy = game.settings().undo();
  if (policy == v1::UNDO_POLICY_NEVER) Refuse("UNDO_OFF", "This game is played without undo.");
  if (game.table().has_undo_request()) Refuse("UNDO_PENDING", "An undo already waits for answers.");
  const Moves moves = StandingMovesOf(store, game);
  const std::int64_t target = FindTarget(caller, game, moves, wish.to_sequence);
  const std::vector<int> others = SeatsOfOthers(caller, game);

  if (policy == v1::UNDO_POLICY_BY_CONSENT && !others.empty()) {
    v1::UndoRequest& request = *draft.EditTable().mutable_undo_request();
    request.set_seat(wish.seat);
    request.set_to_sequence(target);
    request.mutable_unanswered()->Assign(others.begin(), others.end());
    v1::TableEvent event;
    event.set_seat(wish.seat);
    event.mutable_undo_asked();
    draft.Note(event, fmt::format("{} asks to take back {}", Placeholders()[wish.seat],
                                  Counted(After(moves, target))));
    return;
  }
  // In a game that counts, these hold against bots too.
  if (!others.empty() || !(game.sandbox() || caller.is_operator())) {
    CheckOwnLastMove(caller, game, After(moves, target));
    if (wish.game_has_secrets && ShowsSecret(store, draft.game(), target)) {
      Refuse("UNDO_TOO_LATE", "A draw has been shown since.");
    }
  }
  Rewind(store, wish.seat, target, moves, draft);
}

void AnswerUndo(GameStore& store, const Caller& caller, int seat, bool agree, Draft& draft) {
  const v1::Game& game = draft.summary();
  if (!game.table().has_undo_request()) Refuse("NO_UNDO_PENDING", "No undo waits for an answer.");
  v1::UndoRequest request = game.table().undo_request();
  auto& unanswered = *request.mutable_unanswered();
  const auto answered = std::remove_if(unanswered.begin(), unanswered.end(),
                                       [&](int other) { return ActsFor(caller, game, other); });
  if (agree && answered == unanswered.end()) {
    Refuse("NO_UNDO_PENDING", "The undo does not wait for your answer.");
  }
  unanswered.erase(answered, unanswered.end());

  draft.EditTable().clear_undo_request();
  if (agree && !unanswered.empty()) *draft.EditTable().mutable_undo_request() = request;
  v1::TableEvent event;
  event.set_seat(seat);
  event.mutable_undo_answered()->set_agree(agree);
  const char* answer = agree                                   ? "agrees to the undo"
                       : ActsFor(caller, game, request.seat()) ? "no longer asks for an undo"
                                                               : "refuses the undo";
  const Moves moves = StandingMovesOf(store, game);
  draft.Note(event, fmt::format("{} {}", Placeholders()[seat], answer));
  if (agree && unanswered.empty()) {
    Rewind(store, request.seat(), request.to_sequence(), moves, draft);
  }
}

}  // namespace railhead::game
