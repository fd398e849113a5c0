#include "services/statistics/history_writer.h"

#include <google/protobuf/util/time_util.h>

#include <algorithm>

#include "services/statistics/stored_names.h"

namespace railhead::statistics {
namespace {

using google::protobuf::util::TimeUtil;
using runtime::Bytes;
using runtime::Parameter;
using runtime::Parameters;

Parameter NullIfEmpty(const std::string& text) {
  return text.empty() ? Parameter(std::nullopt) : Parameter(text);
}

template <typename Message>
Parameter PresidentOf(const Message& message) {
  return message.has_president() ? Parameter(message.president()) : Parameter(std::nullopt);
}

// The rows that one game adds to its derived tables.
class GameRows {
 public:
  GameRows(runtime::Transaction& transaction, std::int64_t record_id)
      : transaction_(transaction), record_id_(record_id) {}

  void InsertResult(const v1::GameResult& result, const v1::Setup& setup) {
    const std::string finished_at = TimeUtil::ToString(result.finish_time());
    const bool has_bots = std::ranges::any_of(
        result.placings(), [](const auto& placing) { return !placing.bot().empty(); });
    transaction_.Execute(
        R"(INSERT INTO statistics.results (record_id, game_id, title, origin, finished_at,
                                           end_reason, action_count, has_bots, setup, player_count,
                                           options)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11))",
        {record_id_, NullIfEmpty(result.game_id()), result.title(), StoredName(result.origin()),
         finished_at, result.end_reason(), result.action_count(), has_bots,
         Bytes{setup.SerializeAsString()}, result.placings_size(),
         std::vector<std::string>(setup.options().begin(), setup.options().end())});

    std::vector<Parameters> rows;
    for (const auto& placing : result.placings()) {
      rows.push_back({placing.seat(), placing.player(), NullIfEmpty(placing.bot()), placing.place(),
                      placing.net_worth(), finished_at, placing.loans(),
                      NullIfEmpty(placing.left_in())});
    }
    InsertAll(R"(INSERT INTO statistics.placings (record_id, seat, player, bot, place, net_worth,
                                                  finished_at, loans, left_in)
                 SELECT $1, * FROM unnest($2::int[], $3::text[], $4::text[], $5::int[], $6::int[],
                                          $7::timestamptz[], $8::int[], $9::text[]))",
              rows);
  }

  void InsertRounds(const v1::GameHistory& history) {
    std::vector<Parameters> rows;
    for (int number = 0; number < history.rounds_size(); ++number) {
      const auto& round = history.rounds(number);
      for (int seat = 0; seat < round.net_worth_size(); ++seat) {
        rows.push_back({number, seat, round.round(), round.net_worth(seat)});
      }
    }
    InsertAll(R"(INSERT INTO statistics.round_worth (record_id, number, seat, round, net_worth)
                 SELECT $1, * FROM unnest($2::int[], $3::int[], $4::text[], $5::int[]))",
              rows);
  }

  void InsertCompanies(const v1::GameHistory& history) {
    std::vector<Parameters> rows;
    for (const auto& career : history.companies()) {
      rows.push_back({rows.size(), career.company(), career.founded_in(), career.par(),
                      NullIfEmpty(career.floated_in()), NullIfEmpty(career.closed_in()),
                      NullIfEmpty(career.merged_into()), PresidentOf(career), career.final_price(),
                      career.revenue(), career.nationalised(), NullIfEmpty(career.parent())});
    }
    InsertAll(R"(INSERT INTO statistics.companies (record_id, number, company, founded_in, par,
                   floated_in, closed_in, merged_into, president, final_price, revenue,
                   nationalised, parent)
                 SELECT $1, * FROM unnest($2::int[], $3::text[], $4::text[], $5::int[], $6::text[],
                   $7::text[], $8::text[], $9::int[], $10::int[], $11::int[], $12::boolean[],
                   $13::text[]))",
              rows);
  }

  void InsertTrains(const v1::GameHistory& history) {
    std::vector<Parameters> rows;
    for (const auto& purchase : history.trains()) {
      const v1::Party& from = purchase.from();
      rows.push_back({rows.size(), purchase.round(), purchase.company(), purchase.train(),
                      NullIfEmpty(from.has_store() ? StoredName(from.store()) : ""),
                      NullIfEmpty(from.company()), purchase.price()});
    }
    InsertAll(R"(INSERT INTO statistics.trains (record_id, number, round, company, train,
                                                from_store, from_company, price)
                 SELECT $1, * FROM unnest($2::int[], $3::text[], $4::text[], $5::text[], $6::text[],
                                          $7::text[], $8::int[]))",
              rows);
  }

  void InsertExports(const v1::GameHistory& history) {
    std::vector<Parameters> rows;
    for (const auto& exported : history.exports()) {
      rows.push_back({rows.size(), exported.round(), exported.train()});
    }
    InsertAll(R"(INSERT INTO statistics.exports (record_id, number, round, train)
                 SELECT $1, * FROM unnest($2::int[], $3::text[], $4::text[]))",
              rows);
  }

  void InsertDividends(const v1::GameHistory& history) {
    std::vector<Parameters> rows;
    for (const auto& dividend : history.dividends()) {
      rows.push_back({rows.size(), dividend.round(), dividend.company(), dividend.collected(),
                      dividend.paid()});
    }
    InsertAll(R"(INSERT INTO statistics.dividends (record_id, number, round, company, collected,
                                                   paid)
                 SELECT $1, * FROM unnest($2::int[], $3::text[], $4::text[], $5::int[], $6::int[]))",
              rows);
  }

  void InsertRuns(const v1::GameHistory& history) {
    std::vector<Parameters> runs;
    std::vector<Parameters> routes;
    for (const auto& run : history.runs()) {
      for (const auto& route : run.routes()) {
        routes.push_back({routes.size(), runs.size(), route.train(), route.revenue()});
      }
      runs.push_back({runs.size(), run.round(), run.company(), PresidentOf(run), run.revenue(),
                      StoredName(run.dividend()), run.adjustment()});
    }
    InsertAll(R"(INSERT INTO statistics.runs (record_id, number, round, company, president, revenue,
                                              dividend, adjustment)
                 SELECT $1, * FROM unnest($2::int[], $3::text[], $4::text[], $5::int[], $6::int[],
                                          $7::text[], $8::int[]))",
              runs);
    InsertAll(R"(INSERT INTO statistics.routes (record_id, number, run, train, revenue)
                 SELECT $1, * FROM unnest($2::int[], $3::int[], $4::text[], $5::int[]))",
              routes);
  }

 private:
  // One round trip for a table: $1 is the record's id, and each later parameter a column's array.
  void InsertAll(std::string_view sql, const std::vector<Parameters>& rows) {
    if (rows.empty()) return;
    Parameters columns = {record_id_};
    for (std::size_t index = 0; index < rows.front().size(); ++index) {
      std::vector<std::optional<std::string>> column;
      column.reserve(rows.size());
      for (const Parameters& row : rows) column.push_back(row[index].text());
      columns.emplace_back(column);
    }
    transaction_.Execute(sql, columns);
  }

  runtime::Transaction& transaction_;
  std::int64_t record_id_;
};

}  // namespace

void WriteHistory(runtime::Transaction& transaction, RecordId id, const v1::GameHistory& history) {
  GameRows rows(transaction, id);
  rows.InsertResult(history.result(), history.setup());
  rows.InsertRounds(history);
  rows.InsertCompanies(history);
  rows.InsertTrains(history);
  rows.InsertExports(history);
  rows.InsertDividends(history);
  rows.InsertRuns(history);
}

}  // namespace railhead::statistics
