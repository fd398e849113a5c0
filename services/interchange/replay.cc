#include "services/interchange/replay.h"

#include "services/interchange/action_reader.h"
#include "services/interchange/game_file.h"

namespace railhead::interchange {
namespace {

SiteTable SetUp(const SiteFile& file, const TitleRegistry& titles) {
  try {
    std::vector<std::string> options = file.options;
    for (const std::string_view ignored : DialectOf({.title = file.title}).ignored_options)
      std::erase(options, ignored);
    GameSetup setup = titles.NewSetup(file.title, static_cast<int>(file.players.size()),
                                      std::move(options), RulesSource::kSite, file.seed);
    if (file.own_rules) {
      setup.rules_version = file.own_rules->rules_version;
      setup.switches = file.own_rules->switches;
      titles.Draw(setup);
    }
    return {std::move(setup), file.players, titles};
  } catch (const InvalidSetup& error) {
    throw FileError(error.what());
  }
}

}  // namespace

Replay::Replay(const SiteFile& file, const TitleRegistry& titles)
    : file_(file), table_(SetUp(file, titles)) {}

std::int64_t Replay::PlayEntry(const Observer& observer) {
  const SiteEntry& entry = file_.entries.at(played_++);
  try {
    for (const SiteAction& listed : entry.actions) {
      const std::optional<Action> read = ReadAction(table_, listed);
      if (!read) continue;
      const Action& action = *read;
      if (!observer) {
        table_.Play(action);
        continue;
      }
      const State before = table_.state();
      const std::optional<Action> consent = table_.Play(action);
      observer({table_.data(), before}, action, entry.id);
      if (consent) observer({table_.data(), before}, *consent, entry.id);
    }
  } catch (const FileError& error) {
    throw FileError(error.what(), entry.id, error.refusal());
  }
  return entry.id;
}

void Replay::PlayAll(const Observer& observer) {
  while (!done()) PlayEntry(observer);
}

}  // namespace railhead::interchange
