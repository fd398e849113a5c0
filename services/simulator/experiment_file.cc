#include "services/simulator/experiment_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/base/quoted.h"
#include "services/balance/design.h"
#include "services/simulator/json_field.h"
#include "services/simulator/workshop.h"

namespace railhead::simulator {
namespace {

using Condition = v1::ExperimentDesign::Condition;

// A double holds every whole number up to here.
constexpr std::int64_t kMostSeed = 999'999'999'999'999;
constexpr int kMostOverride = 1'000'000'000;

// Runs a check that knows nothing of the file, and blames the field for what it refuses.
template <typename Check>
void Blame(const JsonField& field, Check check) {
  try {
    check();
  } catch (const std::invalid_argument& fault) {
    field.Refuse(fault.what());
  }
}

// None if the object names no title.
std::vector<std::string> ReadTitles(const JsonField& object, const Workshop& workshop) {
  const std::optional<JsonField> one = object.Find("title");
  const std::optional<JsonField> many = object.Find("titles");
  if (one && many) object.Refuse("give either 'title' or 'titles'");
  const std::optional<JsonField> field = one ? one : many;
  std::vector<std::string> titles;
  if (!field) return titles;
  for (const JsonField& item : field->Items()) {
    Blame(item, [&] { titles.emplace_back(workshop.titles().Get(item.Text()).name); });
    if (std::ranges::count(titles, titles.back()) > 1) item.Refuse(titles.back() + " stands twice");
  }
  if (titles.empty()) field->Refuse("the list is empty");
  return titles;
}

void ReadBots(const JsonField& field, int players, Condition& condition) {
  const std::vector<JsonField> bots = field.Items();
  if (bots.size() != 1 && std::ssize(bots) != players) {
    field.Refuse(
        fmt::format("name one bot for all seats, or {} bots, not {}", players, bots.size()));
  }
  condition.clear_bots();
  for (int seat = 0; seat < players; ++seat) condition.add_bots(bots[seat % bots.size()].Text());
}

// What the object says replaces what the condition has.
void ReadSettings(const JsonField& object, int players, Condition& condition) {
  if (const auto bots = object.Find("bots")) ReadBots(*bots, players, condition);
  if (const auto options = object.Find("options")) {
    std::set<std::string> sorted;
    for (const JsonField& option : options->Items()) sorted.insert(option.Text());
    condition.mutable_options()->Assign(sorted.begin(), sorted.end());
  }
  if (const auto overrides = object.Find("overrides")) {
    condition.clear_overrides();
    for (const auto& [key, value] : overrides->Members()) {
      v1::ExperimentDesign::Override& change = *condition.add_overrides();
      change.set_key(key);
      change.set_value(static_cast<int>(value.Whole(-kMostOverride, kMostOverride)));
    }
  }
  if (const auto rules = object.Find("rules")) {
    const std::string source = rules->Text();
    if (source != "rulebook" && source != "18xx.games") {
      rules->Refuse("expected 'rulebook' or '18xx.games', not " + Quoted(source));
    }
    condition.set_site_rules(source == "18xx.games");
  }
}

void AddCondition(v1::ExperimentDesign& design, const Condition& condition, const JsonField& object,
                  const Workshop& workshop) {
  *design.add_conditions() = condition;
  Blame(object, [&] {
    workshop.Check(design, design.conditions_size() - 1);
    balance::CheckPartialDesign(design);
  });
}

void ReadConditions(const JsonField& file, const Workshop& workshop, v1::ExperimentDesign& design) {
  const std::vector<std::string> titles = ReadTitles(file, workshop);
  if (titles.empty()) file.Refuse("the key 'title' or 'titles' is missing");
  Condition baseline;
  baseline.set_arm(std::string(balance::kBaseline));
  ReadBots(file.Get("bots"), design.players(), baseline);
  ReadSettings(file, design.players(), baseline);

  const std::optional<JsonField> arms = file.Find("arms");
  for (const std::string& title : titles) {
    baseline.set_title(title);
    AddCondition(design, baseline, file, workshop);
    for (const JsonField& arm : arms ? arms->Items() : std::vector<JsonField>()) {
      arm.AllowOnly({"name", "title", "titles", "bots", "options", "overrides", "rules"});
      const std::vector<std::string> own_titles = ReadTitles(arm, workshop);
      for (const std::string& own : own_titles) {
        if (std::ranges::count(titles, own) == 0)
          arm.Refuse(own + " is not one of the experiment's titles");
      }
      if (!own_titles.empty() && std::ranges::count(own_titles, title) == 0) continue;
      Condition changed = baseline;
      ReadSettings(arm, design.players(), changed);
      if (changed.SerializeAsString() == baseline.SerializeAsString())
        arm.Refuse("the arm changes nothing");
      changed.set_arm(arm.Get("name").Text());
      AddCondition(design, changed, arm, workshop);
    }
  }
  if (arms) Blame(*arms, [&] { balance::CheckDesign(design); });
}

Question ReadQuestion(const JsonField& object, const v1::ExperimentDesign& design) {
  object.AllowOnly({"seat_advantage", "private_advantage", "arm_difference", "power"});
  Question question;
  if (const auto field = object.Find("seat_advantage"))
    question.seat_advantage = field->Number(0.001, 0.45);
  if (const auto field = object.Find("private_advantage")) {
    question.private_advantage = field->Number(0.001, 0.45);
  }
  if (const auto field = object.Find("arm_difference")) {
    const auto is_baseline = [](const Condition& arm) { return arm.arm() == balance::kBaseline; };
    if (std::ranges::all_of(design.conditions(), is_baseline)) field->Refuse("there are no arms");
    question.arm_difference = field->Number(0.001, 5);
  }
  if (const auto field = object.Find("power")) question.power = field->Number(0.5, 0.999);
  return question;
}

}  // namespace

Experiment ReadExperiment(std::string_view bytes, const Workshop& workshop) {
  const JsonField file = JsonField::Parse(bytes);
  file.AllowOnly({"name", "title", "titles", "players", "bots", "options", "overrides", "rules",
                  "seed", "games", "question", "arms"});
  Experiment experiment;
  v1::ExperimentDesign& design = experiment.design;
  design.set_name(file.Get("name").Text());
  design.set_players(static_cast<int>(file.Get("players").Whole(2, kMaxPlayers)));
  const std::optional<JsonField> seed = file.Find("seed");
  design.set_seed(seed ? seed->Whole(0, kMostSeed) : 1);
  design.set_seeds(1);  // The real number depends on the conditions.
  ReadConditions(file, workshop, design);

  const std::optional<JsonField> question = file.Find("question");
  if (question) experiment.question = ReadQuestion(*question, design);
  const std::optional<JsonField> given = file.Find("games");
  const std::int64_t games = given ? given->Whole(1, balance::kMaxGames)
                                   : GamesNeeded(design, experiment.question, workshop);
  if (games == 0) file.Refuse("give 'games', or a 'question' that names an effect to find");
  design.set_seeds(static_cast<int>((games + design.players() - 1) / design.players()));
  Blame(given ? *given : question.value_or(file), [&] { balance::CheckDesign(design); });
  return experiment;
}

}  // namespace railhead::simulator
