#include "services/statistics/play/play_store.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "railhead/v1/statistics.pb.h"
#include "services/statistics/archive/sql.h"
#include "services/statistics/stored_names.h"

namespace railhead::statistics {
namespace {

using runtime::Transaction;
using v1::GameHistory;

constexpr int kNoSeat = -1;

template <typename Value>
std::optional<Value> If(bool is_set, Value value) {
  return is_set ? std::optional(std::move(value)) : std::nullopt;
}

std::optional<std::string> UnlessEmpty(const std::string& text) { return If(!text.empty(), text); }

int RoutesRevenue(const GameHistory::Run& run) {
  int sum = 0;
  for (const GameHistory::TrainIncome& route : run.routes()) sum += route.revenue();
  return sum;
}

void WritePrivates(Transaction& transaction, RecordId id, const GameHistory& history) {
  RowBatch rows;
  int number = 0;
  for (const GameHistory::PrivateCareer& career : history.privates()) {
    const v1::Party& to = career.sold_to();
    rows.Add({id, number++, career.private_company(), career.face_value(), career.bought_in(),
              career.buyer(), If(career.has_price(), career.price()), career.income(),
              career.buyer_income(), UnlessEmpty(career.sold_in()),
              If(to.has_store(), StoredName(to.store())), If(to.has_seat(), to.seat()),
              UnlessEmpty(to.company()), career.sale_price(), UnlessEmpty(career.closed_in())});
  }
  rows.Send(transaction, R"(
    INSERT INTO statistics.privates
    SELECT * FROM unnest($1::bigint[], $2::int[], $3::text[], $4::int[], $5::text[], $6::int[],
      $7::int[], $8::int[], $9::int[], $10::text[], $11::text[], $12::int[], $13::text[],
      $14::int[], $15::text[]))");
}

void WriteBestRuns(Transaction& transaction, RecordId id, const GameHistory& history) {
  RowBatch rows;
  for (int number = 0; number < history.runs_size(); ++number) {
    const GameHistory::Run& run = history.runs(number);
    if (run.has_best_revenue()) rows.Add({id, number, RoutesRevenue(run), run.best_revenue()});
  }
  rows.Send(transaction, R"(
    INSERT INTO statistics.best_runs
    SELECT * FROM unnest($1::bigint[], $2::int[], $3::int[], $4::int[]))");
}

void WriteSeats(Transaction& transaction, RecordId id, const v1::GameRecord& record,
                const GameHistory& history) {
  RowBatch rows;
  for (int seat = 0; seat < record.players_size(); ++seat) {
    int runs = 0;
    int best_runs = 0;
    std::int64_t ran = 0;
    std::int64_t best = 0;
    for (const GameHistory::Run& run : history.runs()) {
      if (run.best_revenue() == 0 || !run.has_president() || run.president() != seat) continue;
      ++runs;
      if (RoutesRevenue(run) == run.best_revenue()) ++best_runs;
      ran += RoutesRevenue(run);
      best += run.best_revenue();
    }
    const v1::GameRecord::Player& player = record.players(seat);
    rows.Add({id, seat, std::ranges::count(record.actions(), seat, &v1::Action::seat),
              If(player.has_seconds_taken(), player.seconds_taken()), player.resigned(), runs,
              best_runs, ran, best});
  }
  rows.Send(transaction, R"(
    INSERT INTO statistics.seat_figures
    SELECT * FROM unnest($1::bigint[], $2::int[], $3::int[], $4::bigint[], $5::boolean[],
      $6::int[], $7::int[], $8::bigint[], $9::bigint[]))");
}

// A company buys in the turn in which it runs. One that never runs goes by its last president.
int BuyingSeat(const GameHistory& history, const GameHistory::TrainPurchase& purchase) {
  for (const GameHistory::Run& run : history.runs()) {
    if (run.round() == purchase.round() && run.company() == purchase.company()) {
      return run.has_president() ? run.president() : kNoSeat;
    }
  }
  const auto career = std::ranges::find(history.companies(), purchase.company(),
                                        &GameHistory::CompanyCareer::company);
  const bool known = career != history.companies().end() && career->has_president();
  return known ? career->president() : kNoSeat;
}

void WriteTrains(Transaction& transaction, RecordId id, const GameHistory& history) {
  struct Sums {
    int bought = 0;
    std::int64_t spent = 0;
    int runs = 0;
    std::int64_t revenue = 0;
  };
  std::map<std::pair<std::string, int>, Sums> trains;
  for (const GameHistory::TrainPurchase& purchase : history.trains()) {
    if (!purchase.from().has_store()) continue;
    Sums& sums = trains[{purchase.train(), BuyingSeat(history, purchase)}];
    ++sums.bought;
    sums.spent += purchase.price();
  }
  for (const GameHistory::Run& run : history.runs()) {
    for (const GameHistory::TrainIncome& route : run.routes()) {
      Sums& sums = trains[{route.train(), run.has_president() ? run.president() : kNoSeat}];
      ++sums.runs;
      sums.revenue += route.revenue();
    }
  }
  RowBatch rows;
  for (const auto& [key, sums] : trains) {
    rows.Add({id, key.first, key.second, sums.bought, sums.spent, sums.runs, sums.revenue});
  }
  rows.Send(transaction, R"(
    INSERT INTO statistics.train_figures
    SELECT * FROM unnest($1::bigint[], $2::text[], $3::int[], $4::int[], $5::bigint[], $6::int[],
      $7::bigint[]))");
}

void WriteLength(Transaction& transaction, RecordId id, const v1::GameRecord& record) {
  const std::int64_t seconds = record.finish_time().seconds() - record.start_time().seconds();
  // Replicas' clocks can differ.
  if (!record.has_start_time() || seconds < 0) return;
  transaction.Execute("INSERT INTO statistics.game_lengths VALUES ($1, $2)", {id, seconds});
}

}  // namespace

void WritePlay(Transaction& transaction, RecordId id, const v1::GameRecord& record,
               const GameHistory& history) {
  WritePrivates(transaction, id, history);
  WriteBestRuns(transaction, id, history);
  WriteSeats(transaction, id, record, history);
  WriteTrains(transaction, id, history);
  WriteLength(transaction, id, record);
}

void ReadPlay(runtime::Database& database, RecordId id, GameHistory& history) {
  for (const runtime::Row& row : database.Query(R"(
         SELECT private_company, face_value, bought_in, buyer, price, income, buyer_income,
                coalesce(sold_in, ''), sold_to_store, sold_to_seat, sold_to_company, sale_price,
                coalesce(closed_in, '')
         FROM statistics.privates WHERE record_id = $1 ORDER BY number)",
                                                {id})) {
    GameHistory::PrivateCareer& career = *history.add_privates();
    career.set_private_company(row.Text(0));
    career.set_face_value(row.Int(1));
    career.set_bought_in(row.Text(2));
    career.set_buyer(row.Int(3));
    if (!row.IsNull(4)) career.set_price(row.Int(4));
    career.set_income(row.Int(5));
    career.set_buyer_income(row.Int(6));
    career.set_sold_in(row.Text(7));
    if (!row.IsNull(8)) career.mutable_sold_to()->set_store(FromStoredName<v1::Store>(row.Text(8)));
    if (!row.IsNull(9)) career.mutable_sold_to()->set_seat(row.Int(9));
    if (!row.IsNull(10)) career.mutable_sold_to()->set_company(row.Text(10));
    career.set_sale_price(row.Int(11));
    career.set_closed_in(row.Text(12));
  }
  for (const runtime::Row& row :
       database.Query("SELECT run, best FROM statistics.best_runs WHERE record_id = $1", {id})) {
    history.mutable_runs()->at(row.Int(0)).set_best_revenue(row.Int(1));
  }
}

}  // namespace railhead::statistics
