#include "engine/advice/notes.h"

namespace railhead::advice {

std::string NotesOn(const TitleData& data, const Option& option) {
  std::string notes;
  const auto note = [&notes](std::string_view text) -> std::string& {
    return notes.append(notes.empty() ? "" : "; ").append(text);
  };
  if (option.shortfall > 0) {
    note("cash is ").append(data.currency).append(std::to_string(option.shortfall) + " short");
  }
  if (option.needs_consent) note("needs consent");
  if (option.starts_phase) note("starts phase ").append(data.phases[option.starts_phase].name);
  if (option.closes_company) {
    note("the company closes");
  } else if (!option.trains_lost.empty()) {
    note("loses");
    const char* separator = " ";
    for (const TrainId train : option.trains_lost) {
      notes.append(separator).append(data.trains[train].name);
      separator = ", ";
    }
  }
  if (!option.optimal) note("not proved best");
  return notes;
}

}  // namespace railhead::advice
