#include "services/statistics/league/hosted_games.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "railhead/v1/game.grpc.pb.h"
#include "services/results/player_name.h"
#include "services/runtime/channel.h"
#include "services/runtime/status.h"
#include "services/statistics/league/fixture_results.h"
#include "services/statistics/league/input_limits.h"
#include "services/statistics/league/league_store.h"
#include "services/statistics/league/rules.h"
#include "services/statistics/league/season_store.h"

namespace railhead::statistics {
namespace {

constexpr std::chrono::seconds kPatience{10};
constexpr std::size_t kMaxLeagueNameBytes = 48;  // leaves room in a game's name

using AccountNames = std::map<PlayerId, std::string>;

void LoadNameKeys(runtime::Transaction& transaction, GamesToHost& plan) {
  std::vector<PlayerId> players;
  for (const GamesToHost::Game& game : plan.games) {
    for (const FixtureSeat& seat : game.fixture.seats) players.push_back(seat.occupant().id);
  }
  for (const runtime::Row& row : transaction.Execute(
           R"(SELECT main_id, key FROM statistics.players
              WHERE main_id = ANY ($1::bigint[]) AND key IS NOT NULL ORDER BY id <> main_id, id)",
           {players})) {
    plan.name_keys[row.Int64(0)].push_back(row.Text(1));
  }
}

// A player's account may go by an alias.
AccountNames FindAccounts(const Accounts& accounts, const GamesToHost& plan) {
  std::map<std::string, std::string> by_key;
  for (const auto& [player, keys] : plan.name_keys) {
    for (const std::string& key : keys) by_key[key];
  }
  accounts.ForEachAccount([&](const Accounts::Account& account) {
    const auto wanted = by_key.find(results::NameKey(account.name));
    if (wanted != by_key.end()) wanted->second = account.name;
    return true;
  });
  AccountNames names;
  for (const auto& [player, keys] : plan.name_keys) {
    for (const std::string& key : keys) {
      if (!by_key[key].empty()) names.emplace(player, by_key[key]);
    }
  }
  return names;
}

std::string WhoLacksAnAccount(const Fixture& fixture, const AccountNames& names) {
  std::vector<std::string> lacking;
  for (const FixtureSeat& seat : fixture.seats) {
    if (seat.is_taken() && !names.contains(seat.occupant().id)) {
      lacking.push_back(seat.occupant().name);
    }
  }
  return lacking.empty() ? "" : fmt::format("No account is called: {}.", fmt::join(lacking, ", "));
}

v1::CreateGameRequest RequestFor(const GamesToHost& plan, const Fixture& fixture,
                                 const AccountNames& names) {
  const Season& season = plan.season;
  v1::CreateGameRequest request;
  request.set_title(fixture.title);
  if (const auto* title = FindSeasonTitle(season.rules, fixture.title)) {
    *request.mutable_options() = title->options();
  }
  for (const FixtureSeat& seat : fixture.seats) {
    if (seat.is_taken()) request.add_players()->set_name(names.at(seat.occupant().id));
  }
  request.set_keep_seat_order(true);
  request.set_seat_accounts(true);
  *request.mutable_settings() = season.rules.settings();
  request.mutable_settings()->set_name(
      fmt::format("{}, season {}, fixture {}",
                  plan.league_name.size() > kMaxLeagueNameBytes ? season.league : plan.league_name,
                  season.number, fixture.number));
  // With its content, or a game whose answer was lost would block a changed fixture for ever.
  request.set_request_id(fmt::format("league {} {:x}", fixture.ticket,
                                     std::hash<std::string>()(request.SerializeAsString())));
  return request;
}

}  // namespace

GamesToHost ChooseFixtures(runtime::Transaction& transaction,
                           const v1::StartFixturesRequest& request) {
  GamesToHost plan{.league_name = LoadLeague(transaction, request.league()).name(),
                   .season = LoadSeason(transaction, request.league(), request.season()),
                   .games = {},
                   .name_keys = {}};
  Season& season = plan.season;
  RequireOpen(season);
  CheckLimit("One call", request.fixtures_size(), kMaxFixturesToStart, "fixtures to start");
  std::set<int> named;
  for (const int number : request.fixtures()) named.insert(season.FindFixture(number).number);
  const bool any_division = request.division().empty();
  const int division = any_division ? 0 : season.FindDivision(request.division());
  for (const Fixture& fixture : season.fixtures) {
    if (fixture.is_open() && (named.empty() || named.contains(fixture.number)) &&
        (any_division || fixture.division == division) &&
        (request.round() == 0 || fixture.round == request.round())) {
      plan.games.push_back({.fixture = fixture});
    }
  }
  CheckLimit("One call", plan.games.size(), kMaxFixturesToStart, "fixtures to start");
  LoadNameKeys(transaction, plan);
  return plan;
}

void CreateGames(const Accounts& accounts, GamesToHost& plan) {
  if (plan.games.empty()) return;
  const AccountNames names = FindAccounts(accounts, plan);
  const auto stub = v1::GameService::NewStub(accounts.game_channel());
  bool answers = true;
  for (GamesToHost::Game& game : plan.games) {
    game.failure = WhoLacksAnAccount(game.fixture, names);
    if (!game.failure.empty()) continue;
    game.failure = "The game service does not answer. Try again in a moment.";
    if (!answers) continue;
    v1::CreateGameResponse created;
    const grpc::Status status = stub->CreateGame(runtime::CallWithin(kPatience).get(),
                                                 RequestFor(plan, game.fixture, names), &created);
    if (status.ok()) {
      game.game_id = created.game().id();
    } else if (const auto detail = runtime::ReadErrorDetail(status)) {
      game.failure = detail->message();
    } else {
      answers = false;
    }
  }
}

std::string AttachGames(const SeasonEdit& edit, const GamesToHost& plan,
                        v1::StartFixturesResponse& response) {
  const auto fail = [&](const GamesToHost::Game& game, const std::string& cause) {
    v1::StartFixturesResponse::Failure& failure = *response.add_failures();
    failure.set_fixture(game.fixture.number);
    failure.set_cause(cause);
  };
  std::vector<Fixture>& fixtures = edit.season.fixtures;
  for (const GamesToHost::Game& game : plan.games) {
    if (game.game_id.empty()) {
      fail(game, game.failure);
      continue;
    }
    // A repeat of this call has got there first.
    if (std::ranges::count(fixtures, game.game_id, &Fixture::game_id) > 0) continue;
    const auto fixture = std::ranges::find(fixtures, game.fixture);
    if (fixture == fixtures.end()) {
      fail(game, fmt::format("It changed meanwhile, so the game {} does not count.", game.game_id));
      continue;
    }
    DetachResult(edit, *fixture);
    fixture->game_id = game.game_id;
    fixture->ticket = Fixture::NewTicket();
    const std::optional<RecordId> ended = FindResult(edit.transaction, game.game_id);
    if (ended && !WhyNotLinkable(edit, *ended)) AdoptResult(edit, *fixture, *ended);
    response.add_started(fixture->number);
  }
  if (response.started().empty()) return {};
  return fmt::format("Fixtures started: {}.", fmt::join(response.started(), ", "));
}

}  // namespace railhead::statistics
