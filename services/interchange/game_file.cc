#include "services/interchange/game_file.h"

#include <algorithm>
#include <charconv>

#include "engine/mechanics/worth.h"
#include "services/interchange/action_writer.h"
#include "services/interchange/replay.h"

namespace railhead::interchange {
namespace {

SiteId ToSiteId(const std::string& text) {
  constexpr std::size_t kMostDigits = 15;  // what JavaScript holds exactly
  std::int64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return {text, text.size() <= kMostDigits && std::to_string(number) == text};
}

std::vector<SitePlayer> ListPlayers(const GameRecord& game) {
  std::vector<SitePlayer> players;
  for (const FilePlayer& player : game.players) {
    players.push_back({ToSiteId(player.id.empty() ? std::to_string(players.size() + 1) : player.id),
                       player.name});
  }
  if (std::ssize(players) != game.setup.players) throw FileError("a seat has no player");
  return players;
}

std::string Warning(const SiteTable& table) {
  if (!table.follows_site()) {
    return "This game was not played by the rules of 18xx.games, so that site will not play it. "
           "Railhead can read it back.";
  }
  for (const std::string_view option : table.dialect().missing_options) {
    if (table.setup().HasOption(option)) {
      return "18xx.games lacks the option " + std::string(option) + ". Railhead can read it back.";
    }
  }
  return {};
}

// The site records a deal only once it is made, so declined and open ones are left out.
std::vector<SiteAction> ListActions(const GameRecord& game, SiteTable& table) {
  std::vector<SiteAction> listed;
  State state = table.state();
  Events events;
  const Action* deal = nullptr;
  std::int64_t number = 0;
  for (const Action& action : game.actions) {
    ++number;
    events.clear();
    if (const Verdict refused = Apply(table.rules(), state, action, events)) {
      throw FileError(Explain(table.data(), *refused), number, refused);
    }
    const auto* consent = std::get_if<Consent>(&action.move);
    if (state.proposal.to) {
      deal = &action;
    } else if (consent == nullptr || consent->agree) {
      const Action& made = consent == nullptr ? action : *deal;
      WriteAction(table, made, listed);
      table.Play(made);
    }
  }
  return listed;
}

}  // namespace

GameRecord Import(std::string_view json, const TitleRegistry& titles) {
  const SiteFile file = ReadSiteFile(json, titles);
  Replay replay(file, titles);
  GameRecord game{.setup = replay.table().setup(), .id = file.id.text};
  for (const SitePlayer& player : file.players)
    game.players.push_back({player.id.text, player.name});
  replay.PlayAll([&](const View& /*before*/, const Action& action, std::int64_t /*id*/) {
    game.actions.push_back(action);
  });
  if (replay.table().view().finished()) game.finished_at = file.finished_at;
  return game;
}

ExportedGame Export(const GameRecord& game, const TitleRegistry& titles) {
  SiteTable table(game.setup, ListPlayers(game), titles);
  SiteFile file{.title = game.setup.title,
                .id = ToSiteId(game.id.empty() ? "1" : game.id),
                .players = table.players(),
                .seed = game.setup.seed,
                .options = game.setup.options,
                .finished_at = game.finished_at};
  if (!table.follows_site()) file.own_rules = {game.setup.rules_version, game.setup.switches};
  file.entries.push_back({.actions = ListActions(game, table)});
  file.end_reason = SiteEndReason(table.state().calendar.ended);
  if (table.view().finished()) {
    for (const Seat seat : table.data().seats()) {
      file.players[seat.index()].result = NetWorth(table.view(), seat);
    }
  }
  return {WriteSiteFile(file), Warning(table)};
}

}  // namespace railhead::interchange
