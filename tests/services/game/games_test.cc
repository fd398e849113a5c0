// Creating, listing, importing and exporting games.

#include <future>
#include <nlohmann/json.hpp>

#include "tests/services/game/game_fixture.h"

namespace railhead::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Property;

class Games : public GameServiceTest {
 protected:
  v1::Game Create(const v1::CreateGameRequest& request) {
    return service_->Call(&GameRpc::CreateGame, request).game();
  }

  // Of every page.
  std::vector<std::string> ListedIds(v1::ListGamesRequest request) {
    std::vector<std::string> ids;
    do {
      const v1::ListGamesResponse page = service_->Call(&GameRpc::ListGames, request);
      for (const v1::Game& game : page.games()) ids.push_back(game.id());
      request.set_page_token(page.next_page_token());
    } while (!request.page_token().empty());
    return ids;
  }

  v1::ExportGameResponse Export(const std::string& game_id) {
    v1::ExportGameRequest request;
    request.set_game_id(game_id);
    return service_->Call(&GameRpc::ExportGame, request);
  }

  grpc::Status TryImport(const std::string& file) {
    v1::ImportGameRequest request;
    request.set_file(file);
    return service_->Try(&GameRpc::ImportGame, request);
  }

  Replica service_{options_};
  v1::CreateGameRequest request_ = CreateRequest(script_);
};

TEST_F(Games, TitlesComeWithTheirOptions) {
  const v1::TitleSummary title = service_->Call(&GameRpc::ListTitles, {}).titles().at(0);
  EXPECT_EQ(title.name(), "18MEX");
  EXPECT_EQ(title.min_players(), 3);
  EXPECT_EQ(title.max_players(), 5);
  EXPECT_THAT(title.options(), Contains(Property(&v1::RuleChoice::name, "baja_variant")));
}

TEST_F(Games, ANewGameKeepsWhatWasAskedFor) {
  request_.set_title("18mex");
  request_.add_options("hard_rust_t4");
  request_.set_rules(v1::RULES_SOURCE_SITE);
  request_.mutable_players(3)->set_bot("random");
  request_.mutable_settings()->set_require_best_run(true);
  const v1::Game game = Create(request_);

  EXPECT_EQ(game.setup().title(), "18MEX");
  EXPECT_THAT(game.setup().options(), ElementsAre("hard_rust_t4"));
  EXPECT_FALSE(game.setup().switches().empty());
  EXPECT_EQ(game.players(3).bot(), "random");
  EXPECT_TRUE(game.settings().require_best_run());
  EXPECT_EQ(Replica(options_)->Get(game.id()).game().DebugString(), game.DebugString());
}

TEST_F(Games, SeatsAreDrawnFromTheSeedUnlessTheOrderIsKept) {
  request_.set_seed(7);
  const std::vector<int> drawn = DrawSeats(4, 7);
  ASSERT_THAT(drawn, testing::Not(ElementsAre(0, 1, 2, 3)));
  const v1::Game kept = Create(request_);
  request_.set_request_id("by chance");
  request_.set_keep_seat_order(false);
  const v1::Game by_chance = Create(request_);

  for (int seat = 0; seat < 4; ++seat) {
    EXPECT_EQ(kept.players(seat).name(), request_.players(seat).name());
    EXPECT_EQ(by_chance.players(seat).name(), request_.players(drawn[seat]).name());
  }
}

TEST_F(Games, RepeatingACreationGivesTheSameGame) {
  request_.clear_seed();
  auto twin = std::async(std::launch::async, [this] { return Create(request_); });
  const v1::Game game = Create(request_);
  EXPECT_EQ(twin.get().DebugString(), game.DebugString());

  request_.mutable_players(0)->set_name("Somebody else");
  EXPECT_EQ(Outcome(service_->Try(&GameRpc::CreateGame, request_)),
            "ALREADY_EXISTS REQUEST_ID_REUSED request_id");
  EXPECT_EQ(Count("games"), 1);
}

