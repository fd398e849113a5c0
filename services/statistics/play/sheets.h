#pragma once

#include <cstdint>
#include <string>

#include "services/statistics/play/selection.h"

// Each adds its sheet of the figures to a report.

namespace railhead::v1 {
class Report;
}

namespace railhead::statistics {

// The selection has only games of this title. It is empty if none matched.
struct TitleGames {
  std::string title;
  std::int64_t count = 0;
  Selection selection;
};

void AddWorthSheet(const TitleGames& games, v1::Report& report);
void AddCompanySheet(const TitleGames& games, v1::Report& report);
void AddPrivateSheet(const TitleGames& games, v1::Report& report);
void AddTrainSheet(const TitleGames& games, v1::Report& report);

void AddRouteSheet(const Selection& games, v1::Report& report);
void AddTimeSheet(const Selection& games, v1::Report& report);
void AddGamesSheet(const Selection& games, v1::Report& report);

}  // namespace railhead::statistics
