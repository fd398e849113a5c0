#include "services/cli/online/play.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <iostream>

#include "services/cli/advice_table.h"
#include "services/cli/online/client.h"
#include "services/cli/online/formats.h"
#include "services/cli/online/local_game.h"
#include "services/cli/online/log_report.h"
#include "services/cli/online/state_report.h"
#include "services/cli/online/turn_prompt.h"
#include "services/cli/table.h"

namespace railhead::cli {
namespace {

constexpr int kUsualPlayers = 4;
constexpr std::size_t kRecentEntries = 15;

v1::Game CreateGame(Client& client, const PlayOptions& options) {
  const int named = static_cast<int>(options.names.size());
  const int players = options.players.value_or(named > 0 ? named + options.bots
                                                         : std::max(kUsualPlayers, options.bots));
  if (named + options.bots > players) {
    throw std::runtime_error(fmt::format("{} names and {} bots are too many for {} players", named,
                                         options.bots, players));
  }
  v1::CreateGameRequest request;
  request.set_request_id(NewRequestId());
  request.set_title(options.title);
  for (int person = 0; person < players - options.bots; ++person) {
    request.add_players()->set_name(person < named ? options.names[person]
                                                   : fmt::format("Player {}", person + 1));
  }
  for (int bot = 0; bot < options.bots; ++bot) {
    v1::SeatHolder& player = *request.add_players();
    player.set_name(fmt::format("Bot {}", bot + 1));
    player.set_bot(options.bot);
  }
  for (const std::string& option : options.options) request.add_options(option);
  request.set_rules(options.site_rules ? v1::RULES_SOURCE_SITE : v1::RULES_SOURCE_RULEBOOK);
  if (options.seed) request.set_seed(*options.seed);
  request.set_keep_seat_order(options.keep_order);
  request.mutable_settings()->set_require_best_run(options.best_runs);
  return client.Call(request).game();
}

v1::GetGameResponse GetGame(Client& client, const std::string& game_id) {
  v1::GetGameRequest request;
  request.set_game_id(game_id);
  request.set_include_components(true);
  return client.Call(request);
}

bool CanBeAdvised(const v1::Offer& offer) {
  const v1::Action& action = offer.action();
  return action.has_lay_tile() || action.has_place_station() || action.has_buy_train();
}

AdviceTable TableOf(const v1::GetAdviceResponse& advice, const std::string& currency) {
  const auto rows = [](const auto& moves) {
    std::vector<AdviceRow> listed;
    for (const v1::AdvisedMove& move : moves) {
      listed.push_back({move.offer().description(), move.revenue(), move.gain(),
                        move.offer().cost(), move.offer().has_amount(), move.notes()});
    }
    return listed;
  };
  return {.company = advice.company(),
          .currency = currency,
          .revenue = advice.revenue(),
          .optimal = advice.optimal(),
          .at_train_limit = advice.at_train_limit(),
          .tiles = rows(advice.tiles()),
          .stations = rows(advice.stations()),
          .trains = rows(advice.trains())};
}

// One terminal's part in a hosted game. Other terminals may play the same game meanwhile.
class Sitting {
 public:
  Sitting(Client& client, const PlayOptions& options, const TitleRegistry& titles, v1::Game game)
      : client_(client),
        options_(options),
        game_(std::move(game)),
        local_(titles, game_, [this] { return LatestSetup(); }) {
    for (const std::string& name : options.seats) {
      if (std::ranges::count(game_.players(), name, &v1::SeatHolder::name) == 0) {
        throw std::runtime_error(fmt::format("game {} has no player \"{}\"", game_.id(), name));
      }
    }
  }

  void Run() {
    std::cout << Printable(fmt::format("Game {}: {}", game_.id(), game_.setup().title()))
              << std::endl;
    last_hidden_ = game_.sequence() - static_cast<std::int64_t>(kRecentEntries);
    ReadLog(Until::kCaughtUp);
    while (game_.progress().has_waiting()) {
      const v1::SeatHolder& player = game_.players(game_.progress().waiting().seat());
      if (game_.progress().waiting().automatic()) {
        ReadLog(Until::kNextEntry);
      } else if (!player.bot().empty()) {
        Submit(local_.BotAction());
      } else if (!SitsHere(player)) {
        std::cout << "Waiting for " << Printable(WhoActs(game_)) << "..." << std::endl;
        ReadLog(Until::kNextEntry);
      } else if (!AskPerson()) {
        std::cout << "The game is saved. Resume it with: railhead play --game " << game_.id()
                  << '\n';
        return;
      }
    }
    std::cout << fmt::format("\nFinished in {} after {} actions.\n",
                             game_.progress().round().name(), game_.sequence());
    PrintStandings(std::cout, game_);
    client_.AwaitHistory(game_.id());
  }

 private:
  enum class Until { kCaughtUp, kNextEntry };

