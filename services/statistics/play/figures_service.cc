#include "services/statistics/play/figures_service.h"

#include "railhead/v1/figures.grpc.pb.h"
#include "services/runtime/guard.h"
#include "services/statistics/archive/archive.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/archive/sql.h"
#include "services/statistics/history_reader.h"
#include "services/statistics/play/figures.h"
#include "services/statistics/play/game_report.h"

namespace railhead::statistics {
namespace {

class Service final : public v1::FiguresService::Service {
 public:
  explicit Service(runtime::Database& database) : database_(database), reader_(database) {}

  grpc::Status GetFigures(grpc::ServerContext* /*context*/, const v1::GetFiguresRequest* request,
                          v1::GetFiguresResponse* response) override {
    return runtime::Guard([&] {
      ReadSnapshot(database_, [&](runtime::Transaction& transaction) {
        ReportFigures(transaction, *request, *response);
      });
      return grpc::Status::OK;
    });
  }

  grpc::Status GetGameReport(grpc::ServerContext* /*context*/,
                             const v1::GetGameReportRequest* request,
                             v1::GetGameReportResponse* response) override {
    return runtime::Guard([&] {
      const RecordId id = Find(*request);
      const v1::GameHistory history = reader_.History(id);
      ReportGame(database_, id, history, *response->mutable_report());
      response->set_source_key(history.result().source_key());
      response->set_game_id(history.result().game_id());
      return grpc::Status::OK;
    });
  }

 private:
  RecordId Find(const v1::GetGameReportRequest& request) const {
    const bool by_key = request.has_source_key();
    const std::string& name = by_key ? request.source_key() : request.game_id();
    const std::string_view field = by_key ? "source_key" : "game_id";
    if (name.empty()) RefuseField(field, "A game id or source key is required.");
    const auto id = by_key ? reader_.FindBySourceKey(name) : reader_.FindByGameId(name);
    if (!id) {
      RefuseUnknown("GAME_NOT_FOUND", field, "No finished game is recorded as '" + name + "'.");
    }
    return *id;
  }

  runtime::Database& database_;
  const HistoryReader reader_;
};

}  // namespace

std::unique_ptr<grpc::Service> MakeFiguresService(const Archive& archive) {
  return std::make_unique<Service>(archive.database());
}

}  // namespace railhead::statistics
