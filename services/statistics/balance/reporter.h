#pragma once

#include <functional>
#include <string>

#include "engine/flow/title.h"
#include "services/statistics/balance/experiment_store.h"
#include "services/statistics/balance/report_cache.h"

namespace railhead::balance {
class PeopleStudy;
}

namespace railhead::statistics {

// Works out balance reports. Safe to use from any thread.
class BalanceReporter {
 public:
  // Told of each game or seed; it throws to give the report up.
  using Pulse = std::function<void()>;

  BalanceReporter(TitleRegistry titles, runtime::Database& database)
      : titles_(std::move(titles)), database_(database) {}

  // Throws a StatusError for a request that it cannot answer.
  v1::Report Answer(const v1::GetBalanceReportRequest& request, const Pulse& pulse);

 private:
  v1::Report OfPeople(const v1::GetBalanceReportRequest& request, const Pulse& pulse) const;
  v1::Report OfBots(const v1::GetBalanceReportRequest& request, const StoredExperiment& experiment,
                    const Pulse& pulse) const;
  void ReadPeople(const std::string& title, int players, const Pulse& pulse,
                  balance::PeopleStudy& study) const;

  const TitleRegistry titles_;
  runtime::Database& database_;
  ReportCache cache_;
};

}  // namespace railhead::statistics
