#include <future>

#include "services/game/lobby/table_store.h"
#include "tests/services/hosting/hosted_stack.h"

namespace railhead::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;
using testing::UnorderedElementsAreArray;

constexpr char kPrivate[] = "settings {visibility: VISIBILITY_PRIVATE}";

std::vector<std::string> NamesIn(const v1::Game& game) {
  std::vector<std::string> names;
  for (const v1::SeatHolder& player : game.players()) names.push_back(player.name());
  return names;
}

class LobbyTest : public HostedStack {
 protected:
  v1::Table Look(const std::string& id) const {
    return ann_.lobby.Call(&LobbyRpc::GetTable, AtTable(id)).table();
  }

  // One to a page.
  static std::vector<std::string> TablesFor(const Person& person) {
    std::vector<std::string> ids;
    std::string token;
    do {
      const auto page =
          person.lobby.Call(&LobbyRpc::ListTables, "page_size: 1 page_token: " + Quoted(token));
      for (const v1::Table& table : page.tables()) ids.push_back(table.id());
      token = page.next_page_token();
    } while (!token.empty());
    return ids;
  }

  const Person ann_ = Register("Ann");
  const Person ben_ = Register("Ben");
  const Person cy_ = Register("Cy");
};

TEST_F(LobbyTest, TableBecomesAGameInTheHostsOrderWithBotsLast) {
  const std::string id = OpenTable(ann_, "settings {name: 'Friday' undo: UNDO_POLICY_NEVER}");
  ben_.lobby.Call(&LobbyRpc::JoinTable, AtTable(id));
  ben_.lobby.Call(&LobbyRpc::JoinTable, AtTable(id));
  EXPECT_EQ(ann_.lobby.Try(&LobbyRpc::ArrangeTable, AtTable(id) + "players: ['Ben', 'Ben']"),
            "INVALID_FIELD players");
  ann_.lobby.Call(&LobbyRpc::ArrangeTable, AtTable(id) + "players: ['ben', 'Ann']");
  EXPECT_EQ(ben_.lobby.Try(&LobbyRpc::StartTable, AtTable(id)), "NOT_ALLOWED");
  EXPECT_EQ(ann_.lobby.Try(&LobbyRpc::StartTable, AtTable(id)), "TOO_FEW_PLAYERS");
  EXPECT_EQ(ann_.lobby.Try(&LobbyRpc::StartTable, AtTable(id) + "bot: 'hal'"), "INVALID_FIELD bot");

  const v1::Game game =
      ann_.lobby.Call(&LobbyRpc::StartTable, AtTable(id) + "bot: 'random'").game();
  EXPECT_EQ(game.id(), id);
  EXPECT_THAT(NamesIn(game), ElementsAre("Ben", "Ann", "Bot 1", "Bot 2"));
  EXPECT_TRUE(game.players(3).played_by_server());
  EXPECT_FALSE(game.sandbox());
  EXPECT_EQ(game.settings().name(), "Friday");
  EXPECT_EQ(game.settings().undo(), v1::UNDO_POLICY_NEVER);
  EXPECT_THAT(ben_.games.Call(&PlayRpc::GetGame, InGame(id)).your_seats(), ElementsAre(0));

  EXPECT_EQ(NamesIn(ann_.lobby.Call(&LobbyRpc::StartTable, AtTable(id)).game()), NamesIn(game));
  EXPECT_TRUE(Look(id).started());
  EXPECT_THAT(TablesFor(ann_), IsEmpty());
  EXPECT_EQ(cy_.lobby.Try(&LobbyRpc::JoinTable, AtTable(id)), "TABLE_STARTED");
  EXPECT_EQ(ben_.lobby.Try(&LobbyRpc::LeaveTable, AtTable(id)), "TABLE_STARTED");
  EXPECT_EQ(ann_.lobby.Try(&LobbyRpc::CloseTable, AtTable(id)), "TABLE_STARTED");
}

