#pragma once

namespace railhead {

// The room that State has. Loading a title checks that its data fits.
inline constexpr int kMaxPlayers = 6;
inline constexpr int kMaxCompanies = 32;
inline constexpr int kMaxPrivates = 8;
inline constexpr int kMaxHexes = 160;
inline constexpr int kMaxTiles = 128;
inline constexpr int kMaxTrainTypes = 12;
inline constexpr int kMaxStopsPerHex = 5;
inline constexpr int kMaxSegmentsPerHex = 8;
inline constexpr int kMaxStationsPerHex = 4;
inline constexpr int kMaxFrames = 18;

}  // namespace railhead
