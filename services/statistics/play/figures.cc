#include "services/statistics/play/figures.h"

#include <fmt/format.h>

#include "railhead/v1/figures.pb.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/archive/result_condition.h"
#include "services/statistics/play/sheets.h"

namespace railhead::statistics {
namespace {

TitleGames OfMostPlayedTitle(const Selection& games) {
  const runtime::Rows most =
      games.Query("SELECT title, count(*) FROM games GROUP BY title ORDER BY 2 DESC, 1 LIMIT 1");
  if (most.empty()) return {.title = "", .selection = games};
  return {most[0].Text(0), most[0].Int64(1), games.OfTitle(most[0].Text(0))};
}

std::string Heading(const v1::GetFiguresRequest& request, const Selection& games) {
  std::vector<std::string> choices = {games.player(), FilterText(request.filter())};
  if (request.bots() == v1::BOT_GAMES_INCLUDE) choices.emplace_back("with bots' games");
  if (request.bots() == v1::BOT_GAMES_ONLY) choices.emplace_back("only bots' games");
  std::erase(choices, "");
  return choices.empty() ? "Figures of play"
                         : fmt::format("Figures of play ({})", fmt::join(choices, ", "));
}

}  // namespace

void ReportFigures(runtime::Transaction& transaction, const v1::GetFiguresRequest& request,
                   v1::GetFiguresResponse& response) {
  if (!v1::FiguresTopic_IsValid(request.topic())) RefuseField("topic", "That topic is unknown.");
  const auto wants = [&](v1::FiguresTopic topic) {
    return request.topic() == topic || request.topic() == v1::FIGURES_TOPIC_UNSPECIFIED;
  };
  const Selection games(transaction, request);
  const TitleGames of_title = OfMostPlayedTitle(games);
  response.set_title(of_title.title);
  v1::Report& report = *response.mutable_report();
  report.set_title(Heading(request, games));
  if (wants(v1::FIGURES_TOPIC_WORTH)) AddWorthSheet(of_title, report);
  if (wants(v1::FIGURES_TOPIC_COMPANIES)) AddCompanySheet(of_title, report);
  if (wants(v1::FIGURES_TOPIC_PRIVATES)) AddPrivateSheet(of_title, report);
  if (wants(v1::FIGURES_TOPIC_TRAINS)) AddTrainSheet(of_title, report);
  if (wants(v1::FIGURES_TOPIC_ROUTES)) AddRouteSheet(games, report);
  if (wants(v1::FIGURES_TOPIC_TIME)) AddTimeSheet(games, report);
  AddGamesSheet(games, report);
}

}  // namespace railhead::statistics
