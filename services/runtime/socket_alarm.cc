#include "services/runtime/socket_alarm.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <atomic>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <vector>

namespace railhead::runtime {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kRound{250};

}  // namespace

struct SocketAlarm::State {
  explicit State(int socket) : descriptor(fcntl(socket, F_DUPFD_CLOEXEC, 0)) {
    if (descriptor < 0) throw std::system_error(errno, std::generic_category(), "dup");
  }
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() { close(descriptor); }

  void RingIfDue() {
    std::unique_lock lock(mutex);
    if (!deadline || Clock::now() < *deadline) return;
    if (const std::function<bool()> ask = is_peer_alive) {
      const std::optional<Clock::time_point> asked_about = deadline;
      lock.unlock();
      const bool is_alive = ask();
      lock.lock();
      if (deadline != asked_about) return;
      if (is_alive) {
        deadline = Clock::now() + patience;
        return;
      }
    }
    deadline.reset();
    has_rung = true;
    shutdown(descriptor, SHUT_RDWR);
  }

  const int descriptor;
  std::atomic<bool> has_rung = false;
  std::mutex mutex;
  std::optional<Clock::time_point> deadline;
  std::chrono::milliseconds patience{0};
  std::function<bool()> is_peer_alive;
};

class SocketAlarm::Watchman {
 public:
  static void Watch(const std::shared_ptr<State>& alarm) {
    // Never destroyed, so that the end of the program does not wait for its round.
    static auto* const watchman = new Watchman();
    const std::lock_guard lock(watchman->mutex_);
    watchman->alarms_.push_back(alarm);
  }

 private:
  Watchman() {
    std::thread([this] {
      while (true) {
        std::this_thread::sleep_for(kRound);
        for (const std::weak_ptr<State>& alarm : Living()) {
          if (const std::shared_ptr<State> held = alarm.lock()) held->RingIfDue();
        }
      }
    }).detach();
  }

  std::vector<std::weak_ptr<State>> Living() {
    const std::lock_guard lock(mutex_);
    std::erase_if(alarms_, [](const std::weak_ptr<State>& alarm) { return alarm.expired(); });
    return alarms_;
  }

  std::mutex mutex_;
  std::vector<std::weak_ptr<State>> alarms_;
};

SocketAlarm::SocketAlarm(int socket) : state_(std::make_shared<State>(socket)) {
  Watchman::Watch(state_);
}

SocketAlarm::~SocketAlarm() { Clear(); }

void SocketAlarm::Set(std::chrono::milliseconds patience, std::function<bool()> is_peer_alive) {
  const std::lock_guard lock(state_->mutex);
  state_->deadline = Clock::now() + patience;
  state_->patience = patience;
  state_->is_peer_alive = std::move(is_peer_alive);
}

void SocketAlarm::Clear() {
  const std::lock_guard lock(state_->mutex);
  state_->deadline.reset();
}

bool SocketAlarm::has_rung() const { return state_->has_rung; }

}  // namespace railhead::runtime
