// What only 1849 and 1840 have, through the real services and the terminal.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/flow/game.h"
#include "tests/support/game_client.h"
#include "tests/system/stack.h"

namespace railhead::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

GameScript GameOf(std::string_view title, int seed = 1) {
  if (title != "1849") return BotScript(title, 4, seed);
  return BotScript(title, 4, seed, {"acquiring_station_tokens", "bonds", "electric_dreams"});
}

// The number of the last menu item in the output that has this text, as a line of input.
std::string KeyFor(const std::string& output, const std::string& text) {
  const std::size_t found = output.rfind(text);
  if (found == std::string::npos) throw std::runtime_error("no '" + text + "' in:\n" + output);
  return std::to_string(std::stoi(output.substr(output.rfind('\n', found) + 1))) + "\n";
}

class HostedGame : public Stack {
 protected:
  // Hosts the first of the bots' games that has such a move, up to that move.
  template <typename Kind, typename Test>
  Kind HostUpTo(std::string_view title, Test is_wanted) {
    for (int seed = 1; seed <= 20; ++seed) {
      script_ = GameOf(title, seed);
      for (place_ = 0; place_ < script_.size(); ++place_) {
        const Kind* move = std::get_if<Kind>(&script_.actions[place_].move);
        if (move == nullptr || !is_wanted(*move)) continue;
        id_ = client_.Create(script_);
        client_.Play(id_, script_, 0, place_);
        return *move;
      }
    }
    throw std::logic_error("no game has such a move");
  }

  std::string Type(const std::string& keys) const { return Output({"play", "--game", id_}, keys); }
  Action Played() const { return ActionsOf(client_.Log(id_), script_).at(place_); }
  const TitleData& data() const { return script_.rules->data(); }

  const GameClient client_{game_.address()};
  GameScript script_;
  std::string id_;
  int place_ = 0;
};

class HostedTitle : public HostedGame, public testing::WithParamInterface<const char*> {};

INSTANTIATE_TEST_SUITE_P(, HostedTitle, testing::Values("1849", "1840"),
                         [](const auto& test) { return test.param; });

TEST_P(HostedTitle, AWholeGameReachesTheHistoryWithItsFigures) {
  script_ = GameOf(GetParam());
  id_ = client_.Create(script_);
  client_.Play(id_, script_, 0, script_.size());
  ASSERT_TRUE(Eventually([&] { return !HistoryAt(statistics_.address()).empty(); }));
  const json history = json::parse(Output({"history", id_, "--json"}));

  Events events;
  State state = Start(*script_.rules, events);
  std::vector<int> dividends;
  for (const Action& action : script_.actions) {
    ASSERT_FALSE(Apply(*script_.rules, state, action, events));
    const auto* dividend = std::get_if<PayDividend>(&action.move);
    if (dividend != nullptr && dividend->amount > 0) dividends.push_back(dividend->amount);
  }
  std::vector<int> routes;
  for (const Event& event : events) {
    if (const auto* ran = std::get_if<RouteRan>(&event)) routes.push_back(ran->revenue);
  }

  std::vector<int> recorded_routes;
  for (const json& run : history.at("runs")) {
    for (const json& route : run.at("routes")) recorded_routes.push_back(route.at("revenue"));
  }
  std::vector<int> recorded_dividends;
  for (const json& dividend : history.at("dividends")) {
    if (dividend.at("paid") > 0) recorded_dividends.push_back(dividend.at("paid"));
  }
  ASSERT_GT(routes.size(), 20);
  EXPECT_EQ(recorded_routes, routes);
  EXPECT_EQ(recorded_dividends, dividends);
  EXPECT_EQ(history["result"]["action_count"], script_.size());
  for (int seat = 0; seat < 4; ++seat)
    EXPECT_EQ(history["result"]["placings"][seat]["net_worth"], script_.scores[seat]);
  EXPECT_EQ(Output({"history", id_}).find("of which line") == std::string::npos, dividends.empty());
  EXPECT_EQ(ScriptOfFile(Output({"export", id_})).scores, script_.scores);
}

