#pragma once

#include <functional>
#include <string>

#include "services/statistics/accounts.h"
#include "services/statistics/league/season_changes.h"
#include "services/statistics/league/season_trail.h"

namespace railhead::statistics {

// The calls that write, each with its checks, transaction and line in the trail. Each throws a
// StatusError to refuse. Safe to use from any thread.
class LeagueOffice {
 public:
  using Caller = runtime::Caller;

  LeagueOffice(const TitleRegistry& titles, const Archive& archive, const Accounts& accounts)
      : titles_(titles), archive_(archive), accounts_(accounts) {}

  v1::CreateLeagueResponse Handle(const Caller& caller,
                                  const v1::CreateLeagueRequest& request) const;
  v1::UpdateLeagueResponse Handle(const Caller& caller,
                                  const v1::UpdateLeagueRequest& request) const;
  v1::CreateSeasonResponse Handle(const Caller& caller,
                                  const v1::CreateSeasonRequest& request) const;
  v1::ChangeSeasonResponse Handle(const Caller& caller,
                                  const v1::ChangeSeasonRequest& request) const;
  v1::StartFixturesResponse Handle(const Caller& caller,
                                   const v1::StartFixturesRequest& request) const;
  v1::ImportSeasonResultsResponse Handle(const Caller& caller,
                                         const v1::ImportSeasonResultsRequest& request) const;

 private:
  struct Order {
    std::string league;
    std::optional<int> season;  // empty for a new one
    std::string reason = {};
    RequestMark request = {};
  };

  void Admit(const Caller& caller, const std::string& league_id) const;
  // `change` gives the line for the trail. If that is empty, all that it did is rolled back.
  v1::ChangeSeasonResponse Edit(const Caller& caller, const Order& order,
                                const std::function<std::string(const SeasonEdit&)>& change) const;

  const TitleRegistry& titles_;
  const Archive& archive_;
  const Accounts& accounts_;
};

}  // namespace railhead::statistics
