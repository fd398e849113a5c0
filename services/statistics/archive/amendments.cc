#include "services/statistics/archive/amendments.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "services/results/player_name.h"
#include "services/runtime/caller.h"
#include "services/statistics/archive/players.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/archive/reported_result.h"
#include "services/statistics/archive/revision.h"
#include "services/statistics/archive/sql.h"

namespace railhead::statistics {
namespace {

using results::Finisher;
using Table = std::map<std::string, KnownPlayer>;  // by the name that was given

constexpr std::size_t kMaxReasonBytes = 1000;

Table ResolveTable(runtime::Transaction& transaction, const std::vector<Finisher>& finishers) {
  std::vector<std::string> names(finishers.size());
  std::ranges::transform(finishers, names.begin(), &Finisher::player);
  const std::vector<KnownPlayer> players = ResolvePlayers(transaction, names);
  Table table;
  std::set<PlayerId> seated;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (!seated.insert(players[index].id).second) {
      RefuseField("finishers", fmt::format("{} is in this game twice.", players[index].name));
    }
    table[names[index]] = players[index];
  }
  return table;
}

std::optional<int> SeatOf(const Outcome& outcome, PlayerId player) {
  const auto found = std::ranges::find(outcome.player_ids, player);
  if (found == outcome.player_ids.end()) return std::nullopt;
  return static_cast<int>(found - outcome.player_ids.begin());
}

// Players keep their seats, and new names take the free ones in order.
void KeepSeats(const Outcome& outcome, const Table& table, std::vector<Finisher>& finishers) {
  for (Finisher& finisher : finishers) {
    finisher.seat = SeatOf(outcome, table.at(finisher.player).id);
  }
  int free = 0;
  for (Finisher& finisher : finishers) {
    if (finisher.seat) continue;
    while (std::ranges::count(finishers, std::optional(free), &Finisher::seat) > 0) ++free;
    finisher.seat = free;
  }
}

void CorrectFinishers(runtime::Transaction& transaction, std::vector<Finisher> finishers,
                      Outcome& outcome) {
  const Outcome before = outcome;
  const bool same_size = finishers.size() == before.player_ids.size();
  if (before.has_log && (!same_size || !finishers.front().net_worth)) {
    RefuseField("finishers", fmt::format("This game has a log, so it needs {} players, each with a "
                                         "net worth.",
                                         before.player_ids.size()));
  }
  const Table table = ResolveTable(transaction, finishers);
  const bool seats_given = finishers.front().seat.has_value();
  if (!seats_given) KeepSeats(before, table, finishers);
  // A seat that is shown under a player's name may be an alias's, and must follow it in an unmerge.
  const auto name_id_of = [&](const std::string& name) {
    const KnownPlayer& player = table.at(name);
    const std::optional<int> seat = SeatOf(before, player.id);
    return seat && player.name_id == player.id ? before.says.name_ids[*seat] : player.name_id;
  };
  SetFinishers(std::move(finishers), name_id_of, outcome.says);
  outcome.says.seats_known = seats_given || (before.says.seats_known && same_size);
}

void Correct(runtime::Transaction& transaction, const Correction& correction, Outcome& outcome) {
  const Version before = outcome.says;
  if (!correction.finishers.empty()) {
    CorrectFinishers(transaction, CheckedFinishers(correction.finishers), outcome);
  }
  if (correction.date &&
      *correction.date != std::chrono::floor<std::chrono::days>(before.finished_at)) {
    outcome.says.finished_at = NoonOf(*correction.date);
  }
  if (!correction.title.empty()) {
    CheckName(correction.title, "title");
    outcome.says.title = ResolveTitle(transaction, correction.title);
    if (outcome.has_log && outcome.says.title != before.title) {
      RefuseField("title", fmt::format("This game has a log of {}.", before.title));
    }
  }
  if (outcome.says != before) outcome.says.corrected = true;
}

// Only the game service can tell a hot-seat game, and it lets none opt in.
bool IsHostedAsUnrated(runtime::Transaction& transaction, RecordId id) {
  return transaction
      .Execute(
          R"(SELECT origin = 'hosted' AND NOT coalesce(
           (SELECT opted_in FROM statistics.versions WHERE record_id = $1 AND version = 0), opted_in)
         FROM statistics.results WHERE record_id = $1)",
          {id})
      .at(0)
      .Bool(0);
}

void Apply(runtime::Transaction& transaction, Mark mark, Outcome& outcome) {
  if (mark == Mark::kRate && outcome.has_bots) {
    RefuseChange("GAME_HAS_BOTS", "A game with a bot never counts for ratings.");
  }
  if (mark == Mark::kRate && IsHostedAsUnrated(transaction, outcome.id)) {
    RefuseChange("HOSTED_AS_UNRATED",
                 "A hosted game counts for ratings only if it began as a rated one.");
  }
  const bool will_count = mark == Mark::kRate || (mark == Mark::kRestore && outcome.says.voided);
  if (will_count && outcome.SeatsSomeoneTwice()) {
    RefuseChange("PLAYER_TWICE_IN_GAME",
                 "Two names in this game are one player's. Correct it or unmerge them first.");
  }
  if (mark == Mark::kVoid || mark == Mark::kRestore) {
    outcome.says.voided = mark == Mark::kVoid;
  } else {
    outcome.says.opted_in = mark == Mark::kRate;
  }
}

std::string_view KindOf(Mark mark) {
  switch (mark) {
    case Mark::kVoid:
      return "void";
    case Mark::kRestore:
      return "restore";
    case Mark::kRate:
      return "rate";
    case Mark::kUnrate:
      break;
  }
  return "unrate";
}

bool AmendOne(const Archive& archive, runtime::Transaction& transaction, RecordId id,
              const Revision::Edit& edit, std::string_view kind, const Signature& signature) {
  Revision revision(archive, transaction);
  const bool changed = revision.Amend({id}, edit, kind, signature) > 0;
  revision.Finish();
  return changed;
}

}  // namespace

Signature Sign(const runtime::Caller& caller, const std::string& reason) {
  const auto is_control = [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; };
  if (reason.size() > kMaxReasonBytes || std::ranges::any_of(reason, is_control)) {
    RefuseField("reason",
                fmt::format("A reason is one line of at most {} bytes.", kMaxReasonBytes));
  }
  Signature signature = {.author = caller.is_operator() ? "the operator" : caller.name,
                         .reason = results::TidyName(reason)};
  if (signature.reason.empty()) RefuseField("reason", "A reason is required, for the trail.");
  return signature;
}

bool CorrectResult(const Archive& archive, runtime::Transaction& transaction, RecordId id,
                   const Correction& correction, const Signature& signature) {
  const auto edit = [&](Outcome& outcome) { Correct(transaction, correction, outcome); };
  return AmendOne(archive, transaction, id, edit, "correct", signature);
}

bool MarkResult(const Archive& archive, runtime::Transaction& transaction, RecordId id, Mark mark,
                const Signature& signature) {
  const auto edit = [&](Outcome& outcome) { Apply(transaction, mark, outcome); };
  return AmendOne(archive, transaction, id, edit, KindOf(mark), signature);
}

}  // namespace railhead::statistics
