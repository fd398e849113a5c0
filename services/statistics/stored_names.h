#pragma once

// Enumerations are stored as words that read well in SQL: DIVIDEND_KIND_PAY_OUT is 'pay_out'.

#include <absl/strings/ascii.h>
#include <google/protobuf/descriptor.h>
#include <google/protobuf/generated_enum_reflection.h>

#include <stdexcept>
#include <string>

namespace railhead::statistics {

template <typename Enum>
std::string StoredName(Enum value) {
  const auto* type = google::protobuf::GetEnumDescriptor<Enum>();
  // Every enumeration starts with PREFIX_UNSPECIFIED.
  const std::size_t prefix = type->value(0)->name().rfind('_') + 1;
  return absl::AsciiStrToLower(type->FindValueByNumber(value)->name().substr(prefix));
}

template <typename Enum>
Enum FromStoredName(const std::string& name) {
  const auto* type = google::protobuf::GetEnumDescriptor<Enum>();
  for (int index = 0; index < type->value_count(); ++index) {
    const auto value = static_cast<Enum>(type->value(index)->number());
    if (StoredName(value) == name) return value;
  }
  throw std::runtime_error("'" + name + "' is stored as a " + type->name() + ", but is not one");
}

}  // namespace railhead::statistics
