#include <nlohmann/json.hpp>

#include "services/interchange/site_fields.h"

namespace railhead::interchange {
namespace {

using Json = nlohmann::ordered_json;

Json ToJson(const SiteId& id) { return id.As<Json>(); }

Json ToJson(const SiteRoute& route) {
  std::string summary;
  for (const std::string& hex : route.hexes) summary += (summary.empty() ? "" : "-") + hex;
  return {{"train", route.train},   {"connections", route.connections},
          {"hexes", route.hexes},   {"revenue", route.revenue.value_or(0)},
          {"revenue_str", summary}, {"nodes", route.nodes}};
}

Json ToJson(const SiteAction& action, std::size_t id) {
  Json json{{"id", id}, {"type", action.type}, {"entity", ToJson(action.entity)}};
  for (const auto& [key, member] : kTextFields) {
    if (!(action.*member).empty()) json[key] = action.*member;
  }
  for (const auto& [key, member] : kNumberFields) {
    if (action.*member) json[key] = *(action.*member);
  }
  if (!action.shares.empty()) json["shares"] = action.shares;
  if (action.buyer) json["buyer"] = ToJson(*action.buyer);
  if (action.place) json["choice"] = *action.place;
  if (!action.choice.empty())
    json["choice"] =
        action.type == "choose_ability" ? Json{{"type", action.choice}} : Json(action.choice);
  if (action.assignments) {
    Json& assignments = json["assignments"] = Json::array();
    for (const auto& [train, corporation] : *action.assignments)
      assignments.push_back({{"train", train}, {"corporation", corporation}});
  }
  if (action.routes) {
    Json& routes = json["routes"] = Json::array();
    for (const SiteRoute& route : *action.routes) routes.push_back(ToJson(route));
  }
  return json;
}

}  // namespace

std::string WriteSiteFile(const SiteFile& file) {
  Json players = Json::array();
  Json result = Json::object();
  for (const SitePlayer& player : file.players) {
    players.push_back({{"id", ToJson(player.id)}, {"name", player.name}});
    if (player.result) result[player.id.text] = *player.result;
  }
  Json settings{{"seed", file.seed}, {"optional_rules", file.options}};
  if (file.own_rules) {
    settings["railhead"] = {{"rules_version", file.own_rules->rules_version},
                            {"switches", file.own_rules->switches}};
  }
  Json json{{"title", file.title},
            {"id", ToJson(file.id)},
            {"players", std::move(players)},
            {"settings", std::move(settings)},
            {"status", file.end_reason.empty() ? "active" : "finished"},
            {"result", std::move(result)}};
  if (!file.end_reason.empty()) json["game_end_reason"] = file.end_reason;
  if (file.finished_at) json["finished_at"] = *file.finished_at;
  Json& actions = json["actions"] = Json::array();
  for (const SiteEntry& entry : file.entries) {
    for (const SiteAction& action : entry.actions) {
      actions.push_back(ToJson(action, actions.size() + 1));
    }
  }
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace railhead::interchange
