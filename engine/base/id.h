#pragma once

#include <array>
#include <cassert>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace railhead {

// An index into one table of a title. Zeroed memory holds "none", which is also the default.
template <typename Tag>
class Id {
 public:
  static constexpr int kCapacity = 255;

  constexpr Id() = default;
  constexpr explicit Id(int index) : number_(static_cast<std::uint8_t>(index + 1)) {}

  constexpr int index() const { return number_ - 1; }
  constexpr explicit operator bool() const { return number_ != 0; }
  constexpr auto operator<=>(const Id&) const = default;

 private:
  std::uint8_t number_ = 0;
};

using Seat = Id<struct SeatTag>;
using CompanyId = Id<struct CompanyTag>;
using PrivateId = Id<struct PrivateTag>;
using HexId = Id<struct HexTag>;
using TileId = Id<struct TileTag>;
using TrainId = Id<struct TrainTag>;  // a type of train; copies of a type are alike
using PhaseId = Id<struct PhaseTag>;
using StepId = Id<struct StepTag>;

// The first `count` ids, for range-based loops.
template <typename IdType>
class IdRange {
 public:
  struct Iterator {
    int index;
    constexpr IdType operator*() const { return IdType(index); }
    constexpr void operator++() { ++index; }
    constexpr bool operator==(const Iterator&) const = default;
  };

  constexpr explicit IdRange(int count) : count_(count) {}
  constexpr Iterator begin() const { return {0}; }
  constexpr Iterator end() const { return {count_}; }

 private:
  int count_;
};

template <typename IdType, typename Value, int kSize>
struct IdArray {
  std::array<Value, kSize> values{};

  constexpr Value& operator[](IdType id) { return values[Checked(id)]; }
  constexpr const Value& operator[](IdType id) const { return values[Checked(id)]; }
  bool operator==(const IdArray&) const = default;

 private:
  static constexpr std::size_t Checked(IdType id) {
    assert(id.index() >= 0 && id.index() < kSize);
    return static_cast<std::size_t>(id.index());
  }
};

template <typename IdType, typename Value>
class IdVector {
 public:
  IdType Add(const Value& value) {
    values_.push_back(value);
    return IdType(size() - 1);
  }
  void Reserve(std::size_t count) { values_.reserve(count); }

  Value& operator[](IdType id) { return values_[Checked(id)]; }
  const Value& operator[](IdType id) const { return values_[Checked(id)]; }
  bool Contains(IdType id) const { return id && id.index() < size(); }
  int size() const { return static_cast<int>(values_.size()); }
  IdRange<IdType> ids() const { return IdRange<IdType>(size()); }
  auto begin() const { return values_.begin(); }
  auto end() const { return values_.end(); }

 private:
  std::size_t Checked(IdType id) const {
    assert(Contains(id));
    return static_cast<std::size_t>(id.index());
  }

  std::vector<Value> values_;
};

}  // namespace railhead
