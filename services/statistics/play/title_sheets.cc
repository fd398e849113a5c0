// The sheets whose rows are one title's rounds and pieces.

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "services/report/sheet_builder.h"
#include "services/statistics/play/sheets.h"

namespace railhead::statistics {
namespace {

using report::Holds;
using report::SheetBuilder;
using runtime::Row;

std::string Heading(std::string_view what, const TitleGames& games) {
  return games.title.empty() ? std::string(what) : fmt::format("{} in {}", what, games.title);
}

// Games have different rounds, so their numbers come first: "SR 2", "OR 2.1", "MR 2.1". Among equal
// numbers, the mean position in a game decides.
auto RoundOrder(const std::string& round, double position) {
  const auto number_after = [&](char mark) {
    const std::size_t at = round.find(mark);
    return at == std::string::npos ? 0 : std::stoi(round.substr(at + 1));
  };
  return std::tuple(number_after(' '), number_after('.'), position);
}

}  // namespace

void AddWorthSheet(const TitleGames& games, v1::Report& report) {
  const std::string& player = games.selection.player();
  SheetBuilder sheet(report, "worth", Heading("Net worth by round", games),
                     {{"round", "Round"},
                      {"winner", "Winner", Holds::kMean},
                      {"player", player.empty() ? "Average player" : player, Holds::kMean},
                      {"last", "Last", Holds::kMean},
                      {"leader_won", "Leader went on to win", Holds::kRate}});
  sheet.LineChart("round", {"winner", "player", "last"})
      .Note(
          "At the end of each round, over the games that had it. Winner and last go by the final "
          "places. Worth depends on the number of players, so compare within one.");
  runtime::Rows rounds = games.selection.Query(R"(
    SELECT round, SAMPLE(winner), SAMPLE(own), SAMPLE(last), SAMPLE(leader_won), avg(number) FROM (
      SELECT round, avg(net_worth) FILTER (WHERE place = 1) AS winner,
             avg(net_worth) FILTER (WHERE own) AS own, avg(net_worth) FILTER (WHERE is_last) AS last,
             avg((place = 1)::int) FILTER (WHERE leads) AS leader_won, min(number) AS number
      FROM (SELECT w.record_id, w.number, w.round, w.net_worth, p.place, OWN(w.seat) AS own,
                   p.place = max(p.place) OVER one_round AS is_last,
                   w.net_worth = max(w.net_worth) OVER one_round AS leads
            FROM games g JOIN statistics.round_worth w USING (record_id)
            JOIN statistics.placings p ON p.record_id = w.record_id AND p.seat = w.seat
            WINDOW one_round AS (PARTITION BY w.record_id, w.number)) seats
      GROUP BY record_id, round) each_game
    GROUP BY round)");
  std::ranges::sort(rounds, {},
                    [](const Row& row) { return RoundOrder(row.Text(0), row.Double(13)); });
  for (const Row& row : rounds) {
    sheet.AddRow(
        {row.Text(0), SampleAt(row, 1), SampleAt(row, 4), SampleAt(row, 7), RateAt(row, 10)});
  }
}

void AddCompanySheet(const TitleGames& games, v1::Report& report) {
  const bool of_player = !games.selection.player().empty();
  SheetBuilder sheet(report, "companies", Heading("Companies", games),
                     {{"company", "Company"},
                      {"in_play", of_player ? "Led" : "In play", Holds::kRate},
                      {"par", "Par", Holds::kMean},
                      {"revenue", "Revenue", Holds::kMean},
                      {"lasted", "Lasted", Holds::kRate},
                      {"final_price", "Final price", Holds::kMean},
                      {"president_won", "President won", Holds::kRate}});
  sheet.BarChart("company", {"revenue"})
      .Note(
          "Revenue is over a company's whole life, and the price is of those that lasted. A "
          "company belongs to its last president. One that is founded again counts again.");
  for (const Row& row : games.selection.Query(R"(
         SELECT c.company, count(DISTINCT c.record_id), SAMPLE(nullif(c.par, 0)), SAMPLE(c.revenue),
                SAMPLE((c.closed_in IS NULL)::int), SAMPLE(nullif(c.final_price, 0)),
                SAMPLE((p.place = 1)::int)
         FROM games g JOIN statistics.companies c USING (record_id)
         LEFT JOIN statistics.placings p ON p.record_id = c.record_id AND p.seat = c.president
         WHERE OWN(c.president) GROUP BY c.company ORDER BY avg(c.revenue) DESC, c.company)")) {
    sheet.AddRow({row.Text(0), report::Rate(row.Double(1), games.count), AmountAt(row, 2),
                  AmountAt(row, 5), RateAt(row, 8), AmountAt(row, 11), RateAt(row, 14)});
  }
}

void AddPrivateSheet(const TitleGames& games, v1::Report& report) {
  SheetBuilder sheet(report, "privates", Heading("Private companies", games),
                     {{"private", "Private"},
                      {"face_value", "Face value", Holds::kNumber},
                      {"price", "Price", Holds::kMean},
                      {"income", "Income", Holds::kMean},
                      {"sold", "Sold", Holds::kRate},
                      {"sale_price", "Sold for", Holds::kMean},
                      {"profit", "Profit", Holds::kMean},
                      {"buyer_won", "Buyer won", Holds::kRate}});
  sheet.BarChart("private", {"buyer_won"})
      .Note(
          "All from its first buyer's side. Profit is income and sale less price, in cash: it "
          "leaves out shares, minors and powers that came with it, and its value at the end.");
  for (const Row& row : games.selection.Query(R"(
         SELECT v.private_company, max(v.face_value), SAMPLE(v.price), SAMPLE(v.buyer_income),
                SAMPLE((v.sold_in IS NOT NULL)::int), SAMPLE(nullif(v.sale_price, 0)),
                SAMPLE(v.buyer_income + v.sale_price - v.price), SAMPLE((p.place = 1)::int)
         FROM games g JOIN statistics.privates v USING (record_id)
         JOIN statistics.placings p ON p.record_id = v.record_id AND p.seat = v.buyer
         WHERE OWN(v.buyer) GROUP BY v.private_company ORDER BY 2, 1)")) {
    sheet.AddRow({row.Text(0), row.Int(1), AmountAt(row, 2), AmountAt(row, 5), RateAt(row, 8),
                  AmountAt(row, 11), SampleAt(row, 14), RateAt(row, 17)});
  }
}

void AddTrainSheet(const TitleGames& games, v1::Report& report) {
  SheetBuilder sheet(report, "trains", Heading("Trains", games),
                     {{"train", "Train"},
                      {"bought", "Bought", Holds::kRate},
                      {"copies", "Copies", Holds::kMean, 1},
                      {"price", "Price", Holds::kMean},
                      {"runs", "Runs a copy", Holds::kMean, 1},
                      {"per_run", "Revenue a run", Holds::kMean},
                      {"earned", "Earned a copy", Holds::kMean}});
  sheet.BarChart("train", {"price", "earned"})
      .Note(
          "Each game in which a type was bought or run is one case. Copies are those bought from "
          "the bank or the pool; runs include trains that came with a company or from another.");
  for (const Row& row : games.selection.Query(R"(
         SELECT train, count(bought), SAMPLE(bought), SAMPLE(spent / bought), SAMPLE(runs / bought),
                SAMPLE(revenue / nullif(runs, 0)), SAMPLE(revenue / bought)
         FROM (SELECT t.train, nullif(sum(t.bought), 0)::numeric AS bought, sum(t.spent) AS spent,
                      sum(t.runs) AS runs, sum(t.revenue) AS revenue
               FROM games g JOIN statistics.train_figures t USING (record_id)
               WHERE OWN(t.seat) GROUP BY t.record_id, t.train) each_game
         GROUP BY train ORDER BY avg(spent / bought) NULLS FIRST, train)")) {
    // Some trains only ever come with a company.
    const report::Estimate bought =
        row.Int64(1) == 0 ? report::Estimate() : report::Rate(row.Double(1), games.count);
    sheet.AddRow({row.Text(0), bought, AmountAt(row, 2), AmountAt(row, 5), AmountAt(row, 8),
                  AmountAt(row, 11), AmountAt(row, 14)});
  }
}

}  // namespace railhead::statistics
