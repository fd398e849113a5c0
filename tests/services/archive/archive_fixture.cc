#include "tests/services/archive/archive_fixture.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>

#include <set>

#include "services/wire/action.h"
#include "tests/support/game_script.h"

namespace railhead::test {
namespace {

// Any other table counts as derived, so that a rebuild cannot forget a new one unnoticed.
const std::set<std::string> kSources = {
    "amendments",    "archive",        "migrations",      "players",
    "records",       "result_leagues", "titles",          "versions",
    "fixture_seats", "fixtures",       "dropped_results", "leagues",
    "organisers",    "season_changes", "season_members",  "seasons"};

const v1::Sheet& SheetOf(const v1::Report& report, const std::string& id) {
  for (const v1::Sheet& sheet : report.sheets()) {
    if (sheet.id() == id) return sheet;
  }
  throw std::invalid_argument("there is no sheet " + id);
}

std::string Text(const v1::Cell& cell) {
  if (cell.has_text()) return cell.text();
  if (!cell.has_number()) return "-";
  return fmt::format("{:.4g}{}", cell.number(),
                     cell.has_count() ? fmt::format("/{}", cell.count()) : "");
}

}  // namespace

std::string Game(const std::string& id, const std::string& date, const std::string& title,
                 const std::string& scores) {
  std::string rows;
  int seat = 0;
  for (std::string score : Lines(absl::StrSplit(scores, ", "))) {
    score[score.rfind(' ')] = ',';
    rows += fmt::format("{},{},{},{},{}\n", id, date, title, ++seat, score);
  }
  return rows;
}

v1::RecordGameRequest Logged(const std::string& key, const Lines& names, int day,
                             const std::string& title, const Lines& options) {
  constexpr std::int64_t kStartOf2026 = 1'767'225'600;
  const GameScript script = BotScript(title, static_cast<int>(names.size()), 1, options);
  v1::RecordGameRequest delivery;
  delivery.set_source_key(key);
  v1::GameRecord& record = *delivery.mutable_record();
  record.set_origin(v1::GAME_ORIGIN_HOSTED);
  record.set_rated(true);
  record.mutable_finish_time()->set_seconds(kStartOf2026 + std::int64_t{day} * 86'400 - 1);
  record.mutable_finish_time()->set_nanos(123'456'000);
  record.mutable_start_time()->set_seconds(record.finish_time().seconds() - 6000);
  *record.mutable_setup() = wire::ToWire(script.setup);
  for (const std::string& name : names) record.add_players()->set_name(name);
  for (const Action& action : script.actions) {
    *record.add_actions() = wire::ToWire(script.rules->data(), action);
  }
  return delivery;
}

Lines Rows(const v1::Report& report, const std::string& sheet, const Lines& columns) {
  Lines lines;
  for (int row = 0; row < SheetOf(report, sheet).rows_size(); ++row) {
    Lines cells;
    for (const std::string& column : columns)
      cells.push_back(Text(CellAt(report, sheet, row, column)));
    lines.push_back(absl::StrJoin(cells, " "));
  }
  return lines;
}

const v1::Cell& CellAt(const v1::Report& report, const std::string& sheet, int row,
                       const std::string& column) {
  const v1::Sheet& found = SheetOf(report, sheet);
  for (int index = 0; index < found.columns_size(); ++index) {
    if (found.columns(index).id() == column) return found.rows().at(row).cells().at(index);
  }
  throw std::invalid_argument("there is no column " + column);
}

std::string Scores(const v1::GameResult& result) {
  Lines scores;
  for (const auto& placing : result.placings()) {
    scores.push_back(
        fmt::format("{} {} ({})", placing.player(), placing.net_worth(), placing.place()));
  }
  return absl::StrJoin(scores, ", ");
}

v1::ImportResultsResponse ArchiveFixture::Import(const std::string& file,
                                                 const std::string& options) {
  return archive_.Call(&ArchiveRpc::ImportResults, "file: " + Quoted(file) + " " + options);
}

v1::RecordGameResponse ArchiveFixture::Record(const v1::RecordGameRequest& delivery) {
  return history_.Call(&HistoryRpc::RecordGame, delivery.ShortDebugString());
}

std::string ArchiveFixture::Mark(const std::string& key, const std::string& mark) {
  return archive_.Try(
      &ArchiveRpc::MarkResult,
      fmt::format("source_key: '{}' mark: RESULT_MARK_{} reason: 'a test'", key, mark));
}

std::string ArchiveFixture::Correct(const std::string& key, const std::string& correction) {
  return archive_.Try(&ArchiveRpc::CorrectResult,
                      fmt::format("source_key: '{}' reason: 'a slip' {}", key, correction));
}

std::string ArchiveFixture::Merge(const std::string& alias, const std::string& into) {
  return archive_.Try(&ArchiveRpc::MergePlayers,
                      fmt::format("alias: '{}' into: '{}' reason: 'one person'", alias, into));
}

std::string ArchiveFixture::Unmerge(const std::string& alias) {
  return archive_.Try(&ArchiveRpc::UnmergePlayer,
                      fmt::format("alias: '{}' reason: 'two people'", alias));
}

v1::GameResult ArchiveFixture::Result(const std::string& key) {
  return history_.Call(&HistoryRpc::GetGameHistory, "source_key: " + Quoted(key))
      .history()
      .result();
}

Lines ArchiveFixture::Keys(const std::string& request) {
  const v1::ListHistoryResponse listing = history_.Call(&HistoryRpc::ListHistory, request);
  Lines keys;
  for (const v1::GameResult& result : listing.results()) keys.push_back(result.source_key());
  return keys;
}

v1::Report ArchiveFixture::Leaderboard(const std::string& request) {
  return board_.Call(&BoardRpc::GetLeaderboard, request).report();
}

v1::Report ArchiveFixture::Page(const std::string& player, const std::string& filter) {
  return board_
      .Call(&BoardRpc::GetPlayerReport, "player: " + Quoted(player) + " filter {" + filter + "}")
      .report();
}

Lines ArchiveFixture::Trail(const Lines& columns, const std::string& request) {
  return Rows(archive_.Call(&ArchiveRpc::ListAmendments, request).report(), "trail", columns);
}

std::map<std::string, std::string> ArchiveFixture::Dump() {
  std::map<std::string, std::string> tables;
  for (const runtime::Row& table :
       sql_.Query("SELECT tablename FROM pg_tables WHERE schemaname = 'statistics'")) {
    tables[table.Text(0)] = sql_.Query(
                                    "SELECT coalesce(string_agg(t::text, E'\\n' ORDER BY t::text), "
                                    "'') FROM statistics." +
                                    table.Text(0) + " t")
                                .at(0)
                                .Text(0);
  }
  return tables;
}

void ArchiveFixture::ExpectRebuildToChangeNothing() {
  const std::map<std::string, std::string> before = Dump();
  for (const bool emptied : {false, true}) {
    for (const auto& [table, rows] : before) {
      if (emptied && !kSources.contains(table)) sql_.Execute("DELETE FROM statistics." + table);
    }
    archive_.Call(&ArchiveRpc::RebuildArchive);
    for (const auto& [table, rows] : Dump()) {
      EXPECT_TRUE(rows == before.at(table))
          << table << (emptied ? " after emptying" : "") << " was\n"
          << before.at(table).substr(0, 1000) << "\nand is\n"
          << rows.substr(0, 1000);
    }
  }
}

}  // namespace railhead::test
