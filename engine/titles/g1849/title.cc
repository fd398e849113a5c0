#include "engine/titles/g1849/title.h"

#include "engine/steps/buy_privates.h"
#include "engine/steps/buy_trains.h"
#include "engine/steps/dividends.h"
#include "engine/steps/operating_round.h"
#include "engine/steps/round_sets.h"
#include "engine/steps/run_routes.h"
#include "engine/steps/stock_round.h"
#include "engine/steps/waterfall_auction.h"
#include "engine/titles/g1849/building.h"
#include "engine/titles/g1849/closing.h"
#include "engine/titles/g1849/data.h"
#include "engine/titles/g1849/debts.h"
#include "engine/titles/g1849/founding.h"
#include "engine/titles/g1849/issue_shares.h"
#include "engine/titles/g1849/queue.h"
#include "engine/titles/g1849/sales.h"
#include "engine/titles/g1849/stock_rounds.h"
#include "engine/titles/g1849/variant_steps.h"
#include "engine/titles/g1849/variants.h"

namespace railhead::g1849 {
namespace {

void Configure(const GameSetup& setup, const TitleData& data, Config& config) {
  const auto on = [&](const NamedRule& rule) { return setup.HasSwitch(rule.name); };
  config = {
      .afg = data.FindCompany("AFG"),
      .messina = data.FindHex("B14"),
      .sales_in_several_lots = on(kSalesInSeveralLots),
      .sale_stack_order_lingers = on(kSaleStackOrderLingers),
      .closings_in_founding_order = on(kClosingsInFoundingOrder),
      .bankruptcy_keeps_order = on(kBankruptcyKeepsOrder),
      .freed_slots_unseen = on(kFreedSlotsUnseen),
      .quake_tile_leaves_game = on(kQuakeTileLeavesGame),
      .afg_slot_checked_on_build = on(kAfgSlotCheckedOnBuild),
      .station_purchase_unrestricted = on(kStationPurchaseUnrestricted),
      .bond_one_action_a_turn = on(kBondOneActionATurn),
      .bond_forgiven_on_closing = on(kBondForgivenOnClosing),
  };
  for (const std::string_view hex : {"B14", "C1", "H8", "M9", "M11"})
    config.afg_homes.push_back(data.FindHex(hex));
}

void SetUp(Context& game, const Config& config, const Frame& /*frame*/) {
  for (const CompanyId company : game.data().companies.ids()) JoinQueue(game, config, company);
  game.Raise(config.steps.calendar);
}

void PrepareForcedSales(Context& game, const Config& config, const Frame& /*frame*/) {
  NoteMarketOrder(game, config.sale_stack_order_lingers);
}

bool HoldsPortMarker(const View& game, CompanyId company, PrivateId id) {
  return game.Owner(id) == company && game.data().privates[id].name == "CNM";
}

StepId AddTrainPurchases(const Assembly& assembly) {
  Ruleset& rules = assembly.rules();
  const Config& config = assembly.config();
  const PhaseId twelve = assembly.data().FindPhase("12");
  return rules.Add(BuyTrains({
      .phase_events = {{twelve, rules.Add(CloseAllPrivates())},
                       {twelve, assembly.AddRoutine("earthquake", Earthquake)}},
      .discard_trains = rules.Add(DiscardTrains(DiscardTrains::Order::kFounding)),
      .choose_handover = config.steps.choose_handover,
      .forced_sale_of_privates = false,
      .one_forced_sale_per_company = !config.sales_in_several_lots,
      .after_sale = config.steps.after_sale,
      .bankruptcy = config.steps.bankruptcy,
  }));
}

StepId AddCorporationTurn(const GameSetup& setup, const Assembly& assembly) {
  Ruleset& rules = assembly.rules();
  Config::Steps& shared = assembly.config().steps;
  shared.buy_privates = rules.Add(BuyPrivates());
  std::vector steps{AddTrackStep(assembly), AddStationStep(assembly), rules.Add(RunRoutes({})),
                    rules.Add(PayOrWithhold({.rise_needs_price = true})), shared.close_fallen};
  if (setup.HasOption(kStationPurchase.name)) steps.push_back(AddStationPurchase(assembly));
  if (setup.HasOption(kElectricDreams.name)) steps.push_back(AddETokenPurchase(assembly));
  steps.insert(steps.end(),
               {assembly.AddRoutine("note_market", PrepareForcedSales), AddTrainPurchases(assembly),
                AddIssueStep(assembly), shared.close_fallen});
  if (setup.HasOption(kBonds.name)) {
    steps.insert(steps.end(), {assembly.AddRoutine("interest", PayInterest), AddBondStep(assembly),
                               shared.close_fallen});
  }
  steps.push_back(rules.Add(LastCallForPrivates(assembly.data().FindPhase("6"), HoldsPortMarker)));
  return rules.Add(
      OperatingTurn({std::move(steps), {shared.buy_privates, AddPortMarker(assembly)}}));
}

StepId AddStockRound(const Assembly& assembly) {
  Config& config = assembly.config();
  config.steps.stock_turn = assembly.rules().Add(StockTurn({
      .choose_handover = config.steps.choose_handover,
      .purchase_ends_turn = true,
      .one_sale_per_company = !config.sales_in_several_lots,
      .founding = AddFounding(assembly),
      .after_sale = config.steps.after_sale,
  }));
  return assembly.rules().Add(
      StockRound({.turn = assembly.AddRoutine("begin_stock_turn", BeginStockTurn),
                  .pooled_companies_drop = true}));
}

Ruleset Compose(const GameSetup& setup, const TitleSpec& spec) {
  Ruleset rules(LoadTitle(spec));
  const Assembly assembly(rules);
  Configure(setup, rules.data(), assembly.config());
  Config::Steps& steps = assembly.config().steps;
  steps.close_fallen = assembly.AddRoutine("close_fallen", CloseFallen);
  AddSaleSteps(assembly);
  AddDebtSteps(assembly);
  steps.calendar = rules.Add(RoundSets({
      .opening_sale = rules.Add(WaterfallAuction(
          {.set_par = rules.Add(SetPar()), .lowest_bidder_speaks = true, .runs_to_the_end = true})),
      .stock_round = AddStockRound(assembly),
      .operating_round =
          rules.Add(OperatingRound({.major_turn = AddCorporationTurn(setup, assembly),
                                    .top_price_cuts_short = true,
                                    .plans_order = assembly.config().bankruptcy_keeps_order})),
      .before_stock_round = assembly.AddRoutine("begin_stock_round", BeginStockRound),
      .sale_is_own_round = true,
      .broken_bank_finishes_set = true,
      .after_stock_round = assembly.AddRoutine("end_stock_round", EndStockRound),
  }));
  rules.StartWith(assembly.AddRoutine("set_up", SetUp));
  if (setup.HasSwitch(kEndByHand.name)) rules.AllowEndByHand();
  return rules;
}

}  // namespace

Title Describe() {
  return {.name = "1849",
          .min_players = 3,
          .max_players = 5,
          .rules_version = 1,
          .options = kOptions,
          .site_switches = kSiteSwitches,
          .compose = AsPrinted<MakeSpec, Compose>,
          .draw = DrawCorporations,
          .check = CheckSetup};
}

Blueprint Draft() { return {Describe().name, MakeSpec, Compose}; }

}  // namespace railhead::g1849
