#include "engine/titles/g1840/draws.h"

#include <algorithm>
#include <set>
#include "engine/base/random.h"
#include "engine/base/site_random.h"
#include "engine/titles/g1840/config.h"
#include "engine/titles/g1840/data.h"
#include "engine/titles/g1840/variants.h"

namespace railhead::g1840 {
namespace {

using Names = std::vector<std::string>;

// The first offer never has it.
constexpr std::string_view kLateLine = "2";

template <typename Shuffle>
Names DrawWith(const GameSetup& setup, Shuffle shuffled) {
  Names undrawn = LineNames(MapOf(setup));
  Names deck;
  const auto draw_from = [&](Names lines) {
    lines = shuffled(std::move(lines));
    lines.resize(std::min<std::size_t>(lines.size(), setup.players + 1));
    for (const std::string& line : lines) std::erase(undrawn, line);
    deck.insert(deck.end(), lines.begin(), lines.end());
  };
  Names first = undrawn;
  std::erase(first, kLateLine);
  draw_from(std::move(first));
  Names draws = shuffled(TramCompanyNames());
  draws.resize(setup.players);
  while (!undrawn.empty()) draw_from(undrawn);
  draws.insert(draws.end(), deck.begin(), deck.end());
  return draws;
}

}  // namespace

std::vector<std::string> Draw(const GameSetup& setup) {
  if (setup.HasSwitch(kRandomCompanies.name)) {
    SiteRandom random(setup.seed);
    return DrawWith(setup, [&](Names names) { return random.Shuffled(std::move(names)); });
  }
  // The site's generator would give the deck away after two draws. The seats, which are public,
  // come from another stream.
  Random random(Random(~setup.seed).Next());
  return DrawWith(setup, [&](Names names) {
    random.Shuffle(names);
    return names;
  });
}

std::vector<std::string> StandInDraws(const GameSetup& setup, const State& state) {
  Names draws = setup.draws;
  std::sort(draws.begin() + setup.players + state.title.As<Memory>().lines_drawn, draws.end());
  if (!setup.HasSwitch(kRandomCompanies.name)) {
    std::copy_n(TramCompanyNames().begin(), setup.players, draws.begin());
  }
  return draws;
}

void CheckDraws(const GameSetup& setup) {
  const auto deck =
      setup.draws.begin() + std::min<std::ptrdiff_t>(setup.players, std::ssize(setup.draws));
  const Names companies = TramCompanyNames();
  std::set<std::string> drawn(setup.draws.begin(), deck);
  std::erase_if(drawn,
                [&](const std::string& name) { return std::ranges::count(companies, name) == 0; });
  if (std::ssize(drawn) != setup.players ||
      !std::ranges::is_permutation(Names(deck, setup.draws.end()), LineNames(MapOf(setup)))) {
    throw InvalidSetup(
        "the draws of 1840 must list a company for each player, then each line once");
  }
}

}  // namespace railhead::g1840
