#pragma once

#include "railhead/v1/table.pb.h"

namespace railhead::game {

// With every default spelt out, and nothing that this release does not know. Throws a StatusError
// that names the field at fault.
v1::TableSettings CheckedSettings(v1::TableSettings settings);

}  // namespace railhead::game
