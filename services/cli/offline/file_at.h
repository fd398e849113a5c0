#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/flow/title.h"
#include "services/interchange/site_file.h"

namespace railhead::cli {

// An export as it stood after the action with the id `at`, or else all of it.
interchange::SiteFile ReadFileAt(const std::string& path, std::optional<std::int64_t> at,
                                 const TitleRegistry& titles);

}  // namespace railhead::cli
