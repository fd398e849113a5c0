#pragma once

#include "railhead/v1/league.grpc.pb.h"
#include "services/cli/league_options.h"
#include "services/cli/online/peer.h"

namespace railhead::cli {

using LeagueRpc = v1::LeagueService::Stub;

template <typename Method, typename Request>
auto CallLeagues(Method method, const Request& request) {
  return Peer<v1::LeagueService>("statistics").Call(method, request);
}

// With the league and the season that the command names.
template <typename Request>
Request SeasonRequest(const LeagueOptions& options) {
  Request request;
  request.set_league(options.league);
  request.set_season(options.season);
  return request;
}

inline v1::GetLeagueResponse FetchLeague(const LeagueOptions& options) {
  return CallLeagues(&LeagueRpc::GetLeague, SeasonRequest<v1::GetLeagueRequest>(options));
}

}  // namespace railhead::cli
