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

std::shared_ptr<const Ruleset> Compose(Name title, int players, const std::vector<Name>& variants,
                                       std::uint64_t seed, const std::vector<Name>& draws) {
  const TitleRegistry titles = AllTitles();
  const auto known = titles.Get(title).options;
  std::vector<std::string> options;
  std::vector<std::string> switches;
  for (const Name variant : variants) {
    const bool is_option = std::any_of(known.begin(), known.end(),
                                       [&](const NamedRule& rule) { return rule.name == variant; });
    (is_option ? options : switches).emplace_back(variant);
  }
  GameSetup setup = titles.NewSetup(title, players, options, RulesSource::kRulebook, seed);
  setup.switches = switches;
  if (!draws.empty()) setup.draws.assign(draws.begin(), draws.end());
  return titles.Rules(setup);
}

}  // namespace

NameBook::NameBook(Name title, const std::vector<Name>& players, const std::vector<Name>& variants,
                   std::uint64_t seed, const std::vector<Name>& draws)
    : rules_(Compose(title, static_cast<int>(players.size()), variants, seed, draws)),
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
StopRef NameBook::StopOf(Name stop) const {
  if (stop.back() < 'a') return {HexOf(stop), 0};
  return {HexOf(stop.substr(0, stop.size() - 1)), stop.back() - 'a'};
}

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
