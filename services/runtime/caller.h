#pragma once

#include <string>

namespace grpc {
class ServerContextBase;
}

namespace railhead::runtime {

// Who makes a call.
struct Caller {
  enum class Role {
    kNobody,
    kPlayer,
    kAdmin,
    kOperator,  // has the service key: another service, or the host's own command line
  };

  Role role = Role::kNobody;
  std::string account_id;  // empty for nobody and the operator
  std::string name;
  std::string token_id;
  bool uses_api_token = false;

  bool is_operator() const { return role == Role::kOperator; }
  bool is_admin() const { return role == Role::kAdmin || is_operator(); }
};

// What a call says about its sender. It can outlive the call's context.
struct Credentials {
  std::string token;  // empty if there is none
  std::string peer;
  // A gateway's word for the address of its client, and the key that backs that word.
  std::string forwarded_for;
  std::string gateway_key;
};

Credentials CredentialsOf(const grpc::ServerContextBase& context);

// Safe to use from any thread. It may block.
class Authenticator {
 public:
  virtual ~Authenticator() = default;

  // Throws a StatusError: UNAUTHENTICATED for a token that does not work, and RESOURCE_EXHAUSTED
  // for a caller who calls too often.
  virtual Caller Identify(const Credentials& credentials) = 0;
};

// These throw a StatusError: UNAUTHENTICATED for nobody, and else PERMISSION_DENIED.
void RequireSignedIn(const Caller& caller);  // an account or the operator
void RequireAccount(const Caller& caller);
void RequireAdmin(const Caller& caller);
void RequireOperator(const Caller& caller);
[[noreturn]] void Deny(const Caller& caller, const std::string& why);

}  // namespace railhead::runtime
