#include "tests/engine/support/name_book.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "engine/titles/registry.h"

namespace railhead {
namespace {

constexpr std::pair<Name, Party> kPlaces[] = {
    {"bank", kBank}, {"pool", kPool}, {"reserve", kReserve}, {"box", kBox}};

template <typename IdType>
IdType Known(IdType id, Name name) {
  if (!id) throw std::invalid_argument("the game has no '" + std::string(name) + "'");
  return id;
}

std::shared_ptr<const Ruleset> Compose(Name title, int players, const std::vector<Name>& variants) {
  const TitleRegistry titles = AllTitles();
  GameSetup setup = titles.NewSetup(title, players, {}, RulesSource::kRulebook, 0);
  const auto options = titles.Get(title).options;
  for (const Name variant : variants) {
    const bool is_option = std::any_of(options.begin(), options.end(),
                                       [&](const NamedRule& rule) { return rule.name == variant; });
    (is_option ? setup.options : setup.switches).emplace_back(variant);
  }
  return titles.Rules(setup);
}

}  // namespace

NameBook::NameBook(Name title, const std::vector<Name>& players, const std::vector<Name>& variants)
    : rules_(Compose(title, static_cast<int>(players.size()), variants)),
      players_(players.begin(), players.end()) {}

Seat NameBook::SeatOf(Name player) const {
  const auto found = std::find(players_.begin(), players_.end(), player);
  return Known(found == players_.end() ? Seat() : Seat(static_cast<int>(found - players_.begin())),
               player);
}

CompanyId NameBook::CompanyOf(Name company) const {
  return Known(data().FindCompany(company), company);
}

PrivateId NameBook::PrivateOf(Name private_company) const {
  return Known(data().FindPrivate(private_company), private_company);
}

HexId NameBook::HexOf(Name hex) const { return Known(data().FindHex(hex), hex); }
TileId NameBook::TileOf(Name tile) const { return Known(data().FindTile(tile), tile); }
TrainId NameBook::TrainOf(Name train) const { return Known(data().FindTrain(train), train); }
PhaseId NameBook::PhaseOf(Name phase) const { return Known(data().FindPhase(phase), phase); }

Party NameBook::PartyOf(Name party) const {
  for (const auto& [name, place] : kPlaces) {
    if (name == party) return place;
  }
  if (const CompanyId company = data().FindCompany(party)) return company;
  return SeatOf(party);
}

std::string NameBook::NameOf(Party party) const {
  if (party.seat()) return players_[party.seat().index()];
  if (party.company()) return std::string(data().companies[party.company()].name);
  for (const auto& [name, place] : kPlaces) {
    if (place == party) return std::string(name);
  }
  return {};
}

}  // namespace railhead
