#include <algorithm>

#include "services/balance/design.h"
#include "services/balance/sheets.h"

namespace railhead::balance {
namespace {

using report::Holds;

// A row for each title, and a column for each of these measures. The first is drawn.
report::SheetBuilder AddMeasureSheet(Draft& draft, const Tallies& tallies, const char* id,
                                     const char* title,
                                     std::initializer_list<std::string_view> measure_ids) {
  std::vector<std::size_t> indices;
  std::vector<report::Column> columns{{"title", "Title"}};
  for (const std::string_view measure_id : measure_ids) {
    const auto measure = std::ranges::find(Measures(), measure_id, &Measure::id);
    indices.push_back(measure - Measures().begin());
    columns.push_back({std::string(measure_id), std::string(measure->heading),
                       measure->is_percentage() ? Holds::kRate : Holds::kMean,
                       measure->scale == Measure::Scale::kMoney ? 0 : 1});
  }
  report::SheetBuilder sheet(draft.report, id, title, columns);
  sheet.BarChart("title", {columns[1].id});
  for (const Tally* tally : tallies) {
    std::vector<report::Value> row{tally->label};
    for (const std::size_t index : indices) {
      Figure figure = tally->FigureOf(index);
      figure.unit = 1;  // The column's kind makes the percentage.
      row.push_back(Shown(figure));
    }
    sheet.AddRow(row);
  }
  return sheet;
}

void AddEndingsSheet(Draft& draft, const Tallies& tallies) {
  report::SheetBuilder sheet(draft.report, "endings", "What ends the game",
                             {{"ending", "Ending"},
                              {"games", "Games", Holds::kNumber},
                              {"share", "Share", Holds::kRate, 1}});
  sheet.Note("Of all games, played out or not.").BarChart("ending", {"share"});
  for (const Tally* tally : tallies) {
    for (const EndingTally& ending : tally->endings) {
      sheet.AddRow({tally->label + " " + ending.name, ending.games.games(),
                    Shown(ending.games.ShareOf(tally->all_games))});
    }
  }
}

void AddTrainsSheet(Draft& draft, const Tallies& tallies) {
  report::SheetBuilder sheet(draft.report, "trains", "The train rush",
                             {{"train", "Train"},
                              {"appears", "Bought at all", Holds::kRate},
                              {"arrival", "First bought in round", Holds::kMean, 1},
                              {"bought", "Copies bought", Holds::kMean, 1},
                              {"runs", "Runs per copy", Holds::kMean, 1},
                              {"payback", "Revenue ÷ price", Holds::kMean, 1}});
  sheet
      .Note(
          "Operating rounds are counted from the start. The last four columns are of the games "
          "in which a company bought the type new.")
      .BarChart("train", {"runs"});
  for (const Tally* tally : tallies) {
    for (const TrainTally& train : tally->trains) {
      sheet.AddRow({tally->label + " " + train.name,
                    Shown(train.arrival.ShareOf(tally->played_out)), Shown(train.arrival.Value()),
                    Shown(train.bought.Value()), Shown(train.runs_per_copy.Value()),
                    Shown(train.payback.Value())});
    }
  }
}

void AddLeaderSheet(Draft& draft, Tallies tallies) {
  std::erase_if(tallies, [](const Tally* tally) { return !tally->leader_wins[0].Rate().known(); });
  std::vector<report::Column> columns{{"played", "Played"}};
  std::vector<std::string> series;
  for (const Tally* tally : tallies) {
    series.push_back(ColumnId(*tally));
    columns.push_back({series.back(), tally->label, Holds::kRate});
  }
  report::SheetBuilder sheet(draft.report, "leader", "How early the winner is known", columns);
  if (tallies.empty()) {
    sheet.Note("There are not enough games.");
    return;
  }
  sheet
      .Note(
          "How often the player who is worth most goes on to win, by the part of the operating "
          "rounds that has been played. A curve that rises early is a runaway leader.")
      .LineChart("played", series);
  for (std::size_t index = 0; index < tallies[0]->leader_wins.size(); ++index) {
    std::vector<report::Value> row{std::to_string(10 * (index + 1)) + "%"};
    for (const Tally* tally : tallies) row.push_back(Shown(tally->leader_wins[index].Rate()));
    sheet.AddRow(row);
  }
}

report::Value ShownAsPart(const Figure& figure) {
  std::optional<report::Estimate> part = EstimateOf(figure);
  if (!part || !part->interval) return kNotEnough;
  part->interval = {std::max(part->interval->low, 0.0), std::min(part->interval->high, 1.0)};
  return *part;
}

struct Favourite {
  std::string name;
  report::Value wins;
};

// Among bots, the kind that won most. As the same games pick it, its interval is one that holds for
// all the kinds together.
Favourite FavouriteOf(const Tally& tally) {
  if (tally.of_people()) return {"best rated", Shown(tally.contender_wins[0].Rate())};
  const auto best = std::ranges::max_element(tally.contender_wins, {},
                                             [](const Ratio& wins) { return wins.Rate().value; });
  if (!best->Rate().known()) return {kNotEnough, kNotEnough};
  return {"a " + tally.kinds[best - tally.contender_wins.begin()] + " bot",
          Shown(best->Rate(), ConfidenceAmong(static_cast<int>(tally.kinds.size())))};
}

}  // namespace

void AddCourseSheets(Draft& draft, const Tallies& tallies) {
  AddMeasureSheet(draft, tallies, "length", "Length and bankruptcies",
                  {"rounds", "actions", "last_phase", "bankruptcy", "rush"})
      .Note(
          "Line rounds count as operating rounds. A type of train that goes on sale beside another "
          "does not count as new.");
  AddEndingsSheet(draft, tallies);
  AddTrainsSheet(draft, tallies);
  AddMeasureSheet(draft, tallies, "contest", "How close the contest is",
                  {"margin", "lead_changes", "winner_known", "halfway_leader", "winner_worth"})
      .Note(
          "The margin is the winner's lead over the second, as a part of the winner's worth. The "
          "lead is by net worth at the end of each operating round.");
  AddLeaderSheet(draft, tallies);
}

void AddSkillSheet(Draft& draft, const Tallies& tallies) {
  report::SheetBuilder sheet(draft.report, "skill", "Skill against luck",
                             {{"title", "Title"},
                              {"favourite", "Favourite"},
                              {"favourite_wins", "Favourite wins", Holds::kRate, 1},
                              {"skill", "Skill", Holds::kRate, 1},
                              {"seat", "Seat", Holds::kRate, 1},
                              {"luck", "Luck and the rest", Holds::kRate, 1}});
  if (std::ranges::none_of(tallies, [](const Tally* tally) { return tally->skills() > 0; })) {
    sheet.Note("This needs players of different skill: people, or an arm that mixes kinds of bot.");
    return;
  }
  sheet
      .Note(
          "The last three columns split the variation in worth within a game. They depend on how "
          "far apart the players are, and skill that the ratings miss counts as luck. Among bots "
          "the favourite is the kind that won most, and its interval allows for that choice.")
      .BarChart("title", {"skill"});
  for (const Tally* tally : tallies) {
    if (tally->skills() == 0) continue;
    const Edge::Causes causes = tally->table.Variation();
    const bool in_arm = !tally->of_people() && tally->arm != kBaseline;
    const std::string label = tally->label + (in_arm ? ", " + tally->arm : "");
    const Favourite favourite = FavouriteOf(*tally);
    if (tally->lacks_ratings()) {
      sheet.AddRow(
          {label, favourite.name, kNoRatings, kNoRatings, ShownAsPart(causes.seat), kNoRatings});
    } else {
      sheet.AddRow({label, favourite.name, favourite.wins, ShownAsPart(causes.skill),
                    ShownAsPart(causes.seat), ShownAsPart(causes.rest)});
    }
  }
}

}  // namespace railhead::balance
