#include "tests/services/table/club.h"

#include <grpcpp/create_channel.h>

#include "railhead/v1/account.grpc.pb.h"
#include "services/game/timestamps.h"
#include "services/wire/action.h"

namespace railhead::test {

using std::chrono::milliseconds;
using std::chrono::seconds;

std::shared_ptr<grpc::Channel> PlainChannel(const std::string& address) {
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  return grpc::CreateCustomChannel(address, grpc::InsecureChannelCredentials(), arguments);
}

// Friday 26 March 2027, 12:00 UTC. Europe's clocks go forward two nights later.
Club::Club() : now_(std::chrono::microseconds(seconds(1'806'062'400)).count()) {
  options_.accounts = {.service_key = admin_.token,
                       .clock = [this] { return Now(); },
                       .password_cost = game::kLeastPasswordCost,
                       .calls_per_second = 1'000'000};
  options_.steward_poll_period = milliseconds(10);
  Restart();
  for (const char* name : {"Ana", "Ben", "Cy", "Dee"}) members_.push_back(Register(name));
  stranger_ = Register("Eve");
}

std::unique_ptr<grpc::ClientContext> Club::CallAs(const Member& who) const {
  auto call = runtime::CallWithin(kPatience);
  if (!who.token.empty()) call->AddMetadata("authorization", "Bearer " + who.token);
  return call;
}

Member Club::Register(const std::string& name) {
  v1::RegisterRequest request;
  request.set_name(name);
  request.set_password("a good password");
  return {name, Call(visitor_, &v1::AccountService::Stub::Register, request).token()};
}

void Club::Restart(std::chrono::microseconds down_for) {
  service_.reset();
  Wait(down_for);
  channel_ = PlainChannel(service_.emplace(options_).address());
}

void Club::Begin(const v1::TableSettings& settings, int actions) {
  Begin(script_, settings, actions);
}

void Club::Begin(const GameScript& script, const v1::TableSettings& settings, int actions) {
  v1::CreateGameRequest request = CreateRequest(script);
  for (int seat = 0; seat < request.players_size(); ++seat) {
    request.mutable_players(seat)->set_name(members_[seat].name);
  }
  *request.mutable_settings() = settings;
  id_ = Call(members_[0], &GameRpc::CreateGame, request).game().id();
  playing_ = &script;
  for (next_ = 0; next_ < actions; ++next_) {
    if (!script.IsAutomatic(next_))
      Call(members_[0], &GameRpc::SubmitAction, MoveRequest(id_, script, next_));
  }
  for (int seat = 1; seat < request.players_size(); ++seat) {
    ASSERT_EQ(Replace(members_[0], seat, members_[seat].name), "OK");
  }
}

void Club::Play(int actions) {
  for (const int end = next_ + actions; next_ < end; ++next_) {
    if (playing_->IsAutomatic(next_)) continue;
    const Action& action = playing_->actions.at(next_);
    if (Submit(members_[action.by.index()], wire::ToWire(playing_->rules->data(), action)) != "OK")
      throw std::runtime_error("the script's move failed: " + last_status_.error_message());
  }
}

void Club::PlayTurn() {
  const Seat seat = playing_->actions.at(next_).by;
  while (playing_->actions.at(next_).by == seat) Play();
}

std::string Club::Submit(const Member& who, const v1::Action& action) {
  auto request = About<v1::SubmitActionRequest>();
  *request.mutable_action() = action;
  return Try(who, &GameRpc::SubmitAction, request);
}

v1::Action Club::Offered(const std::string& kind) {
  auto request = About<v1::ListOffersRequest>();
  request.add_kinds(kind);
  return Call(admin_, &GameRpc::ListOffers, request).offers().at(0).action();
}

std::string Club::Replace(const Member& who, int seat, const std::string& account) {
  auto request = About<v1::ReplacePlayerRequest>();
  request.set_seat(seat);
  request.set_account_name(account);
  return Try(who, &SeatRpc::ReplacePlayer, request);
}

std::string Club::Resign(int seat) {
  auto request = About<v1::ResignRequest>();
  request.set_seat(seat);
  return Try(members_[seat], &SeatRpc::Resign, request);
}

v1::GetGameResponse Club::Get(const Member& who) {
  return Call(who, &GameRpc::GetGame, About<v1::GetGameRequest>());
}

std::vector<v1::LogEntry> Club::Log() {
  auto request = About<v1::WatchGameRequest>();
  request.set_stop_when_caught_up(true);
  const auto call = CallAs(admin_);
  GameRpc stub(channel_);
  const auto stream = stub.WatchGame(call.get(), request);
  std::vector<v1::LogEntry> log;
  for (v1::WatchGameResponse news; stream->Read(&news);) log.push_back(news.entry());
  EXPECT_EQ(Outcome(stream->Finish()), "OK");
  return log;
}

bool Club::ComesToWaitFor(int seat) {
  Settle();
  const v1::Game game = Game();
  return game.progress().has_waiting() && game.progress().waiting().seat() == seat;
}

void Club::Settle() {
  ASSERT_TRUE(Eventually([this] {
    return database_
        .Query("SELECT 1 FROM game.games WHERE waits_for_server OR deadline <= $1",
               {game::ToSql(game::ToTimestamp(Now()))})
        .empty();
  }));
}

}  // namespace railhead::test
