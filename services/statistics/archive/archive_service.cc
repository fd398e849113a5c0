#include "services/statistics/archive/archive_service.h"

#include <fmt/core.h>

#include <algorithm>

#include "railhead/v1/archive.grpc.pb.h"
#include "services/runtime/caller.h"
#include "services/runtime/guard.h"
#include "services/runtime/log.h"
#include "services/statistics/archive/file_import.h"
#include "services/statistics/archive/merges.h"
#include "services/statistics/archive/players.h"
#include "services/statistics/archive/rebuild.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/archive/trail.h"
#include "services/statistics/history_reader.h"

namespace railhead::statistics {
namespace {

using runtime::Transaction;

constexpr int kMaxFaultsSent = 10'000;

std::optional<results::Day> ReadDay(const std::string& text, std::string_view field) {
  if (text.empty()) return std::nullopt;
  const std::optional<results::Day> day = results::ParseDay(text);
  if (!day) RefuseField(field, fmt::format("'{}' is not a day like 2026-12-31.", text));
  return day;
}

results::DateOrder ReadDateOrder(v1::DateOrder order) {
  if (!v1::DateOrder_IsValid(order)) RefuseField("date_order", "This order of dates is not known.");
  if (order == v1::DATE_ORDER_DAY_FIRST) return results::DateOrder::kDayFirst;
  if (order == v1::DATE_ORDER_MONTH_FIRST) return results::DateOrder::kMonthFirst;
  return results::DateOrder::kFromFile;
}

ImportOptions ReadImport(const v1::ImportResultsRequest& request, const runtime::Caller& caller) {
  return {.reading = {.date_order = ReadDateOrder(request.date_order()),
                      .title = request.default_title(),
                      .date = ReadDay(request.default_date(), "default_date"),
                      .encoding = request.encoding()},
          .source = request.source(),
          .dry_run = request.dry_run(),
          .skip_faulty = request.skip_faulty(),
          .rated = request.rated(),
          .league = request.league(),
          .season = request.season(),
          .signature = Sign(caller, "Its file was imported again, as rated.")};
}

void WriteImported(const Imported& imported, v1::ImportResultsResponse& response) {
  response.set_stored(imported.stored);
  response.set_refused(imported.refused);
  response.set_layout(imported.layout);
  response.set_new_games(imported.new_games);
  response.set_known_games(imported.known_games);
  response.set_faulty_games(imported.faulty_games);
  response.set_new_players(imported.new_players);
  response.set_newly_rated_games(imported.newly_rated_games);
  response.set_fault_count(static_cast<int>(imported.faults.size()));
  for (const results::Fault& fault : imported.faults) {
    if (response.faults_size() == kMaxFaultsSent) break;
    v1::ImportResultsResponse::Fault& sent = *response.add_faults();
    sent.set_line(fault.line);
    sent.set_cause(fault.cause);
  }
}

Correction ReadCorrection(const v1::CorrectResultRequest& request) {
  Correction correction = {.date = ReadDay(request.date(), "date"), .title = request.title()};
  if (request.finishers().empty() && !correction.date && correction.title.empty()) {
    RefuseField("finishers", "A correction needs players, a date or a title.");
  }
  for (const v1::CorrectResultRequest::Finisher& given : request.finishers()) {
    if (given.has_place() && given.place() < 1) RefuseField("finishers", "Places count from 1.");
    correction.finishers.push_back(
        {.player = given.player(),
         .place = given.place(),
         .net_worth = given.has_net_worth() ? std::optional(given.net_worth()) : std::nullopt,
         .seat = given.has_seat() ? std::optional(given.seat()) : std::nullopt});
  }
  return correction;
}

Mark ReadMark(v1::ResultMark mark) {
  if (mark == v1::RESULT_MARK_VOID) return Mark::kVoid;
  if (mark == v1::RESULT_MARK_RESTORE) return Mark::kRestore;
  if (mark == v1::RESULT_MARK_RATE) return Mark::kRate;
  if (mark == v1::RESULT_MARK_UNRATE) return Mark::kUnrate;
  RefuseField("mark", "A mark is required.");
}

template <typename Work>
grpc::Status Answer(Work work) {
  return runtime::Guard([&] {
    work();
    return grpc::Status::OK;
  });
}

class Service final : public v1::ArchiveService::Service {
 public:
  Service(TitleRegistry titles, const Archive& archive, runtime::Authenticator& authenticator)
      : titles_(std::move(titles)),
        archive_(archive),
        database_(archive.database()),
        reader_(database_),
        authenticator_(authenticator) {}

  grpc::Status ImportResults(grpc::ServerContext* context, const v1::ImportResultsRequest* request,
                             v1::ImportResultsResponse* response) override {
    return Answer([&] {
      const ImportOptions options = ReadImport(*request, Admin(*context));
      const Imported imported = ImportFile(archive_, request->file(), options);
      if (imported.stored) runtime::LogInfo("results imported", {{"games", imported.new_games}});
      WriteImported(imported, *response);
    });
  }

