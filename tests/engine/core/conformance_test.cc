// What every title must satisfy, shown by seeded random games. RAILHEAD_TEST_GAMES sets how many
// are played for each title and player count; RAILHEAD_TEST_TITLE and RAILHEAD_TEST_PLAYERS pick
// one.

#include <gtest/gtest.h>

#include <cstdlib>
#include <cstring>
#include <map>

#include "engine/bots/self_play.h"
#include "engine/flow/game.h"
#include "engine/mechanics/invariants.h"
#include "engine/mechanics/run_problem.h"
#include "engine/titles/registry.h"
#include "tests/engine/core/random_moves.h"

namespace railhead::test {
namespace {

using Tally = std::map<std::string, int>;

int GamesToPlay() {
  const char* wanted = std::getenv("RAILHEAD_TEST_GAMES");
  return wanted == nullptr ? 30 : std::stoi(wanted);
}

bool IsPicked(int players) {
  const char* wanted = std::getenv("RAILHEAD_TEST_PLAYERS");
  return wanted == nullptr || std::stoi(wanted) == players;
}

// A third of the games follow the rulebook, a third the site, and a third mix the switches.
GameSetup DrawSetup(const TitleRegistry& titles, const Title& title, int players, int number,
                    Random& random) {
  std::vector<std::string> options;
  for (const NamedRule& option : title.options) {
    if (random.Below(title.options.size() > 5 ? 4 : 2) == 0) options.emplace_back(option.name);
  }
  try {
    GameSetup setup =
        titles.NewSetup(title.name, players, options, RulesSource::kSite, random.Next());
    std::erase_if(setup.switches, [&](const std::string& /*name*/) {
      return number % 3 == 0 || (number % 3 == 2 && random.Below(2) == 0);
    });
    titles.Draw(setup);
    return setup;
  } catch (const InvalidSetup& /*options_that_clash*/) {
    return DrawSetup(titles, title, players, number, random);
  }
}

class CheckedGame {
 public:
  CheckedGame(const Ruleset& rules, Random& random, Tally& tally)
      : rules_(rules), random_(random), tally_(tally), state_(Start(rules, events_)) {}

  void Play() {
    const std::unique_ptr<Bot> bot = MakeBot("random", random_.Next());
    // Reckless moves lead to the forced sales and bankruptcies that the bot mostly avoids.
    const int reckless_percent = 10 * random_.Below(4);
    for (std::size_t played = 0; !game().finished(); ++played) {
      ASSERT_LT(played, kMaxSelfPlayActions)
          << "the game does not end: " << RoundName(state_.calendar.round) << ", phase "
          << game().phase().name << ", bank " << game().Cash(kBank) << ", "
          << WhoActs(rules_, state_).step;
      const std::vector<Offer> offers = ListOffers(rules_, state_);
      ASSERT_NO_FATAL_FAILURE(CheckOffers(offers)) << "before action " << played;
      const Action action =
          random_.Below(100) < reckless_percent ? Reckless(offers) : bot->Decide(rules_, state_);
      ASSERT_NO_FATAL_FAILURE(CheckAltered(action, offers)) << "at action " << played;
      ASSERT_NO_FATAL_FAILURE(CheckAltered(AnyOf(offers).action, offers)) << "at action " << played;
      ASSERT_NO_FATAL_FAILURE(Take(action)) << "at action " << played;
    }
    EXPECT_TRUE(ListOffers(rules_, state_).empty());
    ++tally_["end: " + std::string(EndReasonName(state_.calendar.ended))];
  }

 private:
  View game() const { return {rules_.data(), state_}; }

  const Offer& AnyOf(const std::vector<Offer>& offers) {
    return offers[random_.Below(static_cast<int>(offers.size()))];
  }

  // A run stays empty unless it is compulsory.
  Action Playable(Action offered) {
    if (std::holds_alternative<RunTrains>(offered.move) && Try(offered))
      offered.move = BestRun(game(), offered.company);
    return offered;
  }