  bool SitsHere(const v1::SeatHolder& player) const {
    return player.bot().empty() &&
           (options_.seats.empty() || std::ranges::count(options_.seats, player.name()) > 0);
  }

  v1::Setup LatestSetup() {
    if (!game_.draws_hidden()) return game_.setup();
    const v1::GetGameResponse now = GetGame(client_, game_.id());
    return now.has_stand_in_setup() ? now.stand_in_setup() : now.game().setup();
  }

  void ReadLog(Until until) {
    v1::WatchGameRequest request;
    request.set_game_id(game_.id());
    request.set_from_sequence(recent_.empty() ? 0 : game_.sequence() + 1);
    request.set_stop_when_caught_up(until == Until::kCaughtUp);
    client_.Watch(request, [this, until](const v1::LogEntry& entry) {
      Take(entry);
      return until == Until::kCaughtUp;
    });
  }

  void Take(const v1::LogEntry& entry) {
    local_.Follow(entry);
    game_.set_sequence(entry.sequence());
    *game_.mutable_progress() = entry.progress();
    for (const v1::Event& event : entry.events()) {
      if (event.has_bid_placed()) last_bid_ = event;
    }
    recent_.push_back(entry);
    if (recent_.size() > kRecentEntries) recent_.pop_front();
    if (!options_.quiet && entry.sequence() > last_hidden_) {
      PrintEntry(std::cout, entry, Detail::kNews);
    }
  }

  // False if another terminal moved first.
  bool Submit(const v1::Action& action) {
    v1::SubmitActionRequest request;
    request.set_game_id(game_.id());
    request.set_request_id(NewRequestId());
    request.set_expected_sequence(game_.sequence());
    *request.mutable_action() = action;
    try {
      Take(client_.Call(request).entry());
      return true;
    } catch (const CallFailed& failure) {
      if (failure.reason() != "STALE_SEQUENCE") throw;
    }
    ReadLog(Until::kCaughtUp);
    return false;
  }

  v1::GetBestRoutesResponse BestRoutes() {
    v1::GetBestRoutesRequest request;
    request.set_game_id(game_.id());
    request.set_company(game_.progress().waiting().company());
    try {
      v1::GetBestRoutesResponse routes = client_.Call(request);
      if (routes.optimal() && routes.sequence() == game_.sequence()) return routes;
    } catch (const CallFailed& failure) {
      std::cout << Printable(failure.what()) << " Finding the routes here.\n";
    }
    return local_.SolveRun();
  }

  void PrintAdvice(const std::string& currency) {
    v1::GetAdviceRequest request;
    request.set_game_id(game_.id());
    std::cout << '\n';
    try {
      Print(std::cout, TableOf(client_.Call(request), currency), kUsualAdviceRows);
    } catch (const CallFailed& failure) {
      std::cout << Printable(failure.what()) << '\n';
    }
  }

  // False if the person leaves.
  bool AskPerson() {
    const v1::GetGameResponse game = GetGame(client_, game_.id());
    v1::ListOffersRequest request;
    request.set_game_id(game_.id());
    const v1::ListOffersResponse offers = client_.Call(request);
    if (offers.sequence() != game_.sequence()) {
      ReadLog(Until::kCaughtUp);
      return true;
    }
    const std::string& round = game_.progress().round().name();
    if (std::exchange(round_shown_, round) != round && !options_.quiet) {
      std::cout << '\n';
      PrintState(std::cout, game);
    }
    Turn turn{.game = game, .offers = offers, .last_bid = last_bid_, .print_log = [this] {
                for (const v1::LogEntry& entry : recent_) {
                  PrintEntry(std::cout, entry, Detail::kEverything);
                }
              }};
    for (const v1::SeatHolder& player : game_.players()) turn.sits_here.push_back(SitsHere(player));
    if (std::ranges::count(offers.offers(), "run_trains", &v1::Offer::kind) > 0) {
      turn.best_run = BestRoutes();
    }
    if (std::ranges::any_of(offers.offers(), CanBeAdvised)) {
      turn.print_advice = [&] { PrintAdvice(game.components().currency()); };
    }
    const std::optional<v1::Action> action = AskForAction(turn, std::cin, std::cout);
    if (!action) return false;
    std::cout << '\n';
    if (!Submit(*action)) std::cout << "Somebody else moved first, so yours was not played.\n";
    return true;
  }

  Client& client_;
  const PlayOptions& options_;
  v1::Game game_;  // as far as the log has been read
  LocalGame local_;
  std::deque<v1::LogEntry> recent_;
  v1::Event last_bid_;
  std::int64_t last_hidden_ = 0;
  std::string round_shown_;
};

}  // namespace

void Play(const PlayOptions& options, const TitleRegistry& titles) {
  Client client;
  Sitting(client, options, titles,
          options.game_id.empty() ? CreateGame(client, options)
                                  : GetGame(client, options.game_id).game())
      .Run();
}

}  // namespace railhead::cli
