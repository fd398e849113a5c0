#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace railhead::runtime {

// Breaks a blocking wait on a socket whose peer is frozen, by shutting the socket down. TCP's own
// timeouts cannot, since the peer's kernel still answers. One thread serves all alarms.
class SocketAlarm {
 public:
  // It keeps a descriptor of its own, so the owner may close this one at any time.
  explicit SocketAlarm(int socket);
  SocketAlarm(const SocketAlarm&) = delete;
  SocketAlarm& operator=(const SocketAlarm&) = delete;
  ~SocketAlarm();

  // When the time is up, `is_peer_alive` may grant as much again. It runs on the alarms' thread,
  // perhaps after this alarm is gone.
  void Set(std::chrono::milliseconds patience, std::function<bool()> is_peer_alive = {});
  void Clear();
  bool has_rung() const;

 private:
  struct State;
  class Watchman;

  const std::shared_ptr<State> state_;
};

}  // namespace railhead::runtime
