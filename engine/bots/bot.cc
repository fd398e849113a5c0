#include "engine/bots/bot.h"

#include <charconv>
#include <optional>

#include "engine/base/quoted.h"
#include "engine/bots/caretaker.h"
#include "engine/bots/greedy_bot.h"
#include "engine/bots/random_bot.h"
#include "engine/bots/search_bot.h"

namespace railhead {
namespace {

constexpr std::string_view kKinds[] = {"random", "caretaker", "greedy", "search"};

// Of "search" or "search:N".
std::optional<int> BudgetOf(std::string_view kind) {
  constexpr std::string_view kPrefix = "search:";
  if (kind == "search") return SearchBot::kUsualBudget;
  if (!kind.starts_with(kPrefix)) return std::nullopt;
  int budget = 0;
  std::from_chars(kind.data() + kPrefix.size(), kind.data() + kind.size(), budget);
  const bool is_plain = kind.substr(kPrefix.size()) == std::to_string(budget);
  return is_plain && budget >= 1 && budget <= SearchBot::kLargestBudget ? std::optional(budget)
                                                                        : std::nullopt;
}

}  // namespace

constinit const std::span<const std::string_view> kBotKinds = kKinds;

std::unique_ptr<Bot> MakeBot(std::string_view kind, std::uint64_t seed) {
  if (kind == "random") return std::make_unique<RandomBot>(seed);
  if (kind == "caretaker") return std::make_unique<Caretaker>(seed);
  if (kind == "greedy") return std::make_unique<GreedyBot>(seed);
  if (const std::optional<int> budget = BudgetOf(kind))
    return std::make_unique<SearchBot>(seed, *budget);
  return nullptr;
}

std::string ExplainUnknownBot(std::string_view kind) {
  std::string known;
  for (const std::string_view name : kBotKinds)
    known.append(known.empty() ? "" : ", ").append(name);
  return "there is no bot " + Quoted(kind) + "; the bots are " + known +
         " and search:N, with a budget N from 1 to " + std::to_string(SearchBot::kLargestBudget);
}

}  // namespace railhead
