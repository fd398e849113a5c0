#include "services/runtime/connection.h"

#include <absl/cleanup/cleanup.h>
#include <fmt/core.h>
#include <libpq-fe.h>
#include <poll.h>

#include <map>
#include <pqxx/connection>
#include <pqxx/nontransaction>
#include <pqxx/notification>
#include <pqxx/result>
#include <utility>

#include "services/runtime/socket_alarm.h"

namespace railhead::runtime {
namespace {

// For the server's own timeout to be reported, which spares the connection.
constexpr std::chrono::seconds kTimeToReport{2};
// In statement timeouts: how long the server lets a frozen client keep its locks.
constexpr int kLongestPause = 4;

std::string QuoteSetting(std::string_view value) {
  std::string quoted = "'";
  for (const char byte : value) {
    if (byte == '\'' || byte == '\\') quoted += '\\';
    quoted += byte;
  }
  return quoted + "'";
}

// Our defaults, then the URL's own settings, which override them.
std::string ConnectionString(const DatabaseOptions& options) {
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> settings(
      PQconninfoParse(options.url.c_str(), nullptr), &PQconninfoFree);
  if (settings == nullptr) {
    // libpq's own message would quote the URL, password and all.
    throw DatabaseError(DatabaseFault::kOther,
                        "the database URL is not like postgresql://USER:PASSWORD@HOST:PORT/NAME");
  }
  std::string text = fmt::format(
      "application_name={} connect_timeout={} keepalives_idle=10 keepalives_interval=5 "
      "tcp_user_timeout=30000",
      QuoteSetting(options.application), options.connect_timeout.count());
  for (const PQconninfoOption* setting = settings.get(); setting->keyword != nullptr; ++setting) {
    if (setting->val == nullptr) continue;
    text += fmt::format(" {}={}", setting->keyword, QuoteSetting(setting->val));
  }
  return text + " client_encoding=UTF8";
}

std::string SqlState(const std::exception& error) {
  const auto* refused = dynamic_cast<const pqxx::sql_error*>(&error);
  return refused == nullptr ? "" : refused->sqlstate();
}

template <typename Kind>
bool Is(const std::exception& error) {
  return dynamic_cast<const Kind*>(&error) != nullptr;
}

bool EndsSession(const std::exception& error) {
  return Is<pqxx::broken_connection>(error) || Is<pqxx::statement_completion_unknown>(error) ||
         SqlState(error).starts_with("57P");
}

DatabaseFault FaultOf(const std::exception& error) {
  if (Is<pqxx::unique_violation>(error)) return DatabaseFault::kUniqueViolation;
  if (Is<pqxx::transaction_rollback>(error)) return DatabaseFault::kConflict;
  const std::string state = SqlState(error);
  const bool timed_out = state == "57014" || state == "55P03";
  if (timed_out || Is<pqxx::insufficient_resources>(error)) return DatabaseFault::kUnavailable;
  return DatabaseFault::kOther;
}

Rows CopyRows(const pqxx::result& result) {
  Rows rows;
  rows.reserve(result.size());
  for (const pqxx::row& row : result) {
    std::vector<std::optional<std::string>> columns(row.size());
    for (const pqxx::field& field : row) {
      if (!field.is_null()) columns[field.num()].emplace(field.c_str(), field.size());
    }
    rows.emplace_back(std::move(columns));
  }
  return rows;
}

class Inbox final : public pqxx::notification_receiver {
 public:
  using pqxx::notification_receiver::notification_receiver;
  void operator()(const std::string& payload, int /*sender*/) override {
    payloads.push_back(payload);
  }

  std::vector<std::string> payloads;
};

}  // namespace

struct Connection::Session {
  Session(std::string link_settings, std::chrono::milliseconds statement_timeout)
      : settings(std::move(link_settings)),
        patience(statement_timeout + kTimeToReport),
        link(settings),
        alarm(link.sock()) {}

  const std::string& Prepared(std::string_view sql) {
    auto found = statement_names.find(sql);
    if (found == statement_names.end()) {
      found = statement_names.emplace(sql, fmt::format("s{}", statement_names.size())).first;
      link.prepare(found->second, found->first);
    }
    return found->second;
  }

