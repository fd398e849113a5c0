#include "services/cli/online/leagues.h"

#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "services/cli/online/formats.h"
#include "services/cli/online/league_calls.h"
#include "services/cli/online/league_rules.h"
#include "services/cli/table.h"
#include "services/report/sheet_builder.h"

namespace railhead::cli {
namespace {

using Names = google::protobuf::RepeatedPtrField<std::string>;

Names NamesOf(const std::vector<std::string>& names) { return {names.begin(), names.end()}; }

std::string Listed(const Names& names) {
  return names.empty() ? "nobody" : Printable(fmt::format("{}", fmt::join(names, ", ")));
}

void PrintDivisions(const v1::Season& season) {
  for (const v1::Division& division : season.divisions()) {
    std::cout << Printable(division.name()) << ": " << Listed(division.players()) << '\n';
    if (!division.withdrawn().empty()) {
      std::cout << "  Withdrawn: " << Listed(division.withdrawn()) << '\n';
    }
    if (!division.balance().empty()) std::cout << "  " << Printable(division.balance()) << '\n';
  }
}

v1::Report FetchReport(const LeagueOptions& options, v1::LeagueReportKind kind) {
  auto request = SeasonRequest<v1::GetLeagueReportRequest>(options);
  request.set_kind(kind);
  return CallLeagues(&LeagueRpc::GetLeagueReport, request).report();
}

// CSV holds one table, and the lower divisions must not go missing from it.
v1::Report DivisionsInOneSheet(const v1::Report& standings) {
  v1::Report report;
  v1::Sheet& all = *report.add_sheets();
  v1::Column& first = *all.add_columns();
  first.set_id("division");
  first.set_heading("Division");
  first.set_kind(v1::COLUMN_KIND_TEXT);
  all.mutable_columns()->MergeFrom(standings.sheets().at(0).columns());
  for (const v1::Sheet& division : standings.sheets()) {
    for (const v1::Sheet::Row& row : division.rows()) {
      v1::Sheet::Row& longer = *all.add_rows();
      longer.add_cells()->set_text(division.title());
      longer.MergeFrom(row);
    }
  }
  return report;
}

v1::Division ParseDivision(const std::string& text) {
  const std::size_t equals = text.find('=');
  const bool is_named = equals != std::string::npos;
  v1::Division division;
  if (is_named) division.set_name(text.substr(0, equals));
  const std::string players = is_named ? text.substr(equals + 1) : text;
  *division.mutable_players() = NamesOf(absl::StrSplit(players, ',', absl::SkipWhitespace()));
  return division;
}

}  // namespace

void ListLeagues(const LeagueOptions& options) {
  v1::Report report;
  report::SheetBuilder sheet(report, "leagues", "Leagues",
                             {{"league", "Id"},
                              {"name", "Name"},
                              {"seasons", "Seasons", report::Holds::kNumber},
                              {"latest", "Latest season"}});
  const auto all = CallLeagues(&LeagueRpc::ListLeagues, v1::ListLeaguesRequest());
  for (const v1::League& one : all.leagues()) {
    sheet.AddRow({one.id(), one.name(), one.seasons_size(),
                  one.seasons().empty() ? "" : one.seasons().rbegin()->name()});
  }
  OutputOptions output = options.output;
  if (output.sheet.empty()) output.sheet = "leagues";
  PrintReport(report, output, std::cout);
}

void CreateLeague(const LeagueOptions& options) {
  v1::CreateLeagueRequest request;
  request.set_league(options.league);
  request.set_name(options.name);
  *request.mutable_organisers() = NamesOf(options.names);
  const v1::League made = CallLeagues(&LeagueRpc::CreateLeague, request).league();
  std::cout << Printable(fmt::format("{} is the league '{}'.", made.name(), made.id())) << '\n';
}

void UpdateLeague(const LeagueOptions& options) {
  v1::UpdateLeagueRequest request;
  request.set_league(options.league);
  request.set_name(options.name);
  *request.mutable_add_organisers() = NamesOf(options.names);
  *request.mutable_remove_organisers() = NamesOf(options.leavers);
  CallLeagues(&LeagueRpc::UpdateLeague, request);
  ShowLeague(options);
}

void ShowLeague(const LeagueOptions& options) {
  const v1::GetLeagueResponse page = FetchLeague(options);
  if (options.output.json) {
    std::cout << ToJson(page) << '\n';
    return;
  }
  std::cout << Printable(page.league().name()) << '\n';
  if (page.may_organise()) std::cout << "Organisers: " << Listed(page.organisers()) << '\n';
  if (!page.has_season()) {
    std::cout << "It has no season yet.\n";
    return;
  }
  const v1::Season& season = page.season();
  std::cout << fmt::format("\n{} ({} of {}, {})\n", Printable(season.name()), season.number(),
                           page.league().seasons_size(), season.closed() ? "closed" : "open")
            << RulesText(season.rules()) << '\n';
  PrintDivisions(season);
}

void ShowStandings(const LeagueOptions& options) {
  const v1::Report report = FetchReport(options, v1::LEAGUE_REPORT_KIND_STANDINGS);
  const bool in_one = options.output.csv && options.output.sheet.empty();
  PrintReport(in_one ? DivisionsInOneSheet(report) : report, options.output, std::cout);
}

void ShowFixtures(const LeagueOptions& options) {
  OutputOptions output = options.output;
  if (output.sheet.empty() && !output.json) output.sheet = "fixtures";
  PrintReport(FetchReport(options, v1::LEAGUE_REPORT_KIND_FIXTURES), output, std::cout);
}

void ShowSeasonTrail(const LeagueOptions& options) {
  PrintReport(FetchReport(options, v1::LEAGUE_REPORT_KIND_TRAIL), options.output, std::cout);
}

void CreateSeason(const LeagueOptions& options) {
  v1::CreateSeasonRequest request;
  request.set_league(options.league);
  request.set_request_id(NewRequestId());
  request.set_name(options.name);
  *request.mutable_rules() = FetchLeague(options).season().rules();
  ApplyRuleOptions(options.rules, *request.mutable_rules());
  for (const std::string& text : options.divisions) *request.add_divisions() = ParseDivision(text);
  *request.mutable_newcomers() = NamesOf(options.names);
  *request.mutable_leavers() = NamesOf(options.leavers);
  *request.mutable_tie_order() = NamesOf(options.tie_order);
  const v1::CreateSeasonResponse made = CallLeagues(&LeagueRpc::CreateSeason, request);
  std::cout << Printable(made.summary()) << '\n';
  PrintDivisions(made.season());
}

void StartFixtures(const LeagueOptions& options) {
  auto request = SeasonRequest<v1::StartFixturesRequest>(options);
  request.set_division(options.division);
  request.set_round(options.round);
  request.mutable_fixtures()->Add(options.fixtures.begin(), options.fixtures.end());
  const v1::StartFixturesResponse answer = CallLeagues(&LeagueRpc::StartFixtures, request);
  for (const v1::Fixture& fixture : answer.season().fixtures()) {
    if (std::ranges::count(answer.started(), fixture.number()) == 0) continue;
    std::cout << fmt::format("Fixture {} is the game {}.\n", fixture.number(),
                             Printable(fixture.game_id()));
  }
  for (const v1::StartFixturesResponse::Failure& failure : answer.failures()) {
    std::cerr << fmt::format("Fixture {}: {}\n", failure.fixture(), Printable(failure.cause()));
  }
  if (!answer.failures().empty()) {
    throw std::runtime_error(fmt::format("fixtures without a game: {}", answer.failures_size()));
  }
  if (answer.started().empty()) std::cout << "None of these fixtures is waiting for a game.\n";
}

void ImportSeasonResults(const LeagueOptions& options) {
  constexpr std::size_t kMaxBytes = std::size_t{2} << 20U;
  const ResultsInput& input = options.input;
  auto request = SeasonRequest<v1::ImportSeasonResultsRequest>(options);
  request.set_file(ReadResultsBytes(input.path));
  if (request.file().size() > kMaxBytes) {
    throw std::runtime_error(input.path + ": a season's file has at most 2 MiB");
  }
  request.set_skip_faulty(input.skip_faulty);
  request.set_add_players(options.add_players);
  if (input.reading.date) request.set_default_date(results::DayText(*input.reading.date));
  request.set_default_title(input.reading.title);
  request.set_encoding(input.reading.encoding);
  if (input.reading.date_order != results::DateOrder::kFromFile) {
    request.set_day_first(input.reading.date_order == results::DateOrder::kDayFirst);
  }
  const auto answer = CallLeagues(&LeagueRpc::ImportSeasonResults, request);
  std::vector<results::Fault> faults;
  for (const auto& fault : answer.faults()) faults.push_back({fault.line(), fault.cause()});
  PrintFaults(input.path, faults, std::cerr);
  if (!faults.empty() && !input.skip_faulty) {
    throw std::runtime_error(
        "nothing was entered; mend the faults, or leave those games out with --skip-faulty");
  }
  if (answer.entered() + answer.already_entered() == 0) {
    throw std::runtime_error(input.path + " has no game without a fault");
  }
  std::cout << fmt::format("Games entered: {}. Already there: {}.\n", answer.entered(),
                           answer.already_entered());
}

}  // namespace railhead::cli
