// An input is a game file of 18xx.games.

#include <nlohmann/json.hpp>

#include "services/interchange/game_file.h"
#include "tests/fuzz/sample_games.h"
#include "tests/fuzz/target.h"

namespace railhead::fuzz {
namespace {

using nlohmann::json;

bool CheckExport(std::string_view input) {
  interchange::GameRecord game;
  try {
    game = interchange::Import(input, Titles());
  } catch (const interchange::FileError& error) {
    Require(!std::string_view(error.what()).empty(), "a refusal names its cause");
    return false;
  }
  const interchange::GameRecord again =
      interchange::Import(interchange::Export(game, Titles()).json, Titles());
  Require(again.actions.size() == game.actions.size(), "what was read is written whole");
  return true;
}

std::vector<std::string> ExportSeeds() {
  std::vector<std::string> seeds;
  for (const SampleGame& sample : SampleGames()) {
    interchange::GameRecord game{.setup = sample.setup};
    for (int seat = 0; seat < sample.setup.players; ++seat) {
      game.players.push_back({.name = "Player " + std::to_string(seat)});
    }
    for (const std::size_t length : {10, 150, 450}) {
      game.actions = sample.actions;
      game.actions.resize(std::min(length, sample.actions.size()));
      seeds.push_back(interchange::Export(game, Titles()).json);
    }
  }
  return seeds;
}

json& AnyPart(json& value, Dice& dice) {
  if (!value.is_structured() || value.empty() || dice() % 12 == 0) return value;
  return AnyPart(*std::next(value.begin(), static_cast<int>(dice() % value.size())), dice);
}

// Names such as "share_3" and "57-0" end in a number that picks a piece.
std::string OtherName(std::string name, Dice& dice) {
  name.erase(name.find_last_not_of("0123456789") + 1);
  return name + std::to_string(OtherNumber(0, dice));
}

void Alter(json& value, const json& other, Dice& dice) {
  if (dice() % 3 == 0) {
    value = other;
  } else if (value.is_number_integer()) {
    value = OtherNumber(value.get<int>(), dice);
  } else if (value.is_string()) {
    value = OtherName(value.get<std::string>(), dice);
  } else if (value.is_array() && !value.empty() && dice() % 2 == 0) {
    value.push_back(json(Pick(value, dice)));
  } else if (value.is_structured() && !value.empty()) {
    value.erase(std::next(value.begin(), static_cast<int>(dice() % value.size())));
  } else {
    value =
        Pick(json::parse(R"([null, true, 0.5, 1e300, 18446744073709551615, "", [], {}])"), dice);
  }
}

// The last action is the one to change, since a fault hides all that follows it.
void AlterLastAction(json& actions, Dice& dice) {
  if (dice() % 3 == 0) {
    actions.erase(actions.begin() + 1 + static_cast<int>(dice() % actions.size()), actions.end());
  }
  json other = Pick(actions, dice);
  json& last = actions.back();
  if (!last.is_object() || !other.is_object() || other.empty()) return;
  const auto field = std::next(other.begin(), static_cast<int>(dice() % other.size()));
  switch (dice() % 8) {
    case 0:
      other["id"] = actions.size() + 1;
      return actions.push_back(other);
    case 1:
      other = {{"type", dice() % 2 == 0 ? "undo" : "redo"}, {"id", actions.size() + 1}};
      if (dice() % 2 == 0) other["action_id"] = dice() % (actions.size() + 2);
      return actions.push_back(other);
    case 2:
      last["auto_actions"] = json::array({other});
      return;
    case 3:
      last[field.key()] = field.value();
      return;
    default:
      return Alter(AnyPart(last, dice), AnyPart(other, dice), dice);
  }
}

std::string MutateExport(std::string_view input, Dice& dice) {
  constexpr int kMaxDepth = 30;  // copying recurses
  const auto shallow = [](int depth, json::parse_event_t, json&) { return depth < kMaxDepth; };
  json file = json::parse(input, shallow, /*allow_exceptions=*/false);
  if (!file.is_object()) return std::string(input);
  if (json& actions = file["actions"]; actions.is_array() && !actions.empty() && dice() % 6 != 0) {
    AlterLastAction(actions, dice);
  } else {
    const json other = AnyPart(file, dice);
    Alter(AnyPart(file, dice), other, dice);
  }
  return file.dump();
}

}  // namespace

const Target kExports{"exports", CheckExport, ExportSeeds, MutateExport};

}  // namespace railhead::fuzz
