#include "services/game/lobby/lobby.h"

#include <fmt/core.h>
#include <google/protobuf/util/time_util.h>

#include <algorithm>
#include <limits>

#include "railhead/v1/lobby.grpc.pb.h"
#include "services/game/accounts/names.h"
#include "services/game/accounts/secrets.h"
#include "services/game/lobby/table_store.h"
#include "services/game/request_id.h"
#include "services/runtime/guard.h"
#include "services/runtime/paging.h"
#include "services/runtime/status.h"

namespace railhead::game {
namespace {

using grpc::ServerContext;
using grpc::Status;
using runtime::Caller;
using runtime::ErrorStatus;
using runtime::InvalidField;
using runtime::StatusError;

// Far above any title's, so that a request for more is refused before it costs memory.
constexpr int kMaxSeats = 64;
constexpr std::size_t kMaxInvitations = 32;
constexpr int kMaxStartAttempts = 3;

struct TableChanged {};

[[noreturn]] void Refuse(grpc::StatusCode code, std::string_view reason, const std::string& why) {
  throw StatusError(ErrorStatus(code, reason, why));
}

// Also for a private table that the caller may not know of.
[[noreturn]] void RefuseTableId() {
  throw StatusError(
      ErrorStatus(grpc::NOT_FOUND, "TABLE_NOT_FOUND", "There is no such table.", "table_id"));
}

[[noreturn]] void RefuseStarted() {
  Refuse(grpc::FAILED_PRECONDITION, "TABLE_STARTED", "The table's game has begun.");
}

bool Has(const std::vector<AccountRef>& accounts, const std::string& id) {
  return std::ranges::count(accounts, id, &AccountRef::id) > 0;
}

void Drop(std::vector<AccountRef>& accounts, const std::string& id) {
  std::erase_if(accounts, [&](const AccountRef& account) { return account.id == id; });
}

bool IsWelcome(const StoredTable& table, const Caller& caller, const std::string& code) {
  // Comparing hashes tells a stopwatch nothing about the code.
  return !table.is_private() || Has(table.players, caller.account_id) ||
         Has(table.invited, caller.account_id) ||
         HashOfSecret(code) == HashOfSecret(table.invitation_code);
}

void RequireSight(const StoredTable& table, const Caller& caller, const std::string& code = {}) {
  if (!caller.is_admin() && !IsWelcome(table, caller, code)) RefuseTableId();
}

void RequireHost(const StoredTable& table, const Caller& caller) {
  RequireSight(table, caller);
  if (caller.account_id != table.host.id) runtime::Deny(caller, "Only the host may do this.");
}

void RequireHostOrAdmin(const StoredTable& table, const Caller& caller) {
  if (!caller.is_admin()) RequireHost(table, caller);
}

void RequireWaiting(const StoredTable& table) {
  if (table.started) RefuseStarted();
}

v1::Table ToWire(const StoredTable& stored, const Caller& caller) {
  const v1::CreateTableRequest& request = stored.request;
  v1::Table table;
  table.set_id(stored.id);
  table.set_host(stored.host.name);
  table.set_title(request.title());
  *table.mutable_options() = request.options();
  table.set_rules(request.rules());
  *table.mutable_settings() = request.settings();
  table.set_seats(request.seats());
  for (const AccountRef& player : stored.players) table.add_players(player.name);
  for (const AccountRef& guest : stored.invited) table.add_invited(guest.name);
  table.set_keep_seat_order(stored.keep_seat_order);
  if (Has(stored.players, caller.account_id)) table.set_invitation_code(stored.invitation_code);
  table.set_started(stored.started);
  *table.mutable_create_time() = google::protobuf::util::TimeUtil::MicrosecondsToTimestamp(
      stored.created_at.time_since_epoch().count());
  return table;
}

// The table's players, and then bots up to `seats`.
v1::CreateGameRequest GameOf(const StoredTable& table, int seats, const std::string& bot) {
  v1::CreateGameRequest game;
  game.set_title(table.request.title());
  *game.mutable_options() = table.request.options();
  game.set_rules(table.request.rules());
  *game.mutable_settings() = table.request.settings();
  game.set_keep_seat_order(table.keep_seat_order);
  for (const AccountRef& player : table.players) {
    v1::SeatHolder& seat = *game.add_players();
    seat.set_name(player.name);
    seat.set_account_id(player.id);
  }
  for (int number = 1; game.players_size() < seats; ++number) {
    v1::SeatHolder& seat = *game.add_players();
    seat.set_name(fmt::format("Bot {}", number));
    seat.set_bot(bot);
    seat.set_played_by_server(!bot.empty());
  }
  return game;
}

std::vector<AccountRef> InOrder(std::vector<AccountRef> players,
                                const v1::ArrangeTableRequest& request) {
  const auto refusal = [] {
    return StatusError(InvalidField("players", "Name each of the table's players once."));
  };
  std::vector<AccountRef> ordered;
  for (const std::string& name : request.players()) {
    const auto found = std::ranges::find(players, FoldName(name),
                                         [](const AccountRef& one) { return FoldName(one.name); });
    if (found == players.end()) throw refusal();
    ordered.push_back(*found);
    players.erase(found);
  }
  if (!players.empty()) throw refusal();
  return ordered;
}

// The field of a CreateGameRequest that a refusal blames.
std::string FieldOf(const StatusError& error) {
  return runtime::ReadErrorDetail(error.status()).value_or(v1::ErrorDetail()).field();
}

class LobbyService final : public v1::LobbyService::Service {
 public:
  LobbyService(runtime::Database& database, Accounts& accounts, LobbyGames games,
               runtime::WallClock clock)
      : store_(database), accounts_(accounts), games_(std::move(games)), clock_(std::move(clock)) {}