TEST_P(HostedTitle, APersonPlaysAWholeGameAgainstBots) {
  // Each decision takes the first of these keys that it has. A first choice now and then makes the
  // person found a company.
  std::string keys;
  for (int decision = 0; decision < 2000; ++decision)
    keys += decision % 2 == 0 ? "r\np\n1\n\n" : "r\n1\n\n1\n\n";
  const std::string output = Output({"play", "--title", GetParam(), "--names", "Ana", "--bots", "2",
                                     "--bot", "random", "--seed", "5"},
                                    keys);

  EXPECT_THAT(output, AllOf(HasSubstr("(Ana): Lay yellow tile"), HasSubstr("Finished in")));
  EXPECT_EQ(HistoryAt(statistics_.address()).size(), 1);
}

TEST_F(HostedGame, ADividendIsOfTheAmountTyped) {
  HostUpTo<PayDividend>("1840", [](const PayDividend& paid) { return paid.amount >= 30; });
  const std::string output = Type("s\nm\n1\n25\n20\nq\n");

  EXPECT_THAT(output, AllOf(HasSubstr("Revenue box"), HasSubstr("(the city)"),
                            HasSubstr(". dotted track"), HasSubstr("in steps of 10")));
  EXPECT_TRUE(Played().move == Move(PayDividend{DividendKind::kAmount, 20}));
}

TEST_F(HostedGame, TramsAreAssignedFromAList) {
  const auto plan = HostUpTo<AssignTrains>(
      "1840", [](const AssignTrains& chosen) { return chosen.assignments.size() == 1; });
  const auto [line, tram] = plan.assignments[0];
  Type(KeyFor(Type(""), std::string(data().trains[tram].name) + " tram to line " +
                            std::string(data().companies[line].name) + "\n"));
  EXPECT_TRUE(Played() == script_.actions[place_]);
}

TEST_F(HostedGame, AFreeActionIsOpenOutOfTurnButOnlyAtItsPlayersTerminal) {
  HostUpTo<Par>("1840", [](const Par& /*par*/) { return true; });
  const Seat waiting = script_.actions[place_].by;
  const std::vector<Offer> offers =
      ListOffers(*script_.rules, script_.StateAfter(place_), MoveKinds::Of<ReturnPrivate>());
  const auto other =
      std::ranges::find_if(offers, [&](const Offer& offer) { return offer.action.by != waiting; });
  ASSERT_NE(other, offers.end());
  const PrivateId returned = std::get<ReturnPrivate>(other->action.move).private_company;
  const std::string label = script_.players[other->action.by.index()].name +
                            ": Return the private " + std::string(data().privates[returned].name) +
                            " ";

  EXPECT_THAT(Output({"play", "--game", id_, "--as", script_.players[waiting.index()].name}, "f\n"),
              Not(HasSubstr(label)));
  Type("f\n" + KeyFor(Type("f\n"), label));
  EXPECT_TRUE(Played() == other->action);
  EXPECT_EQ(client_.Get(id_).game().progress().waiting().seat(), waiting.index());
}

TEST_F(HostedGame, AStationIsBoughtAtThePriceTyped) {
  const auto purchase =
      HostUpTo<BuyStation>("1849", [](const BuyStation& bought) { return bought.price > 1; });
  const std::string menu = Type("s\nm\n");
  EXPECT_THAT(menu, AllOf(ContainsRegex("Cash +Bonds"), HasSubstr(": narrow track")));

  const std::string label = "station of " + std::string(data().companies[purchase.seller].name) +
                            " in " + std::string(data().hexes[purchase.city.hex].name) + " ";
  Type(KeyFor(menu, label) + std::to_string(purchase.price) + "\n");
  EXPECT_TRUE(Played().move == Move(purchase));
}

}  // namespace
}  // namespace railhead::test
