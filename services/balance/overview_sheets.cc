#include <algorithm>

#include "services/balance/sheets.h"

namespace railhead::balance {
namespace {

using report::Holds;

// One line of the titles' table.
struct Line {
  std::string heading;
  std::vector<Figure> figures;  // by title
};

std::vector<Line> Lines(const Tallies& tallies) {
  std::vector<Line> lines{{"First seat's wins (% of a fair share)"},
                          {"Last seat's wins (% of a fair share)"}};
  for (const Tally* tally : tallies) {
    lines[0].figures.push_back(tally->seats.front().WinRate().InUnits(100.0 * tally->players));
    lines[1].figures.push_back(tally->seats.back().WinRate().InUnits(100.0 * tally->players));
  }
  for (std::size_t index = 0; index < Measures().size(); ++index) {
    if (Measures()[index].scale == Measure::Scale::kMoney) continue;
    Line& line = lines.emplace_back(Line{HeadingWithUnit(Measures()[index])});
    for (const Tally* tally : tallies) line.figures.push_back(tally->FigureOf(index));
  }
  return lines;
}

int KnownFigures(const Line& line) {
  return static_cast<int>(std::ranges::count_if(line.figures, &Figure::known));
}

// The title that lies clearly on this side of each other one.
std::string Extreme(const Line& line, const Tallies& tallies, int side, double confidence) {
  for (std::size_t index = 0; index < tallies.size(); ++index) {
    const auto is_passed = [&](const Figure& other) {
      return SideOf(Difference(line.figures[index], other), 0, confidence) == side;
    };
    const auto passed = std::ranges::count_if(line.figures, is_passed);
    if (passed > 0 && passed == KnownFigures(line) - 1) return tallies[index]->label;
  }
  return "";
}

std::string Lineup(const Tally& tally) {
  std::string text = tally.of_people() ? "people" : "";
  for (const std::string& kind : tally.kinds) {
    text += (text.empty() ? "" : ", ") + std::to_string(std::ranges::count(tally.bots, kind)) +
            " " + kind;
  }
  return text;
}

}  // namespace

void AddTitlesSheet(Draft& draft, const Tallies& tallies) {
  std::vector<report::Column> columns{{"measure", "Measure"}};
  for (const Tally* tally : tallies) {
    columns.push_back({ColumnId(*tally), tally->label, Holds::kMean, 1});
  }
  const bool compares = tallies.size() > 1;
  if (compares) columns.push_back({"finding", "Clearly apart"});
  const std::vector<Line> lines = tallies.empty() ? std::vector<Line>() : Lines(tallies);
  int comparisons = 0;
  for (const Line& line : lines) comparisons += KnownFigures(line) * (KnownFigures(line) - 1) / 2;
  draft.comparisons += comparisons;

  report::SheetBuilder sheet(draft.report, "titles", "The titles side by side", columns);
  std::string note = "Means over games that were played out, each with its own 95% interval.";
  if (comparisons > 0) {
    note += " A title is clearly apart only if it differs from every other, allowing for " +
            std::to_string(comparisons) + " comparisons.";
  }
  sheet.Note(tallies.empty() ? "There are not enough games: there is none." : note);
  for (const Line& line : lines) {
    std::vector<report::Value> row{line.heading};
    for (const Figure& figure : line.figures) row.push_back(Shown(figure));
    std::string finding;
    for (const int side : {1, -1}) {
      const std::string title = Extreme(line, tallies, side, ConfidenceAmong(comparisons));
      if (title.empty()) continue;
      finding += (finding.empty() ? "" : ", ") + title + (side > 0 ? " highest" : " lowest");
    }
    if (compares) row.emplace_back(finding);
    if (!finding.empty()) draft.findings.push_back({"titles", line.heading, finding});
    sheet.AddRow(row);
  }
}

void AddGamesSheet(Draft& draft, const Tallies& tallies) {
  report::SheetBuilder sheet(draft.report, "games", "The games",
                             {{"title", "Title"},
                              {"arm", "Arm"},
                              {"players", "Players"},
                              {"rules", "Changes to the rules"},
                              {"games", "Games", Holds::kNumber},
                              {"played_out", "Played out", Holds::kNumber},
                              {"copies", "Copies", Holds::kNumber}});
  sheet.Note(
      "Games that were ended by hand or stopped count only among the endings. A copy repeats "
      "another of the first " +
      std::to_string(Tally::kSampleSize) +
      " games; with many, the findings describe a few lines of play. An estimate needs " +
      std::to_string(kFewestClusters) + " seeds, or as many of people's games.");
  for (const Tally* tally : tallies) {
    const std::int64_t searched =
        std::min<std::int64_t>(tally->all_games.games(), Tally::kSampleSize);
    sheet.AddRow({tally->label, tally->arm, Lineup(*tally), tally->rules, tally->all_games.games(),
                  tally->played_out.games(), searched - std::ssize(tally->fingerprints)});
  }
}

void AddFindingsSheet(const Draft& draft) {
  report::SheetBuilder sheet(draft.report, "findings", "Findings",
                             {{"table", "Table"}, {"subject", "Subject"}, {"finding", "Finding"}});
  sheet.Note(draft.comparisons == 0
                 ? CorrectionNote(0)
                 : "What passed its table's test, but for the measures that change with the bots. "
                   "What is missing here may still be true: its interval shows how large an effect "
                   "the games leave room for.");
  for (const Finding& finding : draft.findings) {
    sheet.AddRow({finding.sheet, finding.subject, finding.text});
  }
}

}  // namespace railhead::balance