TEST_F(LobbyTest, PrivateTableNeedsAnInvitationOrItsCode) {
  const std::string open = OpenTable(ann_);
  const std::string id = OpenTable(ann_, kPrivate);
  const std::string with_code =
      AtTable(id) + "invitation_code: " + Quoted(Look(id).invitation_code());
  EXPECT_THAT(TablesFor(ben_), ElementsAre(open));
  EXPECT_EQ(ben_.lobby.Try(&LobbyRpc::JoinTable, AtTable(id) + "invitation_code: 'guess'"),
            "TABLE_NOT_FOUND table_id");
  EXPECT_EQ(nobody_.lobby.Call(&LobbyRpc::GetTable, AtTable(open)).table().invitation_code(), "");
  EXPECT_EQ(nobody_.lobby.Call(&LobbyRpc::GetTable, with_code).table().host(), "Ann");

  EXPECT_EQ(ann_.lobby.Try(&LobbyRpc::InviteToTable, AtTable(id) + "account_name: 'Nemo'"),
            "ACCOUNT_NOT_FOUND account_name");
  ann_.lobby.Call(&LobbyRpc::InviteToTable, AtTable(id) + "account_name: 'ben'");
  EXPECT_THAT(Look(id).invited(), ElementsAre("Ben"));
  EXPECT_THAT(TablesFor(ben_), ElementsAre(id, open));
  ben_.lobby.Call(&LobbyRpc::JoinTable, AtTable(id));
  cy_.lobby.Call(&LobbyRpc::JoinTable, with_code);
  EXPECT_THAT(Look(id).players(), ElementsAre("Ann", "Ben", "Cy"));
  EXPECT_THAT(Look(id).invited(), IsEmpty());
  ann_.lobby.Call(&LobbyRpc::LeaveTable, AtTable(id) + "account_name: 'Cy'");
  EXPECT_EQ(cy_.lobby.Try(&LobbyRpc::JoinTable, with_code), "TABLE_NOT_FOUND table_id");
  cy_.lobby.Call(&LobbyRpc::JoinTable,
                 AtTable(id) + "invitation_code: " + Quoted(Look(id).invitation_code()));

  const v1::Game game = ann_.lobby.Call(&LobbyRpc::StartTable, AtTable(id)).game();
  EXPECT_THAT(NamesIn(game), UnorderedElementsAre("Ann", "Ben", "Cy"));
  EXPECT_THAT(nobody_.games.Call(&PlayRpc::ListGames).games(), IsEmpty());
}

TEST_F(LobbyTest, PlayersLeaveAndOnlyTheHostRemovesOthers) {
  const std::string id = OpenTable(ann_, "", 3);
  for (const Person* person : {&ben_, &cy_}) person->lobby.Call(&LobbyRpc::JoinTable, AtTable(id));
  EXPECT_EQ(Register("Di").lobby.Try(&LobbyRpc::JoinTable, AtTable(id)), "TABLE_FULL");
  EXPECT_EQ(ben_.lobby.Try(&LobbyRpc::LeaveTable, AtTable(id) + "account_name: 'Cy'"),
            "NOT_ALLOWED");
  EXPECT_EQ(ben_.lobby.Try(&LobbyRpc::CloseTable, AtTable(id)), "NOT_ALLOWED");
  EXPECT_EQ(ann_.lobby.Try(&LobbyRpc::LeaveTable, AtTable(id)), "HOST_CANNOT_LEAVE");
  ann_.lobby.Call(&LobbyRpc::LeaveTable, AtTable(id) + "account_name: 'Cy'");
  ben_.lobby.Call(&LobbyRpc::LeaveTable, AtTable(id));
  EXPECT_THAT(Look(id).players(), ElementsAre("Ann"));
  ann_.lobby.Call(&LobbyRpc::CloseTable, AtTable(id));
  EXPECT_EQ(ben_.lobby.Try(&LobbyRpc::JoinTable, AtTable(id)), "TABLE_NOT_FOUND table_id");
}

