#include "services/game/game_service.h"

#include <fmt/core.h>

#include "engine/bots/bot.h"
#include "engine/flow/game.h"
#include "services/game/access.h"
#include "services/game/advice_message.h"
#include "services/game/game_store.h"
#include "services/game/hidden_draws.h"
#include "services/game/live_games.h"
#include "services/game/player_names.h"
#include "services/game/referee.h"
#include "services/game/registrar.h"
#include "services/game/route_advisor.h"
#include "services/game/seat_owners.h"
#include "services/game/table/order_store.h"
#include "services/game/table/seat_changes.h"
#include "services/game/table/standing_orders.h"
#include "services/game/timestamps.h"
#include "services/game/watch_hub.h"
#include "services/runtime/paging.h"
#include "services/runtime/status.h"
#include "services/wire/action.h"
#include "services/wire/view.h"

namespace railhead::game {
namespace {

using grpc::ServerContext;
using grpc::Status;
using runtime::Caller;
using runtime::InvalidField;
using runtime::StatusError;

void Write(std::span<const NamedRule> rules,
           google::protobuf::RepeatedPtrField<v1::RuleChoice>& out) {
  for (const NamedRule& rule : rules) {
    v1::RuleChoice& choice = *out.Add();
    choice.set_name(std::string(rule.name));
    choice.set_description(std::string(rule.description));
  }
}

GameFilter ReadFilter(const Caller& caller, const v1::ListGamesRequest& request,
                      const TitleRegistry& titles) {
  if (request.mine() || request.my_turn()) runtime::RequireAccount(caller);
  if (!v1::GameStatus_IsValid(request.status())) {
    throw StatusError(InvalidField("status", "That status is unknown."));
  }
  try {
    return {.viewer = caller,
            .title = std::string(request.title().empty() ? "" : titles.Get(request.title()).name),
            .status = request.status(),
            .player = request.player(),
            .viewer_plays = request.mine(),
            .viewer_must_act = request.my_turn()};
  } catch (const InvalidSetup& error) {
    throw StatusError(InvalidField("title", error.what()));
  }
}

MoveKinds ReadKinds(const google::protobuf::RepeatedPtrField<std::string>& names,
                    MoveKinds allowed) {
  if (names.empty()) return allowed;
  MoveKinds kinds;
  for (const std::string& name : names) {
    int kind = 0;
    while (kind < kMoveKindCount && MoveKindName(kind) != name) ++kind;
    if (kind == kMoveKindCount) {
      throw StatusError(InvalidField("kinds", fmt::format("No move is called \"{}\".", name)));
    }
    if (!allowed.Has(kind)) {
      throw StatusError(InvalidField("kinds", fmt::format("This call does not cover {}.", name)));
    }
    kinds = kinds | MoveKinds::Only(kind);
  }
  return kinds;
}

CompanyId ReadRunningCompany(const LiveGame& game, const std::string& name) {
  const CompanyId company =
      name.empty() ? WhoActs(*game.rules, game.state).company : game.data().FindCompany(name);
  if (!company && !name.empty()) {
    throw StatusError(
        InvalidField("company", fmt::format("This game has no company named \"{}\".", name)));
  }
  if (!company || game.view().company(company).status != CompanyStatus::kFloated) {
    throw StatusError(runtime::ErrorStatus(
        grpc::FAILED_PRECONDITION, "NO_COMPANY_TO_RUN",
        name.empty() ? "No company is operating; name one." : name + " is not in operation.",
        "company"));
  }
  return company;
}

// An order that will stop as soon as its seat must act is shown as stopped.
void AddOwnOrders(const HandlerParts& parts, const Caller& caller, const LiveGame& game,
                  v1::GetGameResponse& response) {
  const v1::Game& summary = game.summary;
  if (response.your_seats().empty() || summary.status() == v1::GAME_STATUS_FINISHED) return;
  for (const StoredOrder& order : parts.orders.List(summary.id())) {
    if (!ActsFor(caller, summary, order.terms.seat())) continue;
    v1::StandingOrder& shown = *response.add_standing_orders() = order.terms;
    if (shown.stopped_because().empty() && order.seen_sequence <= summary.sequence()) {
      const BareLog since =
          parts.store.ReadActions(summary.id(), order.seen_sequence + 1, summary.sequence());
      shown.set_stopped_because(WhyOrderStops(game, order, since.entries).value_or(""));
    }
    FillInNames(NamesOf(summary), *shown.mutable_stopped_because());
  }
}

}  // namespace

Status GameService::ListTitles(ServerContext* context, const v1::ListTitlesRequest* /*request*/,
                               v1::ListTitlesResponse* response) {
  return parts_.Serve(*context, [&](const Caller& /*anybody*/) {
    for (const Title& title : parts_.titles.titles()) {
      v1::TitleSummary& summary = *response->add_titles();
      summary.set_name(std::string(title.name));
      summary.set_min_players(title.min_players);
      summary.set_max_players(title.max_players);
      summary.set_rules_version(title.rules_version);
      Write(title.options, *summary.mutable_options());
      Write(title.site_switches, *summary.mutable_site_switches());
    }
    for (const std::string_view kind : kBotKinds) response->add_bots(std::string(kind));
  });
}

Status GameService::CreateGame(ServerContext* context, const v1::CreateGameRequest* request,
                               v1::CreateGameResponse* response) {
  return parts_.Serve(*context, [&](const Caller& caller) {
    parts_.AdmitNewGame(caller);
    *response->mutable_game() =
        AsShown(parts_.titles,
                parts_.registrar.Create(caller, WithSeatOwners(parts_.accounts, caller, *request)));
  });
}

Status GameService::GetGame(ServerContext* context, const v1::GetGameRequest* request,
                            v1::GetGameResponse* response) {
  return parts_.Serve(*context, [&](const Caller& caller) {
    const LiveGames::Snapshot game = parts_.games.Latest(request->game_id());
    RequireSight(caller, game->summary);
    const std::vector<std::string> names = NamesOf(game->summary);
    const text::Narrator narrator(game->data(), names);
    *response->mutable_game() = AsShown(parts_.titles, game->summary);
    if (response->game().draws_hidden()) {
      *response->mutable_stand_in_setup() =
          wire::ToWire(parts_.titles.StandIn(wire::FromWire(game->summary.setup()), game->state));
    }
    *response->mutable_state() = wire::StateOf(*game->rules, narrator, game->state);
    if (request->include_components()) {
      *response->mutable_components() = wire::ComponentsOf(game->data(), narrator);
    }
    const runtime::Time now = parts_.clock();
    *response->mutable_server_time() = ToTimestamp(now);
    for (int seat = 0; seat < game->summary.players_size(); ++seat) {
      if (ActsFor(caller, game->summary, seat)) response->add_your_seats(seat);
      if (MayReplace(caller, game->summary, seat, now)) response->add_replaceable_seats(seat);
    }
    AddOwnOrders(parts_, caller, *game, *response);
  });
}

Status GameService::ListGames(ServerContext* context, const v1::ListGamesRequest* request,
                              v1::ListGamesResponse* response) {
  return parts_.Serve(*context, [&](const Caller& caller) {
    const GameFilter filter = ReadFilter(caller, *request, parts_.titles);
    const runtime::PageFilters listing = {"games", filter.title, v1::GameStatus_Name(filter.status),
                                          filter.player,
                                          filter.viewer_must_act ? "turn"
                                          : filter.viewer_plays  ? "mine"
                                                                 : ""};
    std::optional<std::int64_t> before;
    if (const auto last = runtime::DecodePageToken(request->page_token(), listing)) {
      before = last->number;
    }
    GamePage page = parts_.store.List(filter, before, runtime::PageSize(request->page_size()));
    for (v1::Game& game : page.games)
      *response->add_games() = AsShown(parts_.titles, std::move(game));
    if (page.more_before) {
      response->set_next_page_token(
          runtime::EncodePageToken({.number = *page.more_before}, listing));
    }
  });
}

Status GameService::ListOffers(ServerContext* context, const v1::ListOffersRequest* request,
                               v1::ListOffersResponse* response) {
  return parts_.Serve(*context, [&](const Caller& caller) {
    const MoveKinds kinds = ReadKinds(request->kinds(), MoveKinds::All());
    const LiveGames::Snapshot game = parts_.games.Latest(request->game_id());
    RequireSight(caller, game->summary);
    const std::vector<std::string> names = NamesOf(game->summary);
    const text::Narrator narrator(game->data(), names);
    response->set_sequence(game->summary.sequence());
    if (game->summary.progress().has_waiting()) {
      *response->mutable_waiting() = game->summary.progress().waiting();
    }
    for (const Offer& offer : railhead::ListOffers(*game->rules, game->state, kinds)) {
      *response->add_offers() = wire::ToWire(game->data(), narrator, offer);
    }
  });
}

Status GameService::SubmitAction(ServerContext* context, const v1::SubmitActionRequest* request,
                                 v1::SubmitActionResponse* response) {
  return parts_.Serve(*context, [&](const Caller& caller) {
    *response->mutable_entry() = parts_.referee.Submit(caller, *request);
  });
}

grpc::ServerWriteReactor<v1::WatchGameResponse>* GameService::WatchGame(
    grpc::CallbackServerContext* context, const v1::WatchGameRequest* request) {
  return parts_.watchers.Open(runtime::CredentialsOf(*context), *request);
}

Status GameService::ImportGame(ServerContext* context, const v1::ImportGameRequest* request,
                               v1::ImportGameResponse* response) {
  return parts_.Serve(*context, [&](const Caller& caller) {
    parts_.AdmitNewGame(caller);
    *response = parts_.registrar.Import(caller, *request);
    *response->mutable_game() = AsShown(parts_.titles, response->game());
  });
}

Status GameService::ExportGame(ServerContext* context, const v1::ExportGameRequest* request,
                               v1::ExportGameResponse* response) {
  return parts_.Serve(*context, [&](const Caller& caller) {
    const LiveGames::Snapshot game = parts_.games.Latest(request->game_id());
    RequireSight(caller, game->summary);
    *response = parts_.registrar.Export(*game);
  });
}

Status GameService::GetBestRoutes(ServerContext* context, const v1::GetBestRoutesRequest* request,
                                  v1::GetBestRoutesResponse* response) {
  return parts_.Serve(*context, [&](const Caller& caller) {
    const LiveGames::Snapshot game = parts_.games.Latest(request->game_id());
    RequireSight(caller, game->summary);
    runtime::RequireSignedIn(caller);
    RequireRouteHelp(game->summary);
    const View view = game->view();
    const CompanyId company = ReadRunningCompany(*game, request->company());
    DiscourageRetries(*context);
    const AdvisedRun advice = parts_.advisor.Ask(view, company, context->deadline());

    response->set_sequence(game->summary.sequence());
    const Seat president = view.company(company).president;
    const Seat runner = president ? president : game->state.calendar.priority;
    *response->mutable_action() = wire::ToWire(game->data(), Action{runner, company, advice.run});
    response->set_revenue(advice.revenue);
    response->set_optimal(advice.optimal);
    const std::vector<std::string> names = NamesOf(game->summary);
    for (const Route& route : advice.run.routes) {
      response->add_route_descriptions(text::Narrator(game->data(), names).Describe(view, route));
    }
  });
}

Status GameService::GetAdvice(ServerContext* context, const v1::GetAdviceRequest* request,
                              v1::GetAdviceResponse* response) {
  return parts_.Serve(*context, [&](const Caller& caller) {
    const MoveKinds kinds = ReadKinds(request->kinds(), advice::kAdvisedKinds);
    if (request->limit() < 0) throw StatusError(InvalidField("limit", "The limit is 0 or more."));
    const LiveGames::Snapshot game = parts_.games.Latest(request->game_id());
    RequireSight(caller, game->summary);
    runtime::RequireSignedIn(caller);
    RequireRouteHelp(game->summary);
    if (!advice::CompanyToAdvise(*game->rules, game->state)) {
      throw StatusError(runtime::ErrorStatus(grpc::FAILED_PRECONDITION, "NO_COMPANY_TO_RUN",
                                             "No company is operating."));
    }
    DiscourageRetries(*context);
    *response = AdviceMessage(
        *game, parts_.advisor.Advise(*game->rules, game->state, kinds, context->deadline()),
        request->limit());
  });
}

}  // namespace railhead::game