  grpc::Status CorrectResult(grpc::ServerContext* context, const v1::CorrectResultRequest* request,
                             v1::CorrectResultResponse* response) override {
    return Answer([&] {
      const Signature signature = Sign(Admin(*context), request->reason());
      const Correction correction = ReadCorrection(*request);
      const RecordId id = RequireResult(request->source_key());
      database_.Transact([&](Transaction& transaction) {
        response->set_changed(
            statistics::CorrectResult(archive_, transaction, id, correction, signature));
      });
      *response->mutable_result() = reader_.Result(id);
    });
  }

  grpc::Status MarkResult(grpc::ServerContext* context, const v1::MarkResultRequest* request,
                          v1::MarkResultResponse* response) override {
    return Answer([&] {
      const Signature signature = Sign(Admin(*context), request->reason());
      const Mark mark = ReadMark(request->mark());
      const RecordId id = RequireResult(request->source_key());
      database_.Transact([&](Transaction& transaction) {
        response->set_changed(statistics::MarkResult(archive_, transaction, id, mark, signature));
      });
      *response->mutable_result() = reader_.Result(id);
    });
  }

  grpc::Status MergePlayers(grpc::ServerContext* context, const v1::MergePlayersRequest* request,
                            v1::MergePlayersResponse* response) override {
    return Answer([&] {
      const Signature signature = Sign(Admin(*context), request->reason());
      database_.Transact([&](Transaction& transaction) {
        const Regrouped merged = statistics::MergePlayers(archive_, transaction, request->alias(),
                                                          request->into(), signature);
        response->set_player(merged.player);
        response->set_changed(merged.changed);
      });
    });
  }

  grpc::Status UnmergePlayer(grpc::ServerContext* context, const v1::UnmergePlayerRequest* request,
                             v1::UnmergePlayerResponse* response) override {
    return Answer([&] {
      const Signature signature = Sign(Admin(*context), request->reason());
      database_.Transact([&](Transaction& transaction) {
        const Regrouped split =
            statistics::UnmergePlayer(archive_, transaction, request->alias(), signature);
        response->set_player(split.player);
        response->set_changed(split.changed);
      });
    });
  }

  grpc::Status ListAmendments(grpc::ServerContext* /*context*/,
                              const v1::ListAmendmentsRequest* request,
                              v1::ListAmendmentsResponse* response) override {
    return Answer([&] {
      const runtime::PageFilters filters = {"trail", request->source_key(), request->player()};
      TrailQuery query = {.limit = runtime::PageSize(request->page_size())};
      if (const auto after = runtime::DecodePageToken(request->page_token(), filters)) {
        query.before = after->number;
      }
      if (!request->source_key().empty()) query.result = RequireResult(request->source_key());
      if (!request->player().empty()) {
        query.player = RequirePlayer(database_, request->player(), "player").id;
      }
      if (const auto last = ReportTrail(database_, query, *response->mutable_report())) {
        response->set_next_page_token(runtime::EncodePageToken({.number = *last}, filters));
      }
    });
  }

  grpc::Status RebuildArchive(grpc::ServerContext* context,
                              const v1::RebuildArchiveRequest* /*request*/,
                              v1::RebuildArchiveResponse* response) override {
    return Answer([&] {
      Admin(*context);
      const Rebuilt rebuilt = Rebuild(archive_, titles_);
      response->set_recorded_games(rebuilt.recorded_games);
      response->set_reported_games(rebuilt.reported_games);
    });
  }

 private:
  runtime::Caller Admin(const grpc::ServerContext& context) {
    runtime::Caller caller = authenticator_.Identify(runtime::CredentialsOf(context));
    runtime::RequireAdmin(caller);
    return caller;
  }

  // By its key or, as the command line shows a hosted game, by its id in the game service.
  RecordId RequireResult(const std::string& name) const {
    if (name.empty()) RefuseField("source_key", "A result's key is required.");
    std::optional<RecordId> id = reader_.FindBySourceKey(name);
    if (!id) id = reader_.FindByGameId(name);
    if (!id) {
      RefuseUnknown("GAME_NOT_FOUND", "source_key",
                    fmt::format("No finished game is recorded as '{}'.", name));
    }
    return *id;
  }

  const TitleRegistry titles_;
  const Archive& archive_;
  runtime::Database& database_;
  const HistoryReader reader_;
  runtime::Authenticator& authenticator_;
};

}  // namespace

std::unique_ptr<grpc::Service> MakeArchiveService(TitleRegistry titles, const Archive& archive,
                                                  runtime::Authenticator& authenticator) {
  return std::make_unique<Service>(std::move(titles), archive, authenticator);
}

}  // namespace railhead::statistics
