#pragma once

#include "engine/flow/step.h"

namespace railhead::g18mex {

// A side step: the free, unconnected station of a private's power.
class UseStationPower : public Step {
 public:
  std::string_view name() const override { return "use_station_power"; }
  MoveKinds kinds() const override { return MoveKinds::Of<PlaceStation>(); }
  bool Claims(const Action& action) const override;
  Progress Advance(Context& /*game*/, Frame& /*frame*/) const override { return Progress::kDone; }
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;
};

// Whether the company owns such a private, with the power unused and a token to spare for it.
bool HasStationPower(const View& game, CompanyId company, PrivateId id);

}  // namespace railhead::g18mex
