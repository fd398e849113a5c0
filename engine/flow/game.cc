#include "engine/flow/game.h"

#include <utility>

#include <type_traits>

#include "engine/flow/action_ids.h"
#include "engine/mechanics/trains.h"
#include "engine/mechanics/worth.h"

namespace railhead {
namespace {

// Offers are costly to move, and tiles make the only long lists of them.
constexpr int kUsualOffers = 14;
constexpr int kUsualLays = 64;

// A finished step stays under those that it raised, and a chain of interrupts piles them up. One
// that lies on a frame with side steps is kept, as it hides them from the interrupts.
void DropFinished(const Ruleset& rules, State& state) {
  const auto piled = std::exchange(state.frames, {});
  for (const Frame& frame : piled) {
    const bool hides_side_steps =
        !state.frames.empty() && !rules.step(state.frames.back().step).side_steps().empty();
    if (!frame.done || hides_side_steps) state.frames.push_back(frame);
  }
}

void PushRaised(const Ruleset& rules, Context& game) {
  for (auto& raised = game.raised(); !raised.empty(); raised.pop_back()) {
    auto& frames = game.edit().frames;
    if (frames.full()) DropFinished(rules, game.edit());
    frames.push_back(raised.back());
  }
}

bool IsMoot(const View& game, const Frame& frame) {
  return frame.done ||
         (frame.company && game.company(frame.company).status == CompanyStatus::kClosed);
}

// Advances the top frame, dropping finished ones, until one waits or the game is over.
void RunToDecision(const Ruleset& rules, Context& game) {
  auto& frames = game.edit().frames;
  for (PushRaised(rules, game); !game.finished(); PushRaised(rules, game)) {
    Frame& top = frames.back();
    if (IsMoot(game, top)) {
      frames.pop_back();
      continue;
    }
    const Progress progress = rules.step(top.step).Advance(game, top);
    if (progress == Progress::kWaiting && game.raised().empty()) return;
    top.done = progress == Progress::kDone;
  }
  frames.clear();
}

std::span<const StepId> OpenSideSteps(const Ruleset& rules, const State& state) {
  const int depth = state.frames.size();
  if (depth < 2) return {};
  return rules.step(state.frames[depth - 2].step).side_steps();
}

Verdict Dispatch(const Ruleset& rules, Context& game, const Action& action) {
  Frame& top = game.edit().frames.back();
  const Step& waiting = rules.step(top.step);
  for (const StepId id : rules.free_steps()) {
    if (!rules.step(id).Claims(action)) continue;
    Frame free{.step = id};
    return rules.step(id).Apply(game, free, action);
  }
  if (!waiting.MayAct(game, top, action)) return Refusal{Rule::kNotYourTurn};
  for (const StepId id : OpenSideSteps(rules, game.state())) {
    if (!rules.step(id).Claims(action)) continue;
    Frame side{.step = id, .company = top.company};
    return rules.step(id).Apply(game, side, action);
  }
  if (!waiting.kinds().Has(KindOf(action.move))) return Refusal{Rule::kWrongStep};
  return waiting.Apply(game, top, action);
}

Verdict Answer(const Ruleset& rules, Context& game, const Action& action) {
  const Proposal proposal = game.state().proposal;
  if (action.by != proposal.to || action.company) return Refusal{Rule::kNotYourTurn};
  const auto* consent = std::get_if<Consent>(&action.move);
  if (consent == nullptr) return Refusal{Rule::kWrongStep};
  game.edit().proposal = {};
  if (!consent->agree) {
    game.Emit(DealDeclined{action.by});
    return kAllowed;
  }
  const Move deal = std::visit([](const auto& move) { return Move(move); }, proposal.deal);
  return Dispatch(rules, game, {proposal.by, proposal.company, deal});
}

Verdict EndByHand(const Ruleset& rules, Context& game) {
  if (!rules.allows_end_by_hand()) return Refusal{Rule::kEndByHand};
  game.edit().proposal = {};
  EndRound(game);
  FinishGame(game, EndReason::kByHand);
  return kAllowed;
}

Deal ToDeal(const Move& move) {
  return std::visit(
      []<typename MoveType>(const MoveType& deal) {
        constexpr bool kIsDeal = std::is_constructible_v<Deal, MoveType>;
        assert(kIsDeal);
        if constexpr (kIsDeal) return Deal(deal);
        return Deal();
      },
      move);
}

}  // namespace

State Start(const Ruleset& rules, Events& events) {
  const TitleData& data = rules.data();
  State state{.ledger = Ledger(data.bank),
              .calendar = {.phase = PhaseId(0), .priority = Seat(0)},
              .certificate_limit = data.certificate_limit};
  for (const TileId id : data.tiles.ids()) {
    state.tiles_left[id] = static_cast<std::uint8_t>(data.tiles[id].copies);
  }
  for (const TrainId id : data.trains.ids()) {
    state.new_trains[id] = static_cast<std::uint8_t>(data.trains[id].copies);
  }
  Context game(data, state, events);
  for (const Seat seat : data.seats()) {
    game.Pay(kBank, seat, data.starting_cash, CashReason::kStartingCash);
  }
  for (const CompanyId id : data.companies.ids()) {
    const CompanyData& charter = data.companies[id];
    Company& company = state.companies[id];
    company.locked = charter.starts_locked;
    company.home_stop = static_cast<std::uint8_t>(charter.home_stop);
    company.tokens = company.tokens_left = static_cast<std::uint8_t>(charter.token_prices.size());
    company.HeldBy(kBank) = charter.certificates;
    company.HeldBy(kBank) -= charter.reserved;
    company.HeldBy(kReserve) = charter.reserved;
    if (charter.own_train_id) MoveTrain(game, charter.own_train_id, kBank, id);
  }
  game.Raise(rules.first_step());
  RunToDecision(rules, game);
  return state;
}

void Resume(const Ruleset& rules, State& state, Events& events) {
  Context game(rules.data(), state, events);
  RunToDecision(rules, game);
}

Verdict Apply(const Ruleset& rules, State& state, const Action& action, Events& events) {
  if (View(rules.data(), state).finished()) return Refusal{Rule::kGameOver};
  if (!NamesOnlyKnownItems(rules.data(), action)) return Refusal{Rule::kUnknownItem};

  const State before = state;
  const std::size_t events_before = events.size();
  const auto take_back = [&] {
    state = before;
    events.resize(events_before);
  };

  Context game(rules.data(), state, events);
  const bool answers = static_cast<bool>(state.proposal.to);
  const Verdict refused = std::holds_alternative<EndGame>(action.move) ? EndByHand(rules, game)
                          : answers                                    ? Answer(rules, game, action)
                                    : Dispatch(rules, game, action);
  if (refused) {
    take_back();
    return refused;
  }
  if (const Seat other = game.consent_of(); !answers && other && other != action.by) {
    // The deal has proved legal. It is played again once the other party agrees.
    take_back();
    state.proposal = {other, action.by, action.company, ToDeal(action.move)};
    events.emplace_back(DealProposed{action.by, other});
    return kAllowed;
  }
  RunToDecision(rules, game);
  return kAllowed;
}

Waiting WhoActs(const Ruleset& rules, const State& state) {
  if (state.frames.empty()) return {};
  if (state.proposal.to) return {.seat = state.proposal.to, .step = "consent"};
  const Frame& top = state.frames.back();
  return {Step::Decider(View(rules.data(), state), top), top.company, rules.step(top.step).name()};
}

MoveKinds OpenKinds(const Ruleset& rules, const State& state) {
  if (state.frames.empty()) return {};
  if (state.proposal.to) return MoveKinds::Of<Consent>();
  MoveKinds kinds = rules.step(state.frames.back().step).kinds();
  for (const StepId id : OpenSideSteps(rules, state)) kinds = kinds | rules.step(id).kinds();
  for (const StepId id : rules.free_steps()) kinds = kinds | rules.step(id).kinds();
  return kinds;
}

std::vector<Offer> ListOffers(const Ruleset& rules, const State& state, MoveKinds kinds) {
  std::vector<Offer> offers;
  if (state.frames.empty()) return offers;
  const Waiting waiting = WhoActs(rules, state);
  OfferSink sink(kinds, &offers);
  sink.ActAs(waiting.seat, waiting.company);
  if (state.proposal.to) {
    sink.Add(Consent{.agree = true});
    sink.Add(Consent{.agree = false});
    return offers;
  }
  const View game(rules.data(), state);
  const Frame& top = state.frames.back();
  const auto is_wanted = [&](StepId id) { return !(rules.step(id).kinds() & kinds).empty(); };
  if (is_wanted(top.step)) {
    const MoveKinds wanted = rules.step(top.step).kinds() & kinds;
    offers.reserve(wanted.Has(KindOf(LayTile{})) ? kUsualLays : kUsualOffers);
    rules.step(top.step).ListOffers(game, top, sink);
  }
  for (const StepId id : OpenSideSteps(rules, state)) {
    if (is_wanted(id)) rules.step(id).ListOffers(game, {.step = id, .company = top.company}, sink);
  }
  for (const StepId id : rules.free_steps()) {
    if (is_wanted(id)) rules.step(id).ListOffers(game, {.step = id}, sink);
  }
  return offers;
}

std::string Explain(const TitleData& data, const Refusal& refusal) {
  std::string text = std::string(RuleCode(refusal.rule)) + ": " + RefusalText(refusal);
  const std::string_view section = data.sections[static_cast<int>(refusal.rule)];
  if (!section.empty()) {
    text.append(" (").append(data.name).append(" rule ").append(section).append(")");
  }
  return text + ".";
}

}  // namespace railhead