  Action Reckless(const std::vector<Offer>& offers) {
    const Offer& offer = AnyOf(offers);
    if (!offer.amount) return Playable(offer.action);
    const auto [min, max, step] = *offer.amount;
    return WithAmount(offer, min + step * random_.Below((max - min) / step + 1));
  }

  Verdict Try(const Action& action) {
    State copy = state_;
    events_.clear();
    const Verdict verdict = Apply(rules_, copy, action, events_);
    if (verdict) {
      EXPECT_EQ(std::memcmp(&copy, &state_, sizeof copy), 0) << "a refusal changed the state";
      EXPECT_TRUE(events_.empty()) << "a refusal left events";
    }
    return verdict;
  }

  void CheckOffers(const std::vector<Offer>& offers) {
    const Seat seat = WhoActs(rules_, state_).seat;
    ASSERT_TRUE(std::any_of(offers.begin(), offers.end(),
                            [&](const Offer& offer) { return offer.action.by == seat; }));
    for (const Offer& offer : offers) {
      const int kind = KindOf(offer.action.move);
      ASSERT_TRUE(OpenKinds(rules_, state_).Has(kind));
      const Verdict refused = Try(Playable(offer.action));
      ASSERT_FALSE(refused) << MoveKindName(kind) << ": " << Explain(rules_.data(), *refused);
      if (!offer.amount) continue;
      ASSERT_FALSE(Try(WithAmount(offer, offer.amount->max))) << MoveKindName(kind);
      ASSERT_TRUE(Try(WithAmount(offer, offer.amount->max + offer.amount->step)))
          << MoveKindName(kind);
      ASSERT_TRUE(Try(WithAmount(offer, offer.amount->min - offer.amount->step)))
          << MoveKindName(kind);
    }
  }

  void CheckAltered(const Action& original, const std::vector<Offer>& offers) {
    const Action action = Altered(original, rules_.data(), random_);
    if (Try(action)) return;
    const auto* purchase = std::get_if<BuyShares>(&action.move);
    const bool is_tolerated = purchase != nullptr && purchase->swap && purchase->from == kBank &&
                              rules_.data().share_rules.swap_purchase_from_offering;
    ASSERT_TRUE(is_tolerated || IsOffered(action, offers, rules_.data()))
        << MoveKindName(KindOf(action.move)) << " was accepted but not offered";
  }

  // The events alone must account for everyone's cash.
  void Take(const Action& action) {
    Ledger ledger = state_.ledger;
    const std::string step(WhoActs(rules_, state_).step);
    events_.clear();
    const Verdict refused = Apply(rules_, state_, action, events_);
    ASSERT_FALSE(refused) << Explain(rules_.data(), *refused);
    const std::optional<std::string> broken = FindBrokenInvariant(game());
    ASSERT_FALSE(broken) << *broken;
    for (const Event& event : events_) {
      if (const auto* cash = std::get_if<CashMoved>(&event))
        ledger.Transfer(cash->from, cash->to, cash->amount);
    }
    for (const Seat seat : rules_.data().seats())
      ASSERT_EQ(ledger.Balance(seat), game().Cash(seat));
    for (const CompanyId id : rules_.data().companies.ids())
      ASSERT_EQ(ledger.Balance(id), game().Cash(id));
    Count(step, action);
  }

