#pragma once

// The three late positions of 1867 in the reference material, from Rob Moss's Rusty Train.

#include <nlohmann/json.hpp>

#include "engine/flow/game.h"
#include "engine/flow/title.h"
#include "tests/support/recorded_games.h"

namespace railhead::test {

struct PublishedPositions {
  struct Position {
    State state;
    CompanyId company;
    Money optimum;
    double peer_ms;
  };

  std::shared_ptr<const Ruleset> rules;
  std::vector<Position> positions;
};

inline PublishedPositions ReadPublishedPositions(const TitleRegistry& titles) {
  const auto file = nlohmann::json::parse(ReadWhole(Shared("routes/published-1867.json")));
  PublishedPositions published{
      titles.Rules(titles.NewSetup("1867", 4, {}, RulesSource::kRulebook, 0))};
  const TitleData& data = published.rules->data();
  const auto text = [](const nlohmann::json& value) { return value.get<std::string>(); };
  Events events;
  State map = Start(*published.rules, events);
  map.board = {};
  map.calendar.phase = data.FindPhase(text(file["phase"]));
  for (const auto& tile : file["tiles"]) {
    map.board[data.FindHex(text(tile["hex"]))] = {data.FindTile(text(tile["tile"])),
                                                  tile["rotation"].get<std::uint8_t>()};
  }
  for (const auto& token : file["tokens"]) {
    const CompanyId company = data.FindCompany(text(token["company"]));
    map.board[data.FindHex(text(token["hex"]))].stations.push_back(
        {company, token["city"].get<std::uint8_t>()});
    --map.companies[company].tokens_left;
  }
  for (const auto& position : file["positions"]) {
    State state = map;
    const CompanyId company = data.FindCompany(text(position["company"]));
    for (const auto& train : position["trains"])
      ++state.companies[company].trains[data.FindTrain(text(train))];
    published.positions.push_back({state, company, position["optimal_revenue"].get<Money>(),
                                   position["peer"]["cpu_ms"].get<double>()});
  }
  return published;
}

}  // namespace railhead::test
