#pragma once

#include <string>
#include <vector>

#include "railhead/v1/game.pb.h"

namespace railhead::cli {

// An offer, or a group of them.
struct MenuItem {
  std::string label;
  std::string subject;               // a hex or a company, whose name also picks the item
  const v1::Offer* offer = nullptr;  // null for a group
  std::vector<MenuItem> items;
};

// Long lists are grouped by kind of move, and then by hex or company. The items point into
// `offers`.
std::vector<MenuItem> BuildMenu(const std::vector<const v1::Offer*>& offers,
                                const v1::Components& components);

// "assign trams" from "assign_trains", for a kind of move or a step.
std::string InWords(std::string name, const v1::Components& components);

// The offer's action with another bid, price or dividend.
v1::Action WithAmount(const v1::Offer& offer, int amount);

}  // namespace railhead::cli