  void Count(const std::string& step, const Action& action) {
    const std::string kind(MoveKindName(KindOf(action.move)));
    ++tally_[kind];
    if (MoveKinds::Of<Bid, BuyShares, SellShares, PlaceStation, Merge, Choose>().Has(
            KindOf(action.move)))
      ++tally_[kind + " in " + step];
    if (const auto* train = std::get_if<BuyTrain>(&action.move);
        train != nullptr && train->trade_in)
      ++tally_["trade-in"];
    for (const Event& event : events_) {
      const auto* closed = std::get_if<CompanyClosed>(&event);
      if (closed != nullptr && closed->merged_into &&
          game().KindOf(closed->merged_into) == CompanyKind::kNational)
        ++tally_["nationalisation"];
      if (std::holds_alternative<MergerUndone>(event)) ++tally_["merger undone"];
      if (closed != nullptr && !closed->merged_into && founded_[closed->company] > 0)
        ++tally_["closure"];
      if (const auto* founded = std::get_if<CompanyFounded>(&event);
          founded != nullptr && founded_[founded->company]++ > 0)
        ++tally_["refounding"];
      if (std::holds_alternative<TileRemoved>(event)) ++tally_["tile removed"];
      if (std::holds_alternative<PlayerLeft>(event)) ++tally_["player left"];
      if (const auto* began = std::get_if<PhaseBegan>(&event))
        ++tally_["phase " + std::string(rules_.data().phases[began->phase].name)];
      if (std::holds_alternative<LoansChanged>(event)) ++tally_["loans changed"];
    }
  }

  const Ruleset& rules_;
  Random& random_;
  Tally& tally_;
  IdArray<CompanyId, int, kMaxCompanies> founded_;
  Events events_;
  State state_;
};

TEST(Conformance, RandomGamesFinishWithEverythingConservedAndOffersExact) {
  const TitleRegistry titles = AllTitles();
  Tally all;
  const char* only = std::getenv("RAILHEAD_TEST_TITLE");
  for (const Title& title : titles.titles()) {
    if (only != nullptr && title.name != only) continue;
    for (int players = title.min_players; players <= title.max_players; ++players) {
      if (!IsPicked(players)) continue;
      Tally tally;
      for (int number = 0; number < GamesToPlay(); ++number) {
        Random random(SeedOfGame(players, number));
        const GameSetup setup = DrawSetup(titles, title, players, number, random);
        for (const std::string& option : setup.options) ++tally["option " + option];
        const auto rules = titles.Rules(setup);
        ASSERT_NO_FATAL_FAILURE(CheckedGame(*rules, random, tally).Play())
            << title.name << ", " << players << " players, game " << number;
      }
      std::cout << title.name << ", " << players << " players, " << GamesToPlay() << " games:";
      for (const auto& [what, count] : tally) {
        std::cout << ' ' << what << ' ' << count << ';';
        all[what] += count;
      }
      std::cout << '\n';
    }
  }
  ASSERT_FALSE(all.empty());
  if (only != nullptr) return;
  for (int kind = 0; kind < kMoveKindCount; ++kind) {
    if (MoveKinds::Of<EndGame>().Has(kind)) continue;
    EXPECT_GT(all[std::string(MoveKindName(kind))], 0) << "no game reached " << MoveKindName(kind);
  }
  for (const char* rare :
       {"bid in package_auction", "buy_shares in redeem", "buy_shares in merger_shares",
        "choose in merger_turn", "merge in merger_turn", "choose in remove_station",
        "choose in nationalise", "choose in choose_handover", "choose in merger_station",
        "trade-in", "merger undone", "closure", "refounding", "tile removed", "player left",
        "choose in raise_debt", "choose in choose_loan", "choose in buy_permit",
        "place_station in build_bonus"}) {
    EXPECT_GT(all[rare], 0) << "no game reached " << rare;
  }
}

TEST(Conformance, TheSameSeedGivesTheSameGame) {
  const TitleRegistry titles = AllTitles();
  for (const Title& title : titles.titles()) {
    const auto rules =
        titles.Rules(titles.NewSetup(title.name, title.max_players, {}, RulesSource::kRulebook, 0));
    const PlayedGame first = PlayOut(*rules, *MakeBot("random", 7));
    EXPECT_TRUE(first.actions == PlayOut(*rules, *MakeBot("random", 7)).actions);
    EXPECT_FALSE(first.actions == PlayOut(*rules, *MakeBot("random", 8)).actions);
  }
}

}  // namespace
}  // namespace railhead::test
