#include "services/statistics/replay.h"

#include <fmt/core.h>
#include <google/protobuf/util/time_util.h>

#include <algorithm>
#include <set>

#include "engine/flow/game.h"
#include "engine/mechanics/worth.h"
#include "services/runtime/status.h"
#include "services/statistics/chronicle.h"
#include "services/statistics/play/run_judge.h"
#include "services/wire/action.h"
#include "services/wire/places.h"
#include "services/wire/refusal.h"

namespace railhead::statistics {
namespace {

using google::protobuf::util::TimeUtil;
using runtime::InvalidField;
using runtime::StatusError;

constexpr std::size_t kMaxLabelBytes = 256;

void Require(bool holds, std::string_view field, std::string_view message) {
  if (!holds) throw StatusError(InvalidField(field, message));
}

void CheckLabel(std::string_view text, std::string_view field) {
  const auto is_control = [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; };
  Require(text.size() <= kMaxLabelBytes && std::ranges::none_of(text, is_control), field,
          fmt::format("{} must have at most {} bytes and no control character.", field,
                      kMaxLabelBytes));
}

void CheckPlayers(const v1::GameRecord& record) {
  Require(record.players_size() == record.setup().players(), "record.players",
          fmt::format("The record names {} players for {} seats.", record.players_size(),
                      record.setup().players()));
  std::set<std::string_view> names;
  for (const v1::GameRecord::Player& player : record.players()) {
    const std::string field = fmt::format("record.players[{}]", names.size());
    CheckLabel(player.name(), field + ".name");
    CheckLabel(player.bot(), field + ".bot");
    Require(player.seconds_taken() >= 0 && player.seconds_taken() <= TimeUtil::kDurationMaxSeconds,
            field + ".seconds_taken", "The time taken must be from 0 to 10,000 years.");
    Require(!player.name().empty(), field + ".name", "Every player needs a name.");
    Require(names.insert(player.name()).second, field + ".name",
            fmt::format("Two players are called '{}'.", player.name()));
  }
}

bool IsTime(const google::protobuf::Timestamp& time) {
  return time.seconds() >= TimeUtil::kTimestampMinSeconds &&
         time.seconds() <= TimeUtil::kTimestampMaxSeconds && time.nanos() >= 0 &&
         time.nanos() < 1'000'000'000;
}

void CheckDelivery(const v1::RecordGameRequest& delivery) {
  const v1::GameRecord& record = delivery.record();
  Require(!delivery.source_key().empty(), "source_key", "A source key is required.");
  CheckLabel(delivery.source_key(), "source_key");
  CheckLabel(record.game_id(), "record.game_id");
  Require(record.origin() != v1::GAME_ORIGIN_UNSPECIFIED && v1::GameOrigin_IsValid(record.origin()),
          "record.origin", "The record must say whether the game was hosted or imported.");
  Require(IsTime(record.finish_time()), "record.finish_time",
          "The finish time is not a time between the years 1 and 9999.");
  Require(IsTime(record.start_time()), "record.start_time",
          "The start time is not a time between the years 1 and 9999.");
}

std::shared_ptr<const Ruleset> RulesOf(const TitleRegistry& titles, const v1::Setup& setup) {
  try {
    return titles.Rules(wire::FromWire(setup));
  } catch (const InvalidSetup& error) {
    throw StatusError(InvalidField("record.setup", error.what()));
  }
}

[[noreturn]] void RefuseAction(int index, v1::ErrorDetail detail) {
  detail.set_action_number(index + 1);
  detail.set_message(fmt::format("Action {}: {}", index + 1, detail.message()));
  if (detail.field().empty()) detail.set_field("record.actions");
  throw StatusError(runtime::ErrorStatus(grpc::INVALID_ARGUMENT, std::move(detail)));
}

Action ReadAction(const TitleData& data, const v1::GameRecord& record, int index) {
  try {
    return wire::FromWire(data, record.actions(index), fmt::format("record.actions[{}]", index));
  } catch (const StatusError& error) {
    RefuseAction(index, runtime::ReadErrorDetail(error.status()).value());
  }
}

v1::GameResult ResultOf(const v1::RecordGameRequest& delivery, const View& end,
                        const Chronicle& chronicle) {
  const v1::GameRecord& record = delivery.record();
  v1::GameResult result;
  result.set_source_key(delivery.source_key());
  result.set_game_id(record.game_id());
  result.set_title(std::string(end.data().name));
  result.set_origin(record.origin());
  google::protobuf::Timestamp& time = *result.mutable_finish_time();
  time = record.has_finish_time() ? record.finish_time() : TimeUtil::GetCurrentTime();
  time.set_nanos(time.nanos() / 1000 * 1000);  // All that PostgreSQL keeps.
  result.set_end_reason(std::string(EndReasonName(end.state().calendar.ended)));
  result.set_action_count(record.actions_size());
  std::vector<int> places;
  for (const Seat seat : end.data().seats()) places.push_back(Place(end, seat));
  wire::PlaceResignedLast(record.players(), places);
  for (const Seat seat : end.data().seats()) {
    v1::GameResult::Placing& placing = *result.add_placings();
    placing.set_seat(seat.index());
    placing.set_player(record.players(seat.index()).name());
    placing.set_bot(record.players(seat.index()).bot());
    placing.set_place(places[seat.index()]);
    placing.set_net_worth(NetWorth(end, seat));
    placing.set_loans(end.state().players[seat].loans);
    placing.set_left_in(chronicle.LeftIn(seat));
  }
  return result;
}

}  // namespace

v1::GameHistory Replay(const TitleRegistry& titles, const v1::RecordGameRequest& delivery) {
  const v1::GameRecord& record = delivery.record();
  CheckDelivery(delivery);
  const std::shared_ptr<const Ruleset> rules = RulesOf(titles, record.setup());
  CheckPlayers(record);

  const TitleData& data = rules->data();
  Chronicle chronicle(data);
  Events events;
  State state = Start(*rules, events);
  chronicle.Add(events);
  RunJudge judge;
  State before_run = state;
  for (int index = 0; index < record.actions_size(); ++index) {
    events.clear();
    const Action action = ReadAction(data, record, index);
    const auto* run = std::get_if<RunTrains>(&action.move);
    if (run != nullptr) before_run = state;
    if (const Verdict refusal = Apply(*rules, state, action, events)) {
      RefuseAction(index, wire::ToWire(data, *refusal));
    }
    if (run != nullptr) {
      if (const auto best = judge.BestRevenue(View(data, before_run), action.company, *run)) {
        chronicle.AddBestRevenue(action.company, *best);
      }
    }
    chronicle.Add(events);
  }

  const View end(data, state);
  if (!end.finished()) {
    throw StatusError(runtime::ErrorStatus(
        grpc::INVALID_ARGUMENT, "GAME_NOT_FINISHED",
        fmt::format("The game is not over after its {} actions.", record.actions_size()),
        "record.actions"));
  }
  v1::GameResult result = ResultOf(delivery, end, chronicle);
  v1::GameHistory history = std::move(chronicle).Finish(end);
  *history.mutable_result() = std::move(result);
  *history.mutable_setup() = record.setup();
  return history;
}

}  // namespace railhead::statistics
