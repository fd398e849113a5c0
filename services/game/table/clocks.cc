#include "services/game/table/clocks.h"

#include <absl/time/civil_time.h>
#include <absl/time/time.h>
#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <optional>

#include "services/game/timestamps.h"
#include "services/runtime/status.h"

namespace railhead::game {
namespace {

using runtime::InvalidField;
using runtime::StatusError;
using runtime::Time;
using std::chrono::milliseconds;

void CheckRange(std::string_view field, int value, int least, int most) {
  if (value >= least && value <= most) return;
  throw StatusError(
      InvalidField(fmt::format("settings.clock.{}", field),
                   fmt::format("The clock's {} must be from {} to {}, not {}.",
                               field.substr(field.find('.') + 1), least, most, value)));
}

std::optional<absl::TimeZone> FindZone(const std::string& name) {
  if (name.empty()) return absl::UTCTimeZone();
  // The library would open any path.
  const bool is_plain = name.size() <= 64 && std::isupper(static_cast<unsigned char>(name[0])) &&
                        std::ranges::all_of(name, [](unsigned char letter) {
                          return std::isalnum(letter) || letter == '/' || letter == '_' ||
                                 letter == '-' || letter == '+';
                        });
  absl::TimeZone zone;
  if (!is_plain || !absl::LoadTimeZone(name, &zone)) return std::nullopt;
  return zone;
}

Time EndOfTurn(const v1::ClockSettings::Asynchronous& clock, Time start) {
  const absl::TimeZone zone = FindZone(clock.time_zone()).value_or(absl::UTCTimeZone());
  const int quiet_hours = (clock.quiet_until_hour() - clock.quiet_from_hour() + 24) % 24;
  absl::Time at = absl::FromUnixMicros(start.time_since_epoch().count());
  absl::Duration left = absl::Hours(clock.hours_per_turn());
  // From yesterday, whose quiet hours may still last.
  for (absl::CivilDay day = absl::ToCivilDay(at, zone) - 1; quiet_hours > 0; ++day) {
    const absl::CivilHour first = absl::CivilHour(day) + clock.quiet_from_hour();
    const absl::Duration until_quiet =
        std::max(absl::ZeroDuration(), absl::FromCivil(first, zone) - at);
    if (until_quiet >= left) break;
    left -= until_quiet;
    at = std::max(at, absl::FromCivil(first + quiet_hours, zone));
  }
  return Time(std::chrono::microseconds(absl::ToUnixMicros(at + left)));
}

}  // namespace

void CheckClock(const v1::ClockSettings& clock) {
  if (!v1::Expiry_IsValid(clock.on_expiry())) {
    throw StatusError(InvalidField("settings.clock.on_expiry", "That result is unknown."));
  }
  if (clock.has_live()) {
    CheckRange("live.bank_seconds", clock.live().bank_seconds(), 10, 86'400);
    CheckRange("live.increment_seconds", clock.live().increment_seconds(), 0, 3'600);
  }
  if (!clock.has_asynchronous()) return;
  const v1::ClockSettings::Asynchronous& slow = clock.asynchronous();
  CheckRange("asynchronous.hours_per_turn", slow.hours_per_turn(), 1, 720);
  CheckRange("asynchronous.quiet_from_hour", slow.quiet_from_hour(), 0, 23);
  CheckRange("asynchronous.quiet_until_hour", slow.quiet_until_hour(), 0, 23);
  if (!FindZone(slow.time_zone())) {
    throw StatusError(
        InvalidField("settings.clock.asynchronous.time_zone",
                     fmt::format("No time zone is called \"{}\". They have names such as "
                                 "\"Europe/Vienna\".",
                                 slow.time_zone())));
  }
}

void FillBank(const v1::ClockSettings& clock, int seat, v1::TableState& table) {
  if (!clock.has_live()) return;
  if (seat == table.bank_milliseconds_size()) table.add_bank_milliseconds(0);
  table.set_bank_milliseconds(seat, std::int64_t{1000} * clock.live().bank_seconds());
}

void StartTurn(const v1::ClockSettings& clock, int seat, Time now, v1::TableState& table) {
  *table.mutable_turn_start_time() = ToTimestamp(now);
  table.clear_out_of_time();
  if (clock.has_live()) {
    *table.mutable_deadline() = ToTimestamp(now + milliseconds(table.bank_milliseconds(seat)));
  } else if (clock.has_asynchronous()) {
    *table.mutable_deadline() = ToTimestamp(EndOfTurn(clock.asynchronous(), now));
  }
}

void ChargeTurn(int seat, Time now, v1::TableState& table) {
  if (table.bank_milliseconds().empty()) return;
  const std::int64_t bank = table.bank_milliseconds(seat);
  const std::int64_t spent =
      std::chrono::duration_cast<milliseconds>(now - ToTime(table.turn_start_time())).count();
  // Replicas' clocks can differ, so less than none may have been spent.
  table.set_bank_milliseconds(seat, bank - std::clamp<std::int64_t>(spent, 0, bank));
}

void AddIncrement(const v1::ClockSettings& clock, int seat, v1::TableState& table) {
  if (!clock.has_live()) return;
  table.set_bank_milliseconds(
      seat, table.bank_milliseconds(seat) + std::int64_t{1000} * clock.live().increment_seconds());
}

void TakeBackIncrements(const v1::ClockSettings& clock, int seat, const v1::TableState& earlier,
                        v1::TableState& table) {
  for (int each = 0; each < earlier.bank_milliseconds_size(); ++each) {
    const std::int64_t earned =
        each == seat ? std::int64_t{1000} * clock.live().increment_seconds() : 0;
    table.set_bank_milliseconds(each,
                                std::clamp<std::int64_t>(table.bank_milliseconds(each) - earned, 0,
                                                         earlier.bank_milliseconds(each)));
  }
}

}  // namespace railhead::game
