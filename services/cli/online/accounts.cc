#include "services/cli/online/accounts.h"

#include <iostream>

#include "railhead/v1/account.grpc.pb.h"
#include "services/cli/online/formats.h"
#include "services/cli/online/peer.h"
#include "services/cli/table.h"

namespace railhead::cli {
namespace {

using Accounts = Peer<v1::AccountService>;

void SetAdmin(const std::string& name, bool admin) {
  v1::SetAdminRequest request;
  request.set_name(name);
  request.set_admin(admin);
  Accounts("game").Call(&Accounts::Stub::SetAdmin, request);
  std::cout << Printable(name) << (admin ? " is an admin.\n" : " is not an admin.\n");
}

}  // namespace

void ListAccounts(const AccountOptions& options) {
  Accounts accounts("game");
  v1::ListAccountsRequest request;
  v1::ListAccountsResponse all;
  do {
    const v1::ListAccountsResponse page = accounts.Call(&Accounts::Stub::ListAccounts, request);
    all.mutable_accounts()->MergeFrom(page.accounts());
    request.set_page_token(page.next_page_token());
  } while (!request.page_token().empty());

  if (options.json) {
    std::cout << ToJson(all) << '\n';
  } else if (all.accounts().empty()) {
    std::cout << "No accounts. Players register in the browser.\n";
  } else {
    Table table({"Name", "Role", "Registered"});
    for (const v1::Account& account : all.accounts()) {
      table.AddRow(
          {account.name(), account.admin() ? "admin" : "player", LocalTime(account.create_time())});
    }
    table.Print(std::cout);
  }
}

void PromoteAccount(const AccountOptions& options) { SetAdmin(options.name, true); }

void DemoteAccount(const AccountOptions& options) { SetAdmin(options.name, false); }

void ResetPassword(const AccountOptions& options) {
  v1::IssuePasswordResetRequest request;
  request.set_name(options.name);
  const auto reset = Accounts("game").Call(&Accounts::Stub::IssuePasswordReset, request);
  std::cerr << "With this code " << Printable(options.name) << " can set a new password, until "
            << LocalTime(reset.expire_time()) << ":\n";
  std::cout << Printable(reset.code()) << '\n';
}

void DeleteAccount(const AccountOptions& options) {
  if (!options.confirmed) throw std::runtime_error("a deletion cannot be undone; add --yes");
  v1::DeleteAccountRequest request;
  request.set_name(options.name);
  Accounts("game").Call(&Accounts::Stub::DeleteAccount, request);
  std::cout << Printable(options.name) << " is deleted. The games stay, under an anonymous name.\n";
}

}  // namespace railhead::cli
