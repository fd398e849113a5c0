#include "services/game/table/settings.h"

#include "services/game/table/clocks.h"
#include "services/game/user_text.h"
#include "services/runtime/status.h"

namespace railhead::game {
namespace {

void Expect(bool holds, const std::string& field, std::string_view fault) {
  if (!holds) throw runtime::StatusError(runtime::InvalidField("settings." + field, fault));
}

}  // namespace

v1::TableSettings CheckedSettings(v1::TableSettings settings) {
  settings.DiscardUnknownFields();
  Expect(v1::RouteHelp_IsValid(settings.route_help()), "route_help", "That help is unknown.");
  Expect(v1::UndoPolicy_IsValid(settings.undo()), "undo", "That policy is unknown.");
  Expect(v1::Visibility_IsValid(settings.visibility()), "visibility", "That choice is unknown.");
  if (!settings.name().empty()) {
    const auto fault = FindTextFault(settings.name(), {"A game's name", 80});
    Expect(!fault, "name", fault.value_or(""));
  }
  CheckClock(settings.clock());

  if (settings.route_help() == v1::ROUTE_HELP_UNSPECIFIED) {
    settings.set_route_help(settings.require_best_run() ? v1::ROUTE_HELP_ENFORCE
                                                        : v1::ROUTE_HELP_SUGGEST);
  }
  const bool enforces = settings.route_help() == v1::ROUTE_HELP_ENFORCE;
  Expect(enforces || !settings.require_best_run(), "route_help",
         "Requiring the best run is the same as ROUTE_HELP_ENFORCE, and fits no other.");
  settings.set_require_best_run(enforces);
  if (settings.undo() == v1::UNDO_POLICY_UNSPECIFIED) {
    settings.set_undo(v1::UNDO_POLICY_OWN_LAST_MOVE);
  }
  if (settings.visibility() == v1::VISIBILITY_UNSPECIFIED) {
    settings.set_visibility(v1::VISIBILITY_OPEN);
  }
  return settings;
}

}  // namespace railhead::game
