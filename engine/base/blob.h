#pragma once

#include <cstddef>
#include <new>
#include <type_traits>

namespace railhead {

// Room for one small struct whose type only its owner knows. It starts zeroed, so all members of
// that struct must default to zero.
template <std::size_t kSize>
class Blob {
 public:
  template <typename Value>
  Value& As() {
    static_assert(kFits<Value>);
    return *std::launder(reinterpret_cast<Value*>(bytes_));
  }

  template <typename Value>
  const Value& As() const {
    static_assert(kFits<Value>);
    return *std::launder(reinterpret_cast<const Value*>(bytes_));
  }

 private:
  template <typename Value>
  static constexpr bool kFits =
      sizeof(Value) <= kSize && alignof(Value) <= 4 && std::is_trivially_copyable_v<Value>;

  alignas(4) std::byte bytes_[kSize] = {};
};

}  // namespace railhead
