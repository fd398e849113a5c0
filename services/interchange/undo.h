#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace railhead::interchange {

struct ListedAction {
  enum class Kind { kOrdinary, kMessage, kUndo, kRedo };

  std::int64_t id = 0;
  Kind kind = Kind::kOrdinary;
  std::optional<std::int64_t> back_to;  // an undo cancels all after this id; 0 means everything
};

// The places of the ordinary actions that are still live, in order. Throws FileError.
std::vector<std::size_t> ResolveUndo(std::span<const ListedAction> actions);

}  // namespace railhead::interchange
