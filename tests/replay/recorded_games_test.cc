#include "tests/support/recorded_games.h"

#include <gtest/gtest.h>

#include <numeric>

#include "engine/mechanics/invariants.h"
#include "engine/mechanics/run_check.h"
#include "engine/mechanics/run_problem.h"
#include "engine/mechanics/worth.h"
#include "services/interchange/checkpoints.h"
#include "services/interchange/run_review.h"
#include "tests/replay/site_games.h"
#include "tests/support/published_positions.h"

namespace railhead::test {
namespace {

using interchange::ReadSiteFile;
using interchange::Replay;
using interchange::SiteAction;
using interchange::SiteFile;
using std::filesystem::path;

std::vector<path> GamesIn(const std::string& folder) {
  std::vector<path> files;
  for (const char* title : {"/18mex", "/1861", "/1867", "/1849", "/1840"}) {
    for (const path& file : GameFiles(folder + title)) files.push_back(file);
  }
  EXPECT_GE(files.size(), 10U);
  return files;
}

std::vector<path> AllGames() {
  std::vector<path> files = GamesIn("games");
  for (const path& file : GamesIn("games/generated")) files.push_back(file);
  return files;
}

Json Scores(const SiteFile& file) {
  Replay replay(file, Titles());
  replay.PlayAll([](const View& game, const Action& /*action*/, std::int64_t id) {
    EXPECT_EQ(FindBrokenInvariant(game), std::nullopt) << "before action " << id;
  });
  Json scores;
  for (const Seat seat : replay.table().data().seats()) {
    scores[replay.table().IdOf(seat).text] = NetWorth(replay.table().view(), seat);
  }
  return scores;
}

std::vector<SiteAction> Flattened(const SiteFile& file) {
  std::vector<SiteAction> actions;
  for (const auto& entry : file.entries)
    actions.insert(actions.end(), entry.actions.begin(), entry.actions.end());
  return actions;
}

TEST(RecordedGames, MatchEveryCheckpoint) {
  SKIP_WITHOUT_SHARED();
  for (const path& game : AllGames()) {
    const SiteFile file = ReadSiteFile(ReadWhole(game), Titles());
    Replay replay(file, Titles());
    try {
      const auto difference = CompareWithCheckpoints(
          replay, ReadWhole(path(game).replace_extension(".checkpoints.jsonl")));
      EXPECT_FALSE(difference) << game << ", action " << difference->action << ": "
                               << difference->path << " is " << difference->actual << ", not "
                               << difference->expected;
    } catch (const interchange::FileError& error) {
      ADD_FAILURE() << game << ", " << error.what();
    }
  }
}

TEST(RecordedGames, ReplayToTheirScoresWithoutTheRecordedRevenues) {
  SKIP_WITHOUT_SHARED();
  for (const path& game : AllGames()) {
    const std::string text = ReadWhole(game);
    SiteFile file = ReadSiteFile(text, Titles());
    for (auto& entry : file.entries) {
      for (SiteAction& action : entry.actions) {
        if (!action.routes) continue;
        for (auto& route : *action.routes) route.revenue.reset();
      }
    }
    EXPECT_EQ(Scores(file), Json::parse(text)["result"]) << game;
  }
}

TEST(RecordedGames, SurviveImportExportAndReplay) {
  SKIP_WITHOUT_SHARED();
  for (const path& game : AllGames()) {
    const std::string text = ReadWhole(game);
    const interchange::GameRecord imported = interchange::Import(text, Titles());
    const interchange::ExportedGame exported = interchange::Export(imported, Titles());
    EXPECT_EQ(exported.warning, "");
    EXPECT_EQ(Scores(ReadSiteFile(exported.json, Titles())), Json::parse(text)["result"]) << game;
    // One finished game names no reason.
    if (game.stem() != "variants_test") {
      EXPECT_EQ(Json::parse(exported.json).value("game_end_reason", Json()),
                Json::parse(text).value("game_end_reason", Json()))
          << game;
    }
    EXPECT_EQ(interchange::Export(interchange::Import(exported.json, Titles()), Titles()).json,
              exported.json);
  }
}

// The site's own files are the best evidence to hand of what it accepts.
TEST(RecordedGames, AreExportedWithTheActionsThatTheSiteWrote) {
  SKIP_WITHOUT_SHARED();
  const auto gist = [](const SiteAction& a) {
    const bool by_anyone = a.type == "end_game";
    return Json{a.type,
                by_anyone ? "" : a.entity.text + a.entity_type,
                a.company,
                a.corporation,
                a.share_price,
                a.hex,
                a.kind,
                a.target,
                a.price.value_or(0),
                a.percent.value_or(0),
                a.rotation.value_or(0),
                a.shares.size(),
                a.routes ? a.routes->size() : 0,
                a.swap.empty(),
                a.exchange.empty(),
                a.choice,
                a.place.value_or(-1),
                a.amount.value_or(-1),
                a.loan.value_or(-1),
                a.assignments.has_value(),
                a.type == "buy_token" || a.type == "remove_token" ? a.slot.value_or(0) : 0};
  };
  for (const path& game : AllGames()) {
    const std::string text = ReadWhole(game);
    const std::vector<SiteAction> theirs = Flattened(ReadSiteFile(text, Titles()));
    const std::vector<SiteAction> ours = Flattened(ReadSiteFile(
        interchange::Export(interchange::Import(text, Titles()), Titles()).json, Titles()));
    ASSERT_EQ(ours.size(), theirs.size()) << game;
    for (std::size_t at = 0; at < ours.size(); ++at)
      ASSERT_EQ(gist(ours[at]), gist(theirs[at])) << game;
  }
}

TEST(RecordedRuns, AreSolvedToExactlyTheBestKnownRevenue) {
  SKIP_WITHOUT_SHARED();
  const auto better = ReadRows(Shared("routes/better.tsv"), '\t');
  std::size_t runs = 0;
  for (const path& game : GamesIn("games")) {
    const SiteFile file = ReadSiteFile(ReadWhole(game), Titles());
    Replay replay(file, Titles());
    const std::vector<interchange::ReviewedRun> reviews = ReviewRuns(replay);
    const auto rows = ReadRows(
        Shared("routes") / game.parent_path().filename() / (game.stem().string() + ".tsv"), '\t');
    ASSERT_EQ(reviews.size() + 1, rows.size()) << game;
    for (std::size_t at = 0; at < reviews.size(); ++at, ++runs) {
      const std::vector<std::string>& row = rows[at + 1];
      SCOPED_TRACE(game.string() + ", action " + row[0]);
      int best = std::max(std::stoi(row[3]), std::stoi(row[4]));
      for (const auto& known : better) {
        if (known[1] == game.stem() && known[2] == row[0]) best = std::stoi(known[4]);
      }
      EXPECT_EQ(reviews[at].action, std::stoi(row[0]));
      EXPECT_EQ(replay.table().ids().CompanyName(reviews[at].company), row[1]);
      EXPECT_EQ(reviews[at].recorded, std::stoi(row[3]));
      EXPECT_EQ(reviews[at].best, best);
      EXPECT_TRUE(reviews[at].optimal);
    }
  }
  EXPECT_GE(runs, 795U);
}

TEST(PublishedPositions, AreSolvedToTheirOptimum) {
  SKIP_WITHOUT_SHARED();
  const PublishedPositions published = ReadPublishedPositions(Titles());
  ASSERT_EQ(published.positions.size(), 3U);
  for (const auto& position : published.positions) {
    const View game(published.rules->data(), position.state);
    std::vector<Money> revenues;
    EXPECT_FALSE(CheckRun(game, position.company, BestRun(game, position.company), revenues));
    EXPECT_EQ(std::accumulate(revenues.begin(), revenues.end(), 0), position.optimum);
  }
}

}  // namespace
}  // namespace railhead::test
