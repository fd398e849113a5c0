// Our title data lists no upgrades or open edges: they follow from the rules. These tests compare
// them with the reference tables.

#include <gtest/gtest.h>

#include "engine/flow/game.h"
#include "engine/mechanics/tiles.h"
#include "services/interchange/piece_ids.h"
#include "tests/replay/site_games.h"
#include "tests/support/recorded_games.h"

namespace railhead::test {
namespace {

struct Map {
  std::string title;
  std::string file;
  std::vector<std::string> options;
  std::string variant;  // of the map, in the reference tables
  std::string ids;      // its entry among the ids, after the title
  int players = 4;
};

class Components : public testing::TestWithParam<Map> {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_SHARED();
    facts_ = Json::parse(ReadWhole(Shared("components/" + GetParam().file)));
    if (!GetParam().variant.empty()) {
      const Json variant = facts_["map"]["variants"][GetParam().variant];
      for (const std::string hex : variant.value("remove", Json::array()))
        facts_["map"]["hexes"].erase(hex);
      facts_["map"]["hexes"].update(variant["hexes"]);
    }
    state_.calendar.phase = PhaseId(data_.phases.size() - 1);
  }

  Json Fitting(HexId hex) const {
    Json fitting = Json::object();
    for (const TileId tile : data_.tiles.ids()) {
      if (data_.tiles[tile].needs_power && data_.hexes[hex].name != "F5") continue;
      for (int rotation = 0; rotation < kEdges; ++rotation) {
        if (!CheckTileFits({data_, state_}, {hex, tile, rotation}))
          fitting[data_.tiles[tile].name].push_back(rotation);
      }
    }
    return fitting;
  }

  Json ListedUpgrades(HexId hex) {
    const Json& place = facts_["map"]["hexes"][data_.hexes[hex].name];
    const HexState& now = state_.board[hex];
    if (!now.tile) return place.value("upgrades", Json::object());
    const std::string old(data_.tiles[now.tile].name);
    const Json relative = place.value(Json::json_pointer("/later_label/upgrades/" + old),
                                      facts_["tiles"][old].value("upgrades", Json::object()));
    unsigned open = 0;
    for (const int edge : place["open_edges"]) open |= 1U << edge;
    Json listed = Json::object();
    for (const auto& item : relative.items()) {
      for (int rotation = 0; rotation < kEdges; ++rotation) {
        const unsigned exits =
            RotateEdges(data_.tiles[data_.FindTile(item.key())].face.exits, rotation);
        const int turn = (rotation + kEdges - now.rotation) % kEdges;
        if ((exits & ~open) == 0 &&
            std::count(item.value().begin(), item.value().end(), turn) > 0) {
          listed[item.key()].push_back(rotation);
        }
      }
    }
    return listed;
  }

  // Follows every chain of upgrades on the hex.
  void CompareUpgrades(HexId hex, std::set<std::pair<std::string, int>>& seen) {
    const Json listed = ListedUpgrades(hex);
    ASSERT_EQ(Fitting(hex), listed)
        << data_.hexes[hex].name << " with " << state_.board[hex].tile.index();
    for (const auto& item : listed.items()) {
      for (const int rotation : item.value()) {
        if (!seen.emplace(item.key(), rotation).second) continue;
        const State before = state_;
        Context board(data_, state_, events_);
        PutTile(board, {}, {hex, data_.FindTile(item.key()), rotation});
        ASSERT_NO_FATAL_FAILURE(CompareUpgrades(hex, seen));
        state_ = before;
      }
    }
  }

  const GameSetup setup_ = Titles().NewSetup(GetParam().title, GetParam().players,
                                             GetParam().options, RulesSource::kSite, 0);
  const std::shared_ptr<const Ruleset> rules_ = Titles().Rules(setup_);
  const TitleData& data_ = rules_->data();
  Events events_;
  State state_ = Start(*rules_, events_);
  Json facts_;
};

TEST_P(Components, EveryChainOfUpgradesIsTheListedOne) {
  ASSERT_EQ(facts_["map"]["hexes"].size(), static_cast<std::size_t>(data_.hexes.size()));
  for (const HexId hex : data_.hexes.ids()) {
    std::set<std::pair<std::string, int>> seen;
    ASSERT_NO_FATAL_FAILURE(CompareUpgrades(hex, seen));
  }
}

TEST_P(Components, PrintedCitiesHaveTheSitesIds) {
  const Json ids = Json::parse(ReadWhole(Shared("games/ids.json")));
  const Json& cities = ids[GetParam().title + GetParam().ids]["map_cities"];
  const interchange::PieceIds ours(data_, interchange::DialectOf(setup_));
  ASSERT_FALSE(cities.empty());
  for (const auto& item : cities.items()) {
    const HexId hex = data_.FindHex(item.value()[0].get<std::string>());
    const auto [print, number] = interchange::SplitNumber(item.key(), '-');
    EXPECT_EQ(ours.TileIdOn(hex), print);
    const int stop = ours.FindStop(hex, number).stop;
    ASSERT_TRUE(stop >= 0 && stop < data_.hexes[hex].face.stops.size()) << item.key();
    EXPECT_EQ(data_.hexes[hex].face.stops[stop].kind, StopKind::kCity) << item.key();
  }
}

INSTANTIATE_TEST_SUITE_P(
    EveryMap, Components,
    testing::Values(
        Map{"18MEX", "18mex.json"},
        Map{"18MEX", "18mex.json", {"baja_variant"}, "baja", " baja_variant"},
        Map{"1861", "1861.json"}, Map{"1867", "1867.json"}, Map{"1849", "1849.json"},
        Map{"1840", "1840.json"},
        Map{"1840", "1840.json", {"three_player_small"}, "three_player", " three_player_small", 3},
        Map{"1840", "1840.json", {}, "two_player", " 2 players", 2}));

}  // namespace
}  // namespace railhead::test
