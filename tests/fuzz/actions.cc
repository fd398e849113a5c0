// An input is two bytes that pick a position of a sample game, then an Action message.

#include <bit>
#include <cstring>
#include <map>
#include <set>

#include "engine/flow/game.h"
#include "engine/mechanics/invariants.h"
#include "services/runtime/status.h"
#include "services/wire/action.h"
#include "services/wire/event.h"
#include "services/wire/refusal.h"
#include "services/wire/view.h"
#include "tests/fuzz/message_mutation.h"
#include "tests/fuzz/sample_games.h"

namespace railhead::fuzz {
namespace {

struct Position {
  const Ruleset* rules = nullptr;
  State state;
  const Action* played = nullptr;
  std::shared_ptr<const std::vector<std::string>> words;  // the names that its game uses
};

void CollectWords(const google::protobuf::Message& message, std::set<std::string>& words) {
  const auto& access = *message.GetReflection();
  std::vector<const google::protobuf::FieldDescriptor*> fields;
  access.ListFields(message, &fields);
  for (const auto* field : fields) {
    if (field->is_repeated()) continue;
    if (field->message_type() != nullptr) CollectWords(access.GetMessage(message, field), words);
    if (field->type() == field->TYPE_STRING) words.insert(access.GetString(message, field));
  }
}

// A few of each game for each step and kind of move, so that rare decisions weigh as much as
// passes.
void AddPositions(const SampleGame& game, std::vector<Position>& positions) {
  const auto words = std::make_shared<std::vector<std::string>>();
  std::set<std::string> seen = {"", "nothing"};
  std::map<std::pair<std::string_view, std::size_t>, unsigned> visits;
  Events events;
  State state = Start(*game.rules, events);
  for (const Action& action : game.actions) {
    if (std::has_single_bit(++visits[{WhoActs(*game.rules, state).step, action.move.index()}])) {
      positions.push_back({game.rules.get(), state, &action, words});
    }
    CollectWords(wire::ToWire(game.rules->data(), action), seen);
    events.clear();
    Require(!Apply(*game.rules, state, action, events), "a sample game replays");
  }
  words->assign(seen.begin(), seen.end());
}

const Position& PositionAt(unsigned number) {
  static const std::vector<Position> kPositions = [] {
    std::vector<Position> positions;
    for (const SampleGame& game : SampleGames()) AddPositions(game, positions);
    return positions;
  }();
  return kPositions[number % kPositions.size()];
}

unsigned NumberIn(std::string_view input) {
  return static_cast<unsigned char>(input[0]) * 256U + static_cast<unsigned char>(input[1]);
}

std::string InputOf(unsigned number, const v1::Action& action) {
  return std::string{static_cast<char>(number / 256), static_cast<char>(number % 256)} +
         action.SerializeAsString();
}

bool Read(std::string_view input, v1::Action& message) {
  const google::protobuf::LogSilencer about_utf8;
  return input.size() >= 2 && message.ParseFromString(std::string(input.substr(2)));
}

void CheckAccepted(const Ruleset& rules, const State& state, const Action& action,
                   const Events& events) {
  const TitleData& data = rules.data();
  const auto broken = FindBrokenInvariant({data, state});
  Require(!broken, broken.value_or(""));
  Require(wire::FromWire(data, wire::ToWire(data, action)) == action, "the log gives it back");
  const std::vector<std::string> names(kMaxPlayers, "Ana");
  const text::Narrator narrator(data, names);
  Require(!narrator.Describe(action).empty(), "it has words");
  for (const Event& event : events) wire::ToWire(data, narrator, event);
  Require(WhoActs(rules, state).step.empty() || !ListOffers(rules, state).empty(), "play goes on");
}

bool CheckAction(std::string_view input) {
  v1::Action message;
  if (!Read(input, message)) return false;
  const Position& position = PositionAt(NumberIn(input));
  const Ruleset& rules = *position.rules;
  Action action;
  try {
    action = wire::FromWire(rules.data(), message);
  } catch (const runtime::StatusError&) {
    return false;
  }
  State state;
  std::memcpy(&state, &position.state, sizeof state);
  Events events;
  if (const Verdict refused = Apply(rules, state, action, events)) {
    Require(events.empty() && std::memcmp(&state, &position.state, sizeof state) == 0,
            "a refusal changes nothing");
    Require(!Explain(rules.data(), *refused).empty(), "a refusal has words");
    wire::ToWire(rules.data(), *refused);
    return false;
  }
  CheckAccepted(rules, state, action, events);
  return true;
}

std::vector<std::string> ActionSeeds() {
  std::vector<std::string> seeds;
  for (unsigned number = 0; number < 65'536; number += 131) {
    const Position& position = PositionAt(number);
    seeds.push_back(InputOf(number, wire::ToWire(position.rules->data(), *position.played)));
  }
  return seeds;
}

std::string MutateAction(std::string_view input, Dice& dice) {
  v1::Action message;
  const bool starts_afresh = !Read(input, message) || dice() % 4 == 0;
  unsigned number = starts_afresh ? dice() % 65'536 : NumberIn(input);
  const Position& position = PositionAt(number);
  if (starts_afresh) {
    const std::vector<Offer> offers = ListOffers(*position.rules, position.state);
    message = wire::ToWire(position.rules->data(),
                           dice() % 2 == 0 ? *position.played : Pick(offers, dice).action);
  }
  if (dice() % 8 == 0) {
    number = (number + dice() % 41 - 20) % 65'536;  // the same move, at another time of its game
  } else {
    MutateMessage(message, *position.words, dice);
  }
  return InputOf(number, message);
}

}  // namespace

const Target kActions{"actions", CheckAction, ActionSeeds, MutateAction};

}  // namespace railhead::fuzz
