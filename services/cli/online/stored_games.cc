#include "services/cli/online/stored_games.h"

#include <absl/strings/match.h>
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "services/cli/input_file.h"
#include "services/cli/online/client.h"
#include "services/cli/online/formats.h"
#include "services/cli/online/pages.h"
#include "services/cli/table.h"

namespace railhead::cli {
namespace {

std::string Describe(const v1::ImportGameResponse& imported, const ImportOptions& options) {
  const v1::Game& game = imported.game();
  return fmt::format("{}, {} actions, {}{}{}{}", game.setup().title(), game.sequence(),
                     game.status() == v1::GAME_STATUS_FINISHED ? "finished" : "not finished",
                     game.settings().rated() ? ", rated" : "",
                     imported.already_stored() ? "; it was already stored" : "",
                     options.rated && !game.settings().rated()
                         ? " without --rated, which `railhead results rate` changes"
                         : "");
}

// By path. What is hidden is left out, such as the "._game.json" that macOS adds.
std::vector<std::string> ExportsIn(const std::string& folder) {
  namespace fs = std::filesystem;
  std::vector<std::string> files;
  for (fs::recursive_directory_iterator entry(folder); entry != fs::end(entry); ++entry) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (absl::EndsWithIgnoreCase(name, ".json") && !entry->is_directory()) {
      files.push_back(entry->path());
    }
  }
  if (files.empty()) throw std::runtime_error(folder + " has no .json file");
  std::ranges::sort(files);
  return files;
}

std::vector<std::string> FilesOf(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    std::error_code unreadable;  // is reported when the file is read
    if (std::filesystem::is_directory(path, unreadable)) {
      std::ranges::move(ExportsIn(path), std::back_inserter(files));
    } else {
      files.push_back(path);
    }
  }
  return files;
}

void RefuseResultsFile(const std::string& path) {
  if (absl::EndsWithIgnoreCase(path, ".csv") || absl::EndsWithIgnoreCase(path, ".tsv")) {
    throw std::runtime_error("results files are stored by `railhead results import`");
  }
}

std::string Outlook(const v1::Game& game) {
  if (game.progress().has_waiting()) return WhoActs(game) + " to act";
  std::vector<std::string> winners;
  for (int seat = 0; seat < game.players_size(); ++seat) {
    if (game.progress().places(seat) == 1) winners.push_back(game.players(seat).name());
  }
  return fmt::format("won by {}", fmt::join(winners, " and "));
}

}  // namespace

void ImportGames(const ImportOptions& options) {
  const std::vector<std::string> files = FilesOf(options.files);
  Client client;
  std::vector<std::string> finished;
  int refused = 0;
  int known = 0;
  for (const std::string& path : files) {
    try {
      RefuseResultsFile(path);
      v1::ImportGameRequest request;
      request.set_rated(options.rated);
      request.set_file(ReadInputFile(path));
      const v1::ImportGameResponse imported = client.Call(request);
      const v1::Game& game = imported.game();
      if (imported.already_stored()) ++known;
      if (game.status() == v1::GAME_STATUS_FINISHED && !game.sandbox())
        finished.push_back(game.id());
      std::cerr << Printable(path + ": " + Describe(imported, options)) << '\n';
      std::cout << (options.json ? ToJson(imported) : game.id()) << std::endl;
    } catch (const std::runtime_error& error) {
      const auto* call = dynamic_cast<const CallFailed*>(&error);
      if (call != nullptr && call->reason().empty()) throw;
      std::cerr << Printable(path + ": " + error.what()) << '\n';
      ++refused;
    }
  }
  for (const std::string& game_id : finished) {
    if (client.AwaitHistory(game_id)) continue;
    std::cerr << "The statistics service has not confirmed every game. They are safe, and will be "
                 "in `railhead history` once it has.\n";
    break;
  }
  if (files.size() > 1) {
    std::cerr << fmt::format("{} new, {} already stored.\n", std::ssize(files) - known - refused,
                             known);
  }
  if (refused > 0) {
    throw std::runtime_error(fmt::format("{} of {} files not imported", refused, files.size()));
  }
}

void ExportGame(const ExportOptions& options) {
  v1::ExportGameRequest request;
  request.set_game_id(options.game_id);
  const v1::ExportGameResponse exported = Client().Call(request);
  std::ofstream file;
  if (!options.output.empty()) file.open(options.output, std::ios::binary);
  std::ostream& out = options.output.empty() ? std::cout : file;
  if (!(out << exported.file() << std::endl)) {
    throw std::runtime_error("cannot write " +
                             (options.output.empty() ? "the output" : options.output));
  }
  if (!exported.warning().empty()) std::cerr << "Note: " << Printable(exported.warning()) << '\n';
}

void ListGames(const GamesOptions& options) {
  v1::ListGamesRequest request;
  request.set_title(options.title);
  request.set_player(options.player);
  if (options.status == "active") request.set_status(v1::GAME_STATUS_ACTIVE);
  if (options.status == "finished") request.set_status(v1::GAME_STATUS_FINISHED);
  Client client;
  const v1::ListGamesResponse listing = FetchPages(
      client, request, options.limit, [](const auto& page) { return page.games_size(); });
  if (options.json) {
    std::cout << ToJson(listing) << '\n';
    return;
  }
  if (listing.games().empty()) {
    std::cout << "No games. Start one with `railhead play`, or add one with `railhead import`.\n";
    return;
  }
  Table table({"Game", "Title", "Last move", "Round", "Actions", "State", "Players"});
  for (const v1::Game& game : listing.games()) {
    std::vector<std::string> names;
    for (const v1::SeatHolder& player : game.players()) names.push_back(player.name());
    table.AddRow({game.id(), game.setup().title(), LocalTime(game.update_time()),
                  game.progress().round().name(), std::to_string(game.sequence()), Outlook(game),
                  fmt::format("{}", fmt::join(names, ", "))});
  }
  table.Print(std::cout);
  if (!listing.next_page_token().empty()) std::cout << "There are more; raise --limit.\n";
}

}  // namespace railhead::cli
