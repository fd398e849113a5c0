// How the statistics service's times and memory grow from 10,000 stored games to 100,000. It starts
// its own PostgreSQL and a service for each size, on loopback, and takes a few minutes.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <ctime>
#include <fstream>
#include <functional>
#include <map>
#include <random>
#include <set>

#include "railhead/v1/archive.grpc.pb.h"
#include "railhead/v1/league.grpc.pb.h"
#include "railhead/v1/scoreboard.grpc.pb.h"
#include "services/results/result.h"
#include "services/runtime/database.h"
#include "tests/support/rpc_client.h"
#include "tests/support/service_process.h"
#include "tests/support/test_database.h"

namespace railhead::test {
namespace {

using Clock = std::chrono::steady_clock;
using ArchiveRpc = v1::ArchiveService::Stub;
using BoardRpc = v1::ScoreboardService::Stub;
using LeagueRpc = v1::LeagueService::Stub;

// All grows with the archive: the players, the regulars' games and opponents, the league's seasons.
constexpr int kGamesPerPlayer = 25;
constexpr int kRegulars = 20;  // one of them is in every game, and they make up the league
constexpr int kGamesPerSeason = 2000;
constexpr int kLeagueGamesInSeason = 100;
constexpr int kFurtherGames = 2000;
constexpr std::array kTitles = {"18MEX", "1861", "1867", "1849", "1840", "1830", "1846", "1889"};
constexpr int kRounds = 101;
constexpr std::chrono::minutes kLongestCall{20};

// Games of three to five players, twenty a day from `first_day` of the century on.
std::string ResultsFile(int first_id, int games, int players, int first_day) {
  std::mt19937 random(first_id);
  std::string file = "game,date,title,seat,player,net_worth\n";
  for (int game = 0; game < games; ++game) {
    const std::size_t size = 3 + random() % 3;
    std::set<unsigned> chosen = {static_cast<unsigned>(random() % kRegulars)};
    while (chosen.size() < size) chosen.insert(random() % players);
    std::vector<unsigned> table(chosen.begin(), chosen.end());
    std::ranges::shuffle(table, random);
    const std::string day = results::DayText(results::Day(std::chrono::year(2000) / 1 / 1) +
                                             std::chrono::days(first_day + game / 20));
    const char* title = kTitles[random() % kTitles.size()];
    for (std::size_t seat = 0; seat < size; ++seat) {
      file += fmt::format("{},{},{},{},P{},{}\n", first_id + game, day, title, seat + 1,
                          table[seat], 3000 + table[seat] % 10 * 100 + random() % 4000);
    }
  }
  return file;
}

double CpuSecondsOf(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) return 0;
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double PeakMebibytesOf(pid_t process) {
  std::ifstream status(fmt::format("/proc/{}/status", process));
  double kibibytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:") status >> kibibytes;
  }
  return kibibytes / 1024;
}

// Of the service and its connections' PostgreSQL processes.
struct Cost {
  double cpu_seconds = 0;
  double service_mebibytes = 0;
};

// An archive of one size, with its own database and service.
class Site {
 public:
  explicit Site(int games) : games_(games) {}

  int players() const { return games_ / kGamesPerPlayer; }
  int seasons() const { return games_ / kGamesPerSeason; }
  int imported() const { return games_ - seasons() * kLeagueGamesInSeason; }

  Cost ImportAll() { return Import(ResultsFile(1, imported(), players(), 0), imported()); }

  // The same number of games at either size, later than all others.
  Cost ImportMore() {
    return Import(ResultsFile(games_, kFurtherGames, players(), 7000), kFurtherGames);
  }

  Cost Rebuild() {
    return Measure([&](v1::ArchiveService::Stub& stub) {
      v1::RebuildArchiveResponse response;
      return stub.RebuildArchive(runtime::CallWithin(kLongestCall).get(), {}, &response);
    });
  }

