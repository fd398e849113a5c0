#include "services/balance/design.h"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "engine/base/quoted.h"
#include "engine/model/limits.h"
#include "railhead/v1/experiment.pb.h"

namespace railhead::balance {
namespace {

using Condition = v1::ExperimentDesign::Condition;
using Game = v1::GameSummary;

constexpr std::size_t kMaxLabelBytes = 64;
constexpr int kMaxChanges = 64;
constexpr int kMaxRounds = 20'000;

void Require(bool holds, const std::string& message) {
  if (!holds) throw std::invalid_argument(message);
}

void CheckLabel(const std::string& text, const char* what) {
  const auto is_control = [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; };
  if (text.empty() || text.size() > kMaxLabelBytes || std::ranges::any_of(text, is_control)) {
    throw std::invalid_argument(std::string(what) + " " + Quoted(text) +
                                " must have 1 to 64 bytes and no control character");
  }
}

void CheckCondition(const Condition& condition, int players) {
  CheckLabel(condition.title(), "the title");
  CheckLabel(condition.arm(), "the arm's name");
  Require(condition.bots_size() == players, "each arm needs a bot for each seat");
  Require(condition.options_size() + condition.overrides_size() <= kMaxChanges,
          "an arm may have at most 64 options and overrides");
  for (const std::string& bot : condition.bots()) CheckLabel(bot, "the bot");
  for (const std::string& option : condition.options()) CheckLabel(option, "the option");
  for (const auto& change : condition.overrides()) CheckLabel(change.key(), "the override");
}

bool SameRules(const Condition& first, const Condition& second) {
  const auto same_change = [](const auto& left, const auto& right) {
    return left.key() == right.key() && left.value() == right.value();
  };
  return first.site_rules() == second.site_rules() &&
         std::ranges::is_permutation(first.options(), second.options()) &&
         std::ranges::is_permutation(first.overrides(), second.overrides(), same_change);
}

template <typename List>
void CheckNames(const List& list, int most, const char* what) {
  std::set<std::string_view> names;
  Require(list.size() <= most, "a game has too many privates, companies or trains");
  for (const auto& entry : list) {
    CheckLabel(entry.name(), what);
    Require(names.insert(entry.name()).second, "a game lists a private, company or train twice");
  }
}

void CheckGame(const Game& game) {
  const auto is_seat = [&](int seat) { return seat >= 0 && seat < game.players_size(); };
  const auto are_seats = [&](unsigned bits) {
    return bits != 0 && bits >> game.players_size() == 0;
  };
  CheckLabel(game.end_reason(), "the end reason");
  CheckNames(game.privates(), kMaxPrivates, "the private");
  CheckNames(game.companies(), kMaxCompanies, "the company");
  CheckNames(game.trains(), kMaxTrainTypes, "the train");
  Require(game.leaders_size() <= kMaxRounds, "a game has too many rounds");
  Require(std::ranges::all_of(game.leaders(), are_seats) &&
              std::ranges::all_of(game.privates(), is_seat, &Game::Private::buyer) &&
              std::ranges::all_of(game.companies(), is_seat, &Game::Company::founder),
          "a game names a seat that it does not have");
  const auto is_round = [](int round) { return round >= 0 && round <= kMaxRounds; };
  Require(std::ranges::all_of(game.trains(), is_round, &Game::Train::first_bought_after),
          "a train was bought in a round that no game has");
}

}  // namespace

int GamesPerSeed(const v1::ExperimentDesign& design) {
  return design.conditions_size() * design.players();
}

const std::string& BotAt(const v1::ExperimentDesign& design, int condition, int rotation,
                         int seat) {
  return design.conditions(condition).bots((seat + design.players() - rotation) % design.players());
}

bool PlaysAlike(const v1::ExperimentDesign& first, const v1::ExperimentDesign& second) {
  v1::ExperimentDesign resized = second;
  resized.set_seeds(first.seeds());
  return resized.SerializeAsString() == first.SerializeAsString();
}

int ControlOf(const v1::ExperimentDesign& design, int condition) {
  const auto& all = design.conditions();
  const Condition& arm = all[condition];
  // A title's baseline is the first of its arms.
  auto control = std::find_if(all.begin(), all.end(),
                              [&](const Condition& other) { return other.title() == arm.title(); });
  if (const Condition& baseline = *control; !SameRules(arm, baseline)) {
    control = std::find_if(control, all.end(), [&](const Condition& other) {
      return other.title() == arm.title() && SameRules(other, baseline) &&
             std::ranges::equal(other.bots(), arm.bots());
    });
  }
  Require(control != all.end(),
          "in " + arm.title() + " the arm " + Quoted(arm.arm()) +
              " changes both the bots and the rules, whose effects could not be told apart; add an "
              "arm that has the same list of bots and changes nothing else");
  return static_cast<int>(control - all.begin());
}

void CheckPartialDesign(const v1::ExperimentDesign& design) {
  constexpr const char* kNameLetters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
  const std::string& name = design.name();
  Require(!name.empty() && name.size() <= kMaxLabelBytes &&
              name.find_first_not_of(kNameLetters) == std::string::npos,
          "the name " + Quoted(name) + " must be 1 to 64 letters, digits, hyphens and underscores");
  Require(design.players() >= 2 && design.players() <= kMaxPlayers, "a game has 2 to 6 players");
  Require(
      design.conditions_size() >= 1 && design.conditions_size() <= kMaxConditions,
      "an experiment has 1 to " + std::to_string(kMaxConditions) + " pairs of a title and an arm");
  const std::int64_t games = std::int64_t{design.seeds()} * GamesPerSeed(design);
  Require(games >= 1 && games <= kMaxGames, "an experiment has 1 to " + std::to_string(kMaxGames) +
                                                " games in all, not " + std::to_string(games));
  std::set<std::pair<std::string_view, std::string_view>> seen;
  for (const Condition& condition : design.conditions()) {
    CheckCondition(condition, design.players());
    Require(seen.emplace(condition.title(), condition.arm()).second,
            condition.title() + " has two arms called " + Quoted(condition.arm()));
    Require(seen.contains({condition.title(), kBaseline}),
            condition.title() + " needs a baseline before its other arms");
  }
}

void CheckDesign(const v1::ExperimentDesign& design) {
  CheckPartialDesign(design);
  for (int condition = 0; condition < design.conditions_size(); ++condition) {
    ControlOf(design, condition);
  }
}

void CheckSeed(const v1::ExperimentDesign& design, const v1::SeedGames& seed) {
  Require(seed.number() >= 0 && seed.number() < design.seeds(),
          "the experiment has no seed number " + std::to_string(seed.number()));
  Require(seed.games_size() == GamesPerSeed(design),
          "a seed needs " + std::to_string(GamesPerSeed(design)) + " games");
  for (int index = 0; index < seed.games_size(); ++index) {
    const Game& game = seed.games(index);
    const int condition = index / design.players();
    bool fits = game.title() == design.conditions(condition).title() &&
                game.players_size() == design.players();
    for (int seat = 0; fits && seat < design.players(); ++seat) {
      fits = game.players(seat).bot() == BotAt(design, condition, index % design.players(), seat);
    }
    Require(fits, "a game's title or bots are not those of the design");
    CheckGame(game);
  }
}

}  // namespace railhead::balance
