#pragma once

#include <cstdint>

#include "engine/base/id.h"

namespace railhead {

// Who or what holds cash, certificates, privates or trains.
class Party {
 public:
  enum class Kind : std::uint8_t {
    kBank,     // its cash, and what has never been sold: the offering and the new trains
    kPool,     // certificates and trains that came back
    kReserve,  // certificates of the offering that nobody can buy
    kBox,      // out of the game
    kPlayer,
    kCompany,
  };

  constexpr Party() = default;
  constexpr Party(Seat seat) : kind_(Kind::kPlayer), seat_(seat) {}
  constexpr Party(CompanyId company) : kind_(Kind::kCompany), company_(company) {}
  constexpr explicit Party(Kind kind) : kind_(kind) {}

  constexpr Kind kind() const { return kind_; }
  constexpr Seat seat() const { return seat_; }             // none unless a player
  constexpr CompanyId company() const { return company_; }  // none unless a company
  constexpr bool operator==(const Party&) const = default;

 private:
  Kind kind_ = Kind::kBank;
  Seat seat_;
  CompanyId company_;
};

inline constexpr Party kBank{Party::Kind::kBank};
inline constexpr Party kPool{Party::Kind::kPool};
inline constexpr Party kReserve{Party::Kind::kReserve};
inline constexpr Party kBox{Party::Kind::kBox};

}  // namespace railhead
