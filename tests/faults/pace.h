#pragma once

#include <condition_variable>
#include <mutex>

namespace railhead::faults {

// Lets the tables play at full speed around each fault, and rest otherwise. So a run's work depends
// on its faults, and not on the machine. Safe to use from any thread.
class Pace {
 public:
  // For the one who injects the faults. No call waits once the pace is closed.

  // In place of what was left.
  void Allow(int moves);
  void AwaitMoves(int moves);
  // Has a table end its game, and waits for that.
  void EndAGame();
  // All games are to end, and no more to begin.
  void Close();
  bool closed() const;

  // For the tables.

  enum class Cue { kMove, kEndGame };
  // Until the pace is closed, only a volunteer is asked to end its game.
  Cue AwaitCue(bool volunteers);
  void NoteMove();
  void NoteGameEnd();

 private:
  template <typename Edit>
  void Change(Edit edit);

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  int allowed_ = 0;
  int moves_ = 0;
  int games_ended_ = 0;
  bool wants_end_ = false;
  bool closed_ = false;
};

}  // namespace railhead::faults