  void PlayLeague() {
    const RpcClient<v1::LeagueService> leagues(service_.address());
    std::string plan = "league: 'cup' rules {";
    for (const char* title : kTitles) plan += fmt::format(" titles {{name: '{}'}}", title);
    plan += "} divisions {";
    for (int player = 0; player < kRegulars; ++player) {
      plan += fmt::format(" players: 'P{}'", player);
    }
    leagues.Call(&LeagueRpc::CreateLeague, "league: 'cup' name: 'Cup'");
    for (int season = 1; season <= seasons(); ++season) {
      leagues.Call(&LeagueRpc::CreateSeason,
                   fmt::format("{}}} request_id: 'open {}'", plan, season));
      const std::string file = ResultsFile(games_ + season * kGamesPerSeason, kLeagueGamesInSeason,
                                           kRegulars, 5000 + 10 * season);
      const auto entered =
          leagues.Call(&LeagueRpc::ImportSeasonResults, "league: 'cup' file: " + Quoted(file));
      if (entered.entered() != kLeagueGamesInSeason)
        throw std::runtime_error(entered.DebugString());
      if (season == seasons()) break;
      leagues.Call(&LeagueRpc::ChangeSeason,
                   fmt::format("league: 'cup' request_id: 'close {}' close {{}}", season));
    }
    if (Count("SELECT count(*) FROM statistics.results") != games_) {
      throw std::runtime_error("the archive has another size than it should");
    }
  }

  int Count(std::string_view sql) { return sql_.Query(sql).at(0).Int(0); }
  const std::string& address() const { return service_.address(); }

 private:
  Cost Import(const std::string& file, int games) {
    v1::ImportResultsRequest request;
    request.set_file(file);
    request.set_rated(true);
    v1::ImportResultsResponse response;
    const Cost cost = Measure([&](v1::ArchiveService::Stub& stub) {
      return stub.ImportResults(runtime::CallWithin(kLongestCall).get(), request, &response);
    });
    if (!response.stored() || response.new_games() != games)
      throw std::runtime_error(response.DebugString());
    return cost;
  }

  // In a new process, so that the peak of memory is this call's.
  Cost Measure(const std::function<grpc::Status(v1::ArchiveService::Stub&)>& call) {
    service_.Stop(SIGTERM);
    service_.Start();
    v1::ArchiveService::Stub stub(runtime::OpenChannel(service_.address()));
    const std::map<pid_t, double> before = CpuSeconds();
    if (const grpc::Status status = call(stub); !status.ok())
      throw std::runtime_error(status.error_message());
    Cost cost = {.service_mebibytes = PeakMebibytesOf(service_.process().pid())};
    for (const auto& [process, seconds] : CpuSeconds()) {
      cost.cpu_seconds += seconds - (before.contains(process) ? before.at(process) : 0);
    }
    return cost;
  }

  std::map<pid_t, double> CpuSeconds() {
    std::map<pid_t, double> seconds = {
        {service_.process().pid(), CpuSecondsOf(service_.process().pid())}};
    for (const runtime::Row& row : sql_.Query(R"(SELECT pid FROM pg_stat_activity
        WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid())")) {
      seconds[row.Int(0)] = CpuSecondsOf(row.Int(0));
    }
    return seconds;
  }

