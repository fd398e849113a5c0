#include "services/runtime/caller.h"

#include <absl/strings/match.h>
#include <grpcpp/server_context.h>

#include "services/runtime/status.h"

namespace railhead::runtime {
namespace {

std::string Header(const grpc::ServerContextBase& context, const char* name) {
  const auto found = context.client_metadata().find(name);
  if (found == context.client_metadata().end()) return {};
  return {found->second.data(), found->second.size()};
}

}  // namespace

Credentials CredentialsOf(const grpc::ServerContextBase& context) {
  constexpr char kScheme[] = "Bearer ";
  std::string token = Header(context, "authorization");
  if (absl::StartsWithIgnoreCase(token, kScheme)) token.erase(0, sizeof(kScheme) - 1);
  return {.token = std::move(token),
          .peer = context.peer(),
          .forwarded_for = Header(context, "railhead-client-address"),
          .gateway_key = Header(context, "railhead-gateway-key")};
}

void Deny(const Caller& caller, const std::string& why) {
  if (caller.role == Caller::Role::kNobody) {
    throw StatusError(ErrorStatus(grpc::UNAUTHENTICATED, "SIGN_IN_REQUIRED", "Sign in first."));
  }
  throw StatusError(ErrorStatus(grpc::PERMISSION_DENIED, "NOT_ALLOWED", why));
}

void RequireSignedIn(const Caller& caller) {
  if (caller.role == Caller::Role::kNobody) Deny(caller, {});
}

void RequireAccount(const Caller& caller) {
  if (caller.account_id.empty()) Deny(caller, "This needs an account, not the service key.");
}

void RequireAdmin(const Caller& caller) {
  if (!caller.is_admin()) Deny(caller, "Only an admin may do this.");
}

void RequireOperator(const Caller& caller) {
  if (!caller.is_operator()) Deny(caller, "Only a holder of the service key may do this.");
}

}  // namespace railhead::runtime
