#include "services/statistics/play/game_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "railhead/v1/report.pb.h"
#include "railhead/v1/statistics.pb.h"
#include "services/report/sheet_builder.h"
#include "services/statistics/stored_names.h"

namespace railhead::statistics {
namespace {

using report::Holds;
using report::SheetBuilder;
using report::Value;
using runtime::Row;
using v1::GameHistory;

Value Text(const std::string& text) { return text.empty() ? Value(std::nullopt) : Value(text); }
Value If(bool is_set, const Value& value) { return is_set ? value : Value(std::nullopt); }
Value NumberAt(const Row& row, int column) {
  return row.IsNull(column) ? Value(std::nullopt) : Value(row.Double(column));
}

std::string Standing(const v1::GameResult& result) {
  std::string words = result.rated() ? "rated" : "not rated";
  if (result.voided()) words = "void";
  return result.corrected() ? words + ", corrected" : words;
}

std::string Fate(const GameHistory::CompanyCareer& career) {
  if (career.closed_in().empty())
    return career.parent().empty() ? "" : "a line of " + career.parent();
  if (career.nationalised()) return "nationalised in " + career.closed_in();
  if (career.merged_into().empty()) return "closed in " + career.closed_in();
  return fmt::format("into {} in {}", career.merged_into(), career.closed_in());
}

std::string InWords(std::string stored_name) {
  std::ranges::replace(stored_name, '_', ' ');
  return stored_name;
}

class GameReport {
 public:
  GameReport(const GameHistory& history, v1::Report& report) : history_(history), report_(report) {}

  void AddSummary(runtime::Database& database, RecordId id) {
    const Row row = database
                        .Query(R"(
      SELECT to_char(r.finished_at AT TIME ZONE 'UTC', 'YYYY-MM-DD'), t.seconds / 3600.0,
             concat_ws(', season ', l.league, l.season)
      FROM statistics.results r LEFT JOIN statistics.game_lengths t USING (record_id)
      LEFT JOIN statistics.result_leagues l USING (record_id) WHERE record_id = $1)",
                               {id})
                        .at(0);
    const v1::GameResult& result = history_.result();
    report_.set_title(
        fmt::format("{} on {}{}", result.title(), row.Text(0), result.voided() ? " (void)" : ""));
    SheetBuilder(report_, "summary", "Summary",
                 {{"title", "Title"},
                  {"date", "Date", Holds::kDate},
                  {"options", "Options"},
                  {"league", "League"},
                  {"standing", "Result"},
                  {"ended", "Ended by"},
                  {"moves", "Moves", Holds::kNumber},
                  {"hours", "Hours", Holds::kNumber, 1}})
        .AddRow({result.title(), row.Text(0),
                 Text(fmt::format("{}", fmt::join(history_.setup().options(), ", "))),
                 Text(row.Text(2)), Standing(result), Text(InWords(result.end_reason())),
                 If(result.action_count() > 0, result.action_count()), NumberAt(row, 1)});
  }

  void AddPlacings(runtime::Database& database, RecordId id) {
    SheetBuilder sheet(report_, "placings", "Placings",
                       {{"place", "Place", Holds::kNumber},
                        {"player", "Player", Holds::kPlayer},
                        {"seat", "Seat", Holds::kNumber},
                        {"net_worth", "Net worth", Holds::kNumber},
                        {"best_runs", "Best runs", Holds::kRate},
                        {"missed", "Revenue missed", Holds::kNumber},
                        {"minutes", "Minutes taken", Holds::kNumber, 1},
                        {"remark", "Remark"}});
    if (!history_.result().places_only()) sheet.BarChart("player", {"net_worth"});
    for (const Row& row : database.Query(R"(
           SELECT p.place, p.player, CASE WHEN r.seats_known THEN p.seat + 1 END,
                  CASE WHEN NOT r.places_only THEN p.net_worth END,
                  coalesce(s.best_runs, 0), coalesce(s.runs, 0), s.best - s.ran,
                  s.seconds_taken / 60.0,
                  concat_ws(', ', p.bot || ' bot', CASE WHEN s.resigned THEN 'resigned' END,
                            'left in ' || p.left_in)
           FROM statistics.results r JOIN statistics.placings p USING (record_id)
           LEFT JOIN statistics.seat_figures s USING (record_id, seat)
           WHERE record_id = $1 ORDER BY p.place, p.seat)",
                                         {id})) {
      sheet.AddRow({row.Int(0), row.Text(1), NumberAt(row, 2), NumberAt(row, 3),
                    row.Int(5) > 0 ? report::Rate(row.Int(4), row.Int(5)) : report::Estimate(),
                    NumberAt(row, 6), NumberAt(row, 7), Text(row.Text(8))});
    }
  }

