#include "services/game/live_game.h"

#include <fmt/core.h>
#include <google/protobuf/util/time_util.h>

#include <chrono>

#include "engine/flow/game.h"
#include "services/runtime/log.h"
#include "services/runtime/status.h"
#include "services/wire/action.h"
#include "services/wire/event.h"
#include "services/wire/view.h"

namespace railhead::game {
namespace {

using google::protobuf::Timestamp;

static_assert(kMaxPlayers <= 10, "a placeholder has one digit");

text::Narrator AnonymousNarrator(const TitleData& data) {
  static const std::vector<std::string> kPlaceholders = [] {
    std::vector<std::string> placeholders;
    for (int seat = 0; seat < kMaxPlayers; ++seat) {
      placeholders.push_back(fmt::format("{{{}}}", seat));
    }
    return placeholders;
  }();
  return {data, kPlaceholders};
}

void FillInNames(std::span<const std::string> names, std::string& text) {
  for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at)) {
    const bool closed = at + 2 < text.size() && text[at + 2] == '}';
    const auto seat = closed ? static_cast<std::size_t>(text[at + 1] - '0') : names.size();
    if (seat >= names.size()) {
      ++at;
      continue;
    }
    text.replace(at, 3, names[seat]);
    at += names[seat].size();
  }
}

void Summarise(LiveGame& game, std::int64_t sequence, const Timestamp& time) {
  v1::Game& summary = game.summary;
  const bool finished = game.view().finished();
  summary.set_sequence(sequence);
  summary.set_status(finished ? v1::GAME_STATUS_FINISHED : v1::GAME_STATUS_ACTIVE);
  *summary.mutable_progress() = wire::ProgressOf(*game.rules, game.state);
  *summary.mutable_update_time() = time;
  if (finished && !summary.has_finish_time()) *summary.mutable_finish_time() = time;
}

v1::LogEntry LatestEntry(const LiveGame& game, const Events& events) {
  const text::Narrator narrator = AnonymousNarrator(game.data());
  v1::LogEntry entry;
  entry.set_sequence(game.summary.sequence());
  for (const Event& event : events) {
    *entry.add_events() = wire::ToWire(game.data(), narrator, event);
  }
  *entry.mutable_progress() = game.summary.progress();
  entry.set_digest(Digest(*game.rules, game.state));
  *entry.mutable_time() = game.summary.update_time();
  return entry;
}

[[noreturn]] void ReportDamage(const LiveGame& game, std::int64_t sequence,
                               std::string_view cause) {
  runtime::LogError("a stored game does not replay",
                    {{"game", game.summary.id()}, {"sequence", sequence}, {"cause", cause}});
  v1::ErrorDetail detail;
  detail.set_reason("GAME_DAMAGED");
  detail.set_message(fmt::format("The stored log of game {} does not replay at entry {}: {}",
                                 game.summary.id(), sequence, cause));
  detail.set_action_number(sequence);
  throw runtime::StatusError(runtime::ErrorStatus(grpc::DATA_LOSS, detail));
}

Action StoredAction(const LiveGame& game, const v1::LogEntry& entry) {
  try {
    return wire::FromWire(game.data(), entry.action());
  } catch (const runtime::StatusError& error) {
    ReportDamage(game, entry.sequence(), error.what());
  }
}

}  // namespace

Timestamp Now() {
  const auto since_epoch = std::chrono::system_clock::now().time_since_epoch();
  return google::protobuf::util::TimeUtil::MicrosecondsToTimestamp(
      std::chrono::duration_cast<std::chrono::microseconds>(since_epoch).count());
}

v1::LogEntry Begin(LiveGame& game, const Timestamp& time) {
  Events events;
  game.state = Start(*game.rules, events);
  Summarise(game, 0, time);
  v1::LogEntry entry = LatestEntry(game, events);
  entry.set_description("The game begins");
  return entry;
}

Verdict Play(LiveGame& game, const Action& action, const Timestamp& time, v1::LogEntry& entry) {
  Events events;
  if (const Verdict refusal = Apply(*game.rules, game.state, action, events)) return refusal;
  Summarise(game, game.summary.sequence() + 1, time);
  entry = LatestEntry(game, events);
  *entry.mutable_action() = wire::ToWire(game.data(), action);
  entry.set_description(AnonymousNarrator(game.data()).Describe(action));
  return kAllowed;
}

void Replay(LiveGame& game, std::span<const v1::LogEntry> entries) {
  if (entries.empty()) return;
  Events events;
  for (const v1::LogEntry& entry : entries) {
    events.clear();
    if (entry.sequence() == 0) {
      game.state = Start(*game.rules, events);
    } else if (const Verdict refusal =
                   Apply(*game.rules, game.state, StoredAction(game, entry), events)) {
      ReportDamage(game, entry.sequence(), Explain(game.data(), *refusal));
    }
    if (Digest(*game.rules, game.state) != entry.digest()) {
      ReportDamage(game, entry.sequence(), "it leads to another state than when it was played.");
    }
  }
  Summarise(game, entries.back().sequence(), entries.back().time());
}

std::vector<std::string> NamesOf(const v1::Game& game) {
  std::vector<std::string> names;
  for (const v1::SeatHolder& player : game.players()) names.push_back(player.name());
  return names;
}

void FillInNames(std::span<const std::string> names, v1::LogEntry& entry) {
  FillInNames(names, *entry.mutable_description());
  for (v1::Event& event : *entry.mutable_events()) FillInNames(names, *event.mutable_description());
}

}  // namespace railhead::game
