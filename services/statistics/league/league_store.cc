#include "services/statistics/league/league_store.h"

#include <fmt/core.h>

#include <algorithm>

#include "railhead/v1/league.pb.h"
#include "services/runtime/status.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/league/input_limits.h"

namespace railhead::statistics {
namespace {

using runtime::Row;
using runtime::Transaction;

std::vector<v1::League> LeaguesIn(const runtime::Rows& rows) {
  std::vector<v1::League> leagues;
  for (const Row& row : rows) {
    if (leagues.empty() || leagues.back().id() != row.Text(0)) {
      leagues.emplace_back().set_id(row.Text(0));
      leagues.back().set_name(row.Text(1));
    }
    if (row.IsNull(2)) continue;
    v1::League::SeasonSummary& season = *leagues.back().add_seasons();
    season.set_number(row.Int(2));
    season.set_name(row.Text(3));
    season.set_closed(row.Bool(4));
  }
  return leagues;
}

}  // namespace

std::vector<v1::League> LoadLeagues(Transaction& transaction) {
  return LeaguesIn(transaction.Execute(R"(
    SELECT l.id, l.name, s.season, s.name, s.closed
    FROM statistics.leagues l LEFT JOIN statistics.seasons s ON s.league = l.id
    ORDER BY lower(l.name), l.id, s.season)"));
}

v1::League LoadLeague(Transaction& transaction, const std::string& league_id) {
  CheckLeagueId(league_id);
  std::vector<v1::League> found = LeaguesIn(transaction.Execute(
      R"(SELECT l.id, l.name, s.season, s.name, s.closed
         FROM statistics.leagues l LEFT JOIN statistics.seasons s ON s.league = l.id
         WHERE l.id = $1 ORDER BY s.season)",
      {league_id}));
  if (found.empty()) {
    RefuseUnknown("LEAGUE_NOT_FOUND", "league", fmt::format("There is no league '{}'.", league_id));
  }
  return std::move(found.front());
}

void AddLeague(Transaction& transaction, const std::string& league_id, const std::string& name,
               const std::vector<std::string>& organisers) {
  const runtime::Rows added = transaction.Execute(
      "INSERT INTO statistics.leagues (id, name) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING "
      "1",
      {league_id, name});
  if (added.empty() &&
      (LoadLeague(transaction, league_id).name() != name ||
       !std::ranges::is_permutation(LoadOrganisers(transaction, league_id), organisers))) {
    throw runtime::StatusError(
        runtime::ErrorStatus(grpc::ALREADY_EXISTS, "LEAGUE_EXISTS",
                             fmt::format("Another league has the id '{}'.", league_id), "league"));
  }
  CheckLimit("A server",
             transaction.Execute("SELECT count(*) FROM statistics.leagues").at(0).Int(0),
             kMaxLeagues, "leagues");
  ChangeOrganisers(transaction, league_id, organisers, {});
}

void RenameLeague(Transaction& transaction, const std::string& league_id, const std::string& name) {
  transaction.Execute("UPDATE statistics.leagues SET name = $2 WHERE id = $1", {league_id, name});
}

std::vector<std::string> LoadOrganisers(Transaction& transaction, const std::string& league_id) {
  std::vector<std::string> ids;
  for (const Row& row : transaction.Execute(
           "SELECT account_id FROM statistics.organisers WHERE league = $1", {league_id})) {
    ids.push_back(row.Text(0));
  }
  return ids;
}

void ChangeOrganisers(Transaction& transaction, const std::string& league_id,
                      const std::vector<std::string>& added,
                      const std::vector<std::string>& removed) {
  transaction.Execute(
      "DELETE FROM statistics.organisers WHERE league = $1 AND account_id = ANY ($2::text[])",
      {league_id, removed});
  transaction.Execute(R"(INSERT INTO statistics.organisers (league, account_id)
                         SELECT $1, unnest($2::text[]) ON CONFLICT DO NOTHING)",
                      {league_id, added});
  CheckLimit("A league", LoadOrganisers(transaction, league_id).size(), kMaxOrganisers,
             "organisers");
}

bool MayOrganise(const runtime::Caller& caller, const std::vector<std::string>& organisers) {
  return caller.is_admin() || std::ranges::count(organisers, caller.account_id) > 0;
}

void RequireOrganiser(Transaction& transaction, const runtime::Caller& caller,
                      const std::string& league_id) {
  runtime::RequireSignedIn(caller);
  LoadLeague(transaction, league_id);
  if (!MayOrganise(caller, LoadOrganisers(transaction, league_id))) {
    runtime::Deny(caller, "Only this league's organisers and admins may change it.");
  }
}

}  // namespace railhead::statistics
