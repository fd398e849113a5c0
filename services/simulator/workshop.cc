#include "services/simulator/workshop.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/quoted.h"
#include "engine/bots/self_play.h"
#include "engine/flow/overrides.h"
#include "railhead/v1/experiment.pb.h"
#include "services/balance/design.h"
#include "services/balance/summariser.h"

namespace railhead::simulator {
namespace {

// Draws can leave pieces out. In so many, each piece all but surely shows up.
constexpr int kDrawsToCheck = 24;

void CheckOverride(const v1::ExperimentDesign::Override& change, const std::string& title,
                   const std::vector<OverrideKey>& keys) {
  const auto key = std::ranges::find(keys, change.key(), &OverrideKey::name);
  if (key == keys.end()) {
    std::vector<std::string> known;
    known.reserve(keys.size());
    for (const OverrideKey& each : keys)
      known.push_back(fmt::format("{} ({})", each.name, each.printed));
    throw std::invalid_argument(fmt::format("{} has no override {}; it has {}", title,
                                            Quoted(change.key()), fmt::join(known, ", ")));
  }
  const int value = change.value();
  if (value < key->least || value > key->most || value % key->step != 0) {
    throw std::invalid_argument(
        fmt::format("the override {} must be {}from {} to {}, not {}", key->name,
                    key->step > 1 ? fmt::format("a multiple of {} ", key->step) : "", key->least,
                    key->most, value));
  }
}

}  // namespace

GameSetup Workshop::Setup(const v1::ExperimentDesign& design, int condition, int seed) const {
  const v1::ExperimentDesign::Condition& arm = design.conditions(condition);
  return titles_.NewSetup(arm.title(), design.players(),
                          {arm.options().begin(), arm.options().end()},
                          arm.site_rules() ? RulesSource::kSite : RulesSource::kRulebook,
                          SeedOfGame(design.seed(), seed));
}

const Blueprint& Workshop::BlueprintOf(const GameSetup& setup) const {
  const auto found = std::ranges::find(blueprints_, setup.title, &Blueprint::title);
  if (found == blueprints_.end()) throw std::invalid_argument(setup.title + " has no blueprint");
  return *found;
}

TitleSpec Workshop::Spec(const v1::ExperimentDesign& design, int condition, int seed) const {
  const GameSetup setup = Setup(design, condition, seed);
  TitleSpec spec = BlueprintOf(setup).spec(setup);
  for (const auto& change : design.conditions(condition).overrides()) {
    Override(spec, change.key(), change.value());
  }
  return spec;
}

void Workshop::Check(const v1::ExperimentDesign& design, int condition) const {
  const v1::ExperimentDesign::Condition& arm = design.conditions(condition);
  for (const std::string& bot : arm.bots()) {
    if (!MakeBot(bot, 0)) throw std::invalid_argument(ExplainUnknownBot(bot));
  }
  std::vector<OverrideKey> keys;
  for (int seed = 0; seed < kDrawsToCheck; ++seed) {
    const GameSetup setup = Setup(design, condition, seed);
    for (OverrideKey& key : OverrideKeys(BlueprintOf(setup).spec(setup))) {
      if (std::ranges::count(keys, key.name, &OverrideKey::name) == 0)
        keys.push_back(std::move(key));
    }
  }
  for (const auto& change : arm.overrides()) CheckOverride(change, arm.title(), keys);
  try {
    LoadTitle(Spec(design, condition, 0));
  } catch (const InvalidTitle& fault) {
    throw std::invalid_argument("the overrides break " + arm.title() + ": " + fault.what());
  }
}

v1::GameSummary Workshop::Play(const v1::ExperimentDesign& design, int seed, int condition,
                               int rotation) const {
  const GameSetup setup = Setup(design, condition, seed);
  const Ruleset rules = BlueprintOf(setup).compose(setup, Spec(design, condition, seed));
  std::vector<std::string> bots;
  bots.reserve(setup.players);
  for (int seat = 0; seat < setup.players; ++seat) {
    bots.push_back(balance::BotAt(design, condition, rotation, seat));
  }
  balance::Summariser summariser(rules.data());
  // Each rotation has its own luck, or equal bots would play one game several times.
  const PlayedGame game =
      PlayOut(rules, bots, SeedOfGame(setup.seed, rotation),
              [&](const State& /*state*/, const Events& events) { summariser.Add(events); });
  v1::GameSummary summary = summariser.Finish(game.state, game.actions);
  for (int seat = 0; seat < setup.players; ++seat)
    summary.mutable_players(seat)->set_bot(bots[seat]);
  return summary;
}

}  // namespace railhead::simulator
