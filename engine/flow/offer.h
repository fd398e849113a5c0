#pragma once

#include <optional>
#include <vector>

#include "engine/model/action.h"

namespace railhead {

struct AmountRange {
  Money min = 0;
  Money max = 0;
  Money step = 1;  // from the least
};

// Something that a player may do now. The action is legal as it stands, except that a run is
// offered without routes, for the client to fill in, and some runs are compulsory.
struct Offer {
  Action action;
  std::optional<AmountRange> amount;  // each bid or price in it is legal; the action has the least
  Money cost = 0;                     // of the action as it stands; negative for proceeds
};

// The offer's action with another bid or price.
Action WithAmount(const Offer& offer, Money amount);

// Collects the offers of a step.
class OfferSink {
 public:
  // Without a list it only finds out whether there is any offer.
  OfferSink(MoveKinds kinds, std::vector<Offer>* offers) : kinds_(kinds), offers_(offers) {}

  void ActAs(Seat by, CompanyId company) {
    by_ = by;
    company_ = company;
  }

  // Lets a step skip the work of listing what nobody asked for.
  template <typename MoveType>
  bool Wants() const {
    return !(kinds_ & MoveKinds::Of<MoveType>()).empty();
  }

  template <typename MoveType>
  void Add(const MoveType& move, Money cost = 0, std::optional<AmountRange> amount = {}) {
    if (!Wants<MoveType>()) return;
    found_ = true;
    if (offers_ == nullptr) {
      kinds_ = {};
      return;
    }
    offers_->push_back({.action = {by_, company_, move}, .amount = amount, .cost = cost});
  }

  bool found() const { return found_; }

 private:
  MoveKinds kinds_;
  std::vector<Offer>* offers_;
  Seat by_;
  CompanyId company_;
  bool found_ = false;
};

}  // namespace railhead
