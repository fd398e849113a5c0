#include "engine/flow/game.h"
#include "tests/services/table/club.h"

namespace railhead::test {
namespace {

using testing::ElementsAre;

class Undo : public Club {
 protected:
  static v1::TableSettings Policy(v1::UndoPolicy policy) {
    v1::TableSettings settings;
    settings.set_undo(policy);
    return settings;
  }

  std::string Ask(int seat, std::optional<std::int64_t> to = {}) {
    auto request = About<v1::RequestUndoRequest>();
    request.set_seat(seat);
    if (to) request.set_to_sequence(*to);
    return Try(members_[seat], &SeatRpc::RequestUndo, request);
  }

  std::string Answer(int seat, bool agree) {
    auto request = About<v1::AnswerUndoRequest>();
    request.set_seat(seat);
    request.set_agree(agree);
    return Try(members_[seat], &SeatRpc::AnswerUndo, request);
  }

  std::string State() { return Get(admin_).state().DebugString(); }
  int LastMover() { return playing_->actions[next_ - 1].by.index(); }
};

TEST_F(Undo, APlayerTakesBackTheirOwnLastMoveAndTheLogKeepsIt) {
  Begin({}, 40);
  const std::string before = State();
  Play();
  const std::int64_t move = Game().sequence();
  ASSERT_EQ(Ask(LastMover()), "OK");
  EXPECT_EQ(State(), before);
  Restart();
  EXPECT_EQ(State(), before);
  const std::vector<v1::LogEntry> log = Log();
  EXPECT_TRUE(log.at(move).has_action());
  EXPECT_EQ(log.back().table_event().rewound().to_sequence(), 40);
  EXPECT_EQ(log.back().description(), members_[LastMover()].name + " takes back a move");
}

TEST_F(Undo, AGameWithUndosExportsAndScoresAsTheMovesThatStand) {
  Begin({}, script_.size() - 12);
  for (int round = 0; round < 11; ++round) {
    Play();
    ASSERT_EQ(Ask(LastMover()), "OK");
    if (round == 5) Restart();
    --next_;
    Play();
  }
  Play();
  EXPECT_THAT(Game().progress().scores(), testing::ElementsAreArray(script_.scores));
  const std::string file =
      Call(admin_, &GameRpc::ExportGame, About<v1::ExportGameRequest>()).file();
  EXPECT_TRUE(ScriptOfFile(file).actions == ScriptOfFile(FileOf(script_, script_.size())).actions);
  EXPECT_EQ(Ask(LastMover()), "FAILED_PRECONDITION GAME_OVER");
}

TEST_F(Undo, AnotherReplicaFollowsIt) {
  Begin({}, 40);
  const Replica other(options_);
  Play();
  other->Get(id_);
  ASSERT_EQ(Ask(LastMover()), "OK");
  EXPECT_EQ(other->Get(id_).state().DebugString(), State());
}

TEST_F(Undo, NotOnceAnotherPersonHasMoved) {
  Begin();
  EXPECT_EQ(Ask(0), "FAILED_PRECONDITION NOTHING_TO_UNDO");
  PlayTurn();
  PlayTurn();
  EXPECT_EQ(Ask(0), "FAILED_PRECONDITION UNDO_TOO_LATE");
  EXPECT_EQ(last_status_.error_message(), "Ben has moved since.");
  EXPECT_EQ(Ask(1, 0), "FAILED_PRECONDITION UNDO_TOO_LATE");
  EXPECT_EQ(Ask(1), "OK");
  EXPECT_EQ(Ask(0), "OK");
}

TEST_F(Undo, NotOnceASecretIsShown) {
  const GameScript trams = BotScript("1840", 4, 5);
  railhead::State state = trams.StateAfter(0);
  int drawing = 0;
  for (Events events;; ++drawing, events.clear()) {
    ASSERT_FALSE(Apply(*trams.rules, state, trams.actions.at(drawing), events));
    const auto draws = [](const Event& one) { return std::holds_alternative<CompanyOffered>(one); };
    if (std::ranges::any_of(events, draws) && !trams.IsAutomatic(drawing)) break;
  }
  Begin(trams, {}, drawing);
  Play();
  EXPECT_EQ(Ask(LastMover()), "FAILED_PRECONDITION UNDO_TOO_LATE");
  EXPECT_EQ(last_status_.error_message(), "A draw has been shown since.");
}

TEST_F(Undo, Never) {
  Begin(Policy(v1::UNDO_POLICY_NEVER));
  Play();
  EXPECT_EQ(Ask(0), "FAILED_PRECONDITION UNDO_OFF");
}

TEST_F(Undo, ByConsentWaitsForEveryOtherPersonAcrossARestart) {
  Begin(Policy(v1::UNDO_POLICY_BY_CONSENT), 20);
  const std::string before = State();
  Play(9);
  const std::string after = State();
  ASSERT_EQ(Ask(2, 20), "OK");
  EXPECT_EQ(Log().back().description(), "Cy asks to take back 9 moves");
  EXPECT_EQ(Ask(1, 20), "FAILED_PRECONDITION UNDO_PENDING");
  EXPECT_EQ(Answer(2, true), "FAILED_PRECONDITION NO_UNDO_PENDING");
  ASSERT_EQ(Answer(3, true), "OK");
  Restart(std::chrono::hours(30));
  EXPECT_THAT(Game().table().undo_request().unanswered(), ElementsAre(0, 1));
  ASSERT_EQ(Answer(0, true), "OK");
  EXPECT_EQ(State(), after);
  ASSERT_EQ(Answer(1, true), "OK");
  EXPECT_EQ(State(), before);
  EXPECT_FALSE(Game().table().has_undo_request());
}

TEST_F(Undo, ARefusalAWithdrawalOrAMoveEndsTheRequest) {
  Begin(Policy(v1::UNDO_POLICY_BY_CONSENT));
  Play(2);
  const std::string state = State();
  for (const int refuser : {3, 0}) {
    ASSERT_EQ(Ask(0), "OK");
    ASSERT_EQ(Answer(refuser, false), "OK");
    EXPECT_EQ(Answer(1, true), "FAILED_PRECONDITION NO_UNDO_PENDING");
  }
  EXPECT_EQ(State(), state);
  ASSERT_EQ(Ask(0), "OK");
  Play();
  EXPECT_EQ(Answer(1, true), "FAILED_PRECONDITION NO_UNDO_PENDING");
}

TEST_F(Undo, GoesOnlyToAMoveThatStands) {
  Begin({}, 10);
  Play();
  const std::int64_t undone = Game().sequence();
  ASSERT_EQ(Ask(LastMover()), "OK");
  for (const std::int64_t to : {std::int64_t{-1}, std::int64_t{10}, undone, undone + 9}) {
    EXPECT_EQ(Ask(LastMover(), to), "INVALID_ARGUMENT INVALID_FIELD to_sequence") << to;
  }
}

TEST_F(Undo, ARepeatedRequestTakesBackNothingMore) {
  Begin();
  Play();
  const auto request = About<v1::RequestUndoRequest>();
  const std::int64_t first = Call(members_[0], &SeatRpc::RequestUndo, request).entry().sequence();
  Restart();
  EXPECT_EQ(Call(members_[0], &SeatRpc::RequestUndo, request).entry().sequence(), first);
  EXPECT_EQ(Game().sequence(), first);
}

}  // namespace
}  // namespace railhead::test
