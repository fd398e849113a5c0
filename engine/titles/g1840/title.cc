#include "engine/titles/g1840/title.h"

#include "engine/mechanics/holdings.h"
#include "engine/steps/bidding.h"
#include "engine/steps/stock_round.h"
#include "engine/steps/stock_turn.h"
#include "engine/titles/g1840/calendar.h"
#include "engine/titles/g1840/draws.h"
#include "engine/titles/g1840/free_actions.h"
#include "engine/titles/g1840/income.h"
#include "engine/titles/g1840/line_auction.h"
#include "engine/titles/g1840/line_turn.h"
#include "engine/titles/g1840/opening.h"
#include "engine/titles/g1840/trams.h"
#include "engine/titles/g1840/variants.h"

namespace railhead::g1840 {
namespace {

// No company is founded in a stock turn. 18xx.games still waits for a player who could pay for two
// shares at the lowest price.
class NoFounding : public FoundingPolicy {
 public:
  explicit NoFounding(bool prompts) : prompts_(prompts) {}

  bool Prompts(const View& game, Seat seat) const override {
    constexpr Money kTwoShares = 130;
    if (!prompts_ || game.Cash(seat) < kTwoShares || CheckRoomForCertificate(game, seat))
      return false;
    for (const CompanyId id : game.data().companies.ids()) {
      if (game.company(id).parent) return true;
    }
    return false;
  }
  void ListOffers(const View& /*game*/, Seat /*seat*/, OfferSink& /*sink*/) const override {}
  Verdict Apply(Context& /*game*/, Seat /*seat*/, const Move& /*move*/) const override {
    return Refusal{Rule::kCannotFound};
  }

 private:
  bool prompts_;
};

void Configure(const GameSetup& setup, const TitleData& data, Config& config) {
  const auto on = [&](const NamedRule& rule) { return setup.HasSwitch(rule.name); };
  config = {
      .stadtbahn = Stadtbahn(MapOf(setup)),
      .bid_step = on(kAnyBidAmount) ? 1 : kBidStep,
      .voucher_as_cash = on(kVoucherAsCash),
      .opening_resumes_in_turn = on(kOpeningResumesInTurn),
      .opener_repeats_after_knockout = on(kOpenerRepeatsAfterKnockout),
      .pool_pays_stadtbahn = on(kPoolPaysStadtbahn),
      .tram_forced_in_crd = on(kTramForcedInCrd),
      .full_companies_skip_cre = on(kFullCompaniesSkipCre),
      .lines_drawn_early = on(kLinesDrawnEarly),
      .must_fill_lines = on(kMustFillLines),
      .limited_free_actions = on(kLimitedFreeActions),
      .deficit_skips_revenue_box = on(kDeficitSkipsRevenueBox),
      .penzing_marker_removable = on(kPenzingMarkerRemovable),
      .special_purple_tiles_separate = on(kSpecialPurpleTilesSeparate),
  };
  for (const StadtbahnSpec& railway : config.stadtbahn) {
    std::vector<HexId>& route = config.dotted_routes.emplace_back();
    for (const std::string_view hex : railway.route) route.push_back(data.FindHex(hex));
  }
  for (const std::string& line : std::span(setup.draws).subspan(setup.players))
    config.deck.push_back(data.FindCompany(line));
}

Ruleset Compose(const GameSetup& setup, const TitleSpec& spec) {
  Ruleset rules(LoadTitle(spec));
  const Assembly assembly(rules);
  Configure(setup, rules.data(), assembly.config());
  AddOpeningSteps(assembly);
  AddDividendSteps(assembly);
  AddTramSteps(assembly);
  Config::Steps& steps = assembly.config().steps;
  steps.stock_round = rules.Add(StockRound({
      .turn = rules.Add(StockTurn(
          {.purchase_ends_turn = true,
           .one_sale_per_company = !setup.HasSwitch(kSplitSales.name),
           .founding = std::make_shared<NoFounding>(setup.HasSwitch(kIdleStockTurnWaits.name))})),
      .municipal_railways_rise = setup.HasSwitch(kStadtbahnSoldOutRises.name),
  }));
  steps.line_auction = AddLineAuction(assembly);
  steps.line_turn = AddLineTurn(assembly, !setup.HasSwitch(kAnyRunAccepted.name));
  rules.KeepOpen(AddFreeActions(assembly));
  rules.StartWith(AddCalendar(assembly));
  if (setup.HasSwitch(kEndByHand.name)) rules.AllowEndByHand();
  return rules;
}

}  // namespace

Title Describe() {
  return {.name = "1840",
          .min_players = 2,
          .max_players = 6,
          .rules_version = 1,
          .options = kOptions,
          .site_switches = kSiteSwitches,
          .compose = AsPrinted<MakeSpec, Compose>,
          .draw = Draw,
          .check = CheckDraws,
          .hides_draws = true,
          .stand_in_draws = StandInDraws};
}

Blueprint Draft() { return {Describe().name, MakeSpec, Compose}; }

}  // namespace railhead::g1840
