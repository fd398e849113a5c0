#include "services/cli/online/history.h"

#include <fmt/format.h>
#include <google/protobuf/util/time_util.h>

#include <algorithm>
#include <iostream>

#include "services/cli/online/client.h"
#include "services/cli/online/formats.h"
#include "services/cli/online/pages.h"
#include "services/cli/table.h"

namespace railhead::cli {
namespace {

using Career = v1::GameHistory::CompanyCareer;
using Run = v1::GameHistory::Run;
using Placing = v1::GameResult::Placing;
using std::to_string;

std::vector<Placing> ByPlace(const v1::GameResult& result) {
  std::vector<Placing> placings(result.placings().begin(), result.placings().end());
  std::ranges::sort(placings, {},
                    [](const Placing& one) { return std::pair(one.place(), one.seat()); });
  return placings;
}

bool IsReported(const v1::GameResult& result) {
  return result.origin() == v1::GAME_ORIGIN_REPORTED;
}

std::string NameOf(const v1::GameResult& result) {
  return result.game_id().empty() ? result.source_key() : result.game_id();
}

// Of a reported result only the day is known, in no time zone.
std::string Finished(const v1::GameResult& result) {
  if (!IsReported(result)) return LocalTime(result.finish_time());
  const std::string time = google::protobuf::util::TimeUtil::ToString(result.finish_time());
  return time.substr(0, time.find('T'));
}

std::string Ending(const v1::GameResult& result) {
  std::string reason = result.end_reason();
  std::ranges::replace(reason, '_', ' ');
  return reason;
}

void PrintSection(std::string_view heading, const Table& table) {
  std::cout << '\n' << heading << '\n';
  table.Print(std::cout);
}

void PrintResults(const v1::ListHistoryResponse& listing) {
  if (listing.results().empty()) {
    std::cout << "No finished games.\n";
    return;
  }
  Table table({"Game", "Title", "Finished", "End", "Result"});
  for (const v1::GameResult& result : listing.results()) {
    std::vector<std::string> scores;
    for (const Placing& placing : ByPlace(result)) {
      scores.push_back(result.places_only()
                           ? fmt::format("{}. {}", placing.place(), placing.player())
                           : fmt::format("{} {}", placing.player(), placing.net_worth()));
    }
    table.AddRow({NameOf(result), result.title(), Finished(result), Ending(result),
                  fmt::format("{}", fmt::join(scores, ", "))});
  }
  table.Print(std::cout);
  if (!listing.next_page_token().empty()) std::cout << "There are more; raise --limit.\n";
}

void PrintRecord(const v1::GetPlayerRecordResponse& record) {
  Table table({"Title", "Games", "Wins", "Mean place", "Mean worth", "With bots"});
  const auto add = [&table](const v1::PlayerTally& tally) {
    table.AddRow({tally.title().empty() ? "All" : tally.title(), to_string(tally.games()),
                  to_string(tally.wins()), fmt::format("{:.2f}", tally.mean_place()),
                  fmt::format("{:.0f}", tally.mean_net_worth()),
                  to_string(tally.games_with_bots())});
  };
  std::ranges::for_each(record.titles(), add);
  if (record.titles_size() > 1) add(record.overall());
  std::cout << Printable(record.player()) << '\n';
  table.Print(std::cout);
  std::cout << '\n';
}

Table Standings(const v1::GameHistory& history) {
  Table table({"Place", "Player", "Seat", "Worth", "Loans", "Left in"});
  for (const Placing& placing : ByPlace(history.result())) {
    table.AddRow({to_string(placing.place()), placing.player(),
                  IsReported(history.result()) ? "" : to_string(placing.seat() + 1),
                  history.result().places_only() ? "" : to_string(placing.net_worth()),
                  placing.loans() > 0 ? to_string(placing.loans()) : "", placing.left_in()});
  }
  table.DropIfEmpty({"Seat", "Worth", "Loans", "Left in"});
  return table;
}

Table WorthByRound(const v1::GameHistory& history) {
  std::vector<std::string> headings = {"Round"};
  for (const Placing& placing : history.result().placings()) headings.push_back(placing.player());
  Table table(headings);
  for (const v1::GameHistory::RoundWorth& round : history.rounds()) {
    std::vector<std::string> row = {round.round()};
    for (const int worth : round.net_worth()) row.push_back(to_string(worth));
    table.AddRow(row);
  }
  return table;
}

std::string Fate(const Career& career) {
  if (career.closed_in().empty()) return {};
  if (career.nationalised()) return "nationalised in " + career.closed_in();
  if (career.merged_into().empty()) return "closed in " + career.closed_in();
  return "merged into " + career.merged_into() + " in " + career.closed_in();
}

Table Companies(const v1::GameHistory& history) {
  Table table({"Company", "President", "Founded", "Par", "Floated", "Revenue", "Price", "Fate"});
  for (const Career& career : history.companies()) {
    if (!career.parent().empty()) continue;
    std::vector<const Career*> lines;
    int revenue = career.revenue();
    for (const Career& line : history.companies()) {
      if (line.parent() != career.company()) continue;
      lines.push_back(&line);
      revenue += line.revenue();
    }
    table.AddRow(
        {career.company(),
         career.has_president() ? history.result().placings().at(career.president()).player() : "",
         career.founded_in(), career.par() > 0 ? to_string(career.par()) : "", career.floated_in(),
         to_string(revenue), career.final_price() > 0 ? to_string(career.final_price()) : "",
         Fate(career)});
    for (const Career* line : lines) {
      table.AddRow({"  of which line " + line->company(), "", line->founded_in(), "", "",
                    to_string(line->revenue())});
    }
  }
  table.DropIfEmpty({"Fate"});
  return table;
}

Table Trains(const v1::GameHistory& history) {
  Table table({"Round", "Company", "Train", "From", "Price"});
  for (const v1::GameHistory::TrainPurchase& purchase : history.trains()) {
    table.AddRow({purchase.round(), purchase.company(), purchase.train(),
                  purchase.from().has_company()               ? purchase.from().company()
                  : purchase.from().store() == v1::STORE_POOL ? "pool"
                                                              : "bank",
                  to_string(purchase.price())});
  }
  return table;
}

Table Exports(const v1::GameHistory& history) {
  Table table({"Round", "Train"});
  for (const v1::GameHistory::TrainExport& exported : history.exports()) {
    table.AddRow({exported.round(), exported.train()});
  }
  return table;
}

struct Figure {
  std::string round;
  std::string company;
  std::string text;
};

// A row for each round, and a column for each company that has a figure. Nothing if none has.
void PrintByRound(std::string_view heading, const v1::GameHistory& history,
                  const std::vector<Figure>& figures) {
  if (figures.empty()) return;
  std::vector<std::string> headings = {"Round"};
  for (const Career& career : history.companies()) {
    if (std::ranges::count(figures, career.company(), &Figure::company) > 0 &&
        std::ranges::count(headings, career.company()) == 0) {
      headings.push_back(career.company());
    }
  }
  std::vector<std::vector<std::string>> rows;
  for (const auto& [round, company, text] : figures) {
    if (rows.empty() || rows.back().front() != round)
      rows.emplace_back(headings.size()).front() = round;
    rows.back().at(std::ranges::find(headings, company) - headings.begin()) = text;
  }
  Table table(headings);
  for (const std::vector<std::string>& row : rows) table.AddRow(row);
  PrintSection(heading, table);
}

void PrintRunsAndDividends(const v1::GameHistory& history) {
  std::vector<Figure> runs;
  std::vector<Figure> line_runs;
  for (const Run& run : history.runs()) {
    if (run.dividend() == v1::DIVIDEND_KIND_UNSPECIFIED) {
      line_runs.push_back(
          {run.round(), run.company(), to_string(run.revenue() + run.adjustment())});
    } else {
      const bool kept = run.dividend() == v1::DIVIDEND_KIND_WITHHOLD;
      runs.push_back(
          {run.round(), run.company(), to_string(kept ? -run.revenue() : run.revenue())});
    }
  }
  std::vector<Figure> dividends;
  for (const v1::GameHistory::Dividend& dividend : history.dividends()) {
    dividends.push_back({dividend.round(), dividend.company(),
                         fmt::format("{} of {}", dividend.paid(), dividend.collected())});
  }
  PrintByRound("Revenue of each run (a minus sign marks one withheld)", history, runs);
  PrintByRound("Income of each line, after maintenance", history, line_runs);
  PrintByRound("Dividends, out of the lines' income", history, dividends);
}

v1::GameHistory FetchByIdOrKey(Client& client, const std::string& name) {
  v1::GetGameHistoryRequest request;
  request.set_game_id(name);
  try {
    return client.Call(request).history();
  } catch (const CallFailed& failure) {
    if (failure.reason() != "GAME_NOT_FOUND") throw;
  }
  request.set_source_key(name);
  return client.Call(request).history();
}

void ShowGame(Client& client, const HistoryOptions& options) {
  const v1::GameHistory history = FetchByIdOrKey(client, options.game_id);
  if (options.json) {
    std::cout << ToJson(history) << '\n';
    return;
  }
  const v1::GameResult& result = history.result();
  std::cout << Printable(
      fmt::format("Game {}: {}, finished {}", NameOf(result), result.title(), Finished(result)));
  if (!IsReported(result))
    std::cout << fmt::format(" ({}) after {} actions", Ending(result), result.action_count());
  std::cout << '\n';
  if (result.voided() || result.corrected()) {
    std::cout << "This result was " << (result.voided() ? "voided" : "corrected")
              << "; see `railhead results trail`.\n";
  }
  PrintSection("Result", Standings(history));
  if (IsReported(result)) return;
  PrintSection("Net worth after each round", WorthByRound(history));
  PrintSection("Companies", Companies(history));
  PrintSection("Trains bought", Trains(history));
  if (!history.exports().empty()) PrintSection("Trains exported", Exports(history));
  PrintRunsAndDividends(history);
}

}  // namespace

void ShowHistory(const HistoryOptions& options) {
  Client client;
  if (!options.game_id.empty()) {
    ShowGame(client, options);
    return;
  }
  if (!options.player.empty()) {
    v1::GetPlayerRecordRequest request;
    request.set_player(options.player);
    const v1::GetPlayerRecordResponse record = client.Call(request);
    if (options.json) {
      std::cout << ToJson(record) << '\n';
      return;
    }
    PrintRecord(record);
  }
  v1::ListHistoryRequest request;
  request.set_title(options.title);
  request.set_player(options.player);
  const v1::ListHistoryResponse listing = FetchPages(
      client, request, options.limit, [](const auto& page) { return page.results_size(); });
  if (options.json) {
    std::cout << ToJson(listing) << '\n';
  } else {
    PrintResults(listing);
  }
}

}  // namespace railhead::cli
