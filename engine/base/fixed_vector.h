#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <initializer_list>

namespace railhead {

// A list without a heap, so that what holds it stays trivially copyable.
template <typename Value, int kCapacity>
class FixedVector {
  static_assert(kCapacity <= 255);

 public:
  constexpr FixedVector() = default;
  constexpr FixedVector(std::initializer_list<Value> values) {
    for (const Value& value : values) push_back(value);
  }

  constexpr int size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == kCapacity; }

  constexpr Value* begin() { return values_.data(); }
  constexpr Value* end() { return values_.data() + size_; }
  constexpr const Value* begin() const { return values_.data(); }
  constexpr const Value* end() const { return values_.data() + size_; }

  constexpr Value& operator[](int index) {
    assert(index >= 0 && index < size_);
    return begin()[index];
  }
  constexpr const Value& operator[](int index) const {
    assert(index >= 0 && index < size_);
    return begin()[index];
  }
  constexpr Value& back() { return (*this)[size_ - 1]; }
  constexpr const Value& back() const { return (*this)[size_ - 1]; }
  constexpr bool contains(const Value& value) const {
    return std::find(begin(), end(), value) != end();
  }

  constexpr void push_back(const Value& value) {
    assert(!full());
    values_[size_++] = value;
  }
  constexpr void pop_back() {
    assert(!empty());
    --size_;
  }
  constexpr void clear() { size_ = 0; }

  // Keeps the order of the rest.
  template <typename Predicate>
  constexpr void erase_if(Predicate predicate) {
    size_ = static_cast<std::uint8_t>(std::remove_if(begin(), end(), predicate) - begin());
  }

  constexpr bool operator==(const FixedVector& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  std::array<Value, kCapacity> values_{};
  std::uint8_t size_ = 0;
};

}  // namespace railhead
