#pragma once

#include <functional>
#include <string>
#include <thread>

#include "services/runtime/database.h"

namespace railhead::runtime {

// Receives what Database::Notify sends on one channel, on a thread and connection of its own, and
// reconnects for as long as it lives.
class Listener {
 public:
  // Both run on the listener's thread, and must not throw.
  struct Callbacks {
    std::function<void(const std::string& payload)> on_notification;
    // Each time that listening begins. Whatever was sent before then was missed.
    std::function<void()> on_listening = [] {};
  };

  Listener(DatabaseOptions options, std::string channel, Callbacks callbacks);
  // No callback runs after it returns.
  ~Listener();

 private:
  void Run();
  void ListenUntilStopped();
  bool StopsWithin(int milliseconds, int unless_readable = -1) const;

  const DatabaseOptions options_;
  const std::string channel_;
  const Callbacks callbacks_;
  const int stop_event_;
  bool outage_logged_ = false;
  std::thread thread_;
};

}  // namespace railhead::runtime
