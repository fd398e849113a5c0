#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "services/cli/online/offer_menu.h"

namespace railhead::cli {

// One decision of a person. What it refers to must outlive it.
struct Turn {
  const v1::GetGameResponse& game;  // with its components
  const v1::ListOffersResponse& offers;
  const v1::Event& last_bid;                          // empty before the game's first
  std::optional<v1::GetBestRoutesResponse> best_run;  // if a run is among the offers
  std::function<void()> print_log;
  std::function<void()> print_advice;  // if a tile, station or train is among the offers
  std::vector<bool> sits_here;         // by seat: who may take a free action at this terminal
};

// Shows the offers and asks until one is chosen. Empty if the person leaves or the input ends.
std::optional<v1::Action> AskForAction(const Turn& turn, std::istream& in, std::ostream& out);

}  // namespace railhead::cli
