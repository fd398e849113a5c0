#pragma once

#include <chrono>
#include <string>
#include <thread>

#include "services/game/accounts/webhook_hosts.h"
#include "services/runtime/wall_clock.h"

namespace railhead::runtime {
class Database;
class Row;
}  // namespace railhead::runtime

namespace railhead::game {

struct TurnNoticeOptions {
  std::string webhook_hosts;  // as WebhookHosts reads it
  std::string public_url;     // of the browser client; if empty, a notice has no link
  runtime::WallClock clock = runtime::SystemTime;
  // Zero leaves it to the owner to call SendDue.
  std::chrono::milliseconds poll_period = std::chrono::seconds(2);
};

// Tells players by webhook that it is their turn. A replica claims a turn in the database before it
// sends, so no notice is sent twice; one whose sender dies at that moment is lost.
class TurnNotices {
 public:
  // Throws std::invalid_argument for a malformed host or URL.
  TurnNotices(runtime::Database& database, const TurnNoticeOptions& options);

  void SendDue(const std::stop_token& stop = {});

 private:
  void Run(const std::stop_token& stop, std::chrono::milliseconds period);
  void Send(const runtime::Row& turn);

  runtime::Database& database_;
  const WebhookHosts hosts_;
  const std::string public_url_;
  const runtime::WallClock clock_;
  std::jthread thread_;
};

}  // namespace railhead::game
