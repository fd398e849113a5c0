#include "services/cli/online/local_game.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "engine/flow/game.h"
#include "engine/mechanics/run_check.h"
#include "engine/mechanics/run_problem.h"
#include "engine/text/narrator.h"
#include "services/wire/action.h"

namespace railhead::cli {

LocalGame::LocalGame(const TitleRegistry& titles, const v1::Game& game, SetupSource latest_setup)
    : titles_(titles), latest_setup_(std::move(latest_setup)) {
  StartOver();
  for (const v1::SeatHolder& player : game.players()) {
    names_.push_back(player.name());
    bots_.push_back(MakeBot(player.bot(), game.setup().seed() + bots_.size()));
    if (!player.bot().empty() && !bots_.back()) {
      throw std::runtime_error("this program has no bot \"" + player.bot() + "\"");
    }
  }
}

bool LocalGame::StartOver() {
  rules_ = titles_.Rules(wire::FromWire(latest_setup_()));
  Events events;
  state_ = Start(*rules_, events);
  return std::ranges::none_of(actions_, [&](const v1::Action& action) {
    return Apply(*rules_, state_, wire::FromWire(rules_->data(), action), events).has_value();
  });
}

void LocalGame::Follow(const v1::LogEntry& entry) {
  if (entry.has_action()) actions_.push_back(entry.action());
  Events events;
  const bool refused =
      entry.has_action() &&
      Apply(*rules_, state_, wire::FromWire(rules_->data(), entry.action()), events);
  const auto agrees = [&] { return Digest(*rules_, state_) == entry.digest(); };
  if ((refused || !agrees()) && !(StartOver() && agrees())) {
    throw std::runtime_error("this program and the game service disagree about action " +
                             std::to_string(entry.sequence()) + "; use the same release of both");
  }
}

v1::Action LocalGame::BotAction() {
  Bot& bot = *bots_.at(WhoActs(*rules_, state_).seat.index());
  return wire::ToWire(rules_->data(), bot.Decide(*rules_, state_));
}

v1::GetBestRoutesResponse LocalGame::SolveRun() const {
  const View game(rules_->data(), state_);
  const Waiting waiting = WhoActs(*rules_, state_);
  RunTrains run = BestRun(game, waiting.company);
  std::vector<Money> revenues;
  if (CheckRun(game, waiting.company, run, revenues)) {
    throw std::logic_error("the solver's run is not legal");
  }
  v1::GetBestRoutesResponse solved;
  for (std::size_t route = 0; route < revenues.size(); ++route) {
    run.routes[route].revenue = revenues[route];
    solved.add_route_descriptions(
        text::Narrator(game.data(), names_).Describe(game, run.routes[route]));
  }
  *solved.mutable_action() = wire::ToWire(game.data(), Action{waiting.seat, waiting.company, run});
  solved.set_revenue(std::reduce(revenues.begin(), revenues.end()));
  solved.set_optimal(true);
  return solved;
}

}  // namespace railhead::cli
