#include "services/statistics/scoreboard/scoreboard_service.h"

#include "railhead/v1/scoreboard.grpc.pb.h"
#include "services/runtime/guard.h"
#include "services/statistics/archive/archive.h"
#include "services/statistics/archive/sql.h"
#include "services/statistics/scoreboard/reports.h"

namespace railhead::statistics {
namespace {

using runtime::Transaction;

template <typename Request>
Page PageOf(const Request& request, runtime::PageFilters filters) {
  return {.after = runtime::DecodePageToken(request.page_token(), filters),
          .size = runtime::PageSize(request.page_size())};
}

class Service final : public v1::ScoreboardService::Service {
 public:
  explicit Service(runtime::Database& database) : database_(database) {}

  grpc::Status GetLeaderboard(grpc::ServerContext* /*context*/,
                              const v1::GetLeaderboardRequest* request,
                              v1::GetLeaderboardResponse* response) override {
    return Read([&](Transaction& transaction) {
      const std::string min_games = std::to_string(request->min_games());
      const runtime::PageFilters filters = {"leaderboard", request->title(), min_games};
      const MoreAfter last =
          ReportLeaderboard(transaction, request->title(), request->min_games(),
                            PageOf(*request, filters), *response->mutable_report());
      if (last) response->set_next_page_token(runtime::EncodePageToken(*last, filters));
    });
  }

  grpc::Status SearchPlayers(grpc::ServerContext* /*context*/,
                             const v1::SearchPlayersRequest* request,
                             v1::SearchPlayersResponse* response) override {
    return Read([&](Transaction& transaction) {
      const runtime::PageFilters filters = {"players", request->query()};
      const MoreAfter last = ReportSearch(transaction, request->query(), PageOf(*request, filters),
                                          *response->mutable_report());
      if (last) response->set_next_page_token(runtime::EncodePageToken(*last, filters));
    });
  }

  grpc::Status GetPlayerReport(grpc::ServerContext* /*context*/,
                               const v1::GetPlayerReportRequest* request,
                               v1::GetPlayerReportResponse* response) override {
    return Read([&](Transaction& transaction) {
      const KnownPlayer player = RequirePlayer(transaction, request->player(), "player");
      ReportPlayer(transaction, player, request->filter(), *response->mutable_report());
      response->set_player(player.name);
      for (const std::string& alias : AliasesOf(transaction, player.id))
        response->add_aliases(alias);
    });
  }

  grpc::Status GetHeadToHead(grpc::ServerContext* /*context*/,
                             const v1::GetHeadToHeadRequest* request,
                             v1::GetHeadToHeadResponse* response) override {
    return Read([&](Transaction& transaction) {
      const KnownPlayer player = RequirePlayer(transaction, request->player(), "player");
      const KnownPlayer opponent = RequirePlayer(transaction, request->opponent(), "opponent");
      ReportHeadToHead(transaction, player, opponent, request->filter(),
                       *response->mutable_report());
    });
  }

  grpc::Status GetPredictionReport(grpc::ServerContext* /*context*/,
                                   const v1::GetPredictionReportRequest* request,
                                   v1::GetPredictionReportResponse* response) override {
    return Read(ReportPredictions, request->filter(), *response->mutable_report());
  }

  grpc::Status GetRecords(grpc::ServerContext* /*context*/, const v1::GetRecordsRequest* request,
                          v1::GetRecordsResponse* response) override {
    return Read(ReportRecords, request->filter(), *response->mutable_report());
  }

  grpc::Status GetOverview(grpc::ServerContext* /*context*/, const v1::GetOverviewRequest* request,
                           v1::GetOverviewResponse* response) override {
    return Read(ReportOverview, request->filter(), *response->mutable_report());
  }

  grpc::Status GetSeatAdvantage(grpc::ServerContext* /*context*/,
                                const v1::GetSeatAdvantageRequest* request,
                                v1::GetSeatAdvantageResponse* response) override {
    return Read(ReportSeatAdvantage, request->filter(), *response->mutable_report());
  }

 private:
  grpc::Status Read(const std::function<void(Transaction&)>& read) {
    return runtime::Guard([&] {
      ReadSnapshot(database_, read);
      return grpc::Status::OK;
    });
  }

  grpc::Status Read(void (*fill)(Transaction&, const v1::ResultFilter&, v1::Report&),
                    const v1::ResultFilter& filter, v1::Report& report) {
    return Read([&](Transaction& transaction) { fill(transaction, filter, report); });
  }

  runtime::Database& database_;
};

}  // namespace

std::unique_ptr<grpc::Service> MakeScoreboardService(const Archive& archive) {
  return std::make_unique<Service>(archive.database());
}

}  // namespace railhead::statistics