TEST_F(LobbyTest, BadTablesAreRefusedByFieldAndRepeatsGiveTheSame) {
  const auto outcome = [&](const std::string& terms) {
    return ann_.lobby.Try(&LobbyRpc::CreateTable, "request_id: 'a' " + terms);
  };
  EXPECT_EQ(outcome("title: '18XX' seats: 4"), "INVALID_FIELD title");
  EXPECT_EQ(outcome("title: '18MEX' seats: 9"), "INVALID_FIELD seats");
  EXPECT_EQ(outcome("title: '18MEX' seats: 2000000000"), "INVALID_FIELD seats");
  EXPECT_EQ(outcome("title: '18MEX' seats: 4 options: 'none'"), "INVALID_FIELD options");
  EXPECT_EQ(outcome("title: '18MEX' seats: 4 settings {name: '" + std::string(81, 'x') + "'}"),
            "INVALID_FIELD settings.name");
  EXPECT_EQ(outcome("title: '18mex' seats: 4"), "OK");
  EXPECT_EQ(outcome("title: '18mex' seats: 4"), "OK");
  EXPECT_EQ(outcome("title: '18mex' seats: 3"), "REQUEST_ID_REUSED request_id");
  ASSERT_EQ(TablesFor(ann_).size(), 1);
  EXPECT_EQ(Look(TablesFor(ann_).front()).title(), "18MEX");

  for (int count = 1; count < game::kMaxWaitingTables; ++count) OpenTable(ann_);
  EXPECT_EQ(ann_.lobby.Try(&LobbyRpc::CreateTable, "request_id: 'b' title: '18MEX' seats: 4"),
            "TOO_MANY_TABLES");
}

TEST_F(LobbyTest, JoinsThatRaceWithTheStartAreInTheGameOrRefused) {
  const std::vector<Person> guests = {ben_, cy_, Register("Di"), Register("Ed")};
  for (int round = 0; round < 10; ++round) {
    const std::string id = OpenTable(ann_);
    std::vector<std::future<std::string>> joins;
    for (const Person& guest : guests) {
      joins.push_back(std::async(
          std::launch::async, [&] { return guest.lobby.Try(&LobbyRpc::JoinTable, AtTable(id)); }));
    }
    const auto start = [&] {
      return ann_.lobby.Try(&LobbyRpc::StartTable, AtTable(id) + "bot: 'random'");
    };
    ASSERT_TRUE(Eventually([&] { return start() == "OK"; }));
    std::vector<std::string> accepted = {"Ann"};
    for (std::size_t place = 0; place < guests.size(); ++place) {
      const std::string outcome = joins[place].get();
      EXPECT_THAT(outcome, testing::AnyOf("OK", "TABLE_FULL", "TABLE_STARTED"));
      if (outcome == "OK") accepted.push_back(guests[place].name);
    }
    std::vector<std::string> seated =
        NamesIn(ann_.games.Call(&PlayRpc::GetGame, InGame(id)).game());
    EXPECT_EQ(seated.size(), 4);
    std::erase_if(seated, [](const std::string& name) { return name.starts_with("Bot "); });
    EXPECT_THAT(seated, UnorderedElementsAreArray(accepted));
  }
}

TEST_F(LobbyTest, GameThatCannotBeStoredLeavesItsTableWaiting) {
  const std::string id = OpenTable(ann_);
  database_.Execute("ALTER TABLE game.seats ADD CONSTRAINT planted CHECK (false)");
  EXPECT_EQ(ann_.lobby.Try(&LobbyRpc::StartTable, AtTable(id) + "bot: 'random'"), "INTERNAL");
  EXPECT_EQ(ben_.lobby.Try(&LobbyRpc::JoinTable, AtTable(id)), "OK");
}

TEST_F(LobbyTest, DeletedAccountLeavesItsTablesAndKeepsItsGames) {
  const std::string played = StartGame({&ben_, &ann_, &cy_});
  OpenTable(ben_);
  const std::string joined = OpenTable(ann_);
  ben_.lobby.Call(&LobbyRpc::JoinTable, AtTable(joined));
  ben_.account.Call(&AccountRpc::DeleteAccount, "password: " + Quoted(kPassword));
  EXPECT_THAT(TablesFor(nobody_), ElementsAre(joined));
  EXPECT_THAT(Look(joined).players(), ElementsAre("Ann"));
  EXPECT_EQ(Look(played).host(), "Deleted player 2");
  EXPECT_THAT(NamesIn(ann_.games.Call(&PlayRpc::GetGame, InGame(played)).game()),
              ElementsAre("Deleted player 2", "Ann", "Cy"));
}

}  // namespace
}  // namespace railhead::test
