#pragma once

#include <string>
#include <vector>

#include "services/runtime/caller.h"
#include "services/runtime/database.h"

namespace railhead::v1 {
class League;
}

// What refuses throws a StatusError. What writes needs the archive locked.

namespace railhead::statistics {

// By name.
std::vector<v1::League> LoadLeagues(runtime::Transaction& transaction);
v1::League LoadLeague(runtime::Transaction& transaction, const std::string& league_id);

// Does nothing if the league is there already, with this name and these organisers.
void AddLeague(runtime::Transaction& transaction, const std::string& league_id,
               const std::string& name, const std::vector<std::string>& organisers);
void RenameLeague(runtime::Transaction& transaction, const std::string& league_id,
                  const std::string& name);

// Organisers are the ids of accounts.
std::vector<std::string> LoadOrganisers(runtime::Transaction& transaction,
                                        const std::string& league_id);
void ChangeOrganisers(runtime::Transaction& transaction, const std::string& league_id,
                      const std::vector<std::string>& added,
                      const std::vector<std::string>& removed);

bool MayOrganise(const runtime::Caller& caller, const std::vector<std::string>& organisers);
void RequireOrganiser(runtime::Transaction& transaction, const runtime::Caller& caller,
                      const std::string& league_id);

}  // namespace railhead::statistics
