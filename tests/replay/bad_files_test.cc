#include <gmock/gmock.h>

#include <functional>
#include <set>

#include "engine/base/random.h"
#include "tests/replay/site_games.h"

namespace railhead::test {
namespace {

using interchange::FileError;
using interchange::Import;
using testing::HasSubstr;

const Json& GoodFile() {
  static const Json kFile = Exported(BotGame(RulesSource::kSite, 5));
  return kFile;
}

FileError ErrorOf(const std::string& text) {
  try {
    Import(text, Titles());
  } catch (const FileError& error) {
    return error;
  }
  return FileError("the file was accepted");
}

std::string MessageWith(const char* pointer, const Json& value) {
  Json file = GoodFile();
  file[Json::json_pointer(pointer)] = value;
  return ErrorOf(file.dump()).what();
}

// Alters the first action of a type, and expects the rule to be named with that action's id.
void ExpectRefused(const std::string& type, Rule rule, const std::function<void(Json&)>& alter) {
  Json file = GoodFile();
  Json& actions = file["actions"];
  const auto action = std::find_if(actions.begin(), actions.end(),
                                   [&](const Json& a) { return a["type"] == type; });
  ASSERT_NE(action, actions.end()) << type;
  alter(*action);
  const FileError error = ErrorOf(file.dump());
  EXPECT_THAT(error.what(), testing::StartsWith("action " + (*action)["id"].dump() + ": " +
                                                std::string(RuleCode(rule))));
  EXPECT_EQ(error.action(), (*action)["id"].get<int>());
}

TEST(AlteredFiles, AnActionByTheWrongPartyIsRefused) {
  std::set<std::string> types;
  for (const Json& action : GoodFile()["actions"]) types.insert(action["type"]);
  ASSERT_GE(types.size(), 10U);
  for (const std::string& type : types) {
    ExpectRefused(type, Rule::kNotYourTurn, [](Json& action) {
      if (action["entity_type"] == "player") {
        action["entity"] = action["entity"].get<int>() % 4 + 1;
      } else {
        action["entity"] = action["entity"] == "TM" ? "MC" : "TM";
      }
    });
  }
}

TEST(AlteredFiles, AClaimIsCheckedAndNotTrusted) {
  const auto raise = [](const char* pointer) {
    return [pointer](Json& action) {
      Json& value = action[Json::json_pointer(pointer)];
      value = value.get<int>() + 1;
    };
  };
  ExpectRefused("run_routes", Rule::kRevenueClaim, raise("/routes/0/revenue"));
  ExpectRefused("buy_train", Rule::kTrainPrice, raise("/price"));
  ExpectRefused("run_routes", Rule::kRouteBroken,
                [](Json& a) { a["routes"][0]["connections"][0].push_back("A6"); });
  ExpectRefused("run_routes", Rule::kTrainNotOwned,
                [](Json& a) { a["routes"].push_back(a["routes"][0]); });
  ExpectRefused("lay_tile", Rule::kTileColourOrder, [](Json& a) { a["tile"] = "63-0"; });
  ExpectRefused("lay_tile", Rule::kTileSupply, [](Json& a) { a["tile"] = "9-11"; });
  ExpectRefused("par", Rule::kParPrice, [](Json& a) { a["share_price"] = "100,0,6"; });
  ExpectRefused("buy_shares", Rule::kShareUnavailable, [](Json& a) {
    a["shares"] = {"NdM_9"};
    a["percent"] = 20;
  });
  ExpectRefused("sell_shares", Rule::kSharesNotHeld, [](Json& a) { a["percent"] = 90; });
  ExpectRefused("dividend", Rule::kNoSuchOption, [](Json& a) { a["kind"] = "half"; });
}

TEST(BadFiles, ACutOffFileNamesItsLastWholeAction) {
  const std::string text = interchange::Export(BotGame(RulesSource::kSite, 5), Titles()).json;
  const FileError error = ErrorOf(text.substr(0, text.find("{\"id\":41,") + 20));
  EXPECT_EQ(error.action(), 40);
  EXPECT_THAT(error.what(), HasSubstr("cut off"));
  for (std::size_t length = 1; length < text.size() - 1; length += 997) {
    EXPECT_THAT(ErrorOf(text.substr(0, length)).what(), HasSubstr("cut off")) << length;
  }
}

TEST(BadFiles, OneThatIsNoExportSaysSo) {
  EXPECT_THAT(ErrorOf(" \n").what(), HasSubstr("empty"));
  EXPECT_THAT(ErrorOf("<html>").what(), HasSubstr("not valid JSON (line 1"));
  EXPECT_THAT(ErrorOf("[1]").what(), HasSubstr("must be a JSON object"));
  EXPECT_THAT(ErrorOf(R"({"title":"18MEX"})").what(), HasSubstr("no 'players'"));
  EXPECT_THAT(ErrorOf("{\"title\":\"Zo\xEB\"}").what(), HasSubstr("not in UTF-8"));
}

TEST(BadFiles, AWrongSetupNamesItsCause) {
  EXPECT_THAT(MessageWith("/title", "1830"), HasSubstr("'1830' is not supported"));
  EXPECT_THAT(MessageWith("/settings/optional_rules", {"bonds"}), HasSubstr("no option 'bonds'"));
  EXPECT_THAT(MessageWith("/players", Json::array()), HasSubstr("3 to 5 players, not 0"));
  EXPECT_THAT(MessageWith("/players/1/id", "1"), HasSubstr("two players have the id '1'"));
  EXPECT_THAT(MessageWith("/settings/railhead",
                          {{"rules_version", 1}, {"switches", {"end_by_hand", "end_by_hand"}}}),
              HasSubstr("'switches' lists 'end_by_hand' twice"));
}

TEST(BadFiles, AMalformedActionIsNamedByItsId) {
  EXPECT_THAT(MessageWith("/actions/2/price", "20"),
              HasSubstr("action 3: 'price' must be a whole number"));
  EXPECT_THAT(MessageWith("/actions/2/price", 1e12),
              HasSubstr("action 3: 'price' must be a number of at most"));
  EXPECT_THAT(MessageWith("/actions/2/type", "buy_power"),
              HasSubstr("action 3: 18MEX has no action of type 'buy_power'"));
  EXPECT_THAT(MessageWith("/actions/0/entity", "1"),
              HasSubstr("action 1: this game has no player '1'"));
  EXPECT_THAT(MessageWith("/actions/2", 7), HasSubstr("entry 3 of 'actions'"));
  EXPECT_THAT(MessageWith("/actions/-", GoodFile()["actions"][0]), HasSubstr("GAME_OVER"));
}

// Bots' games of 1849 and 1840, which between them have every action that only those titles have.
const std::vector<Json>& FilesWithBondsAndTrams() {
  static const std::vector<Json> kFiles = [] {
    std::vector<Json> files;
    for (int seed = 1; seed <= 8; ++seed) {
      files.push_back(Exported(
          BotGame(RulesSource::kSite, seed, 4, {"acquiring_station_tokens", "bonds"}, "1849")));
      files.push_back(Exported(BotGame(RulesSource::kSite, seed, 4, {}, "1840")));
    }
    return files;
  }();
  return kFiles;
}

// One of those games, up to its first action of this type that has something at `pointer`.
Json FileEndingWith(const std::string& type, const std::string& pointer = "/type") {
  for (const Json& whole : FilesWithBondsAndTrams()) {
    const Json& actions = whole["actions"];
    const auto last = std::find_if(actions.begin(), actions.end(), [&](const Json& action) {
      return action["type"] == type && action.contains(Json::json_pointer(pointer));
    });
    if (last == actions.end()) continue;
    Json file = whole;
    file["actions"] = Json(actions.begin(), last + 1);
    return file;
  }
  throw std::logic_error("no game has a " + type + " with " + pointer);
}

TEST(BadFiles, AMalformedActionOf1849Or1840NamesItsIdAndCause) {
  struct Fault {
    std::string type;
    std::string pointer;
    Json value;
    std::string cause;
  };
  const Fault faults[] = {
      {"dividend", "/amount", nullptr, "'amount' is missing"},
      {"dividend", "/amount", "100", "'amount' must be a whole number"},
      {"dividend", "/amount", -10, "DIVIDEND_AMOUNT"},
      {"dividend", "/amount", 15, "DIVIDEND_AMOUNT"},
      {"reassign_trains", "/assignments", nullptr, "'assignments' is missing"},
      {"reassign_trains", "/assignments", "Y1-0", "'assignments' must be a list"},
      {"reassign_trains", "/assignments/0", 4, "an assignment must be a JSON object"},
      {"reassign_trains", "/assignments/0/train", "Y1-99", "no train 'Y1-99'"},
      {"reassign_trains", "/assignments/0/train", "City-0", "TRAIN_NOT_OWNED"},
      {"reassign_trains", "/assignments/0/corporation", "19", "no corporation '19'"},
      {"reassign_trains", "/assignments/0/corporation", "W", "ASSIGNMENT"},
      {"scrap_train", "/train", nullptr, "names no train"},
      {"scrap_train", "/train", "City-0", "TRAIN_NOT_OWNED"},
      {"merge", "/corporation", "W", "LOT_NOT_OPEN"},
      {"choose_ability", "/choice", Json::array(), "'choice' must be text"},
      {"choose_ability", "/choice", {{"type", "buy"}}, "NO_SUCH_OPTION"},
      {"remove_token", "/city", "Z9-0-0", "no city 'Z9-0-0'"},
      {"buy_token", "/slot", nullptr, "'slot' is missing"},
      {"buy_token", "/slot", 7, "STATION_NOT_FOR_SALE"},
      {"buy_token", "/price", nullptr, "'price' is missing"},
      {"assign", "/target", nullptr, "'target' is missing"},
      {"assign", "/target", "C5", "NO_SUCH_OPTION"},
      {"choose", "/choice", 99, "NO_SUCH_OPTION"},
      {"choose", "/choice", nullptr, "'choice' is missing"},
  };
  for (const auto& [type, pointer, value, cause] : faults) {
    Json file = FileEndingWith(type, pointer);
    Json& action = file["actions"].back();
    action[Json::json_pointer(pointer)] = value;
    const FileError error = ErrorOf(file.dump());
    EXPECT_THAT(error.what(), HasSubstr(cause)) << action;
    EXPECT_EQ(error.action(), action["id"].get<int>()) << action;
  }
}

TEST(BadFiles, OnePastALimitIsRefused) {
  EXPECT_THAT(ErrorOf(std::string(interchange::kMaxFileBytes + 1, ' ')).what(),
              HasSubstr("limit of 8 MiB"));
  EXPECT_THAT(ErrorOf(std::string(1'000'000, '[')).what(), HasSubstr("nests deeper"));
  EXPECT_THAT(MessageWith("/actions", std::vector<int>(interchange::kMaxFileActions + 1)),
              HasSubstr("limit of 50000 actions"));
}

TEST(BadFiles, AnyValueInAnyFieldGivesAFileErrorAtWorst) {
  const Json values = Json::parse(
      R"([null, -1, 1e300, 2147483647, "", "-", "NdM_0", "2-0", "O10", "CdB", [], [[]], [["O10"]], {}, true])");
  Random random(1);
  int refused = 0;
  for (int round = 0; round < 300; ++round) {
    Json file = GoodFile();
    Json& actions = file["actions"];
    actions.erase(actions.begin() + 1 + random.Below(400), actions.end());
    Json* field = &actions.back();
    while (field->is_structured() && !field->empty()) {
      field = &*std::next(field->begin(), random.Below(static_cast<int>(field->size())));
      if (random.Below(4) == 0) break;
    }
    *field = values[random.Below(static_cast<int>(values.size()))];
    refused += std::string(ErrorOf(file.dump()).what()) == "the file was accepted" ? 0 : 1;
  }
  EXPECT_GT(refused, 200);
}

TEST(UntidyFiles, ReadTheSameWithAByteOrderMarkOrAsUtf16) {
  const std::string text = GoodFile().dump(2);
  std::string utf16 = "\xFF\xFE";
  for (const char c : text) utf16.append({c, '\0'});
  const auto expected = Import(text, Titles()).actions;
  EXPECT_TRUE(Import("\xEF\xBB\xBF" + text, Titles()).actions == expected);
  EXPECT_TRUE(Import(utf16, Titles()).actions == expected);
}

TEST(UntidyFiles, PlayAutomaticActionsAndSkipOrdersChatAndUndoneNonsense) {
  const auto game = Import(
      R"({"title":"18MEX","id":"hs_abc_77","players":[{"name":"A"},{"name":"B"},{"name":"C"}],
    "settings":{"seed":""},"actions":[
    {"id":1,"type":"bid","entity":"A","entity_type":"player","company":"MCAR","price":20.7},
    {"id":2,"type":"lay_tile","rotation":"nonsense"},
    {"id":3,"type":"message","entity":"C","entity_type":"player","message":"hello"},
    {"id":4,"type":"undo"},
    {"id":5,"type":"program_share_pass","entity":"C","entity_type":"player","auto_actions":[
      {"type":"pass","entity":"B","entity_type":"player"},{"type":"program_disable"}]}]})",
      Titles());
  EXPECT_EQ(game.setup.seed, 77U);
  EXPECT_TRUE(game.actions ==
              std::vector<Action>({{Seat(0), {}, Bid{PrivateId(0), 20}}, {Seat(1), {}, Pass{}}}));
}

}  // namespace
}  // namespace railhead::test
