#include "engine/titles/g1861_1867/title.h"

#include "engine/steps/build_station.h"
#include "engine/steps/buy_privates.h"
#include "engine/steps/buy_trains.h"
#include "engine/steps/dividends.h"
#include "engine/steps/operating_round.h"
#include "engine/steps/run_routes.h"
#include "engine/steps/stock_round.h"
#include "engine/titles/g1861_1867/calendar.h"
#include "engine/titles/g1861_1867/company_turn.h"
#include "engine/titles/g1861_1867/data.h"
#include "engine/titles/g1861_1867/founding.h"
#include "engine/titles/g1861_1867/homes.h"
#include "engine/titles/g1861_1867/merger_round.h"
#include "engine/titles/g1861_1867/merger_shares.h"
#include "engine/titles/g1861_1867/nationalisation.h"
#include "engine/titles/g1861_1867/new_major.h"
#include "engine/titles/g1861_1867/opening.h"
#include "engine/titles/g1861_1867/track.h"
#include "engine/titles/g1861_1867/variants.h"

namespace railhead::g1861_1867 {
namespace {

Family CommonFamily(const GameSetup& setup, const TitleData& data) {
  const auto on = [&](const NamedRule& rule) {
    return setup.HasOption(rule.name) || setup.HasSwitch(rule.name);
  };
  return {.national = CompanyId(data.companies.size() - 1),
          .no_price_floor = on(kNoPriceFloor),
          .left_of_auctioneer = on(kLeftOfAuctioneer),
          .starting_packages = on(kStartingPackages),
          .early_pass_not_final = on(kEarlyPassNotFinal),
          .reduced_price_buys = on(kReducedPriceBuys),
          .unconnected_means_no_stop = on(kUnconnectedMeansNoStop),
          .merger_chain = on(kMergerChain),
          .president_first_to_two = on(kPresidentFirstToTwo),
          .buying_from_top_minor = on(kBuyingFromTopMinor),
          .no_second_ask = on(kNoSecondAsk),
          .merger_free_station = on(kMergerFreeStation),
          .merger_cannot_fail = on(kMergerCannotFail),
          .bank_breaks_below_zero = on(kBankBreaksBelowZero),
          .cn_keeps_income = on(kCnKeepsIncome),
          .no_export_after_last_round = on(kNoExportAfterLastOr),
          .broken_bank_lengthens_set = on(kBrokenBankLengthensSet),
          .trade_in_for_pool_train = on(kTradeInForPoolTrain)};
}

class Composer {
 public:
  Composer(const GameSetup& setup, const Family& family, Ruleset& rules)
      : setup_(setup), family_(std::make_shared<Family>(family)), rules_(rules) {}

  void Compose() {
    Family::Steps& steps = family_->steps;
    steps.opening = family_->starting_packages ? Add<PackageAuction>() : Add<PrivateAuction>();
    steps.company_auction = Add<CompanyAuction>();
    steps.choose_home = Add<ChooseVacantHome>();
    steps.nationalise = Add<OfferNationalisation>();
    steps.discard_trains = rules_.Add(DiscardTrains());
    steps.aftermath = Add<Aftermath>();
    steps.merger_round = Add<MergerRound>();
    steps.merger_turn = Add<MergerTurn>();
    steps.name_major = Add<NameMajor>();
    steps.remove_station = Add<RemoveSurplusStation>();
    steps.merger_shares = Add<MergerShares>();
    steps.stock_round = rules_.Add(StockRound({rules_.Add(StockTurn({

        .purchase_ends_turn = true,
        .one_sale_per_company = !setup_.HasSwitch(kSplitSales.name),
        .founding = std::make_shared<Founding>(family_),
    }))}));
    steps.operating_round = Operations();
    rules_.StartWith(Add<GameCalendar>());
    if (setup_.HasSwitch(kEndByHand.name)) rules_.AllowEndByHand();
  }

 private:
  template <typename StepType>
  StepId Add() {
    return rules_.Add(StepType(family_));
  }

