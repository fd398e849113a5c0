#include "tests/services/league/league_stack.h"

#include <fmt/format.h>

#include "tests/support/game_client.h"

namespace railhead::test {

LeagueStack::LeagueStack() {
  admin_.Call(&LeagueRpc::CreateLeague, "league: 'cup' name: 'The Cup' organisers: 'olga'");
}

Finished LeagueStack::TryCommand(Words words, const std::string& input) const {
  words.insert(words.begin(), {CLI_PROGRAM, "league"});
  return RunToEnd({.arguments = words,
                   .variables = {"RAILHEAD_STATISTICS_ADDRESS=" + statistics_.address(),
                                 "RAILHEAD_TOKEN=" + olga_.token},
                   .input = input});
}

std::string LeagueStack::League(const Words& words, const std::string& input) const {
  const Finished run = TryCommand(words, input);
  EXPECT_EQ(run.exit_code, 0) << words.front() << ": " << run.errors;
  return run.output;
}

std::string LeagueStack::Change(const std::string& change) {
  return organiser_.Try(&LeagueRpc::ChangeSeason, "league: 'cup' " + NewRequestId() + change);
}

v1::Season LeagueStack::Season(int season) const {
  return visitor_.Call(&LeagueRpc::GetLeague, fmt::format("league: 'cup' season: {}", season))
      .season();
}

v1::Report LeagueStack::Report(const std::string& more) const {
  return visitor_.Call(&LeagueRpc::GetLeagueReport, "league: 'cup' " + more).report();
}

Words LeagueStack::Rows(const v1::Sheet& sheet, const Words& columns) {
  Words lines;
  for (const v1::Sheet::Row& row : sheet.rows()) {
    Words cells;
    for (const std::string& id : columns) {
      const auto column = std::ranges::find(sheet.columns(), id, &v1::Column::id);
      const v1::Cell& cell = row.cells().at(column - sheet.columns().begin());
      if (cell.has_number()) cells.push_back(fmt::format("{:g}", cell.number()));
      if (cell.has_text()) cells.push_back(cell.text());
    }
    lines.push_back(fmt::format("{}", fmt::join(cells, " ")));
  }
  return lines;
}

Words LeagueStack::Table(const Words& columns) const { return Rows(Report().sheets(0), columns); }

Words LeagueStack::Select(const std::string& sql) {
  Words values;
  for (const runtime::Row& row : database_.Query(sql)) values.push_back(row.Text(0));
  return values;
}

void LeagueStack::PlayToEnd(const std::string& game_id, const GameScript& script,
                            const std::vector<const Person*>& by_seat) {
  for (int place = 0; place < script.size(); ++place) {
    if (script.IsAutomatic(place)) continue;
    const int seat =
        operator_.games.Call(&PlayRpc::GetGame, InGame(game_id)).game().progress().waiting().seat();
    by_seat.at(seat)->games.Call(&PlayRpc::SubmitAction,
                                 MoveRequest(game_id, script, place).ShortDebugString());
  }
  ASSERT_TRUE(Eventually([&] {
    return !database_.Query("SELECT 1 FROM statistics.records WHERE source_key = $1", {game_id})
                .empty();
  }));
}

}  // namespace railhead::test
