#include <gtest/gtest.h>

#include <cmath>

#include "railhead/v1/report.pb.h"
#include "services/report/folded_sheet.h"
#include "services/report/sheet_builder.h"
#include "services/report/sheet_files.h"
#include "services/report/sheet_text.h"

namespace railhead::report {
namespace {

TEST(Estimates, ARateHasWilsonsInterval) {
  // The roots of (0.25 - p)² = 1.96² p (1 - p) / 20.
  const Estimate rate = Rate(5, 20);
  EXPECT_EQ(rate.value, 0.25);
  EXPECT_EQ(rate.count, 20);
  EXPECT_NEAR(rate.interval->low, 0.1119, 1e-4);
  EXPECT_NEAR(rate.interval->high, 0.4687, 1e-4);
}

TEST(Estimates, NoSuccessesStillLeaveDoubt) {
  EXPECT_EQ(Rate(0, 3).interval->low, 0);
  EXPECT_GT(Rate(0, 3).interval->high, 0.5);
  EXPECT_FALSE(Rate(0, 0).interval);
}

TEST(Estimates, AMeanHasStudentsIntervalFromTwoCasesOn) {
  Moments sample;
  sample.Add(1);
  EXPECT_FALSE(Mean(sample).interval);
  sample.Add(2);
  sample.Add(3);
  EXPECT_EQ(Mean(sample).value, 2);
  EXPECT_NEAR(Mean(sample).interval->high, 2 + 4.3027 / std::sqrt(3), 1e-4);
}

v1::Report Example() {
  v1::Report report;
  SheetBuilder sheet(report, "players", "Players",
                     {{"player", "Player", Holds::kPlayer},
                      {"wins", "Wins", Holds::kRate},
                      {"worth", "Worth", Holds::kNumber, 1}});
  sheet.AddRow({"=SUM(\"a\")", Estimate{0.25, 20, Interval{0.125, 0.5}}, -5});
  sheet.AddRow({" @a;b", Rate(0, 0), NAN});
  sheet.AddRow({"Zoë", "not enough games", -0.01});
  return report;
}

v1::Sheet Wide(int second_count) {
  v1::Report report;
  SheetBuilder sheet(report, "wide", "Wide",
                     {{"measure", "Measure"}, {"first", "In the first title", Holds::kMean, 1}});
  sheet.AddRow({"Rounds between new trains", Estimate{1.5, 20, Interval{1, 2}}});
  sheet.AddRow({"Edge", Estimate{0, second_count, Interval{-2, 2}}});
  return report.sheets(0);
}

std::string LinesOf(const v1::Sheet& sheet) {
  std::string text = sheet.columns(0).heading() + "|" + sheet.columns(1).heading() + "\n";
  for (const v1::Sheet::Row& row : sheet.rows()) {
    text += CellText(sheet.columns(0), row.cells(0)) + "|" +
            CellText(sheet.columns(1), row.cells(1)) + "\n";
  }
  return text + sheet.note();
}

TEST(Sheets, AreFoldedOnlyWhenTooWideAndLoseNothing) {
  EXPECT_EQ(LinesOf(Folded(Wide(20), 50)), LinesOf(Wide(20)));
  EXPECT_EQ(LinesOf(Folded(Wide(20), 49)),
            "Measure|In the first title\n"
            "Rounds between new trains|1.5\n|1.0–2.0\n"
            "Edge|0.0\n|-2.0 to 2.0\n"
            "Where no n is given, n=20.");
  EXPECT_EQ(LinesOf(Folded(Wide(30), 28)),
            "Measure|In the first\n|title\n"
            "Rounds between|1.5\nnew trains|1.0–2.0\n"
            "Edge|0.0\n|-2.0 to 2.0\n|n=30\nWhere no n is given, n=20.");
  EXPECT_NE(LinesOf(Folded(Wide(20), 0))
                .find("Rounds|1.5\nbetween|1.0–2.0\nnew|\ntrains|\nEdge|0.0\n|-2.0 to \n|2.0\n"),
            std::string::npos);
}

TEST(Sheets, InCsvFormulasStayTextAndNegativeNumbersStayNumbers) {
  EXPECT_EQ(ToCsv(Example().sheets(0)),
            "player,wins,wins_low,wins_high,wins_count,worth\r\n"
            "\"'=SUM(\"\"a\"\")\",0.25,0.125,0.5,20,-5\r\n"
            "\"' @a;b\",,,,,\r\n"
            "Zoë,not enough games,,,,-0.01\r\n");
}

TEST(Sheets, JsonKeepsTextAsItIsAndHasNullForAnEmptyCell) {
  v1::Report report = Example();
  report.mutable_sheets(0)->mutable_rows()->RemoveLast();
  EXPECT_EQ(ToJson(report),
            R"json({"players":[{"player":"=SUM(\"a\")","wins":0.25,"wins_low":0.125,)json"
            R"("wins_high":0.5,"wins_count":20,"worth":-5},{"player":" @a;b","wins":null,)"
            R"("wins_low":null,"wins_high":null,"wins_count":null,"worth":null}]})");
}

TEST(Sheets, APersonSeesTheCountAndIntervalBesideARate) {
  const v1::Sheet sheet = Example().sheets(0);
  EXPECT_EQ(CellText(sheet.columns(1), sheet.rows(0).cells(1)), "25% (12% to 50%, n=20)");
  EXPECT_EQ(CellText(sheet.columns(2), sheet.rows(2).cells(2)), "0.0");
}

}  // namespace
}  // namespace railhead::report
