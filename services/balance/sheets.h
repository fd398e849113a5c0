#pragma once

// The sheets of a balance report. Each that makes findings corrects for all its own comparisons.

#include <string>
#include <vector>

#include "services/balance/tally.h"
#include "services/report/sheet_builder.h"

namespace railhead::balance {

using Tallies = std::vector<const Tally*>;

inline constexpr const char* kNotEnough = "not enough games";
inline constexpr const char* kNoRatings = "ratings are missing";

struct Finding {
  std::string sheet;
  std::string subject;
  std::string text;
};

struct Draft {
  v1::Report& report;
  std::vector<Finding> findings;
  int comparisons = 0;
};

// The estimate, or why there is none.
report::Value Shown(const Figure& figure, double confidence = report::kConfidence);
// With "(%)" where the measure's numbers are percentages.
std::string HeadingWithUnit(const Measure& measure);
// For a column of this title's figures.
std::string ColumnId(const Tally& tally);
// A sentence for a sheet's note.
std::string CorrectionNote(int comparisons);

// overview_sheets.cc
void AddTitlesSheet(Draft& draft, const Tallies& tallies);
void AddGamesSheet(Draft& draft, const Tallies& tallies);
void AddFindingsSheet(const Draft& draft);

// edge_sheets.cc: seats, privates and companies.
void AddEdgeSheets(Draft& draft, const Tallies& tallies);

// course_sheets.cc: length, endings, trains, the contest and the leader.
void AddCourseSheets(Draft& draft, const Tallies& tallies);
void AddSkillSheet(Draft& draft, const Tallies& tallies);

// comparison_sheets.cc
void AddArmSheets(Draft& draft, const Tallies& tallies);
void AddRecordedSheet(Draft& draft, const Tallies& bots, const Tallies& people);

}  // namespace railhead::balance