TEST_F(Games, ABadCreationNamesItsFieldAndStoresNothing) {
  const auto field_at_fault = [this](const auto& alter) {
    v1::CreateGameRequest request = request_;
    alter(request);
    const grpc::Status status = service_->Try(&GameRpc::CreateGame, request);
    EXPECT_EQ(status.error_code(), grpc::INVALID_ARGUMENT);
    return DetailOf(status).field();
  };
  EXPECT_EQ(field_at_fault([](auto& r) { r.clear_request_id(); }), "request_id");
  EXPECT_EQ(field_at_fault([](auto& r) { r.set_title("1830"); }), "title");
  EXPECT_EQ(field_at_fault([](auto& r) { r.mutable_players()->DeleteSubrange(0, 2); }), "players");
  EXPECT_EQ(field_at_fault([](auto& r) { r.add_options("free_trains"); }), "options");
  EXPECT_EQ(field_at_fault([](auto& r) { r.mutable_players(1)->set_bot("oracle"); }),
            "players[1].bot");
  for (const std::string& name : {std::string(), std::string("  "), std::string("Ana"),
                                  std::string(65, 'x'), std::string("Ben\x1b[2J")}) {
    EXPECT_EQ(field_at_fault([&](auto& r) { r.mutable_players(1)->set_name(name); }),
              "players[1].name");
  }
  EXPECT_EQ(Count("games"), 0);
}

TEST_F(Games, NamesStayText) {
  const std::string odd = "{1} \"O'Hara\", \\ Ñandú; --";
  request_.mutable_players(0)->set_name(odd);
  const std::string id = Create(request_).id();
  service_->Play(id, script_, 0, 1);

  EXPECT_THAT(service_->Log(id).at(1).description(), testing::StartsWith(odd + ": "));
  v1::ListGamesRequest by_player;
  by_player.set_player(odd);
  EXPECT_THAT(ListedIds(by_player), ElementsAre(id));
}

TEST_F(Games, ComponentsComeOnRequest) {
  v1::GetGameRequest request;
  request.set_game_id(service_->Create(script_));
  EXPECT_FALSE(service_->Call(&GameRpc::GetGame, request).has_components());
  request.set_include_components(true);
  EXPECT_EQ(service_->Call(&GameRpc::GetGame, request).components().hexes_size(),
            script_.rules->data().hexes.size());
}

TEST_F(Games, PagesListEachGameOnceWhileOthersAreAdded) {
  std::vector<std::string> newest_first;
  for (int game = 0; game < 5; ++game) {
    newest_first.insert(newest_first.begin(), service_->Create(script_));
  }
  v1::ListGamesRequest request;
  request.set_page_size(2);
  EXPECT_EQ(ListedIds(request), newest_first);

  const v1::ListGamesResponse first = service_->Call(&GameRpc::ListGames, request);
  ASSERT_EQ(first.games_size(), 2);
  service_->Create(script_);
  request.set_page_token(first.next_page_token());
  EXPECT_THAT(ListedIds(request), ElementsAreArray(newest_first.begin() + 2, newest_first.end()));

  request.set_player("Ana");
  EXPECT_EQ(DetailOf(service_->Try(&GameRpc::ListGames, request)).field(), "page_token");
}

TEST_F(Games, FiltersNarrowTheList) {
  const std::string finished = service_->Import(FileOf(script_, script_.size())).game().id();
  request_.mutable_players(0)->set_name("Eve");
  const std::string active = Create(request_).id();

  v1::ListGamesRequest request;
  request.set_title("18mex");
  EXPECT_THAT(ListedIds(request), ElementsAre(active, finished));
  request.set_status(v1::GAME_STATUS_ACTIVE);
  EXPECT_THAT(ListedIds(request), ElementsAre(active));
  request.set_status(v1::GAME_STATUS_FINISHED);
  EXPECT_THAT(ListedIds(request), ElementsAre(finished));
  request.set_player("Eve");
  EXPECT_THAT(ListedIds(request), IsEmpty());
  request.set_title("1830");
  EXPECT_EQ(DetailOf(service_->Try(&GameRpc::ListGames, request)).field(), "title");
}

