#include "engine/flow/action_ids.h"
#include <algorithm>

namespace railhead {
namespace {

struct IdCheck {
  const TitleData& data;

  bool IsPower(PrivateId id) const { return !id || data.privates.Contains(id); }

  bool operator()(const Bid& move) const {
    if (move.package != 0) return !move.lot && !move.company;
    return move.company ? !move.lot && data.companies.Contains(move.company)
                        : data.privates.Contains(move.lot);
  }
  bool operator()(const Par& move) const { return data.companies.Contains(move.company); }
  bool operator()(const BuyShares& move) const { return data.companies.Contains(move.company); }
  bool operator()(const SellShares& move) const { return data.companies.Contains(move.company); }
  bool operator()(const BuyPrivate& move) const {
    return data.privates.Contains(move.private_company);
  }
  bool operator()(const SellPrivate& move) const {
    return data.privates.Contains(move.private_company) && data.Contains(move.buyer);
  }
  bool operator()(const LayTile& move) const {
    return data.hexes.Contains(move.hex) && data.tiles.Contains(move.tile) && IsPower(move.power);
  }
  bool operator()(const PlaceStation& move) const {
    return data.hexes.Contains(move.city.hex) && IsPower(move.power);
  }
  bool operator()(const BuyTrain& move) const {
    return data.trains.Contains(move.train) &&
           (!move.trade_in || data.trains.Contains(move.trade_in)) &&
           (move.from.kind() != Party::Kind::kCompany ||
            data.companies.Contains(move.from.company()));
  }
  bool operator()(const DiscardTrain& move) const {
    return data.trains.Contains(move.train) && (!move.line || data.companies.Contains(move.line));
  }
  bool operator()(const ReturnPrivate& move) const {
    return data.privates.Contains(move.private_company);
  }
  bool operator()(const BuyStation& move) const {
    return data.hexes.Contains(move.city.hex) && data.companies.Contains(move.seller);
  }
  bool operator()(const RemoveMarker& move) const { return data.hexes.Contains(move.city.hex); }
  bool operator()(const AssignTrains& move) const {
    return std::all_of(move.assignments.begin(), move.assignments.end(), [&](auto assignment) {
      return data.companies.Contains(assignment.line) && data.trains.Contains(assignment.train);
    });
  }
  bool operator()(const Merge& move) const { return data.companies.Contains(move.company); }

  // Listed one by one, so that a new kind of move cannot slip past unchecked.
  bool operator()(const Pass& /*move*/) const { return true; }
  bool operator()(const IssueShares& /*move*/) const { return true; }
  bool operator()(const RunTrains& /*move*/) const { return true; }
  bool operator()(const PayDividend& /*move*/) const { return true; }
  bool operator()(const Choose& /*move*/) const { return true; }
  bool operator()(const Consent& /*move*/) const { return true; }
  bool operator()(const DeclareBankruptcy& /*move*/) const { return true; }
  bool operator()(const EndGame& /*move*/) const { return true; }
};

}  // namespace

bool NamesOnlyKnownItems(const TitleData& data, const Action& action) {
  return data.Contains(action.by) && (!action.company || data.companies.Contains(action.company)) &&
         std::visit(IdCheck{data}, action.move);
}

}  // namespace railhead
