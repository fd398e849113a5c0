#include <fmt/core.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "engine/text/vocabulary.h"
#include "services/cli/input_file.h"
#include "services/cli/offline/commands.h"
#include "services/cli/offline/naming_file.h"
#include "services/cli/table.h"
#include "services/interchange/run_review.h"

namespace railhead::cli {
namespace {

using interchange::ReviewedRun;
using interchange::SiteTable;

bool FellShort(const ReviewedRun& run) { return run.missed > 0; }

void PrintJson(const SiteTable& table, const ReviewedRun& run) {
  const nlohmann::ordered_json line{
      {"action", run.action},     {"company", table.ids().CompanyName(run.company)},
      {"recorded", run.recorded}, {"best", run.best},
      {"optimal", run.optimal},   {"micros", run.micros}};
  std::cout << line.dump() << '\n';
}

void PrintRuns(const SiteTable& table, const std::vector<ReviewedRun>& runs) {
  Table listing({"Action", "Company", "President", "Recorded", "Best", "Missed"});
  for (const ReviewedRun& run : runs) {
    const CompanyData& company = table.data().companies[run.company];
    const CompanyId parent = table.view().company(run.company).parent;
    listing.AddRow(
        {std::to_string(run.action),
         parent ? fmt::format("{} of {}", text::NameOf(company), table.ids().CompanyName(parent))
                : std::string(table.ids().CompanyName(run.company)),
         run.president ? table.players()[run.president.index()].name : "",
         std::to_string(run.recorded), std::to_string(run.best),
         FellShort(run) ? std::to_string(run.missed) : ""});
  }
  listing.Print(std::cout);
}

void PrintLosses(const SiteTable& table, const std::vector<ReviewedRun>& runs) {
  Table losses({"Player", "Runs", "Below best", "Left on the table", "Own share of all missed"});
  for (const Seat seat : table.data().seats()) {
    int led = 0;
    int short_runs = 0;
    Money missed = 0;
    Money own_hundredths = 0;
    for (const ReviewedRun& run : runs) {
      own_hundredths += run.missed * run.stakes[seat];
      if (run.president != seat) continue;
      ++led;
      short_runs += FellShort(run) ? 1 : 0;
      missed += run.missed;
    }
    const auto money = [&](Money amount) {
      return fmt::format("{}{}", table.data().currency, amount);
    };
    losses.AddRow({table.players()[seat.index()].name, std::to_string(led),
                   std::to_string(short_runs), money(missed),
                   money(DivideRoundingDown(own_hundredths, 100))});
  }
  losses.Print(std::cout);
  std::cout << "\nLeft on the table: revenue missed in the runs that the player made.\n"
               "Own share: what the player's holdings would have earned of all missed revenue.\n";
}

}  // namespace

void ReviewRoutes(const RoutesOptions& options, const TitleRegistry& titles) {
  NamingFile(options.file, [&] {
    const auto file = interchange::ReadSiteFile(ReadInputFile(options.file), titles);
    interchange::Replay replay(file, titles);
    const std::vector<ReviewedRun> runs = ReviewRuns(replay);
    std::vector<ReviewedRun> listed = runs;
    std::erase_if(listed, [&](const ReviewedRun& run) { return !options.all && !FellShort(run); });
    if (options.json) {
      for (const ReviewedRun& run : listed) PrintJson(replay.table(), run);
      return;
    }
    if (!listed.empty()) {
      PrintRuns(replay.table(), listed);
      std::cout << '\n';
    }
    PrintLosses(replay.table(), runs);
  });
}

}  // namespace railhead::cli
