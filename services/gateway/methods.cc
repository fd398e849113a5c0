#include "services/gateway/methods.h"

#include <algorithm>

namespace railhead::gateway {
namespace {

constexpr Method kMethods[] = {
    {"/railhead.v1.AccountService/Register"},
    {"/railhead.v1.AccountService/SignIn"},
    {"/railhead.v1.AccountService/SignOut"},
    {"/railhead.v1.AccountService/GetAccount"},
    {"/railhead.v1.AccountService/ChangePassword"},
    {"/railhead.v1.AccountService/CreateApiToken"},
    {"/railhead.v1.AccountService/ListTokens"},
    {"/railhead.v1.AccountService/RevokeToken"},
    {"/railhead.v1.AccountService/SetWebhook"},
    {"/railhead.v1.AccountService/DeleteAccount"},
    {"/railhead.v1.AccountService/ListAccounts"},
    {"/railhead.v1.AccountService/SetAdmin"},
    {"/railhead.v1.AccountService/IssuePasswordReset"},
    {"/railhead.v1.AccountService/ResetPassword"},
    {"/railhead.v1.GameService/ListTitles"},
    {"/railhead.v1.GameService/CreateGame"},
    {"/railhead.v1.GameService/GetGame"},
    {"/railhead.v1.GameService/ListGames"},
    {"/railhead.v1.GameService/ListOffers"},
    {"/railhead.v1.GameService/SubmitAction"},
    {.path = "/railhead.v1.GameService/WatchGame", .streams = true},
    // Room for a file of 8 MiB, the most that the game service takes.
    {.path = "/railhead.v1.GameService/ImportGame", .max_request_bytes = (8 << 20) + 64},
    {"/railhead.v1.GameService/ExportGame"},
    {"/railhead.v1.GameService/GetBestRoutes"},
    {"/railhead.v1.GameService/GetAdvice"},
    {"/railhead.v1.LobbyService/CreateTable"},
    {"/railhead.v1.LobbyService/GetTable"},
    {"/railhead.v1.LobbyService/ListTables"},
    {"/railhead.v1.LobbyService/JoinTable"},
    {"/railhead.v1.LobbyService/LeaveTable"},
    {"/railhead.v1.LobbyService/InviteToTable"},
    {"/railhead.v1.LobbyService/ArrangeTable"},
    {"/railhead.v1.LobbyService/StartTable"},
    {"/railhead.v1.LobbyService/CloseTable"},
    {"/railhead.v1.SeatService/RequestUndo"},
    {"/railhead.v1.SeatService/AnswerUndo"},
    {"/railhead.v1.SeatService/Resign"},
    {"/railhead.v1.SeatService/ReplacePlayer"},
    {"/railhead.v1.SeatService/SetStandingOrder"},
    {"/railhead.v1.SeatService/PostMessage"},
    {"/railhead.v1.SeatService/ListMessages"},
    {"/railhead.v1.StudyService/GetPosition"},
    {"/railhead.v1.StudyService/ForkGame"},
    {"/railhead.v1.StudyService/ReviewRuns"},
    {"/railhead.v1.StudyService/TraceRun"},
    {"/railhead.v1.BalanceService/ListExperiments", "statistics"},
    {"/railhead.v1.BalanceService/DeleteExperiment", "statistics"},
    {"/railhead.v1.BalanceService/GetBalanceReport", "statistics"},
    // Room for a results file of 15 MiB, the most that the archive takes.
    {.path = "/railhead.v1.ArchiveService/ImportResults",
     .backend = "statistics",
     .max_request_bytes = (15 << 20) + 2048},
    {"/railhead.v1.ArchiveService/CorrectResult", "statistics"},
    {"/railhead.v1.ArchiveService/MarkResult", "statistics"},
    {"/railhead.v1.ArchiveService/MergePlayers", "statistics"},
    {"/railhead.v1.ArchiveService/UnmergePlayer", "statistics"},
    {"/railhead.v1.ArchiveService/ListAmendments", "statistics"},
    {"/railhead.v1.ArchiveService/RebuildArchive", "statistics"},
    {"/railhead.v1.ScoreboardService/GetLeaderboard", "statistics"},
    {"/railhead.v1.ScoreboardService/GetPredictionReport", "statistics"},
    {"/railhead.v1.ScoreboardService/GetPlayerReport", "statistics"},
    {"/railhead.v1.ScoreboardService/GetHeadToHead", "statistics"},
    {"/railhead.v1.ScoreboardService/GetRecords", "statistics"},
    {"/railhead.v1.ScoreboardService/GetOverview", "statistics"},
    {"/railhead.v1.ScoreboardService/GetSeatAdvantage", "statistics"},
    {"/railhead.v1.ScoreboardService/SearchPlayers", "statistics"},
    {"/railhead.v1.FiguresService/GetFigures", "statistics"},
    {"/railhead.v1.FiguresService/GetGameReport", "statistics"},
    {"/railhead.v1.LeagueService/ListLeagues", "statistics"},
    {"/railhead.v1.LeagueService/GetLeague", "statistics"},
    {"/railhead.v1.LeagueService/GetLeagueReport", "statistics"},
    {"/railhead.v1.LeagueService/CreateLeague", "statistics"},
    {"/railhead.v1.LeagueService/UpdateLeague", "statistics"},
    {"/railhead.v1.LeagueService/CreateSeason", "statistics"},
    {"/railhead.v1.LeagueService/ChangeSeason", "statistics"},
    {"/railhead.v1.LeagueService/StartFixtures", "statistics"},
    // Room for a results file of 2 MiB, the most that a season takes.
    {.path = "/railhead.v1.LeagueService/ImportSeasonResults",
     .backend = "statistics",
     .max_request_bytes = (2 << 20) + 1024},
    {"/railhead.v1.StatisticsService/ListHistory", "statistics"},
    {"/railhead.v1.StatisticsService/GetGameHistory", "statistics"},
    {"/railhead.v1.StatisticsService/GetPlayerRecord", "statistics"},
};

}  // namespace

const Method* FindMethod(std::string_view path) {
  const auto* found = std::ranges::find(kMethods, path, &Method::path);
  return found == std::end(kMethods) ? nullptr : found;
}

}  // namespace railhead::gateway
