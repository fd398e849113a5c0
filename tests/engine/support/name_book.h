#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/flow/ruleset.h"

namespace railhead {

using Name = std::string_view;

// A game's rules and players, by printed name. A name that the game lacks is a slip in the test,
// and throws std::invalid_argument.
class NameBook {
 public:
  // A variant is an option or a switch. Any draws replace those of the seed.
  NameBook(Name title, const std::vector<Name>& players, const std::vector<Name>& variants,
           std::uint64_t seed = 0, const std::vector<Name>& draws = {});

  const Ruleset& rules() const { return *rules_; }
  const TitleData& data() const { return rules_->data(); }

  Seat SeatOf(Name player) const;
  CompanyId CompanyOf(Name company) const;
  PrivateId PrivateOf(Name private_company) const;
  HexId HexOf(Name hex) const;
  // A hex's first stop, unless a letter names another: "H8b" is the second.
  StopRef StopOf(Name stop) const;
  TileId TileOf(Name tile) const;
  TrainId TrainOf(Name train) const;
  PhaseId PhaseOf(Name phase) const;
  // A player, a company, "bank", "pool", "reserve" or "box".
  Party PartyOf(Name party) const;

  // Empty for a seat or a company that is "none".
  std::string NameOf(Party party) const;

 private:
  std::shared_ptr<const Ruleset> rules_;
  std::vector<std::string> players_;
};

}  // namespace railhead
