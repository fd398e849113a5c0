#include "services/interchange/json_text.h"

#include <iconv.h>

#include <algorithm>

#include "services/interchange/game_file.h"

namespace railhead::interchange {
namespace {

constexpr int kMaxDepth = 32;

// Reads the text without building anything, to find where and why it fails.
class Scanner : public Json::json_sax_t {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
  bool string(string_t& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return Enter(); }
  bool start_array(std::size_t /*size*/) override { return Enter(); }
  bool end_object() override { return Leave(); }
  bool end_array() override { return Leave(); }

  bool key(string_t& name) override {
    if (depth_ == 1) in_actions_ = name == "actions";
    at_action_id_ = in_actions_ && depth_ == kActionDepth && name == "id";
    return true;
  }

  bool number_unsigned(number_unsigned_t value) override {
    if (at_action_id_) pending_id_ = static_cast<std::int64_t>(value);
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::detail::exception& error) override {
    const std::string_view before = text_.substr(0, position);
    const std::string line = std::to_string(1 + std::count(before.begin(), before.end(), '\n'));
    std::string cause = "the file is not valid JSON (line " + line + ", byte " +
                        std::to_string(std::min(position, text_.size())) + ")";
    if (position > text_.size() && depth_ > 0) cause = "the file is cut off";
    if (std::string_view(error.what()).find("UTF-8") != std::string_view::npos &&
        position <= text_.size()) {
      cause = "the file is not in UTF-8 (line " + line + "); save it in that encoding";
    }
    if (!in_actions_ || !last_id_) throw FileError(cause);
    throw FileError(cause + " after this action", last_id_);
  }

 private:
  static constexpr int kActionDepth = 3;

  bool Enter() {
    if (++depth_ > kMaxDepth) {
      throw FileError("the file nests deeper than " + std::to_string(kMaxDepth) + " levels");
    }
    return true;
  }

  bool Leave() {
    if (depth_-- == kActionDepth && pending_id_) last_id_ = pending_id_;
    return true;
  }

  std::string_view text_;
  int depth_ = 0;
  bool in_actions_ = false;
  bool at_action_id_ = false;
  std::optional<std::int64_t> pending_id_;
  std::optional<std::int64_t> last_id_;  // of the last action that was whole
};

}  // namespace

std::string ToUtf8(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return std::string(bytes.substr(3));
  if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF")) return std::string(bytes);

  std::string source(bytes);
  std::string text(2 * bytes.size(), '\0');
  char* in = source.data();
  char* out = text.data();
  std::size_t in_left = source.size();
  std::size_t out_left = text.size();
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left != 0) throw FileError("the file starts as UTF-16, but is cut off or damaged");
  text.resize(text.size() - out_left);
  return text;
}

Json ParseJson(std::string_view bytes) {
  CheckFileSize(bytes.size());
  const std::string text = ToUtf8(bytes);
  if (text.find_first_not_of(" \t\r\n") == std::string::npos) throw FileError("the file is empty");
  Scanner scanner(text);
  Json::sax_parse(text, &scanner);
  return Json::parse(text);
}

}  // namespace railhead::interchange
