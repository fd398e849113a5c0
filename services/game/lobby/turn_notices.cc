#include "services/game/lobby/turn_notices.h"

#include <condition_variable>
#include <mutex>
#include <stdexcept>

#include "railhead/v1/account.pb.h"
#include "railhead/v1/table.pb.h"
#include "services/game/lobby/webhook.h"
#include "services/runtime/database.h"
#include "services/runtime/log.h"
#include "services/runtime/sql_time.h"

namespace railhead::game {
namespace {

using runtime::SqlTime;

constexpr int kMaxAttempts = 4;
constexpr std::chrono::minutes kFirstRetry{1};

// Claims one turn that needs a notice. Of two replicas that pick the same, one gets no row.
constexpr std::string_view kClaim = R"(
  WITH due AS (
    SELECT g.id, g.turn_seq, g.title, g.settings, a.name, a.webhook_url, a.webhook_shape
    FROM game.games g
    JOIN game.seats s ON s.game_id = g.id AND s.seat = g.waiting_for
    JOIN game.accounts a ON a.id = s.account_id
    LEFT JOIN game.turn_notices n ON n.game_id = g.id AND n.turn_seq = g.turn_seq
    WHERE g.finished_at IS NULL AND NOT g.sandbox AND NOT s.resigned AND a.webhook_url IS NOT NULL
      AND (n.game_id IS NULL OR n.retry_at <= $1)
    LIMIT 1
  ), claimed AS (
    INSERT INTO game.turn_notices AS n (game_id, turn_seq, attempts)
    SELECT id, turn_seq, 1 FROM due
    ON CONFLICT (game_id) DO UPDATE
    SET turn_seq = excluded.turn_seq, retry_at = NULL,
        attempts = CASE WHEN n.turn_seq = excluded.turn_seq THEN n.attempts + 1 ELSE 1 END
    WHERE n.turn_seq < excluded.turn_seq OR n.retry_at <= $1
    RETURNING attempts
  )
  SELECT id, turn_seq, title, settings, name, webhook_url, webhook_shape, attempts FROM due, claimed)";

std::string CheckPublicUrl(const std::string& url) {
  if (!url.empty() && ((!url.starts_with("http://") && !url.starts_with("https://")) ||
                       url.find_first_of(" <>|?#") != std::string::npos)) {
    throw std::invalid_argument("'" + url + "' is not a public URL such as https://example.org");
  }
  return url.substr(0, url.find_last_not_of('/') + 1);
}

}  // namespace

TurnNotices::TurnNotices(runtime::Database& database, const TurnNoticeOptions& options)
    : database_(database),
      hosts_(options.webhook_hosts),
      public_url_(CheckPublicUrl(options.public_url)),
      clock_(options.clock) {
  if (hosts_.entries().empty() || options.poll_period.count() == 0) return;
  thread_ = std::jthread(
      [this, period = options.poll_period](const std::stop_token& stop) { Run(stop, period); });
}

void TurnNotices::Run(const std::stop_token& stop, std::chrono::milliseconds period) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any stopped;
  while (!stop.stop_requested()) {
    try {
      SendDue(stop);
    } catch (const std::exception& error) {
      runtime::LogWarning("turn notices are held up", {{"cause", error.what()}});
    }
    stopped.wait_for(lock, stop, period, [] { return false; });
  }
}

void TurnNotices::SendDue(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    const runtime::Rows claimed = database_.Execute(kClaim, {SqlTime(clock_())});
    if (claimed.empty()) return;
    Send(claimed.front());
  }
}

void TurnNotices::Send(const runtime::Row& turn) {
  const std::string& game_id = turn.Text(0);
  const std::string& url = turn.Text(5);
  const int attempts = turn.Int(7);
  v1::TableSettings settings;
  // The operator may have dropped the host since the webhook was set.
  if (!settings.ParseFromString(turn.Bytea(3)) || settings.clock().has_live() ||
      !hosts_.Allow(url)) {
    return;
  }
  const TurnNotice notice{.player = turn.Text(4),
                          .title = turn.Text(2),
                          .game_name = settings.name(),
                          .link = public_url_.empty() ? "" : public_url_ + "/game/" + game_id};
  const Delivery delivery = PostJson(
      url, turn.Int(6) == v1::WEBHOOK_SHAPE_DISCORD ? DiscordBody(notice) : SlackBody(notice));
  if (delivery.outcome == Delivery::Outcome::kDelivered) return;

  runtime::LogWarning("a turn notice was not taken",
                      {{"game", game_id}, {"attempts", attempts}, {"cause", delivery.cause}});
  if (delivery.outcome == Delivery::Outcome::kTryAgain && attempts < kMaxAttempts) {
    database_.Execute(
        "UPDATE game.turn_notices SET retry_at = $3 WHERE game_id = $1 AND turn_seq = $2",
        {game_id, turn.Int64(1), SqlTime(clock_() + kFirstRetry * attempts * attempts)});
  }
}

}  // namespace railhead::game
