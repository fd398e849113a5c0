#include "engine/text/narrator.h"

#include <fmt/core.h>

#include <cctype>
#include <cstdlib>

#include "engine/mechanics/run_check.h"
#include "engine/text/vocabulary.h"

namespace railhead::text {
namespace {

// Else it is spelt out, as "R6H" is.
bool IsWord(std::string_view name) {
  return name.size() > 1 && std::islower(static_cast<unsigned char>(name[1])) != 0;
}

bool StartsWithVowelSound(std::string_view name) {
  const std::string_view initials = IsWord(name) ? "aeiouAEIOU" : "8AEFHILMNORSX";
  return initials.find(name.front()) != std::string_view::npos;
}

}  // namespace

std::string Narrator::Name(Party party) const {
  switch (party.kind()) {
    case Party::Kind::kBank:
      return "the bank";
    case Party::Kind::kPool:
      return "the pool";
    case Party::Kind::kReserve:
      return "the reserve";
    case Party::Kind::kBox:
      return "the box";
    case Party::Kind::kPlayer:
      return players_[party.seat().index()];
    case Party::Kind::kCompany:
      return NameOf(data_.companies[party.company()]);
  }
  return {};
}

std::string Narrator::Subject(Party party) const {
  std::string name = Name(party);
  if (!party.seat()) name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
  return name;
}

std::string Narrator::Name(HexId hex) const {
  const HexData& printed = data_.hexes[hex];
  return printed.place.empty() ? std::string(printed.name)
                               : fmt::format("{} ({})", printed.name, printed.place);
}

std::string Narrator::Name(TrainId train) const {
  const TrainData& printed = data_.trains[train];
  if (printed.hex_edges > 0) return std::string(printed.name);
  // Whatever the players' companies run, a municipal railway runs a train.
  return fmt::format("{}{}{}", printed.name, IsWord(printed.name) ? " " : "-",
                     printed.gauge == Gauge::kDotted ? "train" : data_.train_word);
}

std::string Narrator::One(TrainId train, std::string_view article) const {
  return fmt::format("{}{} {}", article, StartsWithVowelSound(data_.trains[train].name) ? "n" : "",
                     Name(train));
}

std::string Narrator::Name(StopRef city) const {
  return city.stop > 0 ? fmt::format("{}, stop {}", Name(city.hex), city.stop + 1) : Name(city.hex);
}

std::string Narrator::NameOfLot(const Bid& bid) const {
  if (bid.company) return Name(bid.company);
  return bid.lot ? std::string(Name(bid.lot)) : fmt::format("package {}", bid.package);
}

std::string Narrator::NameOfHolder(Party holder, CompanyId company) const {
  const bool treasury =
      holder == kBank && data_.share_rules.incremental_capital && Is(company, CompanyKind::kMajor);
  return treasury ? "its treasury" : Name(holder);
}

std::string Narrator::Amount(Money amount) const {
  return fmt::format("{}{}{}", amount < 0 ? "-" : "", data_.currency, std::llabs(amount));
}

std::string Narrator::Describe(const View& game, const Route& route) const {
  std::string line = Name(route.train);
  if (route.revenue) line += " for " + Amount(*route.revenue);
  const std::vector<StopRef> stops = RouteStops(game, route);
  for (const StopRef& stop : stops) {
    const bool first = &stop == &stops.front();
    line += first ? ": " : " - ";
    line +=
        first || &stop == &stops.back() ? Name(stop.hex) : std::string(data_.hexes[stop.hex].name);
    const bool shares_hex = game.FaceOn(stop.hex).stops.size() > 1;
    if (shares_hex && game.StopAt(stop).kind == StopKind::kTown) line += " town";
  }
  return line;
}

std::string Narrator::Describe(PrivateId private_company) const {
  const PrivateData& printed = data_.privates[private_company];
  std::string line;
  const auto add = [&line](const std::string& sentence) {
    line += (line.empty() ? "" : " ") + sentence + ".";
  };
  if (printed.income > 0) {
    add("Pays " + Amount(printed.income) + (HasLines(data_) ? " a company round" : " a round"));
  }
  if (printed.minor_id) add("Its owner runs the minor " + Name(printed.minor_id));
  if (printed.share_company) add("Comes with a share of " + Name(printed.share_company));
  if (printed.presidency_company) {
    add("Comes with the presidency of " + Name(printed.presidency_company));
  }
  if (printed.power_tile) {
    add(fmt::format("A company that owns it may lay tile {} on {} for {}",
                    data_.tiles[printed.power_tile].name, Name(printed.power_hex),
                    Amount(printed.tile_power.cost)));
  } else if (printed.power_hex) {
    add("A company that owns it may place a free station in " + Name(printed.power_hex));
  }
  if (printed.bonus_area) {
    add(fmt::format("A company that owns it earns {} more on each route to {}",
                    Amount(printed.bonus), Name(printed.bonus_area)));
  }
  if (printed.closing_company) {
    add("Closes when " + Name(printed.closing_company) + " buys a train");
  }
  if (!printed.power.empty()) line.append(line.empty() ? "" : " ").append(printed.power);
  return line;
}

}  // namespace railhead::text
