#include <fmt/core.h>

#include <algorithm>

#include "services/balance/design.h"
#include "services/balance/sheets.h"

namespace railhead::balance {
namespace {

using report::Holds;

struct Contrast {
  std::string arm;
  std::string heading;
  Figure baseline;
  Figure changed;
  bool is_edge = false;
};

void AddEdge(std::vector<Contrast>& contrasts, const std::string& arm, const std::string& subject,
             const Edge& baseline, const Edge& changed) {
  contrasts.push_back({arm, "Edge of " + subject + " (%)", baseline.Worth().InUnits(100),
                       changed.Worth().InUnits(100), true});
}

template <typename Entry>
void AddEdges(std::vector<Contrast>& contrasts, const std::string& arm, const std::string& kind,
              const std::vector<Entry>& baseline, const std::vector<Entry>& changed) {
  for (const Entry& entry : baseline) {
    const auto other = std::ranges::find(changed, entry.name, &Entry::name);
    if (other != changed.end()) AddEdge(contrasts, arm, kind + entry.name, entry.edge, other->edge);
  }
}

void AddContrasts(std::vector<Contrast>& contrasts, const Tally& baseline, const Tally& changed) {
  const std::string arm = changed.label + ", " + changed.arm +
                          (baseline.arm == kBaseline ? "" : " against " + baseline.arm);
  for (std::size_t index = 0; index < Measures().size(); ++index) {
    contrasts.push_back({arm, HeadingWithUnit(Measures()[index]), baseline.FigureOf(index),
                         changed.FigureOf(index)});
  }
  for (int seat = 0; seat < baseline.players; ++seat) {
    AddEdge(contrasts, arm, "seat " + std::to_string(seat + 1), baseline.seats[seat],
            changed.seats[seat]);
  }
  AddEdges(contrasts, arm, "private ", baseline.privates, changed.privates);
  AddEdges(contrasts, arm, "company ", baseline.companies, changed.companies);
}

enum class Changed { kRules, kBots };

void AddContrastSheet(Draft& draft, Changed changed, const std::vector<Contrast>& contrasts) {
  if (contrasts.empty()) return;
  const char* id = changed == Changed::kRules ? "arms" : "bot_strength";
  const char* title = changed == Changed::kRules ? "What the changes to the rules do"
                                                 : "How findings change with the bots";
  const auto is_tested = [](const Contrast& contrast) {
    return contrast.baseline.known() && contrast.changed.known();
  };
  const auto comparisons = static_cast<int>(std::ranges::count_if(contrasts, is_tested));
  const double confidence = ConfidenceAmong(comparisons);
  draft.comparisons += comparisons;
  report::SheetBuilder sheet(draft.report, id, title,
                             {{"arm", "Arm"},
                              {"measure", "Measure"},
                              {"baseline", "Baseline", Holds::kMean, 1},
                              {"changed", "In the arm", Holds::kMean, 1},
                              {"difference", "Difference", Holds::kMean, 1},
                              {"finding", "Finding"}});
  sheet.Note(std::string(changed == Changed::kRules
                             ? "An arm's baseline has the same bots, and the unchanged rules. "
                             : "") +
             "The differences are paired by seed, and they alone are tested. An edge in worth is "
             "listed only if it is clear on either side, or clearly changes. " +
             CorrectionNote(comparisons));
  for (const Contrast& contrast : contrasts) {
    const Figure difference = Difference(contrast.changed, contrast.baseline);
    const int side = SideOf(difference, 0, confidence);
    if (contrast.is_edge && side == 0 && SideOf(contrast.baseline, 0, confidence) == 0 &&
        SideOf(contrast.changed, 0, confidence) == 0) {
      continue;
    }
    std::string finding = difference.known() ? "no clear change" : kNotEnough;
    if (side != 0) {
      finding = side > 0 ? "rises" : "falls";
      // Other bots change nearly every measure, which would bury the rest of the findings.
      if (contrast.is_edge || changed == Changed::kRules) {
        draft.findings.push_back({id, contrast.arm + ": " + contrast.heading, finding});
      }
    }
    sheet.AddRow({contrast.arm, contrast.heading, Shown(contrast.baseline), Shown(contrast.changed),
                  Shown(difference, confidence), finding});
  }
}

struct Range {
  double low = 0;
  double high = 0;
};

// Of values that are not empty, without this part of them at each end.
Range MiddleOf(std::vector<double> values, double tail) {
  std::ranges::sort(values);
  const auto dropped = static_cast<std::size_t>(tail * static_cast<double>(values.size()));
  return {values[dropped], values[values.size() - 1 - dropped]};
}

std::string RangeText(Range range, const Measure& measure) {
  const double unit = measure.is_percentage() ? 100 : 1;
  const int decimals = measure.scale == Measure::Scale::kCount ? 1 : 0;
  const std::string low = fmt::format("{:.{}f}", range.low * unit, decimals);
  return range.low == range.high ? low
                                 : fmt::format("{} to {:.{}f}", low, range.high * unit, decimals);
}

struct Likeness {
  const Tally* bots;
  const Tally* people;
  std::size_t measure;

