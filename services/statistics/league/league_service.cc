#include "services/statistics/league/league_service.h"

#include <prometheus/counter.h>
#include <prometheus/registry.h>

#include <algorithm>

#include "railhead/v1/league.grpc.pb.h"
#include "services/runtime/guard.h"
#include "services/runtime/log.h"
#include "services/runtime/status.h"
#include "services/statistics/archive/sql.h"
#include "services/statistics/league/league_dependant.h"
#include "services/statistics/league/league_office.h"
#include "services/statistics/league/league_store.h"
#include "services/statistics/league/season_message.h"
#include "services/statistics/league/season_reports.h"
#include "services/statistics/league/season_store.h"

namespace railhead::statistics {
namespace {

using grpc::ServerContext;
using grpc::Status;
using runtime::Transaction;

prometheus::Counter& NewCounter(prometheus::Registry& metrics, const std::string& name,
                                const std::string& help) {
  return prometheus::BuildCounter().Name(name).Help(help).Register(metrics).Add({});
}

class Service final : public v1::LeagueService::Service {
 public:
  Service(TitleRegistry titles, Archive& archive, Accounts& accounts, prometheus::Registry& metrics)
      : titles_(std::move(titles)),
        database_(archive.database()),
        accounts_(accounts),
        office_(titles_, archive, accounts),
        started_(NewCounter(metrics, "railhead_statistics_fixtures_started_total",
                            "Fixtures that were given a hosted game.")),
        not_started_(NewCounter(metrics, "railhead_statistics_fixtures_not_started_total",
                                "Fixtures for which no hosted game could be made.")),
        imported_(NewCounter(metrics, "railhead_statistics_fixtures_imported_total",
                             "Fixtures that were given a result from a file.")) {
    archive.Attach(dependant_);
  }

  Status ListLeagues(ServerContext* /*context*/, const v1::ListLeaguesRequest* /*request*/,
                     v1::ListLeaguesResponse* response) override {
    return Read([&](Transaction& transaction) {
      for (v1::League& one : LoadLeagues(transaction)) *response->add_leagues() = std::move(one);
    });
  }

  Status GetLeague(ServerContext* context, const v1::GetLeagueRequest* request,
                   v1::GetLeagueResponse* response) override {
    return runtime::Guard([&] {
      std::vector<std::string> organisers;
      ReadSnapshot(database_, [&](Transaction& transaction) {
        *response->mutable_league() = LoadLeague(transaction, request->league());
        organisers = LoadOrganisers(transaction, request->league());
        if (response->league().seasons().empty() && request->season() == 0) return;
        *response->mutable_season() =
            SeasonMessage(LoadSeason(transaction, request->league(), request->season()));
      });
      const runtime::Caller caller =
          IdentifyIfPossible(accounts_, runtime::CredentialsOf(*context));
      response->set_may_organise(MayOrganise(caller, organisers));
      if (response->may_organise()) NameOrganisers(organisers, *response);
      return Status::OK;
    });
  }

  Status GetLeagueReport(ServerContext* /*context*/, const v1::GetLeagueReportRequest* request,
                         v1::GetLeagueReportResponse* response) override {
    return Read([&](Transaction& transaction) {
      *response->mutable_report() = LeagueReport(transaction, *request);
    });
  }

  Status CreateLeague(ServerContext* context, const v1::CreateLeagueRequest* request,
                      v1::CreateLeagueResponse* response) override {
    return Write(*context, *request, *response);
  }

  Status UpdateLeague(ServerContext* context, const v1::UpdateLeagueRequest* request,
                      v1::UpdateLeagueResponse* response) override {
    return Write(*context, *request, *response);
  }

  Status CreateSeason(ServerContext* context, const v1::CreateSeasonRequest* request,
                      v1::CreateSeasonResponse* response) override {
    return Write(*context, *request, *response);
  }

  Status ChangeSeason(ServerContext* context, const v1::ChangeSeasonRequest* request,
                      v1::ChangeSeasonResponse* response) override {
    return Write(*context, *request, *response);
  }

  Status StartFixtures(ServerContext* context, const v1::StartFixturesRequest* request,
                       v1::StartFixturesResponse* response) override {
    Status status = Write(*context, *request, *response);
    started_.Increment(response->started_size());
    not_started_.Increment(response->failures_size());
    return status;
  }

  Status ImportSeasonResults(ServerContext* context, const v1::ImportSeasonResultsRequest* request,
                             v1::ImportSeasonResultsResponse* response) override {
    Status status = Write(*context, *request, *response);
    imported_.Increment(response->entered());
    return status;
  }

 private:
  Status Read(const std::function<void(Transaction&)>& read) const {
    return runtime::Guard([&] {
      ReadSnapshot(database_, read);
      return Status::OK;
    });
  }

  template <typename Request, typename Response>
  Status Write(const ServerContext& context, const Request& request, Response& response) const {
    return runtime::Guard([&] {
      const runtime::Caller caller = accounts_.Identify(runtime::CredentialsOf(context));
      response = office_.Handle(caller, request);
      runtime::LogInfo("league changed",
                       {{"league", request.league()},
                        {"request", Request::descriptor()->name()},
                        {"by", caller.is_operator() ? "operator" : caller.account_id}});
      return Status::OK;
    });
  }

  void NameOrganisers(std::vector<std::string> ids, v1::GetLeagueResponse& response) const {
    if (ids.empty()) return;
    try {
      accounts_.ForEachAccount([&](const Accounts::Account& account) {
        if (std::erase(ids, account.id) > 0) response.add_organisers(account.name);
        return !ids.empty();
      });
    } catch (const runtime::StatusError& error) {
      runtime::LogWarning("a league's page lacks its organisers", {{"cause", error.what()}});
    }
    std::sort(response.mutable_organisers()->begin(), response.mutable_organisers()->end());
  }

  const TitleRegistry titles_;
  runtime::Database& database_;
  Accounts& accounts_;
  const LeagueOffice office_;
  LeagueDependant dependant_;
  prometheus::Counter& started_;
  prometheus::Counter& not_started_;
  prometheus::Counter& imported_;
};

}  // namespace

std::unique_ptr<grpc::Service> MakeLeagueService(TitleRegistry titles, Archive& archive,
                                                 Accounts& accounts,
                                                 prometheus::Registry& metrics) {
  return std::make_unique<Service>(std::move(titles), archive, accounts, metrics);
}

}  // namespace railhead::statistics
