#include "services/game/accounts/webhook_hosts.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <curl/curl.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <stdexcept>

namespace railhead::game {
namespace {

struct Url {
  std::string origin;  // scheme, host and port
  std::string path;
};

std::optional<Url> Parse(const std::string& text) {
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url(curl_url(), curl_url_cleanup);
  if (!std::ranges::all_of(text, absl::ascii_isgraph) ||
      curl_url_set(url.get(), CURLUPART_URL, text.c_str(), CURLU_DISALLOW_USER) != CURLUE_OK) {
    return std::nullopt;
  }
  const auto part = [&](CURLUPart which) {
    char* value = nullptr;
    curl_url_get(url.get(), which, &value, CURLU_DEFAULT_PORT);
    const std::unique_ptr<char, decltype(&curl_free)> owned(value, curl_free);
    return std::string(value == nullptr ? "" : value);
  };
  const std::string scheme = part(CURLUPART_SCHEME);
  if (scheme != "https" && scheme != "http") return std::nullopt;
  return Url{.origin = scheme + "://" + absl::AsciiStrToLower(part(CURLUPART_HOST)) + ":" +
                       part(CURLUPART_PORT),
             .path = part(CURLUPART_PATH)};
}

}  // namespace

WebhookHosts::WebhookHosts(const std::string& list)
    : entries_(absl::StrSplit(list, absl::ByAnyChar(", "), absl::SkipEmpty())) {
  for (const std::string& entry : entries_) {
    const auto url = Parse(entry.find("://") == std::string::npos ? "https://" + entry : entry);
    if (!url || url->path != "/") {
      throw std::invalid_argument("'" + entry +
                                  "' is not a webhook host: write HOST, HOST:PORT or "
                                  "http://HOST:PORT");
    }
    origins_.push_back(url->origin);
  }
}

bool WebhookHosts::Allow(const std::string& url) const {
  const std::optional<Url> parsed = Parse(url);
  return parsed && std::ranges::count(origins_, parsed->origin) > 0;
}

}  // namespace railhead::game
