#include "services/game/registrar.h"

#include <absl/cleanup/cleanup.h>
#include <fmt/format.h>
#include <google/protobuf/util/time_util.h>
#include <malloc.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <set>

#include "engine/bots/bot.h"
#include "services/game/game_store.h"
#include "services/game/hidden_draws.h"
#include "services/game/live_games.h"
#include "services/game/request_id.h"
#include "services/game/state_railway.h"
#include "services/interchange/game_file.h"
#include "services/wire/action.h"
#include "services/wire/refusal.h"

namespace railhead::game {
namespace {

using google::protobuf::util::TimeUtil;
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

// The name is valid UTF-8: protobuf and the JSON parser both see to that.
std::optional<std::string> FindNameFault(const std::string& name, std::set<std::string>& taken) {
  int characters = 0;
  unsigned char previous = 0;
  for (const unsigned char byte : name) {
    if (byte < 0x20 || byte == 0x7F || (previous == 0xC2 && byte < 0xA0)) {
      return "A player's name cannot hold a control character.";
    }
    characters += (byte & 0xC0U) != 0x80 ? 1 : 0;
    previous = byte;
  }
  if (characters > kMaxNameCharacters || name.find_first_not_of(' ') == std::string::npos) {
    return fmt::format("A player's name has 1 to {} characters.", kMaxNameCharacters);
  }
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

LiveGame Unstarted(const GameSetup& setup, LiveGames& games) {
  LiveGame game{.rules = games.Rules(setup)};
  game.summary.set_id(NewGameId());
  *game.summary.mutable_setup() = wire::ToWire(setup);
  game.summary.mutable_settings();
  *game.summary.mutable_create_time() = Now();
  return game;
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
    const Title& title = titles_.Get(request.title());
    const int players = request.players_size();
    suspect = players < title.min_players || players > title.max_players ? "players" : "options";
    return titles_.NewSetup(
        title.name, players, {request.options().begin(), request.options().end()},
        request.rules() == v1::RULES_SOURCE_SITE ? RulesSource::kSite : RulesSource::kRulebook,
        request.has_seed() ? request.seed() : RandomBits());
  } catch (const InvalidSetup& error) {
    throw StatusError(InvalidField(suspect, error.what()));
  }
}

v1::Game Registrar::Create(const v1::CreateGameRequest& request) {
  CheckRequestId(request.request_id());
  const GameSetup setup = NewSetup(request);
  CheckPlayers(request);

  LiveGame game = Unstarted(setup, games_);
  game.summary.mutable_settings()->set_require_best_run(request.settings().require_best_run());
  std::vector<int> seating = DrawSeats(setup.players, setup.seed);
  if (request.keep_seat_order()) std::iota(seating.begin(), seating.end(), 0);
  for (const int place : seating) {
    v1::SeatHolder& player = *game.summary.add_players();
    player.set_name(request.players(place).name());
    player.set_bot(request.players(place).bot());
  }
  const v1::LogEntry start = Begin(game, game.summary.create_time());

  const Insertion insertion = store_.Insert({.origin_key = "create\n" + request.request_id(),
                                             .origin_content = request.SerializeAsString(),
                                             .summary = game.summary,
                                             .file_ids = std::vector<std::string>(seating.size()),
                                             .log = {start}});
  if (insertion.outcome == Insertion::Outcome::kKeyTaken) throw RequestIdReused();
  if (insertion.outcome == Insertion::Outcome::kRepeated) return store_.Get(insertion.game_id);
  games_.Remember(std::make_shared<const LiveGame>(game));
  return game.summary;
}

v1::ImportGameResponse Registrar::Import(const std::string& file) {
  const interchange::GameRecord record = ReadFileInTurn(file, titles_, large_import_mutex_);
  LiveGame game = Unstarted(record.setup, games_);
  game.summary.set_imported(true);
  NewGame stored;
  for (const interchange::FilePlayer& player : record.players) {
    game.summary.add_players()->set_name(player.name);
    stored.file_ids.push_back(player.id);
  }
  const google::protobuf::Timestamp now = game.summary.create_time();
  stored.log.push_back(Begin(game, now));
  for (const Action& action : record.actions) {
    if (Play(game, action, now, stored.log.emplace_back())) {
      throw std::logic_error("the importer passed an illegal action");
    }
  }
  if (game.view().finished() && record.finished_at > 0 && record.finished_at <= now.seconds()) {
    *game.summary.mutable_finish_time() = TimeUtil::SecondsToTimestamp(*record.finished_at);
  }
  stored.origin_key = ImportKey(titles_.Get(record.setup.title), game.summary, stored.log);
  RunStateRailway(game, interchange::kMaxFileActions, automatic_run_time_, stored.log);
  stored.summary = game.summary;

  v1::ImportGameResponse response;
  // An export of ours that comes back must not count as a second game.
  if (const auto own = store_.Find(record.id);
      own && NamesOf(*own) == NamesOf(game.summary) &&
      store_.ReadEntries(own->id(), own->sequence(), 1).at(0).digest() ==
          stored.log.back().digest()) {
    *response.mutable_game() = *own;
    response.set_already_stored(true);
    return response;
  }
  const Insertion insertion = store_.Insert(stored);
  response.set_already_stored(insertion.outcome != Insertion::Outcome::kStored);
  *response.mutable_game() = store_.Get(insertion.game_id);
  return response;
}

v1::ExportGameResponse Registrar::Export(const std::string& game_id) {
  const LiveGames::Snapshot game = games_.Latest(game_id);
  const v1::Game& summary = game->summary;
  if (HasHiddenDraws(titles_, summary)) {
    throw StatusError(ErrorStatus(grpc::FAILED_PRECONDITION, "DRAWS_HIDDEN",
                                  fmt::format("A game of {} can be exported only when it is over: "
                                              "the file would give away what is still to be drawn.",
                                              summary.setup().title())));
  }
  interchange::GameRecord record{.setup = wire::FromWire(summary.setup()), .id = game_id};
  if (summary.has_finish_time()) record.finished_at = summary.finish_time().seconds();
  const std::vector<std::string> file_ids = store_.FileIds(game_id);
  for (int seat = 0; seat < summary.players_size(); ++seat) {
    record.players.push_back({.id = file_ids.at(seat), .name = summary.players(seat).name()});
  }
  for (const v1::LogEntry& entry : store_.ReadActions(game_id, 1)) {
    if (entry.sequence() > summary.sequence()) break;
    record.actions.push_back(wire::FromWire(game->data(), entry.action()));
  }
  interchange::ExportedGame exported = interchange::Export(record, titles_);
  v1::ExportGameResponse response;
  response.set_file(std::move(exported.json));
  response.set_warning(std::move(exported.warning));
  return response;
}

}  // namespace railhead::game
