#include "services/statistics/league/league_office.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "services/results/player_name.h"
#include "services/statistics/archive/amendments.h"
#include "services/statistics/archive/players.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/archive/sql.h"
#include "services/statistics/league/hosted_games.h"
#include "services/statistics/league/input_limits.h"
#include "services/statistics/league/league_store.h"
#include "services/statistics/league/season_import.h"
#include "services/statistics/league/season_message.h"
#include "services/statistics/league/season_store.h"

namespace railhead::statistics {
namespace {

using runtime::Transaction;

std::vector<std::string> AccountIds(const Accounts& accounts,
                                    const google::protobuf::RepeatedPtrField<std::string>& names,
                                    std::string_view field) {
  CheckLimit("A league", names.size(), kMaxOrganisers, "organisers");
  std::map<std::string, std::string> wanted;  // by key
  for (const std::string& name : names) {
    CheckName(name, field);
    wanted[results::NameKey(name)] = name;
  }
  std::vector<std::string> ids;
  if (wanted.empty()) return ids;
  accounts.ForEachAccount([&](const Accounts::Account& account) {
    if (wanted.erase(results::NameKey(account.name)) > 0) ids.push_back(account.id);
    return !wanted.empty();
  });
  if (!wanted.empty()) {
    RefuseUnknown("ACCOUNT_NOT_FOUND", field,
                  fmt::format("No account is called {}.", wanted.begin()->second));
  }
  return ids;
}

// Those of these accounts that have been deleted.
std::vector<std::string> DeletedAmong(const Accounts& accounts, std::vector<std::string> ids) {
  accounts.ForEachAccount([&](const Accounts::Account& account) {
    std::erase(ids, account.id);
    return !ids.empty();
  });
  return ids;
}

// As Sign, but the reason may be empty.
Signature SignFreely(const runtime::Caller& caller, const std::string& reason) {
  Signature signature = Sign(caller, reason.empty() ? "none" : reason);
  if (reason.empty()) signature.reason.clear();
  return signature;
}

template <typename Request>
RequestMark MarkOf(const Request& request) {
  CheckRequestId(request.request_id());
  return {.id = request.request_id(), .bytes = request.SerializeAsString()};
}

}  // namespace

// Before any work or lock, so that a stranger costs little.
void LeagueOffice::Admit(const Caller& caller, const std::string& league_id) const {
  ReadSnapshot(archive_.database(),
               [&](Transaction& transaction) { RequireOrganiser(transaction, caller, league_id); });
}

v1::ChangeSeasonResponse LeagueOffice::Edit(
    const Caller& caller, const Order& order,
    const std::function<std::string(const SeasonEdit&)>& change) const {
  const Signature signature = SignFreely(caller, order.reason);
  v1::ChangeSeasonResponse response;
  archive_.database().Transact([&](Transaction& transaction) {
    LockArchive(transaction);
    RequireOrganiser(transaction, caller, order.league);
    std::optional<SeasonChange> made = FindChange(transaction, order.league, order.request);
    if (!made) {
      const Season before =
          order.season ? LoadSeason(transaction, order.league, *order.season) : Season();
      Season after = before;
      after.league = order.league;
      transaction.ExecuteScript("SAVEPOINT unchanged");
      const std::string summary =
          change({titles_, archive_, transaction, caller, signature.reason, after});
      made = SeasonChange{after.number, signature.author, summary, signature.reason};
      if (summary.empty()) {
        transaction.ExecuteScript("ROLLBACK TO SAVEPOINT unchanged");
      } else {
        SaveSeason(transaction, before, after);
        NoteChange(transaction, order.league, *made, order.request);
      }
    }
    response.set_summary(made->summary);
    *response.mutable_season() = SeasonMessage(LoadSeason(transaction, order.league, made->season));
  });
  return response;
}

v1::CreateLeagueResponse LeagueOffice::Handle(const Caller& caller,
                                              const v1::CreateLeagueRequest& request) const {
  runtime::RequireAdmin(caller);
  const std::string& id = request.league();
  CheckLeagueId(id);
  const std::string name = request.name().empty() ? id : CheckedLabel(request.name(), "name");
  const std::vector<std::string> organisers =
      AccountIds(accounts_, request.organisers(), "organisers");
  v1::CreateLeagueResponse response;
  archive_.database().Transact([&](Transaction& transaction) {
    LockArchive(transaction);
    AddLeague(transaction, id, name, organisers);
    *response.mutable_league() = LoadLeague(transaction, id);
  });
  return response;
}

v1::UpdateLeagueResponse LeagueOffice::Handle(const Caller& caller,
                                              const v1::UpdateLeagueRequest& request) const {
  const std::string& id = request.league();
  std::vector<std::string> present;
  ReadSnapshot(archive_.database(), [&](Transaction& transaction) {
    RequireOrganiser(transaction, caller, id);
    present = LoadOrganisers(transaction, id);
  });
  const auto added = AccountIds(accounts_, request.add_organisers(), "add_organisers");
  auto removed = AccountIds(accounts_, request.remove_organisers(), "remove_organisers");
  if (!added.empty()) {
    // They have no name to be removed by, and would count towards the limit for ever.
    std::ranges::copy(DeletedAmong(accounts_, present), std::back_inserter(removed));
  }
  v1::UpdateLeagueResponse response;
  archive_.database().Transact([&](Transaction& transaction) {
    LockArchive(transaction);
    RequireOrganiser(transaction, caller, id);
    if (!request.name().empty())
      RenameLeague(transaction, id, CheckedLabel(request.name(), "name"));
    ChangeOrganisers(transaction, id, added, removed);
    *response.mutable_league() = LoadLeague(transaction, id);
  });
  return response;
}

v1::CreateSeasonResponse LeagueOffice::Handle(const Caller& caller,
                                              const v1::CreateSeasonRequest& request) const {
  Admit(caller, request.league());
  const v1::ChangeSeasonResponse changed =
      Edit(caller, {.league = request.league(), .season = std::nullopt, .request = MarkOf(request)},
           [&](const SeasonEdit& edit) { return Apply(edit, request); });
  v1::CreateSeasonResponse response;
  *response.mutable_season() = changed.season();
  response.set_summary(changed.summary());
  return response;
}

v1::ChangeSeasonResponse LeagueOffice::Handle(const Caller& caller,
                                              const v1::ChangeSeasonRequest& request) const {
  Admit(caller, request.league());
  return Edit(caller, {request.league(), request.season(), request.reason(), MarkOf(request)},
              [&](const SeasonEdit& edit) { return ApplyChange(edit, request); });
}

v1::StartFixturesResponse LeagueOffice::Handle(const Caller& caller,
                                               const v1::StartFixturesRequest& request) const {
  GamesToHost plan;
  ReadSnapshot(archive_.database(), [&](Transaction& transaction) {
    RequireOrganiser(transaction, caller, request.league());
    plan = ChooseFixtures(transaction, request);
  });
  CreateGames(accounts_, plan);
  v1::StartFixturesResponse response;
  const v1::ChangeSeasonResponse changed =
      Edit(caller, {request.league(), plan.season.number},
           [&](const SeasonEdit& edit) { return AttachGames(edit, plan, response); });
  *response.mutable_season() = changed.season();
  return response;
}

v1::ImportSeasonResultsResponse LeagueOffice::Handle(
    const Caller& caller, const v1::ImportSeasonResultsRequest& request) const {
  Admit(caller, request.league());
  const results::ResultsFile file = ReadSeasonFile(request);
  v1::ImportSeasonResultsResponse response;
  const v1::ChangeSeasonResponse changed =
      Edit(caller, {request.league(), request.season()}, [&](const SeasonEdit& edit) {
        RequireOpen(edit.season);
        ImportSeasonFile(edit, file, request, response);
        if (response.entered() == 0) return std::string();
        return fmt::format("Results entered from a file: {}.", response.entered());
      });
  *response.mutable_season() = changed.season();
  return response;
}

}  // namespace railhead::statistics
