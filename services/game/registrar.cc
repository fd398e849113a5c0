#include "services/game/registrar.h"

#include <absl/cleanup/cleanup.h>
#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <set>

#include "engine/bots/bot.h"
#include "services/game/game_store.h"
#include "services/game/hidden_draws.h"
#include "services/game/live_games.h"
#include "services/game/player_names.h"
#include "services/game/request_id.h"
#include "services/game/scribe.h"
#include "services/game/table/rated.h"
#include "services/game/table/settings.h"
#include "services/game/user_text.h"
#include "services/interchange/game_file.h"
#include "services/wire/action.h"
#include "services/wire/refusal.h"

namespace railhead::game {
namespace {

using runtime::Caller;
using runtime::ErrorStatus;
using runtime::InvalidField;
using runtime::StatusError;

constexpr int kMaxNameCharacters = 64;
constexpr int kMaxOptions = 64;
constexpr std::size_t kLargeFileBytes = std::size_t{1} << 20U;

std::uint64_t RandomBits() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

std::optional<std::string> FindNameFault(const std::string& name, std::set<std::string>& taken) {
  if (auto fault = FindTextFault(name, {"A player's name", kMaxNameCharacters})) return fault;
  if (!taken.insert(name).second) return fmt::format("Two players are named \"{}\".", name);
  return std::nullopt;
}

void CheckPlayers(const v1::CreateGameRequest& request) {
  std::set<std::string> taken;
  for (int place = 0; place < request.players_size(); ++place) {
    const v1::SeatHolder& player = request.players(place);
    if (const auto fault = FindNameFault(player.name(), taken)) {
      throw StatusError(InvalidField(fmt::format("players[{}].name", place), *fault));
    }
    if (!player.bot().empty() && !MakeBot(player.bot(), 0)) {
      throw StatusError(InvalidField(fmt::format("players[{}].bot", place),
                                     fmt::format("There is no bot \"{}\".", player.bot())));
    }
    if (player.played_by_server() && player.bot().empty()) {
      throw StatusError(InvalidField(fmt::format("players[{}].bot", place),
                                     "The server plays only bots: name one."));
    }
  }
  if (std::ranges::all_of(request.players(), &v1::SeatHolder::played_by_server)) {
    throw StatusError(InvalidField("players", "The server cannot play every seat."));
  }
}

interchange::GameRecord ReadFile(const std::string& file, const TitleRegistry& titles) {
  v1::ErrorDetail detail;
  try {
    interchange::GameRecord record = interchange::Import(file, titles);
    std::set<std::string> taken;
    for (const interchange::FilePlayer& player : record.players) {
      if (const auto fault = FindNameFault(player.name, taken)) {
        throw interchange::FileError(*fault);
      }
    }
    return record;
  } catch (const interchange::FileError& error) {
    detail.set_message(error.what());
    if (error.action()) detail.set_action_number(*error.action());
    if (error.refusal()) *detail.mutable_broken_rule() = wire::ToWire(*error.refusal());
  }
  detail.set_reason(file.size() > interchange::kMaxFileBytes ? "FILE_TOO_LARGE" : "INVALID_FILE");
  detail.set_field("file");
  throw StatusError(ErrorStatus(grpc::INVALID_ARGUMENT, detail));
}

// Parsed JSON can take forty times its size, so large files take turns.
interchange::GameRecord ReadFileInTurn(const std::string& file, const TitleRegistry& titles,
                                       std::mutex& turn) {
  if (file.size() <= kLargeFileBytes) return ReadFile(file, titles);
  const std::lock_guard lock(turn);
  // Otherwise each thread's arena keeps what it has freed.
  const absl::Cleanup give_back = [] { malloc_trim(0); };
  return ReadFile(file, titles);
}

// Resignations and clocks can end a game early.
void AllowEarlyEnd(const Title& title, GameSetup& setup) {
  constexpr char kSwitch[] = "end_by_hand";
  if (!setup.HasSwitch(kSwitch) &&
      std::ranges::count(title.site_switches, kSwitch, &NamedRule::name) > 0) {
    setup.switches.emplace_back(kSwitch);
  }
}

v1::Game OwnGame(const Caller& caller) {
  v1::Game game;
  game.set_id(NewGameId());
  game.set_host_account_id(caller.account_id);
  game.set_sandbox(!caller.is_operator());
  return game;
}

void AddOwnSeat(const std::string& name, v1::Game& game) {
  v1::SeatHolder& holder = *game.add_players();
  holder.set_name(name);
  holder.set_account_id(game.host_account_id());
}

// So that one account's requests never meet another's.
std::string OwnKey(const Caller& caller, const std::string& key) {
  return caller.is_operator() ? key : caller.account_id + "\n" + key;
}

// The same for two files of one game, whatever their layout, chat and undone actions.
std::string ImportKey(const Title& title, const v1::Game& game, std::span<const v1::LogEntry> log) {
  const v1::Setup& setup = game.setup();
  const auto sorted = [](const auto& names) {
    return std::set<std::string>(names.begin(), names.end());
  };
  std::string key = fmt::format(
      "import\n{}\n{}\n{}\n{}\n", setup.title(), fmt::join(sorted(setup.options()), " "),
      fmt::join(sorted(setup.switches()), " "), fmt::join(NamesOf(game), "\t"));
  for (const std::string& draw : sorted(setup.draws())) key += draw + "\n";
  // The order of a deck shows in no digest until it is drawn.
  if (title.hides_draws) key += fmt::format("{}\n", fmt::join(setup.draws(), " "));
  for (const v1::LogEntry& entry : log) key += fmt::format("{:x} ", entry.digest());
  return key;
}

}  // namespace

std::string NewGameId() {
  // Without the letters that look like digits.
  constexpr std::string_view kAlphabet = "0123456789abcdefghjkmnpqrstvwxyz";
  std::uint64_t bits = RandomBits();
  std::string id(10, ' ');
  for (char& letter : id) {
    letter = kAlphabet[bits % kAlphabet.size()];
    bits /= kAlphabet.size();
  }
  return id;
}

GameSetup Registrar::NewSetup(const v1::CreateGameRequest& request) const {
  if (!v1::RulesSource_IsValid(request.rules())) {
    throw StatusError(InvalidField("rules", "That source of rules is unknown."));
  }
  if (request.options_size() > kMaxOptions) {
    throw StatusError(
        InvalidField("options", fmt::format("A game has at most {} options.", kMaxOptions)));
  }
  std::string_view suspect = "title";
  try {
    const Title& title = parts_.titles.Get(request.title());
    const int players = request.players_size();
    suspect = players < title.min_players || players > title.max_players ? "players" : "options";
    return parts_.titles.NewSetup(
        title.name, players, {request.options().begin(), request.options().end()},
        request.rules() == v1::RULES_SOURCE_SITE ? RulesSource::kSite : RulesSource::kRulebook,
        request.has_seed() ? request.seed() : RandomBits());
  } catch (const InvalidSetup& error) {
    throw StatusError(InvalidField(suspect, error.what()));
  }
}

v1::Game Registrar::Create(const Caller& caller, const v1::CreateGameRequest& request) {
  CheckRequestId(request.request_id());
  v1::CreateGameRequest owned = request;
  // With seat_accounts, WithSeatOwners has chosen the accounts.
  if (!request.seat_accounts()) {
    for (v1::SeatHolder& player : *owned.mutable_players()) {
      player.set_account_id(player.played_by_server() ? "" : caller.account_id);
    }
  }
  return Start(OwnGame(caller), owned,
               {.key = OwnKey(caller, "create\n" + request.request_id()),
                .content = request.SerializeAsString()});
}

v1::Game Registrar::Start(const std::string& game_id, const std::string& host_account_id,
                          const v1::CreateGameRequest& request, const Origin& origin) {
  v1::Game game;
  game.set_id(game_id);
  game.set_host_account_id(host_account_id);
  return Start(std::move(game), request, origin);
}

v1::Game Registrar::Start(v1::Game game, const v1::CreateGameRequest& request,
                          const Origin& origin) {
  GameSetup setup = NewSetup(request);
  CheckPlayers(request);
  *game.mutable_settings() = CheckedSettings(request.settings());
  if (!game.host_account_id().empty() || request.seat_accounts() ||
      request.settings().has_clock()) {
    AllowEarlyEnd(parts_.titles.Get(setup.title), setup);
  }
  std::vector<int> seating = DrawSeats(setup.players, setup.seed);
  if (request.keep_seat_order()) std::iota(seating.begin(), seating.end(), 0);
  for (const int place : seating) {
    v1::SeatHolder& player = *game.add_players() = request.players(place);
    player.DiscardUnknownFields();
    player.clear_resigned();
  }
  SettleRated(game);
  Draft draft = Begin(std::move(game), setup);
  return StoreOnce(draft, origin);
}

v1::ImportGameResponse Registrar::Import(const Caller& caller,
                                         const v1::ImportGameRequest& request) {
  if (request.rated() && !caller.is_operator()) {
    throw StatusError(InvalidField("rated", "Only the operator's imports can be rated."));
  }
  const interchange::GameRecord record =
      ReadFileInTurn(request.file(), parts_.titles, large_import_mutex_);
  v1::Game summary = OwnGame(caller);
  summary.set_imported(true);
  if (summary.sandbox()) summary.mutable_settings()->set_visibility(v1::VISIBILITY_PRIVATE);
  summary.mutable_settings()->set_rated(request.rated());
  *summary.mutable_settings() = CheckedSettings(summary.settings());
  Origin origin;
  for (const interchange::FilePlayer& player : record.players) {
    AddOwnSeat(player.name, summary);
    origin.file_ids.push_back(player.id);
  }
  Draft draft = Begin(std::move(summary), record.setup);
  for (const Action& action : record.actions) {
    if (draft.Move(action, made_by::kClient)) {
      throw std::logic_error("the importer passed an illegal action");
    }
  }
  const v1::Game& game = draft.summary();
  if (record.finished_at > 0 && record.finished_at <= game.finish_time().seconds()) {
    draft.Backdate(runtime::Time(std::chrono::seconds(*record.finished_at)));
  }
  origin.key =
      OwnKey(caller, ImportKey(parts_.titles.Get(record.setup.title), game, draft.entries()));
  parts_.scribe.RunAutomatic(draft);
  // The rest of it would be played hot-seat.
  if (request.rated() && game.status() != v1::GAME_STATUS_FINISHED) {
    throw StatusError(InvalidField("rated", "The game is not finished, so it cannot be rated."));
  }

  v1::ImportGameResponse response;
  // An export of ours that comes back must not count as a second game.
  if (const auto own = game.sandbox() ? std::nullopt : parts_.store.Find(record.id);
      own && NamesOf(*own) == NamesOf(game) &&
      parts_.store.ReadEntries(own->id(), own->sequence(), 1).at(0).digest() ==
          draft.entries().back().digest()) {
    *response.mutable_game() = *own;
    response.set_already_stored(true);
    return response;
  }
  const Insertion insertion = Store(draft, origin);
  response.set_already_stored(insertion.outcome != Insertion::Outcome::kStored);
  *response.mutable_game() = parts_.store.Get(insertion.game_id);
  return response;
}

v1::Game Registrar::Fork(const Caller& caller, const LiveGame& position, Origin origin) {
  const v1::Game source = parts_.store.Get(position.summary.id());
  GameSetup setup = wire::FromWire(source.setup());
  if (HasHiddenDraws(parts_.titles, source)) setup = parts_.titles.StandIn(setup, position.state);
  AllowEarlyEnd(parts_.titles.Get(setup.title), setup);

  v1::Game summary = OwnGame(caller);
  summary.set_sandbox(true);
  v1::TableSettings settings;
  settings.set_visibility(v1::VISIBILITY_PRIVATE);
  // Or a fork would be a way round it.
  if (source.status() == v1::GAME_STATUS_ACTIVE &&
      source.settings().route_help() == v1::ROUTE_HELP_OFF) {
    settings.set_route_help(v1::ROUTE_HELP_OFF);
  }
  *summary.mutable_settings() = CheckedSettings(settings);
  // Not the players' names, which would outlive their accounts here.
  for (int seat = 1; seat <= source.players_size(); ++seat) {
    AddOwnSeat(fmt::format("Seat {}", seat), summary);
  }

  Draft draft = Begin(std::move(summary), setup);
  const BareLog log = parts_.store.ReadActions(source.id(), 0, position.summary.sequence());
  for (const v1::LogEntry& move : StandingMoves(log.entries)) {
    const std::string_view maker =
        move.made_by() == made_by::kRules ? made_by::kRules : made_by::kClient;
    if (draft.Move(wire::FromWire(draft.game().data(), move.action()), maker)) {
      throw std::logic_error("a stored move is illegal in a copy of its game");
    }
  }
  origin.key = OwnKey(caller, origin.key);
  return StoreOnce(draft, origin);
}

v1::ExportGameResponse Registrar::Export(const LiveGame& game) {
  const v1::Game& summary = game.summary;
  if (HasHiddenDraws(parts_.titles, summary)) {
    throw StatusError(ErrorStatus(grpc::FAILED_PRECONDITION, "DRAWS_HIDDEN",
                                  fmt::format("A game of {} can be exported only when it is over: "
                                              "the file would give away what is still to be drawn.",
                                              summary.setup().title())));
  }
  interchange::GameRecord record{.setup = wire::FromWire(summary.setup()), .id = summary.id()};
  if (summary.has_finish_time()) record.finished_at = summary.finish_time().seconds();
  const std::vector<std::string> file_ids = parts_.store.FileIds(summary.id());
  for (int seat = 0; seat < summary.players_size(); ++seat) {
    record.players.push_back({.id = file_ids.at(seat), .name = summary.players(seat).name()});
  }
  const BareLog log = parts_.store.ReadActions(summary.id(), 0, summary.sequence());
  for (const v1::LogEntry& move : StandingMoves(log.entries)) {
    record.actions.push_back(wire::FromWire(game.data(), move.action()));
  }
  interchange::ExportedGame exported = interchange::Export(record, parts_.titles);
  v1::ExportGameResponse response;
  response.set_file(std::move(exported.json));
  response.set_warning(std::move(exported.warning));
  return response;
}

Draft Registrar::Begin(v1::Game game, const GameSetup& setup) {
  *game.mutable_setup() = wire::ToWire(setup);
  Draft draft =
      parts_.scribe.NewDraft({.summary = std::move(game), .rules = parts_.games.Rules(setup)});
  draft.Begin();
  return draft;
}

Insertion Registrar::Store(Draft& draft, const Origin& origin) {
  parts_.scribe.RunAutomatic(draft);
  Insertion insertion = parts_.store.Insert(draft, origin);
  if (insertion.outcome == Insertion::Outcome::kStored) {
    if (!draft.summary().imported())
      parts_.games.Remember(std::make_shared<const LiveGame>(draft.game()));
    parts_.on_commit(draft.summary());
  }
  return insertion;
}

v1::Game Registrar::StoreOnce(Draft& draft, const Origin& origin) {
  const Insertion insertion = Store(draft, origin);
  if (insertion.outcome == Insertion::Outcome::kKeyTaken) throw RequestIdReused();
  if (insertion.outcome == Insertion::Outcome::kRepeated)
    return parts_.store.Get(insertion.game_id);
  return draft.summary();
}

}  // namespace railhead::game
