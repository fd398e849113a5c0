#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/flow/offer.h"
#include "engine/model/event.h"
#include "engine/model/view.h"

namespace railhead::text {

// Puts a game into single lines of English, so that clients need no rules. Every id that it is
// given must be one of the title's. It refers to the data and the names, which must outlive it.
class Narrator {
 public:
  // The names are by seat, and are quoted as they are.
  Narrator(const TitleData& data, std::span<const std::string> players)
      : data_(data), players_(players) {}

  // "CHI (Ana): Buy a 3-train from the bank for $180"
  std::string Describe(const Action& action) const;
  // "Bid $25 to $500 on KCMO"
  std::string Describe(const Offer& offer) const;
  // "CHI floats"
  std::string Describe(const Event& event) const;
  // "2-train for $50: I8 (Torreón) - J7 - K6 (Mazatlán)"
  std::string Describe(const View& game, const Route& route) const;
  // "Pays $10 a round. Its first buyer gets a share of CHI."
  std::string Describe(PrivateId private_company) const;

 private:
  friend struct MoveWording;
  friend struct EventWording;

  std::string Name(Party party) const;
  // At the start of a sentence.
  std::string Subject(Party party) const;
  std::string Name(HexId hex) const;
  std::string_view Name(PrivateId id) const { return data_.privates[id].name; }
  // "4-train", "R6H" or "yellow tram"
  std::string Name(TrainId train) const;
  // "a 4-train" or "an orange tram"
  std::string One(TrainId train, std::string_view article = "a") const;
  std::string Name(StopRef city) const;
  std::string NameOfLot(const Bid& bid) const;
  // As a holder of the company's certificates.
  std::string NameOfHolder(Party holder, CompanyId company) const;
  bool Is(CompanyId company, CompanyKind kind) const {
    return company && data_.companies[company].kind == kind;
  }
  std::string Amount(Money amount) const;
  // "city $20 to N S" or "N-S (narrow), N-SW (standard)"
  std::string Track(const Face& face, int rotation) const;

  const TitleData& data_;
  std::span<const std::string> players_;
};

}  // namespace railhead::text
