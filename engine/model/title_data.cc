#include "engine/model/title_data.h"

#include "engine/model/notation.h"

namespace railhead {
namespace {

template <typename IdType, typename Item>
IdType FindByName(const IdVector<IdType, Item>& items, std::string_view name) {
  for (const IdType id : items.ids()) {
    if (items[id].name == name) return id;
  }
  return {};
}

}  // namespace

HexId TitleData::FindHex(std::string_view hex) const {
  const std::optional<GridPoint> point = ParseHexName(hex, letter_is_column);
  if (!point) return {};
  const HexId id = HexAt(point->x, point->y);
  return id && hexes[id].name == hex ? id : HexId{};
}

TileId TitleData::FindTile(std::string_view tile) const { return FindByName(tiles, tile); }

CompanyId TitleData::FindCompany(std::string_view company) const {
  return FindByName(companies, company);
}

PrivateId TitleData::FindPrivate(std::string_view private_company) const {
  return FindByName(privates, private_company);
}

TrainId TitleData::FindTrain(std::string_view train) const { return FindByName(trains, train); }

PhaseId TitleData::FindPhase(std::string_view phase) const { return FindByName(phases, phase); }

}  // namespace railhead