  const int games_;
  TestDatabase database_;
  runtime::Database sql_{{.url = database_.url()}};
  ServiceProcess service_{{{STATISTICS_PROGRAM, "--database", database_.url()}}};
};

void PrintCosts(std::string_view work, const Cost& small, const Cost& large) {
  fmt::print("{:<28}{:>9.2f} s {:>5.0f} MiB{:>9.2f} s {:>5.0f} MiB{:>8.2f}\n", work,
             small.cpu_seconds, small.service_mebibytes, large.cpu_seconds, large.service_mebibytes,
             large.cpu_seconds / small.cpu_seconds);
  std::fflush(stdout);
}

// The sizes take turns, so that whatever else the machine does slows both alike. Gives the ratio.
template <typename Service, typename Method>
double TimePage(std::string_view page, const Site& small, const Site& large, Method method,
                const std::string& request, int rounds = kRounds) {
  const std::array<RpcClient<Service>, 2> clients = {RpcClient<Service>(small.address()),
                                                     RpcClient<Service>(large.address())};
  std::array<std::vector<double>, 2> milliseconds;
  for (int call = 0; call < 2 * rounds; ++call) {
    const int size = (call + call / 2) % 2;
    const Clock::time_point start = Clock::now();
    const auto response = clients[size].Call(method, request);
    milliseconds[size].push_back(
        std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    if (response.report().sheets().at(0).rows().empty())
      throw std::runtime_error("a page is empty");
  }
  for (std::vector<double>& times : milliseconds) std::ranges::sort(times);
  const double ratio = milliseconds[1][rounds / 2] / milliseconds[0][rounds / 2];
  fmt::print("{:<28}{:>18.2f} ms{:>18.2f} ms{:>8.2f}\n", page, milliseconds[0][rounds / 2],
             milliseconds[1][rounds / 2], ratio);
  return ratio;
}

// Whether the three pages that must keep their speed did.
bool TimePages(const Site& small, const Site& large) {
  const auto board = [&](std::string_view page, auto method, const std::string& request,
                         int rounds = kRounds) {
    return TimePage<v1::ScoreboardService>(page, small, large, method, request, rounds);
  };
  fmt::print("\nMedian time of a call\n");
  const double worst =
      std::max({TimePage<v1::LeagueService>("Standings", small, large, &LeagueRpc::GetLeagueReport,
                                            "league: 'cup' kind: LEAGUE_REPORT_KIND_STANDINGS"),
                board("Leaderboard", &BoardRpc::GetLeaderboard, "min_games: 5"),
                board("Leaderboard of a title", &BoardRpc::GetLeaderboard, "title: '1830'"),
                board("A regular's page", &BoardRpc::GetPlayerReport, "player: 'P7'"),
                board("Another player's page", &BoardRpc::GetPlayerReport, "player: 'P207'")});
  fmt::print("\nOther pages, some of which count their games when asked\n");
  constexpr int kFewRounds = 11;
  board("Overview", &BoardRpc::GetOverview, "", kFewRounds);
  board("Seat advantage", &BoardRpc::GetSeatAdvantage, "", kFewRounds);
  board("Records", &BoardRpc::GetRecords, "", kFewRounds);
  board("Search", &BoardRpc::SearchPlayers, "query: 'p1'", kFewRounds);
  board("Head to head of regulars", &BoardRpc::GetHeadToHead, "player: 'P7' opponent: 'P8'",
        kFewRounds);
  board("A regular's page, by date", &BoardRpc::GetPlayerReport,
        "player: 'P7' filter {from: '2000-01-01'}", kFewRounds);
  board("Predictions", &BoardRpc::GetPredictionReport, "", kFewRounds);
  return worst <= 2;
}

int Run() {
  Site small(10'000);
  Site large(100'000);
  fmt::print("{:<28}{:>21}{:>21}{:>8}\n", "", "10,000 games", "100,000 games", "ratio");
  fmt::print("CPU time of the service and PostgreSQL, and the service's peak memory\n");
  const Cost first = small.ImportAll();
  small.PlayLeague();
  PrintCosts("Import of 95% as one file", first, large.ImportAll());
  large.PlayLeague();
  fmt::print("\n");
  for (const auto& [what, sql] : std::vector<std::pair<const char*, const char*>>{
           {"Players", "SELECT count(*) FROM statistics.players"},
           {"The regular's games", "SELECT count(*) FROM statistics.placings WHERE player = 'P7'"},
           {"The league's games", "SELECT count(*) FROM statistics.result_leagues"}}) {
    fmt::print("{:<28}{:>21}{:>21}\n", what, small.Count(sql), large.Count(sql));
  }
  const bool fast_enough = TimePages(small, large);
  fmt::print("\n");
  const Cost more = small.ImportMore();
  PrintCosts("Import of 2,000 more", more, large.ImportMore());
  const Cost rebuilt = small.Rebuild();
  PrintCosts("Rebuild", rebuilt, large.Rebuild());
  if (!fast_enough)
    fmt::print("Standings, a leaderboard or a player's page took over twice as long.\n");
  return fast_enough ? 0 : 1;
}

}  // namespace
}  // namespace railhead::test

int main() {
  try {
    return railhead::test::Run();
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