TEST_F(Games, AnImportIsStoredWholeAndExportsToTheSameResult) {
  GameScript played = BotScript(2, RulesSource::kSite);
  played.finished_at = 1'600'000'000;
  const v1::ImportGameResponse imported = service_->Import(FileOf(played, played.size()));

  EXPECT_FALSE(imported.already_stored());
  EXPECT_TRUE(imported.game().imported());
  EXPECT_EQ(imported.game().finish_time().seconds(), 1'600'000'000);
  EXPECT_THAT(imported.game().progress().scores(), ElementsAreArray(played.scores));
  EXPECT_EQ(Count("outbox"), 1);
  const v1::ExportGameResponse exported = Export(imported.game().id());
  EXPECT_EQ(exported.warning(), "");
  EXPECT_EQ(ScriptOfFile(exported.file()).scores, played.scores);
}

TEST_F(Games, TheSameGameIsImportedOnceWhateverItsLayout) {
  const std::string file = FileOf(script_, script_.size());
  auto twin = std::async(std::launch::async, [&] { return service_->Import(file); });
  const v1::ImportGameResponse first = service_->Import(file);
  EXPECT_NE(twin.get().already_stored(), first.already_stored());

  const v1::ImportGameResponse again = service_->Import(nlohmann::json::parse(file).dump(4));
  EXPECT_TRUE(again.already_stored());
  EXPECT_EQ(again.game().id(), first.game().id());
  EXPECT_EQ(Count("games"), 1);
  EXPECT_EQ(Count("outbox"), 1);
  EXPECT_FALSE(service_->Import(FileOf(script_, 20)).already_stored());
}

TEST_F(Games, AHostedGamesExportComesBackAsThatGame) {
  const std::string id = service_->Create(script_);
  service_->Play(id, script_, 0, 80);
  const v1::ExportGameResponse exported = Export(id);

  EXPECT_THAT(exported.warning(), HasSubstr("18xx.games"));
  EXPECT_EQ(service_->Import(exported.file()).game().id(), id);
  EXPECT_EQ(Count("games"), 1);
}

TEST_F(Games, AnUnfinishedImportCanBePlayedOn) {
  const v1::Game game = service_->Import(FileOf(script_, 5)).game();
  EXPECT_EQ(game.status(), v1::GAME_STATUS_ACTIVE);
  EXPECT_EQ(Count("outbox"), 0);

  service_->Play(game.id(), script_, 5, 10);
  EXPECT_EQ(service_->Get(game.id()).game().sequence(), 10);
}

TEST_F(Games, ABadFileSaysWhatIsWrongAndStoresNothing) {
  const std::string file = FileOf(script_, 100);
  const std::string invalid = "INVALID_ARGUMENT INVALID_FILE file";
  EXPECT_EQ(Outcome(TryImport("")), invalid);
  EXPECT_EQ(Outcome(TryImport(file.substr(0, file.size() / 2))), invalid);
  EXPECT_EQ(Outcome(TryImport(file + std::string(interchange::kMaxFileBytes, ' '))),
            "INVALID_ARGUMENT FILE_TOO_LARGE file");

  nlohmann::json other_title = nlohmann::json::parse(file);
  other_title["title"] = "1830";
  EXPECT_THAT(TryImport(other_title.dump()).error_message(), HasSubstr("1830"));

  nlohmann::json bad_name = nlohmann::json::parse(file);
  bad_name["players"][0]["name"] = std::string("A\0a", 3);
  EXPECT_EQ(Outcome(TryImport(bad_name.dump())), invalid);

  nlohmann::json illegal = nlohmann::json::parse(file);
  nlohmann::json& bid = *std::find_if(illegal["actions"].rbegin(), illegal["actions"].rend(),
                                      [](const auto& action) { return action["type"] == "bid"; });
  bid["price"] = 9999;
  const v1::ErrorDetail detail = DetailOf(TryImport(illegal.dump()));
  EXPECT_EQ(detail.action_number(), bid["id"].get<int>());
  EXPECT_THAT(detail.message(), HasSubstr("action " + bid["id"].dump()));
  EXPECT_EQ(detail.broken_rule().actual(), 9999);

  EXPECT_EQ(Count("games") + Count("seats") + Count("actions") + Count("outbox"), 0);
}

TEST_F(Games, AnImportThatFailsInTheDatabaseLeavesNothing) {
  database_.Execute("ALTER TABLE game.outbox ADD CHECK (false)");

  EXPECT_EQ(TryImport(FileOf(script_, script_.size())).error_code(), grpc::INTERNAL);
  EXPECT_EQ(Count("games") + Count("seats") + Count("actions"), 0);
}

}  // namespace
}  // namespace railhead::test
