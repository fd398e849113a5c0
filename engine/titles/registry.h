#pragma once

#include "engine/flow/title.h"

namespace railhead {

// Every title that Railhead ships.
TitleRegistry AllTitles();

}  // namespace railhead
