#include "engine/bots/bot.h"

#include "engine/bots/caretaker.h"
#include "engine/bots/random_bot.h"

namespace railhead {

std::unique_ptr<Bot> MakeBot(std::string_view kind, std::uint64_t seed) {
  if (kind == "random") return std::make_unique<RandomBot>(seed);
  if (kind == "caretaker") return std::make_unique<Caretaker>(seed);
  return nullptr;
}

}  // namespace railhead
