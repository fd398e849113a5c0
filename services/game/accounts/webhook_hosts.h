#pragma once

#include <string>
#include <vector>

namespace railhead::game {

// Where the operator lets webhooks go.
class WebhookHosts {
 public:
  // A list with commas. An entry is HOST or HOST:PORT, for HTTPS, or the same after http://.
  // Throws std::invalid_argument for anything else.
  explicit WebhookHosts(const std::string& list);

  // It reads the URL with libcurl, as the sender does, so the two cannot see different hosts.
  bool Allow(const std::string& url) const;

  // As the operator wrote them.
  const std::vector<std::string>& entries() const { return entries_; }

 private:
  std::vector<std::string> entries_;
  std::vector<std::string> origins_;
};

}  // namespace railhead::game
