#include "services/results/results_file.h"

#include <fmt/core.h>
#include <sodium.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include "services/results/player_name.h"
#include "services/results/reading/encoding.h"
#include "services/results/reading/faults.h"
#include "services/results/reading/game_reader.h"
#include "services/results/reading/numbers.h"

namespace railhead::results {
namespace {

ReadOptions WithTidyTitle(ReadOptions options) {
  if (options.title.empty()) return options;
  options.title = TidyName(options.title);
  if (const std::optional<std::string> fault = NameFault(options.title)) {
    throw Unreadable(0, fmt::format("The default title {}.", *fault));
  }
  const auto known = std::ranges::find(options.known_titles, NameKey(options.title), NameKey);
  if (known == options.known_titles.end()) {
    options.known_titles.push_back(options.title);
  } else {
    options.title = *known;
  }
  return options;
}

void RequireColumns(const Header& header, const Layout& layout, const ReadOptions& options) {
  const bool no_title = layout.title == kNoColumn && options.needs_title && options.title.empty();
  const bool no_date = layout.date == kNoColumn && options.needs_date && !options.date;
  if (!no_title && !no_date) return;
  const std::string_view what = !no_date ? "title" : (no_title ? "title and date" : "date");
  throw Unreadable(
      header.row.line,
      fmt::format("No column gives the games' {0}. Add one, or give a default {0}.", what));
}

// 0 if that is where most games start to count.
int FirstRank(const std::vector<Group>& games, std::string_view Entry::* cell) {
  int lead_of_zero = 0;
  for (const Group& game : games) {
    if ((game.entries.front()->*cell).empty()) continue;
    const auto is_zero = [cell](const Entry* entry) { return ReadRank(entry->*cell) == 0.0; };
    lead_of_zero += std::ranges::any_of(game.entries, is_zero) ? 1 : -1;
  }
  return lead_of_zero > 0 ? 0 : 1;
}

std::string Digest(const std::string& text) {
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(text.data()), text.size());
  std::array<char, crypto_hash_sha256_BYTES + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), hash.data(), hash.size() / 2);
}

// Stored games are found by this, so it must never change. Ids and seats are not part of it:
// spreadsheets turn an id such as 1-2 into a date, and seats get filled in later.
std::string Content(const Result& game) {
  std::vector<std::string> players;
  for (const Finisher& finisher : game.finishers) {
    players.push_back(fmt::format("{}\t{}\t{}\n", NameKey(finisher.player), finisher.place,
                                  finisher.net_worth ? std::to_string(*finisher.net_worth) : ""));
  }
  std::ranges::sort(players);
  std::string text =
      fmt::format("{}\n{}\n", game.date ? DayText(*game.date) : "", NameKey(game.title));
  for (const std::string& player : players) text += player;
  return text;
}

void NameGames(std::vector<Result>& games, const Layout& layout) {
  std::unordered_map<std::string, int> seen;
  int number = 0;
  for (Result& game : games) {
    const std::string content = Digest(Content(game));
    game.identity = Digest(fmt::format("{} {}", content, seen[content]++));
    ++number;
    game.has_id = !game.id.empty();
    if (game.has_id) continue;
    game.id = layout.id == kNoColumn ? std::to_string(number) : fmt::format("line {}", game.line);
  }
}

ResultsFile Read(std::string_view bytes, const ReadOptions& options) {
  if (bytes.size() > kMaxFileBytes) {
    throw Unreadable(0,
                     fmt::format("The file is larger than {} MiB. Split it.", kMaxFileBytes >> 20));
  }
  const std::string text = DecodeText(bytes, options.encoding);
  const Header header = FindHeader(text);
  const Layout layout = ChooseLayout(header);
  Entries entries = ReadEntries(header, layout, options.known_titles);
  if (entries.list.empty())
    throw Unreadable(header.row.line, "The file has a header and no games.");
  RequireColumns(header, layout, options);

  const Calendar calendar(entries.list, options);
  if (layout.id == kNoColumn && !layout.HasRowForEachGame()) calendar.UnifyMoments(entries.list);
  const std::vector<Group> groups = GroupIntoGames(entries.list, layout);
  const Conventions conventions{.options = options,
                                .layout = layout,
                                .calendar = calendar,
                                .first_place = FirstRank(groups, &Entry::place),
                                .first_seat = FirstRank(groups, &Entry::seat)};
  ResultsFile file;
  file.layout = DescribeLayout(header, layout);
  for (const Group& group : groups) {
    if (std::optional<Result> game = ReadGame(group, conventions, file.faults)) {
      file.games.push_back(std::move(*game));
    } else {
      ++file.faulty_games;
    }
  }
  std::ranges::stable_sort(file.faults, {}, &Fault::line);
  std::ranges::stable_sort(file.games, {}, &Result::date);
  if (calendar.GivesOnlyOrder()) {
    for (Result& game : file.games) game.date.reset();
  }
  NameGames(file.games, layout);
  return file;
}

}  // namespace

ResultsFile ReadResultsFile(std::string_view bytes, const ReadOptions& options) {
  try {
    return Read(bytes, WithTidyTitle(options));
  } catch (const Unreadable& fault) {
    ResultsFile file;
    file.faults.push_back({fault.line(), fault.what()});
    file.refused = true;
    return file;
  }
}

std::string FaultText(const Fault& fault) {
  return fault.line == 0 ? fault.cause : fmt::format("line {}: {}", fault.line, fault.cause);
}

}  // namespace railhead::results
