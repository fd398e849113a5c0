#include "engine/titles/g18mex/title.h"

#include "engine/mechanics/privates.h"
#include "engine/steps/build_station.h"
#include "engine/steps/buy_privates.h"
#include "engine/steps/buy_trains.h"
#include "engine/steps/dividends.h"
#include "engine/steps/operating_round.h"
#include "engine/steps/round_sets.h"
#include "engine/steps/run_routes.h"
#include "engine/steps/stock_round.h"
#include "engine/steps/stock_turn.h"
#include "engine/steps/waterfall_auction.h"
#include "engine/titles/g18mex/choose_handover.h"
#include "engine/titles/g18mex/close_minors.h"
#include "engine/titles/g18mex/data.h"
#include "engine/titles/g18mex/mail.h"
#include "engine/titles/g18mex/ndm_merger.h"
#include "engine/titles/g18mex/station_power.h"
#include "engine/titles/g18mex/track.h"
#include "engine/titles/g18mex/variants.h"

namespace railhead::g18mex {
namespace {

// Before phase 3, 18xx.games waits even for a player whose own private is the only one to trade.
class PromptingStockTurn : public StockTurn {
 public:
  using StockTurn::StockTurn;

 protected:
  bool Prompts(const View& game, Seat seat) const override {
    if (game.HasReached(game.data().FindPhase("3")) || game.Cash(seat) == 0) return false;
    for (const PrivateId id : game.data().privates.ids()) {
      if (IsTradable(game, id)) return true;
    }
    return false;
  }
};

class Composer {
 public:
  Composer(const GameSetup& setup, Ruleset& rules)
      : setup_(setup),
        rules_(rules),
        choose_handover_(rules.Add(ChooseHandover())),
        close_minors_(rules.Add(CloseMinors(rules.data(), choose_handover_))) {}

  StepId Calendar() {
    return rules_.Add(RoundSets({
        .opening_sale = OpeningSale(),
        .stock_round = rules_.Add(StockRound({PlayerTurn()})),
        .operating_round =
            rules_.Add(OperatingRound({.minor_turn = MinorTurn(), .major_turn = MajorTurn()})),
        .before_stock_round = Option(kLateMinors) ? close_minors_ : StepId(),
        .sale_is_own_round = Switch(kSaleIsOwnRound),
        .minor_homes_at_setup = Switch(kMinorHomesAtSetup),
        .extra_round_breaks_tie = Option(kTieBreak),
    }));
  }

 private:
  bool Option(const NamedRule& rule) const { return setup_.HasOption(rule.name); }
  bool Switch(const NamedRule& rule) const { return setup_.HasSwitch(rule.name); }
  PhaseId Phase(std::string_view name) const { return rules_.data().FindPhase(name); }

  StepId OpeningSale() {
    return rules_.Add(WaterfallAuction({
        .set_par = rules_.Add(SetPar()),
        .lowest_bidder_speaks = Switch(kLowestBidderSpeaks),
        .runs_to_the_end = Switch(kSaleIsOwnRound),
        .minor_payout = 15,
    }));
  }

  StepId PlayerTurn() {
    const bool prompts_owner =
        Switch(kPrivateTradeByBuyerOnly) && (Option(kEarlyKcmo) || Option(kBaja));
    const StockTurn::Rules turn{
        .choose_handover = choose_handover_,
        .private_trade_by_buyer_only = Switch(kPrivateTradeByBuyerOnly),
        .excess_sold_at_once = Switch(kExcessSoldAtOnce),
    };
    return prompts_owner ? rules_.Add(PromptingStockTurn(turn)) : rules_.Add(StockTurn(turn));
  }

  StepId MinorTurn() {
    return rules_.Add(OperatingTurn({
        .steps = {rules_.Add(MinorTrack()), rules_.Add(RunRoutes({})),
                  rules_.Add(SplitWithOwner())},
    }));
  }

  StepId MajorTurn() {
    const PhaseId prompts_from = Phase(Switch(kNoEarlyPrivatePrompts) ? "3" : "1");
    const MajorTrack track({
        .first_turn_yellow_lays = MajorTrack::kYellowLays + (Option(kExtraYellow) ? 1 : 0),
        .first_turn_needs_fresh_float = Switch(kExtraYellowNeedsFreshFloat),
        .waits_for_purchase_from = prompts_from,
    });
    OperatingTurn::Rules turn{
        .steps = {rules_.Add(CollectMail()), rules_.Add(track), rules_.Add(BuildOneStation()),
                  rules_.Add(RunRoutes({})), rules_.Add(PayOrWithhold({})), TrainPurchases(),
                  rules_.Add(LastCallForPrivates(prompts_from, HasStationPower))},
        .side_steps = {rules_.Add(BuyPrivates())},
    };
    if (Option(kBaja)) turn.side_steps.push_back(rules_.Add(UseStationPower()));
    return rules_.Add(OperatingTurn(std::move(turn)));
  }

  StepId Merger() {
    const StepId absorb = rules_.Add(AbsorbMajor({
        .choose_handover = choose_handover_,
        .both_tokens_replace = Switch(kMergerBothTokensReplace),
    }));
    return rules_.Add(ChooseMerger(
        rules_.data(), {.absorb = absorb, .pass_strikes_candidate = Switch(kMergerPassStrikes)}));
  }

  StepId TrainPurchases() {
    BuyTrains::Rules trains{
        .phase_events = {{Phase("5"), rules_.Add(CloseAllPrivates())}, {Phase("5"), Merger()}},
        .discard_trains = rules_.Add(DiscardTrains()),
        .choose_handover = choose_handover_,
        .forced_sale_of_privates = !Switch(kPrivateTradeByBuyerOnly),
        .forced_sale_with_swap = !Switch(kSwapSaleAnySize),
    };
    if (!Option(kLateMinors)) trains.phase_events.push_back({Phase("3½"), close_minors_});
    return rules_.Add(BuyTrains(std::move(trains)));
  }

  const GameSetup& setup_;
  Ruleset& rules_;
  StepId choose_handover_;
  StepId close_minors_;
};

Ruleset Compose(const GameSetup& setup, const TitleSpec& spec) {
  Ruleset rules(LoadTitle(spec));
  rules.StartWith(Composer(setup, rules).Calendar());
  if (setup.HasSwitch(kEndByHand.name)) rules.AllowEndByHand();
  return rules;
}

}  // namespace

Title Describe() {
  return {.name = "18MEX",
          .min_players = 3,
          .max_players = 5,
          .rules_version = 1,
          .options = kOptions,
          .site_switches = kSiteSwitches,
          .compose = AsPrinted<MakeSpec, Compose>};
}

Blueprint Draft() { return {Describe().name, MakeSpec, Compose}; }

}  // namespace railhead::g18mex
