// For ThreadSanitizer. Debian's gRPC is not instrumented, so each time that it hands work to
// another thread, under a lock of Abseil's or through a completion queue, there would seem to be a
// race. These definitions take the place of the libraries', tell the sanitizer, and call the real
// ones.

#include <absl/status/status.h>
#include <absl/synchronization/mutex.h>
#include <dlfcn.h>
#include <grpc/grpc.h>
#include <grpcpp/support/server_callback.h>

#include <utility>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void __tsan_acquire(void* address);
extern "C" void __tsan_release(void* address);
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace {

// The next definition of the function that calls this. Asking for its name spares us the mangling.
template <typename Function>
[[gnu::noinline]] Function* RealOne() {
  Dl_info caller{};
  dladdr(__builtin_return_address(0), &caller);
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, caller.dli_sname));
}

grpc_event Received(grpc_event event) {
  if (event.type == GRPC_OP_COMPLETE) __tsan_acquire(event.tag);
  return event;
}

}  // namespace

void absl::Mutex::Lock() {
  static const auto kReal = RealOne<void(Mutex*)>();
  kReal(this);
  __tsan_acquire(this);
}

bool absl::Mutex::TryLock() {
  static const auto kReal = RealOne<bool(Mutex*)>();
  const bool locked = kReal(this);
  if (locked) __tsan_acquire(this);
  return locked;
}

void absl::Mutex::Unlock() {
  static const auto kReal = RealOne<void(Mutex*)>();
  __tsan_release(this);
  kReal(this);
}

void absl::CondVar::Wait(Mutex* mu) {
  static const auto kReal = RealOne<void(CondVar*, Mutex*)>();
  __tsan_release(mu);
  kReal(this, mu);
  __tsan_acquire(mu);
}

bool absl::CondVar::WaitWithDeadline(Mutex* mu, Time deadline) {
  static const auto kReal = RealOne<bool(CondVar*, Mutex*, Time)>();
  __tsan_release(mu);
  const bool timed_out = kReal(this, mu, deadline);
  __tsan_acquire(mu);
  return timed_out;
}

// The library may be the one to count the last of a call's callbacks.
void grpc::internal::ServerCallbackCall::ScheduleOnDone(bool inline_ondone) {
  static const auto kReal = RealOne<void(ServerCallbackCall*, bool)>();
  __tsan_acquire(&callbacks_outstanding_);
  kReal(this, inline_ondone);
}

// The first two are private to gRPC 1.51, which calls them for every operation.
// NOLINTBEGIN(readability-identifier-naming, misc-use-internal-linkage)
struct grpc_cq_completion;

bool grpc_cq_begin_op(grpc_completion_queue* cq, void* tag) {
  static const auto kReal = RealOne<decltype(grpc_cq_begin_op)>();
  __tsan_release(tag);
  return kReal(cq, tag);
}

void grpc_cq_end_op(grpc_completion_queue* cq, void* tag, absl::Status error,
                    void (*done)(void*, grpc_cq_completion*), void* done_arg,
                    grpc_cq_completion* storage, bool internal) {
  static const auto kReal = RealOne<decltype(grpc_cq_end_op)>();
  __tsan_acquire(tag);
  __tsan_release(tag);
  kReal(cq, tag, std::move(error), done, done_arg, storage, internal);
}
// NOLINTEND(readability-identifier-naming, misc-use-internal-linkage)

grpc_event grpc_completion_queue_next(grpc_completion_queue* cq, gpr_timespec deadline,
                                      void* reserved) {
  static const auto kReal = RealOne<decltype(grpc_completion_queue_next)>();
  return Received(kReal(cq, deadline, reserved));
}

grpc_event grpc_completion_queue_pluck(grpc_completion_queue* cq, void* tag, gpr_timespec deadline,
                                       void* reserved) {
  static const auto kReal = RealOne<decltype(grpc_completion_queue_pluck)>();
  return Received(kReal(cq, tag, deadline, reserved));
}
