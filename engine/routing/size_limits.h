#pragma once

#include "engine/base/money.h"

// The largest problem that FindFault lets through.
namespace railhead::routing {

inline constexpr int kMaxStops = 512;
inline constexpr int kMaxLinks = 4096;
inline constexpr int kMaxTrains = 32;
inline constexpr int kStopKinds = 8;

inline constexpr int kMaxTrackNumber = 65535;
inline constexpr int kMaxTrackPieces = 4096;  // different numbers in one problem
inline constexpr int kMaxTrackPerLink = 256;
inline constexpr int kMaxTrackEntries = 65536;  // the size of RouteProblem::track

inline constexpr int kMaxQuotas = 16;     // for one train
inline constexpr int kMaxBonuses = 32;    // for one train
inline constexpr int kMaxBonusLists = 8;  // for one bonus

inline constexpr int kMaxLinkLength = 1'000'000;
inline constexpr Money kMaxValue = 100'000;  // of a stop or a bonus

}  // namespace railhead::routing
