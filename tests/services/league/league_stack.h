#pragma once

#include "railhead/v1/archive.grpc.pb.h"
#include "railhead/v1/league.grpc.pb.h"
#include "tests/services/hosting/hosted_stack.h"
#include "tests/support/game_script.h"

namespace railhead::test {

using LeagueRpc = v1::LeagueService::Stub;
using ArchiveRpc = v1::ArchiveService::Stub;
using Words = std::vector<std::string>;

// The services, with the league 'cup', which Olga organises.
class LeagueStack : public HostedStack {
 protected:
  LeagueStack();

  RpcClient<v1::LeagueService> LeaguesAs(const std::string& token) const {
    return RpcClient<v1::LeagueService>(statistics_.address(), token);
  }

  // `railhead league WORDS` as Olga. The second expects success, and gives the output.
  Finished TryCommand(Words words, const std::string& input = {}) const;
  std::string League(const Words& words, const std::string& input = {}) const;

  // "OK", or the error's reason and field.
  std::string Change(const std::string& change);
  // As anybody sees them. Season 0 is the latest.
  v1::Season Season(int season = 0) const;
  v1::Report Report(const std::string& more = {}) const;
  // A line for each row, with the cells of these columns: "Ana 10".
  static Words Rows(const v1::Sheet& sheet, const Words& columns);
  Words Table(const Words& columns = {"player", "points"}) const;
  // The first column of a query's rows.
  Words Select(const std::string& sql);

  // Each move is made by the owner of its seat. Returns once the history has the game.
  void PlayToEnd(const std::string& game_id, const GameScript& script,
                 const std::vector<const Person*>& by_seat);

  const Person olga_ = Register("Olga");
  const RpcClient<v1::LeagueService> organiser_ = LeaguesAs(olga_.token);
  const RpcClient<v1::LeagueService> admin_ = LeaguesAs(kServiceKey);
  const RpcClient<v1::LeagueService> visitor_ = LeaguesAs("");
  const RpcClient<v1::ArchiveService> archive_{statistics_.address(), kServiceKey};
};

}  // namespace railhead::test