  StepId Operations() {
    const StepId track = rules_.Add(TrackOnCredit({
        .excess_loans_reduce_cash = setup_.HasSwitch(kExcessLoansReduceCash.name),
        .after_lay = Add<PlaceGrayStation>(),
    }));
    const StepId run = rules_.Add(RunRoutes({}));
    const StepId dividend = rules_.Add(PayOrWithhold({.half_pay = true, .rise_needs_price = true}));
    const StepId last_call = rules_.Add(LastCallForPrivates(PhaseId(0)));
    const StepId loans = Add<ServiceLoans>();
    const StepId trains = Add<BuyTrainsOnCredit>();
    const StepId privates = rules_.Add(BuyPrivates());

    family_->steps.national_turn = rules_.Add(
        OperatingTurn({.steps = {run, Add<KeepRevenue>(), loans, Add<NationalTrains>()}}));
    return rules_.Add(OperatingRound({
        .minor_turn = rules_.Add(OperatingTurn({
            .steps = {track, run, rules_.Add(SplitWithOwner()), last_call, loans, trains,
                      last_call},
            .side_steps = {privates},
        })),
        .major_turn = rules_.Add(OperatingTurn({
            .steps = {Add<Redeem>(), track, rules_.Add(BuildOneStation()), run, dividend, last_call,
                      loans, trains, last_call},
            .side_steps = {privates},
        })),
        .national_turn =
            family_->exports == Family::Exports::kNever ? Add<NationalTurn>() : StepId(),
        .before_turns = family_->steps.aftermath,
    }));
  }

  const GameSetup& setup_;
  std::shared_ptr<Family> family_;
  Ruleset& rules_;
};

Ruleset Compose1861(const GameSetup& setup, const TitleSpec& spec) {
  using enum Family::Ending;
  Ruleset rules(LoadTitle(spec));
  Family family = CommonFamily(setup, rules.data());
  family.gray_station_hex = rules.data().FindHex("H8");
  if (setup.HasOption(kExportingRsr.name) || setup.HasOption(kSimpleRsr.name))
    family.exports = Family::Exports::kOnceASet;
  family.ending = setup.HasOption(kShortEnding.name) ? kShort
                  : setup.HasOption(kLongGame.name)  ? kBankOnly
                                                     : kThisSetIfEarly;
  if (!family.starting_packages) family.first_minor = rules.data().FindCompany("N");
  Composer(setup, family, rules).Compose();
  return rules;
}

Ruleset Compose1867(const GameSetup& setup, const TitleSpec& spec) {
  Ruleset rules(LoadTitle(spec));
  Family family = CommonFamily(setup, rules.data());
  family.gray_station_hex = rules.data().FindHex("L12");
  family.national_starts_on_map = true;
  family.exports = Family::Exports::kEveryRound;
  family.ending =
      setup.HasOption(kLongGame.name) ? Family::Ending::kBankOnly : Family::Ending::kNextSet;
  family.steps_per_unpaid_loan = 2;
  family.trade_ins = true;
  family.connected_home_as_last_resort = true;
  Composer(setup, family, rules).Compose();
  return rules;
}

void CheckDraws(const GameSetup& setup) {
  const std::size_t due = setup.players == 2 && !setup.HasOption(kStartingPackages.name) ? 2 : 0;
  if (setup.draws.size() != due)
    throw InvalidSetup("the setup must name " + std::to_string(due) + " privates to leave out");
}

void Check1861(const GameSetup& setup) {
  CheckDraws(setup);
  if (setup.HasOption(kStartingPackages.name) && setup.players == 6)
    throw InvalidSetup("1861 has no starting packages for 6 players");
  if (setup.HasOption(kShortEnding.name) && setup.HasOption(kLongGame.name))
    throw InvalidSetup("the options short_ending and long_game exclude each other");
}

}  // namespace

Title Describe1861() {
  return {.name = "1861",
          .min_players = 2,
          .max_players = 6,
          .rules_version = 1,
          .options = kOptions1861,
          .site_switches = kSiteSwitches1861,
          .compose = AsPrinted<MakeSpec1861, Compose1861>,
          .draw = [](const GameSetup& setup) { return DrawRemovedPrivates(setup, Privates1861()); },
          .check = Check1861};
}

Title Describe1867() {
  return {.name = "1867",
          .min_players = 2,
          .max_players = 6,
          .rules_version = 1,
          .options = kOptions1867,
          .site_switches = kSiteSwitches1867,
          .compose = AsPrinted<MakeSpec1867, Compose1867>,
          .draw = [](const GameSetup& setup) { return DrawRemovedPrivates(setup, Privates1867()); },
          .check = CheckDraws};
}

Blueprint Draft1861() { return {Describe1861().name, MakeSpec1861, Compose1861}; }

Blueprint Draft1867() { return {Describe1867().name, MakeSpec1867, Compose1867}; }

}  // namespace railhead::g1861_1867