  void AddWorth() {
    std::vector<report::Column> columns = {{"round", "Round"}};
    std::vector<std::string> lines;
    for (const v1::GameResult::Placing& placing : history_.result().placings()) {
      lines.push_back(fmt::format("seat_{}", placing.seat() + 1));
      columns.push_back({lines.back(), placing.player(), Holds::kNumber});
    }
    SheetBuilder sheet(report_, "worth", "Net worth by round", columns);
    sheet.LineChart("round", lines);
    if (history_.result().corrected()) sheet.Note("As played: the correction is not in the log.");
    for (const GameHistory::RoundWorth& round : history_.rounds()) {
      std::vector<Value> values = {round.round()};
      values.insert(values.end(), round.net_worth().begin(), round.net_worth().end());
      sheet.AddRow(values);
    }
  }

  void AddCompanies() {
    SheetBuilder sheet(report_, "companies", "Companies",
                       {{"company", "Company"},
                        {"president", "Last president", Holds::kPlayer},
                        {"founded", "Founded"},
                        {"par", "Par", Holds::kNumber},
                        {"final_price", "Final price", Holds::kNumber},
                        {"revenue", "Revenue", Holds::kNumber},
                        {"fate", "Fate"}});
    for (const GameHistory::CompanyCareer& career : history_.companies()) {
      sheet.AddRow({career.company(), PresidentOf(career), career.founded_in(),
                    If(career.par() > 0, career.par()),
                    If(career.final_price() > 0, career.final_price()), career.revenue(),
                    Text(Fate(career))});
    }
  }

  void AddPrivates() {
    SheetBuilder sheet(report_, "privates", "Private companies",
                       {{"private", "Private"},
                        {"buyer", "First buyer", Holds::kPlayer},
                        {"price", "Price", Holds::kNumber},
                        {"income", "Buyer's income", Holds::kNumber},
                        {"sold_to", "Sold to"},
                        {"sold_in", "Sold in"},
                        {"sale_price", "Sold for", Holds::kNumber},
                        {"closed", "Closed"}});
    for (const GameHistory::PrivateCareer& career : history_.privates()) {
      sheet.AddRow({career.private_company(), NameOf(career.buyer()),
                    If(career.has_price(), career.price()), career.buyer_income(),
                    Text(NameOf(career.sold_to())), Text(career.sold_in()),
                    If(career.has_sold_to(), career.sale_price()), Text(career.closed_in())});
    }
  }

  void AddTrains() {
    SheetBuilder sheet(report_, "trains", "Trains bought",
                       {{"round", "Round"},
                        {"company", "Company"},
                        {"train", "Train"},
                        {"seller", "From"},
                        {"price", "Price", Holds::kNumber}});
    for (const GameHistory::TrainPurchase& purchase : history_.trains()) {
      sheet.AddRow({purchase.round(), purchase.company(), purchase.train(), NameOf(purchase.from()),
                    purchase.price()});
    }
  }

  void AddRuns() {
    SheetBuilder sheet(report_, "runs", "Runs",
                       {{"round", "Round"},
                        {"company", "Company"},
                        {"president", "President", Holds::kPlayer},
                        {"trains", "Trains"},
                        {"revenue", "Revenue", Holds::kNumber},
                        {"best", "Best possible", Holds::kNumber},
                        {"dividend", "Dividend"}});
    sheet.Note("Turns in which nothing could be earned are left out.");
    for (const GameHistory::Run& run : history_.runs()) {
      if (run.revenue() == 0 && run.best_revenue() == 0) continue;
      std::vector<std::string> trains;
      for (const GameHistory::TrainIncome& route : run.routes()) {
        trains.push_back(fmt::format("{} for {}", route.train(), route.revenue()));
      }
      sheet.AddRow({run.round(), run.company(), PresidentOf(run),
                    Text(fmt::format("{}", fmt::join(trains, ", "))), run.revenue(),
                    If(run.has_best_revenue(), run.best_revenue()),
                    If(run.dividend() != v1::DIVIDEND_KIND_UNSPECIFIED,
                       InWords(StoredName(run.dividend())))});
    }
  }

 private:
  std::string NameOf(int seat) const { return history_.result().placings().at(seat).player(); }

  std::string NameOf(const v1::Party& party) const {
    if (party.has_seat()) return NameOf(party.seat());
    return party.has_store() ? "the " + StoredName(party.store()) : party.company();
  }

  template <typename Message>
  Value PresidentOf(const Message& message) const {
    return If(message.has_president(), NameOf(message.president()));
  }

  const GameHistory& history_;
  v1::Report& report_;
};

}  // namespace

void ReportGame(runtime::Database& database, RecordId id, const GameHistory& history,
                v1::Report& report) {
  GameReport game(history, report);
  game.AddSummary(database, id);
  game.AddPlacings(database, id);
  if (history.result().origin() == v1::GAME_ORIGIN_REPORTED) return;
  game.AddWorth();
  game.AddCompanies();
  game.AddPrivates();
  game.AddTrains();
  game.AddRuns();
}

}  // namespace railhead::statistics
