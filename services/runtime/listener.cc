#include "services/runtime/listener.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <array>
#include <system_error>
#include <utility>

#include "services/runtime/connection.h"
#include "services/runtime/log.h"

namespace railhead::runtime {
namespace {

constexpr int kReconnectMilliseconds = 500;
constexpr int kForever = -1;

}  // namespace

Listener::Listener(DatabaseOptions options, std::string channel, Callbacks callbacks)
    : options_(std::move(options)),
      channel_(std::move(channel)),
      callbacks_(std::move(callbacks)),
      stop_event_(eventfd(0, EFD_CLOEXEC)) {
  if (stop_event_ < 0) throw std::system_error(errno, std::generic_category(), "eventfd");
  thread_ = std::thread([this] { Run(); });
}

Listener::~Listener() {
  eventfd_write(stop_event_, 1);
  thread_.join();
  close(stop_event_);
}

void Listener::Run() {
  do {
    try {
      ListenUntilStopped();
    } catch (const DatabaseError& error) {
      if (!std::exchange(outage_logged_, true)) {
        LogWarning("cannot listen to the database",
                   {{"channel", channel_}, {"cause", error.what()}});
      }
    }
  } while (!StopsWithin(kReconnectMilliseconds));
}

void Listener::ListenUntilStopped() {
  Connection connection(options_);
  connection.Listen(channel_);
  outage_logged_ = false;
  callbacks_.on_listening();
  do {
    for (const std::string& payload : connection.TakeNotifications()) {
      callbacks_.on_notification(payload);
    }
  } while (!StopsWithin(kForever, connection.socket()));
}

bool Listener::StopsWithin(int milliseconds, int unless_readable) const {
  std::array<pollfd, 2> sources = {
      {{.fd = stop_event_, .events = POLLIN}, {.fd = unless_readable, .events = POLLIN}}};
  poll(sources.data(), sources.size(), milliseconds);
  return sources[0].revents != 0;
}

}  // namespace railhead::runtime
