#pragma once

#include "railhead/v1/game.grpc.pb.h"
#include "services/game/handler_parts.h"

namespace railhead::game {

// The RPC handlers. Those that block on SQL are synchronous; the stream is not.
class GameService final
    : public v1::GameService::WithCallbackMethod_WatchGame<v1::GameService::Service> {
 public:
  explicit GameService(const HandlerParts& parts) : parts_(parts) {}

  grpc::Status ListTitles(grpc::ServerContext* context, const v1::ListTitlesRequest* request,
                          v1::ListTitlesResponse* response) override;
  grpc::Status CreateGame(grpc::ServerContext* context, const v1::CreateGameRequest* request,
                          v1::CreateGameResponse* response) override;
  grpc::Status GetGame(grpc::ServerContext* context, const v1::GetGameRequest* request,
                       v1::GetGameResponse* response) override;
  grpc::Status ListGames(grpc::ServerContext* context, const v1::ListGamesRequest* request,
                         v1::ListGamesResponse* response) override;
  grpc::Status ListOffers(grpc::ServerContext* context, const v1::ListOffersRequest* request,
                          v1::ListOffersResponse* response) override;
  grpc::Status SubmitAction(grpc::ServerContext* context, const v1::SubmitActionRequest* request,
                            v1::SubmitActionResponse* response) override;
  grpc::Status ImportGame(grpc::ServerContext* context, const v1::ImportGameRequest* request,
                          v1::ImportGameResponse* response) override;
  grpc::Status ExportGame(grpc::ServerContext* context, const v1::ExportGameRequest* request,
                          v1::ExportGameResponse* response) override;
  grpc::Status GetBestRoutes(grpc::ServerContext* context, const v1::GetBestRoutesRequest* request,
                             v1::GetBestRoutesResponse* response) override;
  grpc::Status GetAdvice(grpc::ServerContext* context, const v1::GetAdviceRequest* request,
                         v1::GetAdviceResponse* response) override;
  grpc::ServerWriteReactor<v1::WatchGameResponse>* WatchGame(
      grpc::CallbackServerContext* context, const v1::WatchGameRequest* request) override;

 private:
  const HandlerParts& parts_;
};

}  // namespace railhead::game
