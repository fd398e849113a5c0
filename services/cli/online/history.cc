#include "services/cli/online/history.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "services/cli/online/client.h"
#include "services/cli/online/formats.h"
#include "services/cli/online/pages.h"
#include "services/cli/table.h"

namespace railhead::cli {
namespace {

using Placing = v1::GameResult::Placing;
using std::to_string;

std::vector<Placing> ByPlace(const v1::GameResult& result) {
  std::vector<Placing> placings(result.placings().begin(), result.placings().end());
  std::ranges::sort(placings, {},
                    [](const Placing& one) { return std::pair(one.place(), one.seat()); });
  return placings;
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
      scores.push_back(fmt::format("{} {}", placing.player(), placing.net_worth()));
    }
    table.AddRow({result.game_id(), result.title(), LocalTime(result.finish_time()), Ending(result),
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
  Table table({"Place", "Player", "Seat", "Worth"});
  for (const Placing& placing : ByPlace(history.result())) {
    table.AddRow({to_string(placing.place()), placing.player(), to_string(placing.seat() + 1),
                  to_string(placing.net_worth())});
  }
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

std::string Fate(const v1::GameHistory::CompanyCareer& career) {
  if (career.closed_in().empty()) return {};
  if (career.nationalised()) return "nationalised in " + career.closed_in();
  if (career.merged_into().empty()) return "closed in " + career.closed_in();
  return "merged into " + career.merged_into() + " in " + career.closed_in();
}

Table Companies(const v1::GameHistory& history) {
  Table table({"Company", "President", "Founded", "Par", "Floated", "Revenue", "Price", "Fate"});
  for (const v1::GameHistory::CompanyCareer& career : history.companies()) {
    table.AddRow(
        {career.company(),
         career.has_president() ? history.result().placings().at(career.president()).player() : "",
         career.founded_in(), career.par() > 0 ? to_string(career.par()) : "", career.floated_in(),
         to_string(career.revenue()),
         career.final_price() > 0 ? to_string(career.final_price()) : "", Fate(career)});
  }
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

// A row for each round, and a column for each company.
Table Runs(const v1::GameHistory& history) {
  std::vector<std::string> headings = {"Round"};
  for (const auto& career : history.companies()) {
    if (std::ranges::count(history.runs(), career.company(), &v1::GameHistory::Run::company) > 0 &&
        std::ranges::count(headings, career.company()) == 0) {
      headings.push_back(career.company());
    }
  }
  std::vector<std::vector<std::string>> rows;
  for (const v1::GameHistory::Run& run : history.runs()) {
    if (rows.empty() || rows.back().front() != run.round()) {
      rows.emplace_back(headings.size()).front() = run.round();
    }
    const bool kept = run.revenue() > 0 && run.dividend() == v1::DIVIDEND_KIND_WITHHOLD;
    rows.back().at(std::ranges::find(headings, run.company()) - headings.begin()) =
        to_string(kept ? -run.revenue() : run.revenue());
  }
  Table table(headings);
  for (const std::vector<std::string>& row : rows) table.AddRow(row);
  return table;
}

void ShowGame(Client& client, const HistoryOptions& options) {
  v1::GetGameHistoryRequest request;
  request.set_game_id(options.game_id);
  const v1::GameHistory history = client.Call(request).history();
  if (options.json) {
    std::cout << ToJson(history) << '\n';
    return;
  }
  const v1::GameResult& result = history.result();
  std::cout << Printable(fmt::format("Game {}: {}, finished {} ({}) after {} actions",
                                     result.game_id(), result.title(),
                                     LocalTime(result.finish_time()), Ending(result),
                                     result.action_count()))
            << '\n';
  PrintSection("Result", Standings(history));
  PrintSection("Net worth after each round", WorthByRound(history));
  PrintSection("Companies", Companies(history));
  PrintSection("Trains bought", Trains(history));
  if (!history.exports().empty()) PrintSection("Trains exported", Exports(history));
  PrintSection("Revenue of each run (a minus sign marks one withheld)", Runs(history));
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