  Figure Gap() const { return Difference(bots->FigureOf(measure), people->FigureOf(measure)); }
};

void AddLikeness(Draft& draft, report::SheetBuilder& sheet, const Likeness& pair,
                 double confidence) {
  const Measure& measure = Measures()[pair.measure];
  const std::vector<double>& recorded = pair.people->samples[pair.measure];
  const Range usual = MiddleOf(pair.bots->samples[pair.measure], 0.05);
  const auto inside = std::ranges::count_if(
      recorded, [&](double value) { return value >= usual.low && value <= usual.high; });
  const std::string subject = pair.bots->label + ": " + HeadingWithUnit(measure);
  std::string finding = pair.Gap().known() ? "no clear difference" : kNotEnough;
  if (const int side = SideOf(pair.Gap(), 0, confidence); side != 0) {
    finding = side > 0 ? "higher with bots" : "lower with bots";
    draft.findings.push_back({"recorded", subject, finding});
  }
  sheet.AddRow({subject, Shown(pair.bots->FigureOf(pair.measure)), RangeText(usual, measure),
                RangeText(MiddleOf(recorded, 0.05), measure),
                fmt::format("{} of {}", inside, recorded.size()), Shown(pair.Gap(), confidence),
                finding});
}

}  // namespace

void AddArmSheets(Draft& draft, const Tallies& tallies) {
  std::vector<Contrast> of_rules;
  std::vector<Contrast> of_bots;
  for (const Tally* changed : tallies) {
    if (changed->arm == kBaseline) continue;
    const Tally& control = **std::ranges::find_if(tallies, [&](const Tally* tally) {
      return tally->title == changed->title && tally->arm == changed->control;
    });
    AddContrasts(changed->bots == control.bots ? of_rules : of_bots, control, *changed);
  }
  AddContrastSheet(draft, Changed::kRules, of_rules);
  AddContrastSheet(draft, Changed::kBots, of_bots);
}

void AddRecordedSheet(Draft& draft, const Tallies& bots, const Tallies& people) {
  std::vector<Likeness> pairs;
  std::string lacking;
  for (const Tally* played : bots) {
    const auto recorded = std::ranges::find_if(people, [&](const Tally* tally) {
      return tally->title == played->title && tally->players == played->players &&
             tally->played_out.games() > 0;
    });
    if (recorded == people.end()) {
      lacking += (lacking.empty() ? " There is none of " : ", ") + played->title;
      continue;
    }
    for (std::size_t index = 0; index < Measures().size(); ++index) {
      if (played->samples[index].empty() || (*recorded)->samples[index].empty()) continue;
      pairs.push_back({played, *recorded, index});
    }
  }
  const auto comparisons = static_cast<int>(
      std::ranges::count_if(pairs, [](const Likeness& pair) { return pair.Gap().known(); }));
  draft.comparisons += comparisons;
  report::SheetBuilder sheet(draft.report, "recorded", "Bots' games beside people's",
                             {{"measure", "Measure"},
                              {"bots", "Bots", Holds::kMean, 1},
                              {"bots_range", "Bots' range"},
                              {"people_range", "People's range"},
                              {"inside", "People's games in the bots' range"},
                              {"difference", "Bots less people", Holds::kMean, 1},
                              {"finding", "Finding"}});
  sheet.Note("People's played-out games with as many players, under any options." + lacking +
             (lacking.empty() ? "" : ".") +
             " A range holds the middle 90% of games; it describes them, and tests nothing. " +
             CorrectionNote(comparisons));
  for (const Likeness& pair : pairs) AddLikeness(draft, sheet, pair, ConfidenceAmong(comparisons));
}

}  // namespace railhead::balance
