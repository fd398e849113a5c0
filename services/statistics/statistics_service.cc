#include "services/statistics/statistics_service.h"

#include <prometheus/counter.h>
#include <prometheus/registry.h>

#include <algorithm>

#include "railhead/v1/statistics.grpc.pb.h"
#include "services/runtime/guard.h"
#include "services/runtime/log.h"
#include "services/runtime/service_key.h"
#include "services/runtime/status.h"
#include "services/statistics/archive/recording.h"
#include "services/statistics/archive/renaming.h"
#include "services/statistics/history_reader.h"
#include "services/statistics/replay.h"
#include "services/statistics/stored_names.h"

namespace railhead::statistics {

namespace {

using runtime::ErrorStatus;
using runtime::Guard;

// Not the bytes, which a later release may write differently, nor the time, which may be "now", nor
// the names, which change when an account is deleted.
bool IsSameGame(const v1::GameResult& first, const v1::GameResult& second) {
  const auto same_placing = [](const auto& left, const auto& right) {
    return left.seat() == right.seat() && left.net_worth() == right.net_worth();
  };
  return first.title() == second.title() && first.action_count() == second.action_count() &&
         std::ranges::equal(first.placings(), second.placings(), same_placing);
}

class Service final : public v1::StatisticsService::Service {
 public:
  Service(TitleRegistry titles, const Archive& archive, prometheus::Registry& metrics,
          std::string service_key)
      : titles_(std::move(titles)),
        service_key_(std::move(service_key)),
        archive_(archive),
        reader_(archive.database()),
        recorded_(prometheus::BuildCounter()
                      .Name("railhead_statistics_games_recorded_total")
                      .Help("Finished games stored, by title and origin.")
                      .Register(metrics)),
        repeated_(prometheus::BuildCounter()
                      .Name("railhead_statistics_repeated_deliveries_total")
                      .Help("Deliveries of a game that was already stored.")
                      .Register(metrics)
                      .Add({})) {
    // A series that first appears at 1 shows no increase.
    for (const Title& title : titles_.titles()) {
      RecordedCounter(title.name, v1::GAME_ORIGIN_HOSTED);
      RecordedCounter(title.name, v1::GAME_ORIGIN_IMPORTED);
    }
  }

  grpc::Status RecordGame(grpc::ServerContext* context, const v1::RecordGameRequest* request,
                          v1::RecordGameResponse* response) override {
    return Guard([&] {
      if (grpc::Status admitted = runtime::CheckServiceKey(*context, service_key_);
          !admitted.ok()) {
        return admitted;
      }
      if (request->record().origin() == v1::GAME_ORIGIN_REPORTED) {
        return runtime::InvalidField("record.origin", "A game with a log is hosted or imported.");
      }
      const v1::GameHistory history = Replay(titles_, *request);
      const v1::GameResult& result = history.result();
      if (StoreRecorded(archive_, request->record(), history) == Stored::kBefore) {
        return AnswerRepeat(request->record(), result, *response);
      }
      RecordedCounter(result.title(), result.origin()).Increment();
      runtime::LogInfo("game recorded", {{"source_key", result.source_key()}});
      *response->mutable_result() =
          reader_.Result(reader_.FindBySourceKey(result.source_key()).value());
      return grpc::Status::OK;
    });
  }

  grpc::Status ListHistory(grpc::ServerContext* /*context*/, const v1::ListHistoryRequest* request,
                           v1::ListHistoryResponse* response) override {
    return Guard([&] {
      const runtime::PageFilters filters = {"history", request->title(), request->player()};
      ResultPage page =
          reader_.List({.title = request->title(),
                        .player = request->player(),
                        .after = runtime::DecodePageToken(request->page_token(), filters),
                        .limit = runtime::PageSize(request->page_size())});
      for (v1::GameResult& result : page.results) *response->add_results() = std::move(result);
      if (page.more_after) {
        response->set_next_page_token(runtime::EncodePageToken(*page.more_after, filters));
      }
      return grpc::Status::OK;
    });
  }

  grpc::Status GetGameHistory(grpc::ServerContext* /*context*/,
                              const v1::GetGameHistoryRequest* request,
                              v1::GetGameHistoryResponse* response) override {
    return Guard([&] {
      const bool by_key = request->has_source_key();
      const std::string& name = by_key ? request->source_key() : request->game_id();
      const std::string_view field = by_key ? "source_key" : "game_id";
      if (name.empty()) return runtime::InvalidField(field, "A game id or source key is required.");
      const auto id = by_key ? reader_.FindBySourceKey(name) : reader_.FindByGameId(name);
      if (!id) {
        return ErrorStatus(grpc::NOT_FOUND, "GAME_NOT_FOUND",
                           "No finished game is recorded as '" + name + "'.", field);
      }
      *response->mutable_history() = reader_.History(*id);
      return grpc::Status::OK;
    });
  }

  grpc::Status GetPlayerRecord(grpc::ServerContext* /*context*/,
                               const v1::GetPlayerRecordRequest* request,
                               v1::GetPlayerRecordResponse* response) override {
    return Guard([&] {
      const std::string& player = request->player();
      if (player.empty()) return runtime::InvalidField("player", "A player's name is required.");
      std::optional<v1::GetPlayerRecordResponse> record = reader_.PlayerRecord(player);
      if (!record) {
        return ErrorStatus(grpc::NOT_FOUND, "PLAYER_NOT_FOUND",
                           "No finished game has a player called '" + player + "'.", "player");
      }
      *response = std::move(*record);
      return grpc::Status::OK;
    });
  }

 private:
  grpc::Status AnswerRepeat(const v1::GameRecord& record, const v1::GameResult& delivered,
                            v1::RecordGameResponse& response) {
    const std::int64_t record_id = reader_.FindBySourceKey(delivered.source_key()).value();
    if (!IsSameGame(AsDelivered(record_id), delivered)) {
      return ErrorStatus(grpc::ALREADY_EXISTS, "SOURCE_KEY_TAKEN",
                         "Another game is recorded as '" + delivered.source_key() + "'.",
                         "source_key");
    }
    RenamePlayers(archive_, record_id, record);
    repeated_.Increment();
    *response.mutable_result() = reader_.Result(record_id);
    response.set_already_recorded(true);
    return grpc::Status::OK;
  }

  v1::GameResult AsDelivered(RecordId id) const {
    v1::GameResult result = reader_.Result(id);
    if (!result.corrected() || result.origin() == v1::GAME_ORIGIN_REPORTED) return result;
    v1::RecordGameRequest delivery;
    delivery.set_source_key(result.source_key());
    archive_.database().Transact([&](runtime::Transaction& transaction) {
      *delivery.mutable_record() = LoadRecord(transaction, id);
    });
    return Replay(titles_, delivery).result();
  }

  prometheus::Counter& RecordedCounter(std::string_view title, v1::GameOrigin origin) {
    return recorded_.Add({{"title", std::string(title)}, {"origin", StoredName(origin)}});
  }

  const TitleRegistry titles_;
  const std::string service_key_;
  const Archive& archive_;
  const HistoryReader reader_;
  prometheus::Family<prometheus::Counter>& recorded_;
  prometheus::Counter& repeated_;
};

}  // namespace

std::unique_ptr<grpc::Service> MakeStatisticsService(TitleRegistry titles, const Archive& archive,
                                                     prometheus::Registry& metrics,
                                                     std::string service_key) {
  return std::make_unique<Service>(std::move(titles), archive, metrics, std::move(service_key));
}

}  // namespace railhead::statistics
