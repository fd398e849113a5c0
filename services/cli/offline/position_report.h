#pragma once

#include <ostream>

#include "services/interchange/site_table.h"

namespace railhead::cli {

// "finished in OR 6.1 (bank)" or "OR 2.1, phase 3, CHI (Ana) to act: lay_track".
std::string DescribeProgress(const interchange::SiteTable& table);

void PrintStandings(const interchange::SiteTable& table, std::ostream& out);
void PrintCompaniesAndTiles(const interchange::SiteTable& table, std::ostream& out);

}  // namespace railhead::cli
