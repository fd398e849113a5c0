#include "services/game/study/study_service.h"

#include <fmt/core.h>

#include "railhead/v1/study.grpc.pb.h"
#include "services/game/access.h"
#include "services/game/handler_parts.h"
#include "services/game/hidden_draws.h"
#include "services/game/live_games.h"
#include "services/game/player_names.h"
#include "services/game/registrar.h"
#include "services/game/request_id.h"
#include "services/game/study/review.h"
#include "services/game/study/trace.h"
#include "services/wire/view.h"

namespace railhead::game {
namespace {

using grpc::ServerContext;
using grpc::Status;
using runtime::Caller;

constexpr std::chrono::seconds kReviewTime{30};

class StudyService final : public v1::StudyService::Service {
 public:
  explicit StudyService(const HandlerParts& parts) : parts_(parts) {}

  Status GetPosition(ServerContext* context, const v1::GetPositionRequest* request,
                     v1::GetPositionResponse* response) override {
    return parts_.Serve(*context, [&](const Caller& caller) {
      const LiveGame game = Position(*Visible(caller, request->game_id()), request->sequence());
      const std::vector<std::string> names = NamesOf(game.summary);
      *response->mutable_state() = wire::StateOf(*game.rules, {game.data(), names}, game.state);
    });
  }

  Status ForkGame(ServerContext* context, const v1::ForkGameRequest* request,
                  v1::ForkGameResponse* response) override {
    return parts_.Serve(*context, [&](const Caller& caller) {
      const LiveGames::Snapshot game = Visible(caller, request->game_id());
      parts_.AdmitNewGame(caller);
      CheckRequestId(request->request_id());
      *response->mutable_game() =
          AsShown(parts_.titles, parts_.registrar.Fork(caller, Position(*game, request->sequence()),
                                                       {.key = "fork\n" + request->request_id(),
                                                        .content = request->SerializeAsString()}));
    });
  }

  Status ReviewRuns(ServerContext* context, const v1::ReviewRunsRequest* request,
                    v1::ReviewRunsResponse* response) override {
    return parts_.Serve(*context, [&](const Caller& caller) {
      runtime::RequireSignedIn(caller);
      const LiveGames::Snapshot game = Visible(caller, request->game_id());
      RequireRouteHelp(game->summary);
      DiscourageRetries(*context);
      *response = game::ReviewRuns(
          *game, parts_.store.ReadActions(request->game_id(), 0).entries, parts_.advisor,
          std::min(context->deadline(), std::chrono::system_clock::now() + kReviewTime));
    });
  }

  Status TraceRun(ServerContext* context, const v1::TraceRunRequest* request,
                  v1::TraceRunResponse* response) override {
    return parts_.Serve(*context, [&](const Caller& caller) {
      runtime::RequireSignedIn(caller);
      *response = game::TraceRun(*Visible(caller, request->game_id()), *request);
    });
  }

 private:
  LiveGames::Snapshot Visible(const Caller& caller, const std::string& game_id) const {
    LiveGames::Snapshot game = parts_.games.Latest(game_id);
    RequireSight(caller, game->summary);
    return game;
  }

  LiveGame Position(LiveGame game, std::int64_t sequence) const {
    if (sequence < 0 || sequence > game.summary.sequence()) {
      throw runtime::StatusError(
          runtime::ErrorStatus(grpc::OUT_OF_RANGE, "NO_SUCH_SEQUENCE",
                               fmt::format("This game has the entries from 0 to {}, not {}.",
                                           game.summary.sequence(), sequence),
                               "sequence"));
    }
    Replay(game, parts_.store.ReadActions(game.summary.id(), 0, sequence).entries);
    return game;
  }

  const HandlerParts& parts_;
};

}  // namespace

std::unique_ptr<grpc::Service> MakeStudyService(const HandlerParts& parts) {
  return std::make_unique<StudyService>(parts);
}

}  // namespace railhead::game
