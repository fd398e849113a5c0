#include "services/cli/online/formats.h"

#include <fmt/chrono.h>
#include <google/protobuf/util/json_util.h>

#include <cctype>
#include <stdexcept>

namespace railhead::cli {

std::string ToJson(const google::protobuf::Message& message) {
  google::protobuf::util::JsonPrintOptions options;
  options.always_print_primitive_fields = true;
  options.preserve_proto_field_names = true;
  std::string json;
  const auto status = google::protobuf::util::MessageToJsonString(message, &json, options);
  if (!status.ok()) throw std::runtime_error("cannot write JSON: " + status.ToString());
  return json;
}

std::string LocalTime(const google::protobuf::Timestamp& time) {
  return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(time.seconds()));
}

std::string WhoActs(const v1::Game& game) {
  const v1::Waiting& waiting = game.progress().waiting();
  const std::string& player = game.players().at(waiting.seat()).name();
  if (waiting.company().empty()) return player;
  const bool is_line = game.progress().round().kind() == "line";
  return fmt::format("{}{} ({})", is_line ? "Line " : "", waiting.company(), player);
}

std::string Capitalised(std::string text) {
  text.at(0) = static_cast<char>(std::toupper(static_cast<unsigned char>(text.at(0))));
  return text;
}

}  // namespace railhead::cli