  Status CreateTable(ServerContext* context, const v1::CreateTableRequest* request,
                     v1::CreateTableResponse* response) override {
    return Serve(*context, [&](const Caller& caller) {
      runtime::RequireAccount(caller);
      const StoredTable wanted = NewTable(*request, caller);
      const std::optional<StoredTable> table = store_.Insert(wanted);
      if (!table) {
        Refuse(grpc::RESOURCE_EXHAUSTED, "TOO_MANY_TABLES",
               fmt::format("You have {} tables that wait for players. Start or close one first.",
                           kMaxWaitingTables));
      }
      if (table->request.SerializeAsString() != wanted.request.SerializeAsString()) {
        throw RequestIdReused();
      }
      *response->mutable_table() = ToWire(*table, caller);
    });
  }

  Status GetTable(ServerContext* context, const v1::GetTableRequest* request,
                  v1::GetTableResponse* response) override {
    return Serve(*context, [&](const Caller& caller) {
      const StoredTable table = Get(request->table_id());
      RequireSight(table, caller, request->invitation_code());
      *response->mutable_table() = ToWire(table, caller);
    });
  }

  Status ListTables(ServerContext* context, const v1::ListTablesRequest* request,
                    v1::ListTablesResponse* response) override {
    return Serve(*context, [&](const Caller& caller) {
      const int size = runtime::PageSize(request->page_size());
      const auto last = runtime::DecodePageToken(request->page_token(), {"tables"});
      std::vector<StoredTable> tables =
          store_.List(caller.account_id,
                      last ? last->number : std::numeric_limits<std::int64_t>::max(), size + 1);
      if (std::ssize(tables) > size) {
        tables.pop_back();
        response->set_next_page_token(
            runtime::EncodePageToken({.number = tables.back().number}, {"tables"}));
      }
      for (const StoredTable& table : tables) *response->add_tables() = ToWire(table, caller);
    });
  }

