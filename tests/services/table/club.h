#pragma once

#include <atomic>
#include <optional>

#include "railhead/v1/seat.grpc.pb.h"
#include "railhead/v1/study.grpc.pb.h"
#include "tests/services/game/game_fixture.h"

namespace railhead::test {

using SeatRpc = v1::SeatService::Stub;
using StudyRpc = v1::StudyService::Stub;

// Without retries or health checks.
std::shared_ptr<grpc::Channel> PlainChannel(const std::string& address);

struct Member {
  std::string name;
  std::string token;  // empty for nobody
};

// A game service with accounts, a clock that only the test moves, and one game at hand.
class Club : public GameServiceTest {
 protected:
  template <typename Stub, typename Request, typename Response>
  using Method = grpc::Status (Stub::*)(grpc::ClientContext*, const Request&, Response*);

  Club();

  // As Outcome puts it.
  template <typename Stub, typename Request, typename Response>
  std::string Try(const Member& who, Method<Stub, Request, Response> method, const Request& request,
                  Response* response = nullptr) {
    Response ignored;
    Stub stub(channel_);
    last_status_ = (stub.*method)(CallAs(who).get(), request, response ? response : &ignored);
    return Outcome(last_status_);
  }

  // Throws if it fails.
  template <typename Stub, typename Request, typename Response>
  Response Call(const Member& who, Method<Stub, Request, Response> method, const Request& request) {
    Response response;
    if (Try(who, method, request, &response) != "OK")
      throw std::runtime_error("the call failed: " + last_status_.error_message());
    return response;
  }

  // With the game's id, and a new request id and the present sequence number where it has those.
  template <typename Request>
  Request About() {
    Request request;
    request.set_game_id(id_);
    if constexpr (requires { request.request_id(); })
      request.set_request_id("request-" + std::to_string(++requests_));
    if constexpr (requires { request.expected_sequence(); })
      request.set_expected_sequence(Game().sequence());
    return request;
  }

  std::unique_ptr<grpc::ClientContext> CallAs(const Member& who) const;
  Member Register(const std::string& name);
  // With the service down for that long.
  void Restart(std::chrono::microseconds down_for = {});
  void Wait(std::chrono::microseconds time) { now_ += time.count(); }
  runtime::Time Now() const { return runtime::Time(std::chrono::microseconds(now_)); }

  // Ana hosts the script's game, plays its first actions, and gives the other seats to the others.
  void Begin(const v1::TableSettings& settings = {}, int actions = 0);
  void Begin(const GameScript& script, const v1::TableSettings& settings, int actions);
  // The script's next actions, each by its seat's member.
  void Play(int actions = 1);
  // Up to the end of the turn of the seat that must act.
  void PlayTurn();
  std::string Submit(const Member& who, const v1::Action& action);
  // The first offer of the kind for the seat that must act.
  v1::Action Offered(const std::string& kind);
  std::string Replace(const Member& who, int seat, const std::string& account);
  std::string Resign(int seat);

  v1::GetGameResponse Get(const Member& who);
  v1::Game Game() { return Get(admin_).game(); }
  int Waiting() { return Game().progress().waiting().seat(); }
  std::vector<v1::LogEntry> Log();
  [[nodiscard]] bool ComesToWaitFor(int seat);
  // Returns once the server has done all that is due in any game.
  void Settle();

  std::atomic<std::int64_t> now_;
  std::optional<Replica> service_;
  std::shared_ptr<grpc::Channel> channel_;
  grpc::Status last_status_;
  const Member visitor_{"nobody"};
  const Member admin_{"operator", "the-service-key-of-this-test-which-is-long-enough"};
  std::vector<Member> members_;  // by seat: Ana, Ben, Cy, Dee
  Member stranger_;

  std::string id_;
  const GameScript* playing_ = nullptr;
  int next_ = 0;
  int requests_ = 0;
};

}  // namespace railhead::test
