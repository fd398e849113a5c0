#include "services/simulator/json_field.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/base/quoted.h"
#include "services/interchange/json_text.h"

namespace railhead::simulator {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kMaxBytes = 64 << 10;
constexpr int kMaxDepth = 8;

}  // namespace

JsonField JsonField::Parse(std::string_view bytes) {
  if (bytes.size() > kMaxBytes)
    throw std::runtime_error("the file is larger than the limit of 64 KiB");
  std::vector<std::set<std::string>> open_objects;
  const auto watch = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth > kMaxDepth) throw std::runtime_error("the file nests too deeply");
    if (event == Json::parse_event_t::object_start) open_objects.emplace_back();
    if (event == Json::parse_event_t::object_end) open_objects.pop_back();
    if (event == Json::parse_event_t::key &&
        !open_objects.back().insert(parsed.get<std::string>()).second) {
      throw std::runtime_error("the key " + Quoted(parsed.get<std::string>()) + " stands twice");
    }
    return true;
  };
  try {
    return {std::make_shared<const Json>(Json::parse(interchange::ToUtf8(bytes), watch,
                                                     /*allow_exceptions=*/true,
                                                     /*ignore_comments=*/true)),
            ""};
  } catch (const Json::exception& error) {
    const std::string_view text = error.what();  // "[json.exception.KIND] CAUSE; last read: ..."
    const std::string_view cause = text.substr(text.find(' ') + 1);
    throw std::runtime_error("the file is not valid JSON: " +
                             std::string(cause.substr(0, cause.find("; last read"))));
  }
}

void JsonField::Refuse(const std::string& why) const {
  throw std::runtime_error(place_.empty() ? why : place_ + ": " + why);
}

void JsonField::Expected(const std::string& what) const {
  std::string found = value_->is_array() ? "a list" : "an object";
  if (value_->is_primitive()) {
    found = value_->is_string() ? "the text " + Quoted(value_->get<std::string>()) : value_->dump();
  }
  Refuse("expected " + what + ", not " + found);
}

void JsonField::RequireObject() const {
  if (!value_->is_object()) Expected("an object in braces");
}

JsonField JsonField::Member(const std::string& key) const {
  const std::string quoted = Quoted(key);
  return {{value_, &value_->at(key)},
          place_ + (place_.empty() ? "" : ".") + quoted.substr(1, quoted.size() - 2)};
}

void JsonField::AllowOnly(std::initializer_list<std::string_view> keys) const {
  for (const auto& [key, value] : Members()) {
    if (std::ranges::count(keys, key) > 0) continue;
    Refuse(fmt::format("there is no key {}; the keys are {}", Quoted(key), fmt::join(keys, ", ")));
  }
}

std::optional<JsonField> JsonField::Find(const std::string& key) const {
  RequireObject();
  return value_->contains(key) ? std::optional(Member(key)) : std::nullopt;
}

JsonField JsonField::Get(const std::string& key) const {
  RequireObject();
  if (!value_->contains(key)) Refuse("the key " + Quoted(key) + " is missing");
  return Member(key);
}

std::vector<std::pair<std::string, JsonField>> JsonField::Members() const {
  RequireObject();
  std::vector<std::pair<std::string, JsonField>> members;
  for (const auto& member : value_->items())
    members.emplace_back(member.key(), Member(member.key()));
  return members;
}

std::vector<JsonField> JsonField::Items() const {
  if (!value_->is_array()) return {*this};
  std::vector<JsonField> items;
  for (const Json& item : *value_) {
    items.push_back({{value_, &item}, fmt::format("{}[{}]", place_, items.size())});
  }
  return items;
}

std::string JsonField::Text() const {
  if (value_->is_number_unsigned()) return value_->dump();
  if (!value_->is_string()) Expected("text in quotes");
  return value_->get<std::string>();
}

std::int64_t JsonField::Whole(std::int64_t least, std::int64_t most) const {
  const double number = value_->is_number() ? value_->get<double>() : std::nan("");
  if (number != std::floor(number) || number < static_cast<double>(least) ||
      number > static_cast<double>(most)) {
    Expected(fmt::format("a whole number from {} to {}", least, most));
  }
  return static_cast<std::int64_t>(number);
}

double JsonField::Number(double least, double most) const {
  if (!value_->is_number() || value_->get<double>() < least || value_->get<double>() > most) {
    Expected(fmt::format("a number from {:g} to {:g}", least, most));
  }
  return value_->get<double>();
}

}  // namespace railhead::simulator
