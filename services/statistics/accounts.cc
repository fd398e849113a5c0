#include "services/statistics/accounts.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <algorithm>

#include "railhead/v1/account.grpc.pb.h"
#include "services/runtime/channel.h"
#include "services/runtime/service_key.h"
#include "services/runtime/status.h"

namespace railhead::statistics {
namespace {

using runtime::Caller;
using runtime::Credentials;
using runtime::ErrorStatus;
using runtime::StatusError;

constexpr std::chrono::seconds kPatience{3};
constexpr int kAccountsPerPage = 500;

// gRPC aborts the program over any other byte in a header.
bool FitsHeader(const std::string& text) { return std::ranges::all_of(text, absl::ascii_isgraph); }

// gRPC writes "ipv4:127.0.0.1:5000" and "ipv6:%5B::1%5D:5000".
std::string HostOfPeer(const std::string& peer) {
  const std::size_t start = peer.find(':') + 1;
  return absl::StrReplaceAll(peer.substr(start, peer.rfind(':') - start),
                             {{"%5B", ""}, {"%5D", ""}, {"[", ""}, {"]", ""}});
}

// It names the caller's address as a gateway does, or all bad tokens would count against ours.
std::unique_ptr<grpc::ClientContext> CallAs(const Credentials& credentials,
                                            const std::string& service_key) {
  auto call = runtime::CallWithin(kPatience);
  call->AddMetadata("authorization", "Bearer " + credentials.token);
  const bool forwarded = !credentials.forwarded_for.empty() &&
                         runtime::IsServiceKey(credentials.gateway_key, service_key);
  const std::string address = forwarded ? credentials.forwarded_for : HostOfPeer(credentials.peer);
  if (FitsHeader(address)) {
    call->AddMetadata("railhead-client-address", address);
    call->AddMetadata("railhead-gateway-key", service_key);
  }
  return call;
}

}  // namespace

Accounts::Accounts(Options options)
    : service_key_(std::move(options.service_key)),
      game_(options.game_address.empty()
                ? nullptr
                : runtime::OpenChannel(options.game_address, service_key_)) {}

Caller Accounts::Identify(const Credentials& credentials) {
  if (runtime::IsServiceKey(credentials.token, service_key_)) {
    return {.role = Caller::Role::kOperator};
  }
  if (credentials.token.empty()) return {};
  if (!FitsHeader(credentials.token)) {
    throw StatusError(ErrorStatus(grpc::UNAUTHENTICATED, "BAD_TOKEN", "That is not a token."));
  }
  const auto stub = v1::AccountService::NewStub(game_channel());
  v1::GetAccountResponse own;
  CheckGameServiceAnswer(stub->GetAccount(CallAs(credentials, service_key_).get(), {}, &own));
  Caller caller{.role = Caller::Role::kPlayer,
                .account_id = own.account().id(),
                .name = own.account().name()};
  if (own.account().admin()) {
    // An admin's API token is no admin, which shows only when it tries to be.
    v1::ListAccountsRequest request;
    request.set_page_size(1);
    v1::ListAccountsResponse page;
    const grpc::Status status =
        stub->ListAccounts(CallAs(credentials, service_key_).get(), request, &page);
    if (status.error_code() == grpc::PERMISSION_DENIED) return caller;
    CheckGameServiceAnswer(status);
    caller.role = Caller::Role::kAdmin;
  }
  return caller;
}

void Accounts::ForEachAccount(const std::function<bool(const Account&)>& visit) const {
  const auto stub = v1::AccountService::NewStub(game_channel());
  v1::ListAccountsRequest request;
  request.set_page_size(kAccountsPerPage);
  do {
    v1::ListAccountsResponse page;
    CheckGameServiceAnswer(
        stub->ListAccounts(runtime::CallWithin(kPatience).get(), request, &page));
    for (const v1::Account& account : page.accounts()) {
      if (!visit({.id = account.id(), .name = account.name()})) return;
    }
    request.set_page_token(page.next_page_token());
  } while (!request.page_token().empty());
}

const std::shared_ptr<grpc::Channel>& Accounts::game_channel() const {
  if (!game_) {
    throw StatusError(ErrorStatus(
        grpc::FAILED_PRECONDITION, "NO_GAME_SERVICE",
        "Accounts and hosted games need the statistics service to be started with --game."));
  }
  return game_;
}

Caller IdentifyIfPossible(runtime::Authenticator& authenticator, const Credentials& credentials) {
  try {
    return authenticator.Identify(credentials);
  } catch (const StatusError&) {
    return {};
  }
}

void CheckGameServiceAnswer(const grpc::Status& status) {
  if (status.ok()) return;
  if (runtime::ReadErrorDetail(status)) throw StatusError(status);
  throw StatusError(ErrorStatus(grpc::UNAVAILABLE, "GAME_SERVICE_UNAVAILABLE",
                                "The game service does not answer. Try again in a moment."));
}

}  // namespace railhead::statistics
