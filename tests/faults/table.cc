#include "tests/faults/table.h"

#include <google/protobuf/util/time_util.h>

#include <future>
#include <optional>
#include <stdexcept>

#include "engine/base/random.h"
#include "engine/bots/bot.h"
#include "engine/flow/game.h"
#include "engine/titles/registry.h"
#include "railhead/v1/game.grpc.pb.h"
#include "railhead/v1/seat.grpc.pb.h"
#include "services/runtime/status.h"
#include "services/wire/action.h"
#include "tests/faults/replica_client.h"
#include "tests/faults/schedule.h"
#include "tests/support/eventually.h"

namespace railhead::faults {
namespace {

using Channel = ReplicaClient::Channel;
using Games = v1::GameService::Stub;

// A stream that is read on a thread of its own, and cancelled with this object.
class Watch {
 public:
  Watch(ReplicaClient& client, int replica, const std::string& game_id, std::int64_t from,
        const std::function<bool(const v1::LogEntry&)>& wants_more)
      : reader_(std::async(std::launch::async, [=, &client, stop = stop_.get_token()] {
          client.Watch(replica, game_id, from, wants_more, stop);
        })) {}
  ~Watch() { stop_.request_stop(); }

  void AwaitEnd() {
    if (reader_.wait_for(2 * test::kPatience) == std::future_status::timeout) {
      throw std::runtime_error("a watch fell silent");
    }
    reader_.get();
  }

 private:
  std::stop_source stop_;
  std::future<void> reader_;
};

// A move or a resignation, which is the same each time that it is sent.
struct Request {
  Acknowledgement terms;  // without the answer
  std::string token;
  std::function<grpc::Status(const Channel&, grpc::ClientContext*, v1::LogEntry&)> send;
};

// One game. It follows the log in an engine of its own, where the bot decides.
class Sitting {
 public:
  Sitting(const Table& table, int round, std::uint64_t seed)
      : table_(table), client_(table.client), random_(seed), bot_(MakeBot("random", seed)) {
    const TitleRegistry titles = AllTitles();
    const Title& title = titles.titles()[(table.number + round) % titles.titles().size()];
    const v1::Game game = Create(title, seed, random_.Below(3) == 0);
    id_ = game.id();
    GameSetup setup = wire::FromWire(game.setup());
    if (game.draws_hidden()) {
      setup.seed = seed;
      titles.Draw(setup);
    }
    rules_ = titles.Rules(setup);
    Events events;
    state_ = Start(*rules_, events);
  }

  void Play(PlayedGame& played) {
    played.id = id_;
    played.watchers.resize(kReplicas);
    std::array<std::optional<Watch>, kReplicas> watches;
    for (int replica = 0; replica < kReplicas; ++replica) {
      watches[replica].emplace(client_, replica, id_, 0,
                               [&seen = played.watchers[replica]](const v1::LogEntry& entry) {
                                 seen.push_back(SightingOf(entry));
                                 return true;
                               });
    }
    FollowServer();
    while (WhoActs(*rules_, state_).seat) {
      if (table_.pace.AwaitCue(table_.resigns_early) == Pace::Cue::kEndGame) {
        ResignAllButOne(played);
        FollowServer();
        break;
      }
      const v1::LogEntry entry = Submit(MoveRequest(Decide()), played);
      table_.pace.NoteMove();
      if (Take(entry)) FollowServer();
    }
    table_.pace.NoteGameEnd();
    RepeatAnOldRequest(played);
    for (std::optional<Watch>& watch : watches) watch->AwaitEnd();
  }

 private:
  // The server plays one more seat, or else the game is rated.
  v1::Game Create(const Title& title, std::uint64_t seed, bool with_server_bot) {
    v1::CreateGameRequest request;
    request.set_request_id("game-" + std::to_string(seed));
    request.set_title(std::string(title.name));
    request.set_seed(seed);
    request.set_keep_seat_order(true);
    request.set_seat_accounts(true);
    request.mutable_settings()->set_rated(!with_server_bot);
    for (const Player& player : table_.players) request.add_players()->set_name(player.name);
    if (with_server_bot) {
      v1::SeatHolder& holder = *request.add_players();
      holder.set_name("Robot");
      holder.set_bot("random");
      holder.set_played_by_server(true);
    }
    v1::CreateGameResponse response;
    client_.Insist(replica_, "", [&](const Channel& channel, grpc::ClientContext* call) {
      return Games(channel).CreateGame(call, request, &response);
    });
    return response.game();
  }

  // Gives whether the server makes the next entry.
  bool Take(const v1::LogEntry& entry) {
    Events events;
    const bool refused =
        entry.has_action() &&
        Apply(*rules_, state_, wire::FromWire(rules_->data(), entry.action()), events);
    if (refused || entry.sequence() != ++sequence_ || entry.digest() != Digest(*rules_, state_)) {
      throw std::runtime_error("entry " + std::to_string(entry.sequence()) +
                               " does not follow from those before it");
    }
    const v1::Waiting& waiting = entry.progress().waiting();
    return waiting.automatic() || waiting.seat() >= std::ssize(table_.players);
  }

  void FollowServer() {
    Watch(client_, replica_, id_, sequence_ + 1, [this](const v1::LogEntry& entry) {
      return Take(entry);
    }).AwaitEnd();
  }

  v1::Action Decide() {
    const Action action = bot_->Decide(*rules_, state_);
    std::optional<v1::Action> advised;
    if (std::holds_alternative<RunTrains>(action.move)) advised = AskForRoutes();
    return advised.value_or(wire::ToWire(rules_->data(), action));
  }

