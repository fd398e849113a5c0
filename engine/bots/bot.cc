#include "engine/bots/bot.h"

#include "engine/base/quoted.h"
#include "engine/bots/caretaker.h"
#include "engine/bots/greedy_bot.h"
#include "engine/bots/random_bot.h"

namespace railhead {
namespace {

constexpr std::string_view kKinds[] = {"random", "caretaker", "greedy"};

}  // namespace

constinit const std::span<const std::string_view> kBotKinds = kKinds;

std::unique_ptr<Bot> MakeBot(std::string_view kind, std::uint64_t seed) {
  if (kind == "random") return std::make_unique<RandomBot>(seed);
  if (kind == "caretaker") return std::make_unique<Caretaker>(seed);
  if (kind == "greedy") return std::make_unique<GreedyBot>(seed);
  return nullptr;
}

std::string ExplainUnknownBot(std::string_view kind) {
  std::string known;
  for (const std::string_view name : kBotKinds)
    known.append(known.empty() ? "" : ", ").append(name);
  return "there is no bot " + Quoted(kind) + "; the bots are " + known;
}

}  // namespace railhead