  Status JoinTable(ServerContext* context, const v1::JoinTableRequest* request,
                   v1::JoinTableResponse* response) override {
    return Serve(*context, [&](const Caller& caller) {
      runtime::RequireAccount(caller);
      const auto join = [&](StoredTable& table) {
        RequireSight(table, caller, request->invitation_code());
        if (Has(table.players, caller.account_id)) return;
        if (!IsWelcome(table, caller, request->invitation_code())) {
          runtime::Deny(caller, "A private table needs an invitation or its code.");
        }
        RequireWaiting(table);
        if (std::ssize(table.players) >= table.request.seats()) {
          Refuse(grpc::FAILED_PRECONDITION, "TABLE_FULL", "Every seat is taken.");
        }
        Drop(table.invited, caller.account_id);
        table.players.push_back({caller.account_id, caller.name});
      };
      *response->mutable_table() =
          ToWire(Change(request->table_id(), caller.account_id, join), caller);
    });
  }

  Status LeaveTable(ServerContext* context, const v1::LeaveTableRequest* request,
                    v1::LeaveTableResponse*) override {
    return Serve(*context, [&](const Caller& caller) {
      runtime::RequireSignedIn(caller);
      const std::string& name = request->account_name();
      if (name.empty()) runtime::RequireAccount(caller);
      const std::string leaver = name.empty() ? caller.account_id : Named(name).id;
      Change(request->table_id(), "", [&](StoredTable& table) {
        RequireSight(table, caller);
        if (leaver != caller.account_id) RequireHostOrAdmin(table, caller);
        RequireWaiting(table);
        if (leaver == table.host.id) {
          Refuse(grpc::FAILED_PRECONDITION, "HOST_CANNOT_LEAVE",
                 "The host cannot leave. Close the table instead.");
        }
        // One who is sent away has seen the code.
        if (leaver != caller.account_id && Has(table.players, leaver))
          table.invitation_code = NewRandomId();
        Drop(table.players, leaver);
        Drop(table.invited, leaver);
      });
    });
  }

  Status InviteToTable(ServerContext* context, const v1::InviteToTableRequest* request,
                       v1::InviteToTableResponse* response) override {
    return Serve(*context, [&](const Caller& caller) {
      runtime::RequireSignedIn(caller);
      RequireHost(Get(request->table_id()), caller);
      const AccountRef guest = Named(request->account_name());
      const auto invite = [&](StoredTable& table) {
        RequireWaiting(table);
        if (Has(table.players, guest.id) || Has(table.invited, guest.id)) return;
        if (table.invited.size() >= kMaxInvitations) {
          Refuse(grpc::RESOURCE_EXHAUSTED, "TOO_MANY_INVITATIONS",
                 fmt::format("A table has at most {} open invitations.", kMaxInvitations));
        }
        table.invited.push_back(guest);
      };
      *response->mutable_table() = ToWire(Change(request->table_id(), guest.id, invite), caller);
    });
  }

  Status ArrangeTable(ServerContext* context, const v1::ArrangeTableRequest* request,
                      v1::ArrangeTableResponse* response) override {
    return Serve(*context, [&](const Caller& caller) {
      runtime::RequireSignedIn(caller);
      const auto arrange = [&](StoredTable& table) {
        RequireHost(table, caller);
        RequireWaiting(table);
        table.keep_seat_order = !request->players().empty();
        if (table.keep_seat_order) table.players = InOrder(table.players, *request);
      };
      *response->mutable_table() = ToWire(Change(request->table_id(), "", arrange), caller);
    });
  }

  Status StartTable(ServerContext* context, const v1::StartTableRequest* request,
                    v1::StartTableResponse* response) override {
    return Serve(*context, [&](const Caller& caller) {
      runtime::RequireSignedIn(caller);
      for (int attempt = 0; attempt < kMaxStartAttempts; ++attempt) {
        const StoredTable table = Get(request->table_id());
        RequireHost(table, caller);
        try {
          *response->mutable_game() =
              table.started ? games_.get(table.id) : Start(table, request->bot());
          return;
        } catch (const TableChanged&) {
          continue;
        }
      }
      Refuse(grpc::ABORTED, "CONFLICT", "Players keep coming and going. Try again.");
    });
  }

