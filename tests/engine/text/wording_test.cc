#include <gmock/gmock.h>

#include <set>

#include "engine/bots/bot.h"
#include "engine/flow/game.h"
#include "engine/text/narrator.h"
#include "engine/titles/registry.h"

namespace railhead::text {
namespace {

using testing::ElementsAre;

const std::vector<std::string> kNames = {"Ana", "Ben", "Cy", "Di", "Ed", "Flo"};
const std::vector<std::string> kVariantsOf1849 = {"acquiring_station_tokens", "bonds",
                                                  "electric_dreams"};

// A name that is missing leaves a gap, and an option without words of its own shows its label.
bool IsWhole(const std::string& line) {
  return !line.empty() && !line.starts_with(' ') && !line.ends_with(' ') &&
         line.find("  ") == std::string::npos && line.find("Choose ") == std::string::npos;
}

void CheckWordingOfAGame(const Ruleset& rules, std::uint64_t seed) {
  const Narrator narrator(rules.data(), kNames);
  const auto bot = MakeBot("random", seed);
  Events events;
  State state = Start(rules, events);
  while (WhoActs(rules, state).seat) {
    std::set<std::string> offered;
    for (const Offer& offer : ListOffers(rules, state)) {
      const std::string line = narrator.Describe(offer);
      ASSERT_TRUE(IsWhole(line)) << line;
      ASSERT_TRUE(offered.insert(line).second) << "offered twice: " << line;
    }
    const Action action = bot->Decide(rules, state);
    ASSERT_PRED1(IsWhole, narrator.Describe(action));
    ASSERT_FALSE(Apply(rules, state, action, events));
  }
  for (const Event& event : events) ASSERT_PRED1(IsWhole, narrator.Describe(event));
  for (const PrivateId id : rules.data().privates.ids())
    ASSERT_PRED1(IsWhole, narrator.Describe(id));
}

TEST(Wording, OfRandomGamesIsWholeAndTellsTheOffersOfATurnApart) {
  const TitleRegistry titles = AllTitles();
  for (const Title& title : titles.titles()) {
    for (int seed = 0; seed < 6; ++seed) {
      SCOPED_TRACE(std::string(title.name) + ", seed " + std::to_string(seed));
      const GameSetup setup = titles.NewSetup(
          title.name, title.min_players + seed % (title.max_players - title.min_players + 1),
          title.name == "1849" && seed > 1 ? kVariantsOf1849 : std::vector<std::string>(),
          seed % 2 == 0 ? RulesSource::kRulebook : RulesSource::kSite, seed);
      CheckWordingOfAGame(*titles.Rules(setup), seed);
    }
  }
}

class WordingOfTitle : public testing::Test {
 protected:
  WordingOfTitle(std::string_view title, const std::vector<std::string>& options)
      : rules_(titles_.Rules(titles_.NewSetup(title, 4, options, RulesSource::kRulebook, 1))) {}

  std::string Act(CompanyId company, const Move& move) const {
    return narrator_.Describe(Action{Seat(0), company, move});
  }
  std::string Happen(const Event& event) const { return narrator_.Describe(event); }

  const TitleRegistry titles_ = AllTitles();
  const std::shared_ptr<const Ruleset> rules_;
  const TitleData& data_ = rules_->data();
  const Narrator narrator_{data_, kNames};
};

class WordingOf1849 : public WordingOfTitle {
 protected:
  WordingOf1849() : WordingOfTitle("1849", kVariantsOf1849) {}

  const CompanyId rcs_ = data_.FindCompany("RCS");
};

TEST_F(WordingOf1849, NamesGaugesBondsAndTheLastCertificate) {
  EXPECT_THAT(
      (std::vector{Act({}, BuyShares{rcs_, kBank, 20}), Act(rcs_, IssueShares{1, 1}),
                   Act(rcs_, BuyTrain{data_.FindTrain("R6H"), kBank, 350}),
                   Act(rcs_, Choose{"take_loan"}), Happen(LoansChanged{rcs_, 0, 1}),
                   Happen(CashMoved{kBank, rcs_, 500, CashReason::kLoan}),
                   Happen(CashMoved{kBank, Seat(1), 500, CashReason::kLoan})}),
      ElementsAre("Ana: Buy the 20% last certificate of RCS from its treasury",
                  "RCS (Ana): Issue 10% and the 20% last certificate to the pool",
                  "RCS (Ana): Buy an R6H from the bank for L.350",
                  "RCS (Ana): Borrow L.500, which costs L.750 at the end", "RCS now has a bond out",
                  "RCS receives L.500 for a bond", "Ben borrows L.500"));
  const auto lay = [&](const char* tile) {
    return Act(rcs_, LayTile{data_.FindHex("D6"), data_.FindTile(tile)});
  };
  EXPECT_THAT(lay("9"), testing::EndsWith(": S-N (standard)"));
  EXPECT_THAT(lay("79"), testing::EndsWith(": S-N (narrow)"));
}

class WordingOf1840 : public WordingOfTitle {
 protected:
  WordingOf1840() : WordingOfTitle("1840", {}) {}

  const CompanyId company_ = data_.FindCompany("WT");
  const CompanyId line_ = data_.FindCompany("4");
  const TrainId orange_ = data_.FindTrain("orange");
};

TEST_F(WordingOf1840, NamesLinesTramsAndChosenDividends) {
  const CompanyId stadtbahn = data_.FindCompany("W");
  EXPECT_THAT(
      (std::vector{Act(company_, AssignTrains{{{line_, orange_}}}), Act(company_, AssignTrains{}),
                   Act(company_, DiscardTrain{orange_, line_}),
                   Act(company_, PayDividend{DividendKind::kAmount, 120}),
                   Act(line_, RunTrains{{{orange_}}}),
                   Act(stadtbahn, RunTrains{{{data_.FindTrain("Stadtbahn")}}})}),
      ElementsAre("WT (Ana): Assign an orange tram to line 4",
                  "WT (Ana): Leave every line without a tram",
                  "WT (Ana): Scrap the orange tram of line 4", "WT (Ana): Pay a dividend of ƒ120",
                  "Line 4 (Ana): Run an orange tram", "W: Run a Stadtbahn train"));
  EXPECT_THAT((std::vector{Happen(RevenueDistributed{line_, DividendKind::kWithhold, 90}),
                           Happen(RevenueDistributed{company_, DividendKind::kAmount, 90, 0}),
                           Happen(TrainMoved{orange_, kBank, kBox})}),
              ElementsAre("Line 4 earns ƒ90 for its company", "WT pays out nothing of ƒ90",
                          "An unsold orange tram goes off sale"));
}

}  // namespace
}  // namespace railhead::text
