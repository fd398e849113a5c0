#include "services/cli/online/figures.h"

#include <absl/strings/ascii.h>

#include <iostream>

#include "railhead/v1/figures.grpc.pb.h"
#include "services/cli/online/peer.h"

namespace railhead::cli {
namespace {

using Figures = Peer<v1::FiguresService>;

v1::Report OfOneGame(Figures& figures, const std::string& game) {
  v1::GetGameReportRequest request;
  request.set_source_key(game);
  try {
    return figures.Call(&Figures::Stub::GetGameReport, request).report();
  } catch (const CallFailed& failure) {
    if (failure.reason() != "GAME_NOT_FOUND") throw;
  }
  request.set_game_id(game);
  return figures.Call(&Figures::Stub::GetGameReport, request).report();
}

v1::Report OfManyGames(Figures& figures, const FiguresOptions& options) {
  v1::GetFiguresRequest request;
  WriteFilter(options.filter, *request.mutable_filter());
  request.set_player(options.player);
  v1::FiguresTopic topic = v1::FIGURES_TOPIC_UNSPECIFIED;
  if (v1::FiguresTopic_Parse("FIGURES_TOPIC_" + absl::AsciiStrToUpper(options.topic), &topic)) {
    request.set_topic(topic);
  }
  if (options.bots == "include") request.set_bots(v1::BOT_GAMES_INCLUDE);
  if (options.bots == "only") request.set_bots(v1::BOT_GAMES_ONLY);
  return figures.Call(&Figures::Stub::GetFigures, request).report();
}

}  // namespace

void ShowFigures(const FiguresOptions& options) {
  Figures figures("statistics");
  PrintReport(
      options.game.empty() ? OfManyGames(figures, options) : OfOneGame(figures, options.game),
      options.output, std::cout);
}

}  // namespace railhead::cli
