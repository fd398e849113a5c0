#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace railhead::simulator {

// A value in a small file that a person wrote. Whatever is wrong with it is a std::runtime_error
// that starts with its place, such as "arms[1].bots".
class JsonField {
 public:
  // Allows comments. Refuses a key that stands twice in an object.
  static JsonField Parse(std::string_view bytes);

  void AllowOnly(std::initializer_list<std::string_view> keys) const;
  std::optional<JsonField> Find(const std::string& key) const;
  JsonField Get(const std::string& key) const;
  std::vector<std::pair<std::string, JsonField>> Members() const;  // by key
  // A single value counts as a list of one.
  std::vector<JsonField> Items() const;

  // A whole number counts as text too, as 1849 is a name.
  std::string Text() const;
  std::int64_t Whole(std::int64_t least, std::int64_t most) const;
  double Number(double least, double most) const;

  [[noreturn]] void Refuse(const std::string& why) const;

 private:
  JsonField(std::shared_ptr<const nlohmann::json> value, std::string place)
      : value_(std::move(value)), place_(std::move(place)) {}

  JsonField Member(const std::string& key) const;
  void RequireObject() const;
  [[noreturn]] void Expected(const std::string& what) const;

  std::shared_ptr<const nlohmann::json> value_;  // keeps the whole file alive
  std::string place_;
};

}  // namespace railhead::simulator
