#include "services/game/advice_message.h"

#include "engine/advice/notes.h"
#include "services/game/player_names.h"
#include "services/wire/view.h"

namespace railhead::game {
namespace {

v1::AdvisedMove ToWire(const TitleData& data, const text::Narrator& narrator,
                       const advice::Option& option) {
  v1::AdvisedMove move;
  *move.mutable_offer() = wire::ToWire(data, narrator, option.offer);
  move.set_legal_now(option.legal_now);
  move.set_revenue(option.revenue);
  move.set_gain(option.gain);
  move.set_optimal(option.optimal);
  move.set_shortfall(option.shortfall);
  move.set_needs_consent(option.needs_consent);
  if (option.starts_phase)
    move.set_starts_phase(std::string(data.phases[option.starts_phase].name));
  for (const TrainId train : option.trains_lost) {
    move.add_trains_lost(std::string(data.trains[train].name));
  }
  move.set_closes_company(option.closes_company);
  move.set_notes(advice::NotesOn(data, option));
  return move;
}

}  // namespace

v1::GetAdviceResponse AdviceMessage(const LiveGame& game, const advice::Advice& advice, int limit) {
  const std::vector<std::string> names = NamesOf(game.summary);
  const text::Narrator narrator(game.data(), names);
  const auto write = [&](const std::vector<advice::Option>& options, auto* moves) {
    for (const advice::Option& option : options) {
      if (limit > 0 && moves->size() == limit) break;
      *moves->Add() = ToWire(game.data(), narrator, option);
    }
  };
  v1::GetAdviceResponse response;
  response.set_sequence(game.summary.sequence());
  response.set_company(std::string(game.data().companies[advice.company].name));
  response.set_revenue(advice.revenue);
  response.set_optimal(advice.optimal);
  write(advice.tiles, response.mutable_tiles());
  write(advice.stations, response.mutable_stations());
  write(advice.trains, response.mutable_trains());
  response.set_at_train_limit(advice.at_train_limit);
  return response;
}

}  // namespace railhead::game
