#pragma once

// The commands under `account`.

#include <string>

namespace railhead::cli {

struct AccountOptions {
  std::string name;
  bool json = false;
  bool confirmed = false;
};

void ListAccounts(const AccountOptions& options);
void PromoteAccount(const AccountOptions& options);
void DemoteAccount(const AccountOptions& options);
void ResetPassword(const AccountOptions& options);
void DeleteAccount(const AccountOptions& options);

}  // namespace railhead::cli
