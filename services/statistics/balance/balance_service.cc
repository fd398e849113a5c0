#include "services/statistics/balance/balance_service.h"

#include "railhead/v1/balance.grpc.pb.h"
#include "services/runtime/caller.h"
#include "services/runtime/guard.h"
#include "services/runtime/status.h"
#include "services/statistics/archive/archive.h"
#include "services/statistics/balance/people_games.h"
#include "services/statistics/balance/reporter.h"

namespace railhead::statistics {
namespace {

using runtime::Guard;

class Service final : public v1::BalanceService::Service {
 public:
  Service(const TitleRegistry& titles, Archive& archive, runtime::Authenticator& authenticator)
      : authenticator_(authenticator),
        experiments_(archive.database()),
        summaries_(titles),
        reporter_(titles, archive.database()) {
    archive.Attach(summaries_);
  }

  grpc::Status RecordShard(grpc::ServerContext* context, const v1::RecordShardRequest* request,
                           v1::RecordShardResponse* response) override {
    return Guard([&] {
      RequireAdmin(*context);
      *response = experiments_.Record(*request);
      return grpc::Status::OK;
    });
  }

  grpc::Status ListExperiments(grpc::ServerContext* /*context*/,
                               const v1::ListExperimentsRequest* /*request*/,
                               v1::ListExperimentsResponse* response) override {
    return Guard([&] {
      *response = experiments_.List();
      return grpc::Status::OK;
    });
  }

  grpc::Status DeleteExperiment(grpc::ServerContext* context,
                                const v1::DeleteExperimentRequest* request,
                                v1::DeleteExperimentResponse* response) override {
    return Guard([&] {
      RequireAdmin(*context);
      response->set_deleted(experiments_.Delete(request->name()));
      return grpc::Status::OK;
    });
  }

  grpc::Status GetBalanceReport(grpc::ServerContext* context,
                                const v1::GetBalanceReportRequest* request,
                                v1::GetBalanceReportResponse* response) override {
    return Guard([&] {
      *response->mutable_report() = reporter_.Answer(*request, [context] {
        if (context->IsCancelled()) throw runtime::StatusError(grpc::Status::CANCELLED);
      });
      return grpc::Status::OK;
    });
  }

 private:
  void RequireAdmin(const grpc::ServerContext& context) {
    runtime::RequireAdmin(authenticator_.Identify(runtime::CredentialsOf(context)));
  }

  runtime::Authenticator& authenticator_;
  const ExperimentStore experiments_;
  SummaryKeeper summaries_;
  BalanceReporter reporter_;
};

}  // namespace

std::unique_ptr<grpc::Service> MakeBalanceService(const TitleRegistry& titles, Archive& archive,
                                                  runtime::Authenticator& authenticator) {
  return std::make_unique<Service>(titles, archive, authenticator);
}

}  // namespace railhead::statistics
