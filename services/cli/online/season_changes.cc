#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include <iostream>

#include "services/cli/online/league_calls.h"
#include "services/cli/online/league_rules.h"
#include "services/cli/online/leagues.h"
#include "services/cli/table.h"

namespace railhead::cli {
namespace {

using Change = v1::ChangeSeasonRequest;

void Send(const LeagueOptions& options, Change request) {
  request.MergeFrom(SeasonRequest<Change>(options));
  request.set_request_id(NewRequestId());
  request.set_reason(options.reason);
  std::cout << Printable(CallLeagues(&LeagueRpc::ChangeSeason, request).summary()) << '\n';
}

}  // namespace

void RenameSeason(const LeagueOptions& options) {
  Change request;
  request.set_rename(options.name);
  Send(options, request);
}

void ChangeRules(const LeagueOptions& options) {
  Change request;
  *request.mutable_set_rules() = FetchLeague(options).season().rules();
  ApplyRuleOptions(options.rules, *request.mutable_set_rules());
  Send(options, request);
}

void PlacePlayer(const LeagueOptions& options) {
  Change request;
  request.mutable_place_player()->set_player(options.player);
  request.mutable_place_player()->set_division(options.division);
  Send(options, request);
}

void WithdrawPlayer(const LeagueOptions& options) {
  Change request;
  request.mutable_withdraw()->set_player(options.player);
  request.mutable_withdraw()->set_replacement(options.other);
  Send(options, request);
}

void DrawSchedule(const LeagueOptions& options) {
  Change request;
  request.mutable_schedule()->set_division(options.division);
  if (options.seed) request.mutable_schedule()->set_seed(*options.seed);
  Send(options, request);
}

void AddFixture(const LeagueOptions& options) {
  Change request;
  request.mutable_add_fixture()->set_title(options.other);
  for (const std::string& name : options.names) request.mutable_add_fixture()->add_players(name);
  Send(options, request);
}

void EnterResult(const LeagueOptions& options) {
  Change request;
  Change::EnterResult& result = *request.mutable_enter_result();
  result.set_fixture(options.fixture);
  result.set_date(options.date);
  for (const std::string& text : options.scores) {
    const std::size_t equals = text.rfind('=');
    const std::vector<std::string> parts =
        absl::StrSplit(text.substr(equals + 1), absl::MaxSplits(':', 1));
    int number = 0;
    int place = 0;
    if (equals == std::string::npos || !absl::SimpleAtoi(parts[0], &number) ||
        (parts.size() > 1 && (options.places || !absl::SimpleAtoi(parts[1], &place)))) {
      throw std::invalid_argument("a score is written as Ana=5230, not \"" + text + "\"");
    }
    Change::Score& score = *result.add_scores();
    score.set_player(text.substr(0, equals));
    score.set_place(options.places ? number : place);
    if (!options.places) score.set_net_worth(number);
  }
  Send(options, request);
}

void LinkResult(const LeagueOptions& options) {
  Change request;
  request.mutable_link_result()->set_fixture(options.fixture);
  request.mutable_link_result()->set_source_key(options.other);
  Send(options, request);
}

void VoidFixture(const LeagueOptions& options) {
  Change request;
  request.mutable_void_fixture()->set_fixture(options.fixture);
  request.mutable_void_fixture()->set_cancel(options.cancel);
  Send(options, request);
}

void RecordForfeit(const LeagueOptions& options) {
  Change request;
  request.mutable_forfeit()->set_fixture(options.fixture);
  request.mutable_forfeit()->set_player(options.player);
  request.mutable_forfeit()->set_undo(options.undo);
  Send(options, request);
}

void NameSubstitute(const LeagueOptions& options) {
  Change request;
  request.mutable_substitute()->set_fixture(options.fixture);
  request.mutable_substitute()->set_player(options.player);
  request.mutable_substitute()->set_substitute(options.other);
  Send(options, request);
}

void AdjustPoints(const LeagueOptions& options) {
  Change request;
  request.mutable_adjust_points()->set_player(options.player);
  request.mutable_adjust_points()->set_points(options.points);
  Send(options, request);
}

void CloseSeason(const LeagueOptions& options) {
  Change request;
  request.mutable_close()->set_cancel_unplayed(options.cancel);
  Send(options, request);
}

void ReopenSeason(const LeagueOptions& options) {
  Change request;
  request.mutable_reopen();
  Send(options, request);
}

}  // namespace railhead::cli