  const std::string settings;
  const std::chrono::milliseconds patience;
  pqxx::connection link;
  SocketAlarm alarm;
  std::map<std::string, std::string, std::less<>> statement_names;
  std::optional<Inbox> inbox;
};

template <typename Work>
auto Connection::Attempt(DatabaseFault if_lost, Work work) {
  // libpqxx would reconnect, and run the rest of a transaction outside it.
  if (lost_) throw DatabaseError(DatabaseFault::kUnavailable, "the connection was lost");
  // PostgreSQL would answer COMMIT with a silent rollback.
  if (transaction_failed_) {
    throw DatabaseError(DatabaseFault::kOther, "an earlier statement of the transaction failed");
  }
  std::function<bool()> is_server_alive;
  if (time_limit_lifted_) {
    is_server_alive = [settings = session_->settings] {
      return PQping(settings.c_str()) != PQPING_NO_RESPONSE;
    };
  }
  session_->alarm.Set(session_->patience, std::move(is_server_alive));
  const absl::Cleanup answered = [this] { session_->alarm.Clear(); };
  try {
    return work();
  } catch (const std::exception& error) {
    lost_ = met_silence() || EndsSession(error) || !session_->link.is_open();
    transaction_failed_ = in_transaction_;
    throw DatabaseError(lost_ ? if_lost : FaultOf(error),
                        met_silence() ? "the database has stopped answering" : error.what());
  }
}

Connection::Connection(const DatabaseOptions& options) {
  const std::string settings = ConnectionString(options);
  try {
    session_ = std::make_unique<Session>(settings, options.statement_timeout);
  } catch (const std::exception& error) {
    throw DatabaseError(DatabaseFault::kUnavailable, error.what());
  }
  RunScript(fmt::format("SET statement_timeout = {0}; SET bytea_output = hex; SET TIME ZONE 'UTC';"
                        "SET idle_in_transaction_session_timeout = {1}; SET tcp_user_timeout = {1};"
                        "SET client_min_messages = error",
                        options.statement_timeout.count(),
                        kLongestPause * options.statement_timeout.count()),
            DatabaseFault::kUnavailable);
}

// The end of listening is a statement too.
Connection::~Connection() { session_->alarm.Set(kTimeToReport); }

Rows Connection::Run(std::string_view sql, const Parameters& parameters, DatabaseFault if_lost) {
  std::vector<const char*> values;
  values.reserve(parameters.size());
  for (const Parameter& parameter : parameters) {
    values.push_back(parameter.text() ? parameter.text()->c_str() : nullptr);
  }
  return Attempt(if_lost, [&] {
    const std::string& name = session_->Prepared(sql);
    return CopyRows(pqxx::nontransaction(session_->link)
                        .exec_prepared(name, pqxx::prepare::make_dynamic_params(values)));
  });
}

void Connection::RunScript(std::string_view sql, DatabaseFault if_lost) {
  Attempt(if_lost, [&] { pqxx::nontransaction(session_->link).exec(std::string(sql)); });
  if (!in_transaction_) return;
  time_limit_lifted_ =
      Run("SELECT current_setting('statement_timeout') = '0'", {}, if_lost).at(0).Bool(0);
}

void Connection::Begin() {
  RunScript("BEGIN", DatabaseFault::kUnavailable);
  in_transaction_ = true;
}

void Connection::Commit() {
  in_transaction_ = false;
  RunScript("COMMIT", DatabaseFault::kOutcomeUnknown);
  time_limit_lifted_ = false;
}

void Connection::RollBack() noexcept {
  in_transaction_ = false;
  transaction_failed_ = false;
  time_limit_lifted_ = false;
  try {
    RunScript("ROLLBACK", DatabaseFault::kUnavailable);
  } catch (const DatabaseError&) {
    // Closing the session rolls back just as well.
    lost_ = true;
  }
}

bool Connection::IsUsable() const {
  if (lost_) return false;
  // All that a server says unasked to an idle session is goodbye.
  pollfd unread{.fd = socket(), .events = POLLIN};
  return poll(&unread, 1, 0) == 0;
}

bool Connection::met_silence() const { return session_->alarm.has_rung(); }

void Connection::Listen(const std::string& channel) {
  Attempt(DatabaseFault::kUnavailable, [&] { session_->inbox.emplace(session_->link, channel); });
}

int Connection::socket() const { return session_->link.sock(); }

std::vector<std::string> Connection::TakeNotifications() {
  return Attempt(DatabaseFault::kUnavailable, [&] {
    session_->link.get_notifs();
    if (!session_->link.is_open()) throw pqxx::broken_connection();
    return std::exchange(session_->inbox.value().payloads, {});
  });
}

}  // namespace railhead::runtime
