#pragma once

// Log entries are made and stored with placeholders for the players, so that a name is kept in one
// place only.

#include <span>
#include <string>
#include <vector>

#include "railhead/v1/game.pb.h"

namespace railhead::game {

// By seat.
std::span<const std::string> Placeholders();
std::vector<std::string> NamesOf(const v1::Game& game);

void FillInNames(std::span<const std::string> names, std::string& text);
void FillInNames(std::span<const std::string> names, v1::LogEntry& entry);

}  // namespace railhead::game
