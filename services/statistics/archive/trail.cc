#include "services/statistics/archive/trail.h"

#include "railhead/v1/report.pb.h"
#include "services/report/sheet_builder.h"

namespace railhead::statistics {
namespace {

constexpr std::string_view kPage = R"(
  SELECT t.id, to_char(t.made_at, 'YYYY-MM-DD HH24:MI:SS'), t.author, t.kind,
         coalesce(t.source_key, ''), coalesce(t.before, ''), coalesce(t.after, ''), t.reason
  FROM statistics.amendments a JOIN statistics.trail t USING (id),
       (SELECT ARRAY(SELECT id FROM statistics.players WHERE main_id = $2) AS ids) names
  WHERE ($1::bigint IS NULL OR a.record_id = $1) AND ($3::bigint IS NULL OR a.id < $3)
    AND ($2 IS NULL OR ARRAY[a.alias_id, a.into_id] && names.ids OR EXISTS (
      SELECT FROM statistics.versions v
      WHERE v.record_id = a.record_id AND v.version IN (a.version - 1, a.version)
        AND v.name_ids && names.ids))
  ORDER BY a.id DESC LIMIT $4)";

}  // namespace

std::optional<std::int64_t> ReportTrail(runtime::Database& database, const TrailQuery& query,
                                        v1::Report& report) {
  runtime::Rows rows =
      database.Query(kPage, {query.result, query.player, query.before, query.limit + 1});
  const bool has_more = std::ssize(rows) > query.limit;
  if (has_more) rows.pop_back();

  report.set_title("Changes to the archive");
  report::SheetBuilder sheet(report, "trail", "Trail",
                             {{"time", "When (UTC)"},
                              {"author", "Who"},
                              {"change", "Change"},
                              {"result", "Result", report::Holds::kResult},
                              {"before", "Before"},
                              {"after", "After"},
                              {"reason", "Why"}});
  for (const runtime::Row& row : rows) {
    sheet.AddRow({row.Text(1), row.Text(2), row.Text(3),
                  row.Text(4).empty() ? std::nullopt : std::optional(row.Text(4)), row.Text(5),
                  row.Text(6), row.Text(7)});
  }
  if (!has_more) return std::nullopt;
  return rows.back().Int64(0);
}

}  // namespace railhead::statistics
