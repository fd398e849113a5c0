#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "services/runtime/database.h"

namespace railhead::runtime {

// One PostgreSQL session, for one thread at a time: the only code that knows libpqxx. It never
// reconnects, and hangs up on a server that is silent for longer than a statement may take.
// Services use Database and Listener instead, unless they need a session with settings of its own.
class Connection {
 public:
  explicit Connection(const DatabaseOptions& options);
  ~Connection();

  // `if_lost` is the fault to report if the connection breaks before the answer arrives.
  Rows Run(std::string_view sql, const Parameters& parameters, DatabaseFault if_lost);
  void RunScript(std::string_view sql, DatabaseFault if_lost);

  void Begin();
  void Commit();
  void RollBack() noexcept;

  // False once it has broken, or the server has hung up while it was idle.
  bool IsUsable() const;
  bool met_silence() const;

  // After Listen, the socket becomes readable when TakeNotifications has work to do.
  void Listen(const std::string& channel);
  int socket() const;
  std::vector<std::string> TakeNotifications();

 private:
  struct Session;
  template <typename Work>
  auto Attempt(DatabaseFault if_lost, Work work);

  std::unique_ptr<Session> session_;
  bool lost_ = false;
  bool in_transaction_ = false;
  bool transaction_failed_ = false;
  bool time_limit_lifted_ = false;  // by the transaction
};

}  // namespace railhead::runtime
