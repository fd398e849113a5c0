#include "services/cli/online/scoreboard.h"

#include "railhead/v1/scoreboard.grpc.pb.h"
#include "services/cli/online/peer.h"
#include "services/cli/online/report_pages.h"

namespace railhead::cli {
namespace {

using Scoreboard = Peer<v1::ScoreboardService>;
using Stub = Scoreboard::Stub;

template <typename Request, typename Response>
void PrintFiltered(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&, Response*),
                   const ScoreboardOptions& options, Request request = {}) {
  WriteFilter(options.filter, *request.mutable_filter());
  PrintReport(Scoreboard("statistics").Call(method, request).report(), options.output, std::cout);
}

}  // namespace

void ShowLeaderboard(const ScoreboardOptions& options) {
  v1::GetLeaderboardRequest request;
  request.set_title(options.filter.title);
  request.set_min_games(options.min_games);
  Scoreboard scoreboard("statistics");
  PrintPages(scoreboard, &Stub::GetLeaderboard, request, options.limit, options.output);
}

void ListPlayers(const ScoreboardOptions& options) {
  v1::SearchPlayersRequest request;
  request.set_query(options.player);
  Scoreboard scoreboard("statistics");
  PrintPages(scoreboard, &Stub::SearchPlayers, request, options.limit, options.output);
}

void ShowPlayer(const ScoreboardOptions& options) {
  v1::GetPlayerReportRequest request;
  request.set_player(options.player);
  PrintFiltered(&Stub::GetPlayerReport, options, request);
}

void ShowHeadToHead(const ScoreboardOptions& options) {
  v1::GetHeadToHeadRequest request;
  request.set_player(options.player);
  request.set_opponent(options.opponent);
  PrintFiltered(&Stub::GetHeadToHead, options, request);
}

void ShowOverview(const ScoreboardOptions& options) { PrintFiltered(&Stub::GetOverview, options); }

void ShowRecords(const ScoreboardOptions& options) { PrintFiltered(&Stub::GetRecords, options); }

void ShowSeatAdvantage(const ScoreboardOptions& options) {
  PrintFiltered(&Stub::GetSeatAdvantage, options);
}

void ShowPredictions(const ScoreboardOptions& options) {
  PrintFiltered(&Stub::GetPredictionReport, options);
}

}  // namespace railhead::cli
