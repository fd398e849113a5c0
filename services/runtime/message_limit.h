#pragma once

namespace railhead::runtime {

// Servers and clients refuse a larger message with RESOURCE_EXHAUSTED.
inline constexpr int kMaxMessageBytes = 16 << 20;

}  // namespace railhead::runtime
