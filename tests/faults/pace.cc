#include "tests/faults/pace.h"

namespace railhead::faults {

template <typename Edit>
void Pace::Change(Edit edit) {
  const std::lock_guard lock(mutex_);
  edit();
  changed_.notify_all();
}

void Pace::Allow(int moves) {
  Change([&] { allowed_ = moves; });
}

void Pace::AwaitMoves(int moves) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this, goal = moves_ + moves] { return closed_ || moves_ >= goal; });
}

void Pace::EndAGame() {
  std::unique_lock lock(mutex_);
  wants_end_ = true;
  changed_.notify_all();
  changed_.wait(lock, [this, before = games_ended_] { return closed_ || games_ended_ > before; });
}

void Pace::Close() {
  Change([this] { closed_ = true; });
}

bool Pace::closed() const {
  const std::lock_guard lock(mutex_);
  return closed_;
}

Pace::Cue Pace::AwaitCue(bool volunteers) {
  std::unique_lock lock(mutex_);
  const auto must_end = [&] { return closed_ || (volunteers && wants_end_); };
  changed_.wait(lock, [&] { return must_end() || allowed_ > 0; });
  if (must_end()) {
    wants_end_ = false;
    return Cue::kEndGame;
  }
  --allowed_;
  return Cue::kMove;
}

void Pace::NoteMove() {
  Change([this] { ++moves_; });
}

void Pace::NoteGameEnd() {
  Change([this] { ++games_ended_; });
}

}  // namespace railhead::faults