  Status CloseTable(ServerContext* context, const v1::CloseTableRequest* request,
                    v1::CloseTableResponse*) override {
    return Serve(*context, [&](const Caller& caller) {
      runtime::RequireSignedIn(caller);
      RequireHostOrAdmin(Get(request->table_id()), caller);
      if (!store_.Remove(request->table_id())) RefuseStarted();
    });
  }

 private:
  Status Serve(const ServerContext& context, const std::function<void(const Caller&)>& handler) {
    return runtime::Guard([&] {
      handler(accounts_.Identify(runtime::CredentialsOf(context)));
      return Status::OK;
    });
  }

  StoredTable Get(const std::string& id) {
    std::optional<StoredTable> table = store_.Find(id);
    if (!table) RefuseTableId();
    return *std::move(table);
  }

  StoredTable Change(const std::string& id, const std::string& newcomer_id,
                     const std::function<void(StoredTable&)>& change) {
    std::optional<StoredTable> table = store_.Change(id, newcomer_id, change);
    if (!table) RefuseTableId();
    return *std::move(table);
  }

  AccountRef Named(const std::string& name) {
    std::optional<AccountRef> account = accounts_.FindByName(name);
    if (!account) RefuseAccountName("account_name");
    return *std::move(account);
  }

  StoredTable NewTable(const v1::CreateTableRequest& request, const Caller& caller) const {
    CheckRequestId(request.request_id());
    const AccountRef host{.id = caller.account_id, .name = caller.name};
    StoredTable table{.id = games_.new_id(caller),
                      .host = host,
                      .request = request,
                      .invitation_code = NewRandomId(),
                      .created_at = clock_(),
                      .players = {host}};
    table.request.DiscardUnknownFields();
    if (request.seats() < 1 || request.seats() > kMaxSeats) {
      throw StatusError(InvalidField("seats", "No title is played with that many seats."));
    }
    try {
      const v1::CreateGameRequest game = games_.check(GameOf(table, request.seats(), ""));
      table.request.set_title(game.title());
      *table.request.mutable_settings() = game.settings();
    } catch (const StatusError& error) {
      if (FieldOf(error) != "players") throw;
      throw StatusError(InvalidField("seats", error.what()));
    }
    return table;
  }

  v1::Game Start(const StoredTable& table, const std::string& bot) const {
    const int seats = bot.empty() ? 0 : table.request.seats();
    try {
      return games_.start(table.id, table.host.id, GameOf(table, seats, bot),
                          [&](runtime::Transaction& transaction) {
                            if (!TableStore::MarkStarted(transaction, table)) throw TableChanged();
                          });
    } catch (const StatusError& error) {
      const std::string field = FieldOf(error);
      if (field.ends_with(".bot")) throw StatusError(InvalidField("bot", error.what()));
      if (field != "players" && field != "options") throw;
      Refuse(grpc::FAILED_PRECONDITION, "TOO_FEW_PLAYERS",
             fmt::format("Wait for more players, or fill the seats with bots. {}", error.what()));
    }
  }

  TableStore store_;
  Accounts& accounts_;
  const LobbyGames games_;
  const runtime::WallClock clock_;
};

}  // namespace

std::shared_ptr<grpc::Service> MakeLobbyService(runtime::Database& database, Accounts& accounts,
                                                LobbyGames games, runtime::WallClock clock) {
  return std::make_shared<LobbyService>(database, accounts, std::move(games), std::move(clock));
}

void LeaveAllTables(runtime::Transaction& transaction, const std::string& account_id) {
  TableStore::RemoveAccount(transaction, account_id);
}

}  // namespace railhead::game
