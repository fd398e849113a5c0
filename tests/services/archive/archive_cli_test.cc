// The commands for results, players and ratings, against a real statistics service.

#include <gmock/gmock.h>

#include "tests/support/service_process.h"
#include "tests/support/test_database.h"

namespace railhead::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr char kFile[] =
    "id,date,title,p1,s1,p2,s2,p3,s3\n"
    "1,2026-01-10,1830,Ana,5000,Ben,4000,=Cy(),3000\n"
    "2,2026-01-20,18mex,Benny,900,Ana,700\n";
constexpr char kFaultyRow[] = "3,2026-01-21,1830,Ana,1,ana,2\n";

class ArchiveCli : public testing::Test {
 protected:
  Finished Try(std::vector<std::string> arguments, const std::string& input = {}) const {
    arguments.insert(arguments.begin(), CLI_PROGRAM);
    return RunToEnd({.arguments = arguments,
                     .variables = {"RAILHEAD_STATISTICS_ADDRESS=" + service_.address(),
                                   "RAILHEAD_GAME_ADDRESS=" + service_.address()},
                     .input = input});
  }

  std::string Output(const std::vector<std::string>& arguments,
                     const std::string& input = {}) const {
    const Finished run = Try(arguments, input);
    EXPECT_EQ(run.exit_code, 0) << run.errors;
    return run.output;
  }

  TestDatabase database_;
  ServiceProcess service_{{{STATISTICS_PROGRAM, "--database", database_.url()}}};
};

TEST_F(ArchiveCli, ImportListsFaultsAndFailsUnlessTheyAreSkipped) {
  const std::string file = std::string(kFile) + kFaultyRow;
  const Finished refused = Try({"results", "import", "-"}, file);
  EXPECT_EQ(refused.exit_code, 1);
  EXPECT_THAT(refused.output, HasSubstr("line 4: "));
  EXPECT_THAT(refused.errors, HasSubstr("--skip-faulty"));
  EXPECT_THAT(Output({"results", "import", "-", "--dry-run"}, kFile),
              HasSubstr("nothing was stored"));
  EXPECT_THAT(Output({"history"}), HasSubstr("No finished games"));

  EXPECT_THAT(Output({"results", "import", "-", "--skip-faulty"}, file),
              HasSubstr("Stored 2 new games with 4 new players; 0 already stored, 1 faulty."));
  EXPECT_THAT(Output({"results", "import", "-", "--rated", "--json"}, kFile),
              HasSubstr("\"newly_rated_games\":2"));
  EXPECT_THAT(Output({"history"}), ContainsRegex("csv:2 +18MEX +2026-01-20 +Benny 900, Ana 700"));
  EXPECT_THAT(Try({"results", "import", "no-such.csv"}).errors,
              HasSubstr("no-such.csv: cannot read it"));
  EXPECT_THAT(Try({"results", "import", "-"}, std::string(16 << 20, 'a')).errors,
              HasSubstr("15 MiB"));
}

TEST_F(ArchiveCli, AmendsResultsAndShowsTheTrail) {
  Output({"results", "import", "-", "--rated"}, kFile);
  EXPECT_EQ(Output({"results", "correct", "csv:2", "Ana=950", "Benny=-20", "--reason", "misread"}),
            "csv:2 is now 18MEX, rated: Benny -20 (2), Ana 950 (1)\n");
  EXPECT_THAT(Try({"results", "correct", "csv:2", "Ana=9x", "--reason", "x"}).errors,
              HasSubstr("NAME=WORTH"));
  EXPECT_EQ(Try({"results", "void", "csv:1"}).exit_code, 2);
  EXPECT_THAT(Output({"results", "void", "csv:1", "--reason", "a demo"}), HasSubstr("void"));
  EXPECT_THAT(Output({"history", "csv:1"}), HasSubstr("was voided"));
  Output({"results", "restore", "csv:1", "--reason", "no demo"});
  Output({"results", "unrate", "csv:1", "--reason", "teaching"});
  Output({"results", "rate", "csv:1", "--reason", "agreed"});
  EXPECT_EQ(Output({"players", "merge", "Benny", "ben", "--reason", "nickname"}),
            "Benny is now shown as Ben.\n");
  EXPECT_THAT(Output({"players", "versus", "Ana", "Benny", "--csv"}),
              HasSubstr("Ana,Ben,2,2,0,0,1,"));
  Output({"players", "unmerge", "Benny", "--reason", "his son"});
  EXPECT_THAT(Output({"results", "trail", "csv:2"}),
              AllOf(HasSubstr("misread"), Not(HasSubstr("a demo"))));
  EXPECT_THAT(Output({"results", "rebuild"}), HasSubstr("0 logs and 2 reported results"));
}

TEST_F(ArchiveCli, PrintsEachReportAsTextCsvOrJson) {
  Output({"results", "import", "-", "--rated"}, kFile);
  EXPECT_THAT(Output({"leaderboard", "--csv"}),
              AllOf(StartsWith("rank,player,rating,mu,"), HasSubstr("'=Cy()")));
  EXPECT_THAT(Output({"leaderboard", "--title", "18MEX", "--limit", "1", "--json"}),
              AllOf(HasSubstr("Benny"), Not(HasSubstr("Ana"))));
  EXPECT_THAT(Output({"players", "list", "ben"}), AllOf(HasSubstr("Benny"), Not(HasSubstr("Ana"))));
  EXPECT_THAT(Output({"players", "show", "ana", "--to", "2026-01-10", "--table", "games"}),
              AllOf(HasSubstr("csv:1"), Not(HasSubstr("csv:2"))));
  EXPECT_THAT(Output({"stats", "overview", "--players", "2"}),
              AllOf(HasSubstr("18MEX"), Not(HasSubstr("1830"))));
  EXPECT_THAT(Output({"stats", "records"}), HasSubstr("5000"));
  EXPECT_THAT(Output({"stats", "seats"}), HasSubstr("seats are known"));
  EXPECT_THAT(Output({"stats", "predictions"}), HasSubstr("OpenSkill less Elo"));
  EXPECT_THAT(Try({"players", "show", "Nobody"}).errors, HasSubstr("No player is called 'Nobody'"));
}

}  // namespace
}  // namespace railhead::test
