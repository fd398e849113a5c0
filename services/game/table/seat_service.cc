#include "services/game/table/seat_service.h"

#include <fmt/core.h>

#include "railhead/v1/seat.grpc.pb.h"
#include "services/game/access.h"
#include "services/game/accounts/accounts.h"
#include "services/game/game_store.h"
#include "services/game/handler_parts.h"
#include "services/game/hidden_draws.h"
#include "services/game/live_games.h"
#include "services/game/move_relay.h"
#include "services/game/request_id.h"
#include "services/game/scribe.h"
#include "services/game/table/chat_store.h"
#include "services/game/table/rated.h"
#include "services/game/table/seat_changes.h"
#include "services/game/table/standing_orders.h"
#include "services/game/table/steward.h"
#include "services/game/table/undo.h"
#include "services/game/user_text.h"
#include "services/game/watch_hub.h"

namespace railhead::game {
namespace {

using grpc::ServerContext;
using grpc::Status;
using runtime::Caller;
using runtime::InvalidField;
using runtime::StatusError;
using Event = v1::TableEvent;

constexpr int kMessagesInOnePage = 500;

class SeatService final : public v1::SeatService::Service {
 public:
  explicit SeatService(const HandlerParts& parts) : parts_(parts) {}

  Status RequestUndo(ServerContext* context, const v1::RequestUndoRequest* request,
                     v1::RequestUndoResponse* response) override {
    return parts_.Serve(*context, [&](const Caller& caller) {
      *response->mutable_entry() =
          Amend(caller, *request, ExpectedSequence(*request), {Event::kRewound, Event::kUndoAsked},
                [&](Draft& draft) {
                  const v1::Game& game = draft.summary();
                  RequireSeat(caller, game, request->seat());
                  if (!SeatsOfOthers(caller, game).empty()) LimitTalk(caller, "undos");
                  UndoWish wish{.seat = request->seat(),
                                .game_has_secrets = HasHiddenDraws(parts_.titles, game)};
                  if (request->has_to_sequence()) wish.to_sequence = request->to_sequence();
                  game::RequestUndo(parts_.store, caller, wish, draft);
                });
    });
  }

  Status AnswerUndo(ServerContext* context, const v1::AnswerUndoRequest* request,
                    v1::AnswerUndoResponse* response) override {
    return parts_.Serve(*context, [&](const Caller& caller) {
      *response->mutable_entry() = Amend(
          caller, *request, ExpectedSequence(*request), {Event::kUndoAnswered}, [&](Draft& draft) {
            RequireSeat(caller, draft.summary(), request->seat());
            game::AnswerUndo(parts_.store, caller, request->seat(), request->agree(), draft);
          });
    });
  }

  Status Resign(ServerContext* context, const v1::ResignRequest* request,
                v1::ResignResponse* response) override {
    return parts_.Serve(*context, [&](const Caller& caller) {
      *response->mutable_entry() =
          Amend(caller, *request, std::nullopt, {Event::kResigned}, [&](Draft& draft) {
            RequireSeat(caller, draft.summary(), request->seat());
            RequireRunning(draft.summary());
            game::Resign(request->seat(), draft);
          });
    });
  }

  Status ReplacePlayer(ServerContext* context, const v1::ReplacePlayerRequest* request,
                       v1::ReplacePlayerResponse* response) override {
    return parts_.Serve(*context, [&](const Caller& caller) {
      *response->mutable_entry() =
          Amend(caller, *request, std::nullopt, {Event::kSeatChanged, Event::kResigned},
                [&](Draft& draft) { Replace(caller, *request, draft); });
    });
  }

  Status SetStandingOrder(ServerContext* context, const v1::SetStandingOrderRequest* request,
                          v1::SetStandingOrderResponse* /*response*/) override {
    return parts_.Serve(*context, [&](const Caller& caller) {
      const LiveGames::Snapshot game = parts_.games.Latest(request->game_id());
      RequireSeat(caller, game->summary, request->order().seat());
      if (request->order().kind_case() == v1::StandingOrder::KIND_NOT_SET) {
        parts_.orders.Cancel(request->game_id(), request->order().seat());
      } else {
        PutOrder(*game, *request);
      }
    });
  }

