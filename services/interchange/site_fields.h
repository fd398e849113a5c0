#pragma once

// The JSON keys of SiteAction's plain fields, for the reader and the writer.

#include <utility>

#include "services/interchange/site_file.h"

namespace railhead::interchange {

inline constexpr std::pair<const char*, std::string SiteAction::*> kTextFields[] = {
    {"entity_type", &SiteAction::entity_type},
    {"company", &SiteAction::company},
    {"corporation", &SiteAction::corporation},
    {"share_price", &SiteAction::share_price},
    {"swap", &SiteAction::swap},
    {"hex", &SiteAction::hex},
    {"tile", &SiteAction::tile},
    {"city", &SiteAction::city},
    {"tokener", &SiteAction::tokener},
    {"train", &SiteAction::train},
    {"variant", &SiteAction::variant},
    {"exchange", &SiteAction::exchange},
    {"kind", &SiteAction::kind},
    {"target", &SiteAction::target},
    {"target_type", &SiteAction::target_type},
};

inline constexpr std::pair<const char*, std::optional<int> SiteAction::*> kNumberFields[] = {
    {"price", &SiteAction::price},       {"percent", &SiteAction::percent},
    {"rotation", &SiteAction::rotation}, {"slot", &SiteAction::slot},
    {"package", &SiteAction::package},   {"amount", &SiteAction::amount},
    {"loan", &SiteAction::loan},
};

}  // namespace railhead::interchange