  std::optional<v1::Action> AskForRoutes() {
    v1::GetBestRoutesRequest request;
    request.set_game_id(id_);
    v1::GetBestRoutesResponse response;
    client_.Insist(replica_, "", [&](const Channel& channel, grpc::ClientContext* call) {
      const grpc::Status status = Games(channel).GetBestRoutes(call, request, &response);
      const auto detail = runtime::ReadErrorDetail(status);
      return detail && detail->reason() == "OPTIMISER_UNAVAILABLE" ? grpc::Status::OK : status;
    });
    if (!response.has_action()) {
      client_.Count(kNoAdvice);
      return std::nullopt;
    }
    if (response.sequence() != sequence_) throw std::runtime_error("a read missed a stored move");
    return response.action();
  }

  template <typename Message>
  Request NextRequest(int seat, Message& message) const {
    message.set_game_id(id_);
    message.set_request_id("after-" + std::to_string(sequence_));
    return {.terms = {.request_id = message.request_id(), .follows = sequence_},
            .token = table_.players.at(seat).token};
  }

  Request MoveRequest(const v1::Action& action) const {
    v1::SubmitActionRequest message;
    message.set_expected_sequence(sequence_);
    *message.mutable_action() = action;
    Request request = NextRequest(action.seat(), message);
    request.terms.action = action.SerializeAsString();
    request.send = [message](const Channel& channel, auto* call, v1::LogEntry& entry) {
      v1::SubmitActionResponse response;
      const grpc::Status status = Games(channel).SubmitAction(call, message, &response);
      entry = response.entry();
      return status;
    };
    return request;
  }

  Request Resignation(int seat) const {
    v1::ResignRequest message;
    message.set_seat(seat);
    Request request = NextRequest(seat, message);
    request.send = [message](const Channel& channel, auto* call, v1::LogEntry& entry) {
      v1::ResignResponse response;
      const grpc::Status status = v1::SeatService::Stub(channel).Resign(call, message, &response);
      entry = response.entry();
      return status;
    };
    return request;
  }

  // The player to act goes last, or the server would move in between.
  void ResignAllButOne(PlayedGame& played) {
    const int acting = WhoActs(*rules_, state_).seat.index();
    for (int turn = 1; turn < rules_->data().players; ++turn) {
      Take(Submit(Resignation((acting + turn) % static_cast<int>(table_.players.size())), played));
    }
  }

  struct Answer {
    v1::LogEntry entry;
    ReplicaClient::Answered how;
  };

  Answer Send(const Request& request, int replica) const {
    Answer answer;
    answer.how = client_.Insist(replica, request.token, [&](const Channel& channel, auto* call) {
      return request.send(channel, call, answer.entry);
    });
    return answer;
  }

  static void Note(const Request& request, const Answer& answer, PlayedGame& played) {
    played.acknowledgements.emplace_back(request.terms).answer = SightingOf(answer.entry);
  }

  static bool WasStoredByAFailedCall(const Answer& answer) {
    const std::chrono::microseconds stored_at(
        google::protobuf::util::TimeUtil::TimestampToMicroseconds(answer.entry.time()));
    return answer.how.failures > 0 && stored_at < answer.how.last_sent.time_since_epoch();
  }

  void RepeatAnOldRequest(PlayedGame& played) {
    client_.Count(kLateRepeat);
    const Request& old = sent_.at(random_.Below(static_cast<int>(sent_.size())));
    Note(old, Send(old, random_.Below(kReplicas)), played);
  }

  // At times it changes replica, races itself or repeats an old request, as impatient clients do.
  v1::LogEntry Submit(const Request& request, PlayedGame& played) {
    if (random_.Below(8) == 0) replica_ = random_.Below(kReplicas);
    std::future<Answer> rival;
    if (random_.Below(16) == 0) {
      client_.Count(kRace);
      rival = std::async(std::launch::async,
                         [&, other = (replica_ + 1) % kReplicas] { return Send(request, other); });
    }
    const Answer answer = Send(request, replica_);
    Note(request, answer, played);
    replica_ = answer.how.replica;
    if (rival.valid()) {
      Note(request, rival.get(), played);
    } else if (WasStoredByAFailedCall(answer)) {
      client_.Count(kAnswerLost);
    }
    sent_.push_back(request);
    if (random_.Below(32) == 0) RepeatAnOldRequest(played);
    return answer.entry;
  }

  const Table& table_;
  ReplicaClient& client_;
  Random random_;
  const std::unique_ptr<Bot> bot_;
  int replica_ = table_.number % kReplicas;
  std::string id_;
  std::shared_ptr<const Ruleset> rules_;
  State state_;
  std::int64_t sequence_ = -1;  // of the last entry in `state_`
  std::vector<Request> sent_;
};

}  // namespace

Journal PlayGames(const Table& table) {
  Journal journal;
  Random seeds(table.seed);
  try {
    do {
      Sitting sitting(table, static_cast<int>(journal.games.size()), seeds.Next());
      sitting.Play(journal.games.emplace_back());
    } while (!table.pace.closed());
  } catch (const std::exception& error) {
    const std::string where =
        journal.games.empty() ? "" : " in or after game " + journal.games.back().id;
    journal.complaints.push_back("a client gave up" + where + ": " + error.what());
    table.pace.Close();
  }
  return journal;
}

}  // namespace railhead::faults
