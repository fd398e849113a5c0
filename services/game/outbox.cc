#include "services/game/outbox.h"

#include <algorithm>
#include <chrono>

#include "railhead/v1/statistics.grpc.pb.h"
#include "services/game/game_metrics.h"
#include "services/game/game_store.h"
#include "services/game/live_game.h"
#include "services/game/time_taken.h"
#include "services/runtime/channel.h"
#include "services/runtime/database.h"
#include "services/runtime/guard.h"
#include "services/runtime/log.h"
#include "services/runtime/status.h"

namespace railhead::game {
namespace {

using std::chrono::milliseconds;
using std::chrono::seconds;

constexpr seconds kCallTime{10};
// If a replica dies with a game in hand, another takes it up after this long.
constexpr milliseconds kLease = kCallTime + seconds(5);
constexpr milliseconds kFirstBackOff{250};
constexpr milliseconds kIdlePoll = seconds(2);

constexpr std::string_view kBacklog = R"(
  SELECT count(*), ceil(extract(epoch FROM min(next_attempt_at) - now()) * 1000)::bigint
  FROM game.outbox WHERE delivered_at IS NULL)";

constexpr std::string_view kTakeLease = R"(
  UPDATE game.outbox
  SET attempts = attempts + 1, next_attempt_at = now() + $1 * interval '1 millisecond'
  WHERE game_id = (SELECT game_id FROM game.outbox
                   WHERE delivered_at IS NULL AND next_attempt_at <= now()
                   ORDER BY next_attempt_at LIMIT 1 FOR UPDATE SKIP LOCKED)
  RETURNING game_id, attempts)";

constexpr std::string_view kPutOff = R"(
  UPDATE game.outbox SET next_attempt_at = now() + $2 * interval '1 millisecond'
  WHERE game_id = $1)";

// An outage ends by itself. A refusal lasts until somebody mends its cause.
milliseconds BackOff(const grpc::Status& failure, int attempts) {
  const bool outage = failure.error_code() == grpc::UNAVAILABLE ||
                      failure.error_code() == grpc::DEADLINE_EXCEEDED ||
                      failure.error_code() == grpc::CANCELLED;
  const milliseconds longest = outage ? seconds(5) : seconds(3600);
  return std::min(longest, kFirstBackOff * (1 << std::clamp(attempts - 1, 0, 20)));
}

v1::RecordGameRequest RequestFor(GameStore& store, const std::string& game_id) {
  const v1::Game game = store.Get(game_id);
  v1::RecordGameRequest request;
  request.set_source_key(game_id);
  v1::GameRecord& record = *request.mutable_record();
  record.set_game_id(game_id);
  *record.mutable_setup() = game.setup();
  *record.mutable_finish_time() = game.finish_time();
  record.set_origin(game.imported() ? v1::GAME_ORIGIN_IMPORTED : v1::GAME_ORIGIN_HOSTED);
  record.set_rated(game.settings().rated());
  if (!game.imported()) *record.mutable_start_time() = game.create_time();
  const std::vector<std::optional<std::int64_t>> taken = SecondsTaken(store, game);
  for (const v1::SeatHolder& holder : game.players()) {
    const std::optional<std::int64_t> own = taken.at(record.players_size());
    v1::GameRecord::Player& player = *record.add_players();
    if (own) player.set_seconds_taken(*own);
    player.set_name(holder.name());
    player.set_bot(holder.bot());
    player.set_resigned(holder.resigned());
  }
  for (v1::LogEntry& entry : StandingMoves(store.ReadActions(game_id, 0).entries)) {
    *record.add_actions() = std::move(*entry.mutable_action());
  }
  return request;
}

}  // namespace

Outbox::Outbox(runtime::Database& database, GameStore& store, GameMetrics& metrics,
               const std::string& statistics_address, const std::string& service_key)
    : database_(database),
      store_(store),
      metrics_(metrics),
      statistics_(runtime::OpenChannel(statistics_address, service_key)),
      thread_([this](const std::stop_token& stop) { Run(stop); }) {}

void Outbox::Wake() {
  const std::lock_guard lock(mutex_);
  woken_ = true;
  wake_.notify_one();
}

void Outbox::Run(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    milliseconds pause = kIdlePoll;
    try {
      pause = DeliverOne(stop);
    } catch (const runtime::DatabaseError& error) {
      runtime::LogWarning("the outbox cannot be read", {{"cause", error.what()}});
    }
    std::unique_lock lock(mutex_);
    wake_.wait_for(lock, stop, pause, [this] { return woken_; });
    woken_ = false;
  }
}

milliseconds Outbox::DeliverOne(const std::stop_token& stop) {
  const runtime::Row backlog = database_.Query(kBacklog).at(0);
  metrics_.outbox_backlog.Set(backlog.Int(0));
  const milliseconds until_due = backlog.IsNull(1) ? kIdlePoll : milliseconds(backlog.Int64(1));
  if (until_due.count() > 0) return std::min(until_due, kIdlePoll);
  const runtime::Rows leased = database_.Execute(kTakeLease, {kLease.count()});
  if (leased.empty()) return kFirstBackOff;

  const std::string& game_id = leased.front().Text(0);
  const int attempts = leased.front().Int(1);
  const grpc::Status status = runtime::Guard([&] { return Send(game_id, stop); });
  const std::string code(runtime::CodeName(status.error_code()));
  metrics_.deliveries.Add({{"code", code}}).Increment();
  if (status.ok()) {
    // Unless it was queued afresh meanwhile, as it is when a name changes.
    database_.Execute(
        "UPDATE game.outbox SET delivered_at = now() WHERE game_id = $1 AND attempts = $2",
        {game_id, attempts});
    return milliseconds(0);
  }
  runtime::LogWarning("the statistics service did not take a game",
                      {{"game", game_id},
                       {"attempts", attempts},
                       {"code", code},
                       {"cause", status.error_message()}});
  database_.Execute(kPutOff, {game_id, BackOff(status, attempts).count()});
  return kFirstBackOff;
}

grpc::Status Outbox::Send(const std::string& game_id, const std::stop_token& stop) {
  const v1::RecordGameRequest request = RequestFor(store_, game_id);
  v1::RecordGameResponse response;
  const auto call = runtime::CallWithin(kCallTime);
  const std::stop_callback cancel(stop, [&call] { call->TryCancel(); });
  return v1::StatisticsService::NewStub(statistics_)->RecordGame(call.get(), request, &response);
}

}  // namespace railhead::game
