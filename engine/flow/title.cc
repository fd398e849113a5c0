#include "engine/flow/title.h"

#include <algorithm>
#include <cctype>
#include <string>

#include "engine/base/quoted.h"

namespace railhead {
namespace {

template <typename Named>
std::string ListNames(std::span<const Named> items) {
  std::string names;
  for (const Named& item : items) names.append(names.empty() ? "" : ", ").append(item.name);
  return names;
}

void CheckNames(const Title& title, const std::vector<std::string>& names,
                std::span<const NamedRule> known, std::string_view what) {
  for (const std::string& name : names) {
    if (std::count(names.begin(), names.end(), name) > 1)
      throw InvalidSetup("the " + std::string(what) + " " + Quoted(name) + " is given twice");
    if (std::none_of(known.begin(), known.end(),
                     [&](const NamedRule& rule) { return rule.name == name; })) {
      throw InvalidSetup(std::string(title.name) + " has no " + std::string(what) + " " +
                         Quoted(name) + "; it has " + ListNames(known));
    }
  }
}

void CheckPlayers(const Title& title, const GameSetup& setup) {
  if (setup.players < title.min_players || setup.players > title.max_players) {
    throw InvalidSetup(std::string(title.name) + " is for " + std::to_string(title.min_players) +
                       " to " + std::to_string(title.max_players) + " players, not " +
                       std::to_string(setup.players));
  }
}

void Check(const Title& title, const GameSetup& setup) {
  CheckPlayers(title, setup);
  if (setup.rules_version < 1 || setup.rules_version > title.rules_version) {
    throw InvalidSetup("the game needs version " + std::to_string(setup.rules_version) + " of " +
                       std::string(title.name) + "'s rules; this program has versions up to " +
                       std::to_string(title.rules_version));
  }
  CheckNames(title, setup.options, title.options, "option");
  CheckNames(title, setup.switches, title.site_switches, "switch");
  if (title.check != nullptr) title.check(setup);
}

}  // namespace

const Title& TitleRegistry::Get(std::string_view name) const {
  const auto same_letter = [](unsigned char a, unsigned char b) {
    return std::tolower(a) == std::tolower(b);
  };
  for (const Title& title : titles_) {
    if (std::equal(name.begin(), name.end(), title.name.begin(), title.name.end(), same_letter)) {
      return title;
    }
  }
  throw InvalidSetup("the title " + Quoted(name) + " is not supported; the titles are " +
                     ListNames(titles()));
}

GameSetup TitleRegistry::NewSetup(std::string_view title, int players,
                                  std::vector<std::string> options, RulesSource source,
                                  std::uint64_t seed) const {
  const Title& found = Get(title);
  std::sort(options.begin(), options.end());
  options.erase(std::unique(options.begin(), options.end()), options.end());
  GameSetup setup{.title = std::string(found.name),
                  .players = players,
                  .options = std::move(options),
                  .seed = seed,
                  .rules_version = found.rules_version};
  if (source == RulesSource::kSite) {
    for (const NamedRule& rule : found.site_switches) setup.switches.emplace_back(rule.name);
  }
  CheckPlayers(found, setup);
  Draw(setup);
  Check(found, setup);
  return setup;
}

GameSetup TitleRegistry::StandIn(GameSetup setup, const State& state) const {
  setup.draws = Get(setup.title).stand_in_draws(setup, state);
  setup.seed = 0;
  return setup;
}

void TitleRegistry::Draw(GameSetup& setup) const {
  const Title& title = Get(setup.title);
  if (title.draw != nullptr) setup.draws = title.draw(setup);
}

std::shared_ptr<const Ruleset> TitleRegistry::Rules(const GameSetup& setup) const {
  const Title& title = Get(setup.title);
  Check(title, setup);
  return std::make_shared<const Ruleset>(title.compose(setup));
}

bool TitleRegistry::FollowsSite(const GameSetup& setup) const {
  const std::span<const NamedRule> switches = Get(setup.title).site_switches;
  return std::all_of(switches.begin(), switches.end(),
                     [&](const NamedRule& rule) { return setup.HasSwitch(rule.name); });
}

}  // namespace railhead
