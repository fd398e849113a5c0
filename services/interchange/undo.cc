#include "services/interchange/undo.h"

#include <algorithm>
#include <unordered_map>

#include "services/interchange/game_file.h"

namespace railhead::interchange {

// What an undo cancels is always the tail of the live actions, and only a new action discards it
// for good. So one list and a count of its live part are enough.
std::vector<std::size_t> ResolveUndo(std::span<const ListedAction> actions) {
  std::vector<std::size_t> places;
  std::size_t live = 0;
  std::vector<std::size_t> live_before_undo;
  std::unordered_map<std::int64_t, std::size_t> place_of_id;

  const auto live_after = [&](const ListedAction& undo) -> std::size_t {
    if (!undo.back_to) {
      if (live == 0) throw FileError("there is nothing to undo", undo.id);
      return live - 1;
    }
    if (*undo.back_to == 0) return 0;
    const auto target = place_of_id.find(*undo.back_to);
    if (target == place_of_id.end()) {
      throw FileError("the undo goes back to action " + std::to_string(*undo.back_to) +
                          ", which does not come before it",
                      undo.id);
    }
    const auto end = places.begin() + static_cast<std::ptrdiff_t>(live);
    return std::upper_bound(places.begin(), end, target->second) - places.begin();
  };

  for (std::size_t place = 0; place < actions.size(); ++place) {
    const ListedAction& action = actions[place];
    switch (action.kind) {
      case ListedAction::Kind::kOrdinary:
        places.resize(live++);
        places.push_back(place);
        live_before_undo.clear();
        break;
      case ListedAction::Kind::kUndo:
        live_before_undo.push_back(live);
        live = live_after(action);
        break;
      case ListedAction::Kind::kRedo:
        if (live_before_undo.empty()) throw FileError("there is nothing to redo", action.id);
        live = live_before_undo.back();
        live_before_undo.pop_back();
        break;
      case ListedAction::Kind::kMessage:
        break;
    }
    place_of_id[action.id] = place;
  }
  places.resize(live);
  return places;
}

}  // namespace railhead::interchange