  Status PostMessage(ServerContext* context, const v1::PostMessageRequest* request,
                     v1::PostMessageResponse* response) override {
    return parts_.Serve(*context, [&](const Caller& caller) {
      runtime::RequireAccount(caller);
      if (!IsAtTable(caller, parts_.store.Get(request->game_id()))) {
        runtime::Deny(caller, "Only a game's players and its host write in its chat.");
      }
      CheckRequestId(request->request_id());
      if (const auto fault = FindTextFault(request->text(), {"A message", 1'000, true})) {
        throw StatusError(InvalidField("text", *fault));
      }
      LimitTalk(caller, "messages");
      *response->mutable_message() = parts_.chat.Post(request->game_id(), request->request_id(),
                                                      caller, request->text(), parts_.clock());
      parts_.relay.Announce(request->game_id(), WatchHub::kChat);
    });
  }

  Status ListMessages(ServerContext* context, const v1::ListMessagesRequest* request,
                      v1::ListMessagesResponse* response) override {
    return parts_.Serve(*context, [&](const Caller& caller) {
      RequireSight(caller, parts_.store.Get(request->game_id()));
      for (v1::ChatMessage& message :
           parts_.chat.Read(request->game_id(), request->from_message(), kMessagesInOnePage)) {
        *response->add_messages() = std::move(message);
      }
    });
  }

 private:
  // A repeat may come from one who has just given up the seat, so `write` checks for that.
  template <typename Request>
  v1::LogEntry Amend(const Caller& caller, const Request& request,
                     std::optional<std::int64_t> expected, std::vector<Event::WhatCase> makes,
                     std::function<void(Draft&)> write) {
    const auto admit = [&](const LiveGame& game) {
      if (!IsAtTable(caller, game.summary)) runtime::Deny(caller, "You are not in this game.");
    };
    const auto made = [&](const LiveGame& /*game*/, const v1::LogEntry& entry) {
      return std::ranges::count(makes, entry.table_event().what_case()) > 0 &&
             entry.table_event().seat() == request.seat();
    };
    return parts_.scribe.Amend(
        {request.game_id(), request.request_id(), expected, admit, std::move(write), made});
  }

  void LimitTalk(const Caller& caller, const std::string& what) {
    if (!caller.is_operator()) parts_.table_talk.TakeOrRefuse(what + caller.account_id, what);
  }

  void Replace(const Caller& caller, const v1::ReplacePlayerRequest& request, Draft& draft) {
    const v1::Game& game = draft.summary();
    const int seat = request.seat();
    RequireRunning(game);
    if (seat < 0 || seat >= game.players_size()) {
      throw StatusError(InvalidField("seat", fmt::format("This game has no seat {}.", seat)));
    }
    if (!MayReplace(caller, game, seat, draft.now())) {
      runtime::Deny(caller, "Only the host replaces a player, and only one who is absent.");
    }
    LimitTalk(caller, "changes of seat");
    if (request.has_bot()) {
      if (game.settings().rated()) return ForfeitRatedSeat(seat, draft);
      SeatBot(seat, request.bot(), draft);
      return;
    }
    const std::optional<AccountRef> account = parts_.accounts.FindByName(request.account_name());
    if (!account) RefuseAccountName("account_name");
    // An admin can bring in a substitute until somebody has moved.
    if (!caller.is_admin() || HasBegun(game)) CheckRatedSuccessor(game, seat, account->id);
    SeatAccount(seat, account->id, account->name, draft);
  }

  bool HasBegun(const v1::Game& game) {
    return game.settings().rated() &&
           std::ranges::any_of(parts_.store.ReadActions(game.id(), 0).entries,
                               [](const auto& entry) {
                                 return entry.has_action() && entry.made_by() != made_by::kRules;
                               });
  }

  void PutOrder(const LiveGame& game, const v1::SetStandingOrderRequest& request) {
    const std::int64_t seen = request.seen_sequence();
    if (!request.has_seen_sequence() || seen < 0 || seen > game.summary.sequence()) {
      throw StatusError(InvalidField("seen_sequence", "The game's sequence number is required."));
    }
    CheckOrder(game, request.order());
    StoredOrder order{
        .terms = request.order(),
        .seen_sequence = seen,
        .round =
            parts_.store.ReadEntries(request.game_id(), seen, 1).at(0).progress().round().name()};
    order.terms.DiscardUnknownFields();
    order.terms.clear_stopped_because();
    if (!parts_.orders.Put(request.game_id(), game.seats_version, order)) {
      throw StatusError(runtime::ErrorStatus(grpc::ABORTED, "STALE_SEQUENCE",
                                             "A seat has changed hands. Get the game again."));
    }
    parts_.steward.Wake();
  }

  const HandlerParts& parts_;
};

}  // namespace

std::unique_ptr<grpc::Service> MakeSeatService(const HandlerParts& parts) {
  return std::make_unique<SeatService>(parts);
}

}  // namespace railhead::game
