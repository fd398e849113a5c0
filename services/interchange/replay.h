#pragma once

#include <functional>

#include "services/interchange/site_table.h"

namespace railhead::interchange {

// Plays a file's entries one by one, checking every action. Faults throw FileError.
class Replay {
 public:
  // Told of each legal action, with the game as it was just before.
  using Observer = std::function<void(const View& before, const Action& action, std::int64_t id)>;

  // The file must outlive the replay.
  Replay(const SiteFile& file, const TitleRegistry& titles);

  const SiteTable& table() const { return table_; }
  std::size_t entries_played() const { return played_; }
  bool done() const { return played_ == file_.entries.size(); }

  // Returns the entry's id.
  std::int64_t PlayEntry(const Observer& observer = {});
  void PlayAll(const Observer& observer = {});

 private:
  const SiteFile& file_;
  SiteTable table_;
  std::size_t played_ = 0;
};

}  // namespace railhead::interchange
