#include "services/cli/online/filter_options.h"

#include "railhead/v1/result_filter.pb.h"

namespace railhead::cli {

void WriteFilter(const FilterOptions& options, v1::ResultFilter& filter) {
  filter.set_from(options.from);
  filter.set_to(options.to);
  filter.set_league(options.league);
  filter.set_season(options.season);
  filter.set_title(options.title);
  filter.mutable_options()->Assign(options.options.begin(), options.options.end());
  filter.set_players(options.players);
}

}  // namespace railhead::cli
