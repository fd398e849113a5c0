#include "services/game/lobby/webhook.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <curl/curl.h>

#include <memory>
#include <nlohmann/json.hpp>

namespace railhead::game {
namespace {

using nlohmann::json;

constexpr long kTimeoutMilliseconds = 5'000;

std::string Sentence(const TurnNotice& notice, std::string (*escape)(const std::string&)) {
  return escape(notice.player) + ", it is your turn in " + notice.title +
         (notice.game_name.empty() ? "." : ": " + escape(notice.game_name));
}

std::string EscapeForSlack(const std::string& text) {
  return absl::StrReplaceAll(text, {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}});
}

std::string EscapeForDiscord(const std::string& text) {
  std::string escaped;
  for (const char letter : text) {
    if (absl::ascii_ispunct(letter)) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::size_t Discard(char*, std::size_t size, std::size_t count, void*) { return size * count; }

}  // namespace

std::string SlackBody(const TurnNotice& notice) {
  const std::string sentence = Sentence(notice, EscapeForSlack);
  json blocks = json::array();
  blocks.push_back({{"type", "section"},
                    {"text", {{"type", "plain_text"}, {"text", sentence}, {"emoji", false}}}});
  if (!notice.link.empty()) {
    blocks.push_back(
        {{"type", "section"},
         {"text", {{"type", "mrkdwn"}, {"text", "<" + notice.link + "|Open the game>"}}}});
  }
  // Where blocks are not shown, as in a push notification, `text` is.
  return json{{"text", notice.link.empty() ? sentence : sentence + "\n" + notice.link},
              {"mrkdwn", false},
              {"unfurl_links", false},
              {"blocks", blocks}}
      .dump();
}

std::string DiscordBody(const TurnNotice& notice) {
  const std::string sentence = Sentence(notice, EscapeForDiscord);
  return json{{"content", notice.link.empty() ? sentence : sentence + "\n<" + notice.link + ">"},
              {"allowed_mentions", {{"parse", json::array()}}}}
      .dump();
}

Delivery PostJson(const std::string& url, const std::string& body) {
  [[maybe_unused]] static const CURLcode kStarted = curl_global_init(CURL_GLOBAL_DEFAULT);
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl(curl_easy_init(),
                                                                 curl_easy_cleanup);
  const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers(
      curl_slist_append(nullptr, "Content-Type: application/json"), curl_slist_free_all);
  curl_easy_setopt(curl.get(), CURLOPT_URL, url.c_str());
  curl_easy_setopt(curl.get(), CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(curl.get(), CURLOPT_PROXY, "");
  curl_easy_setopt(curl.get(), CURLOPT_FOLLOWLOCATION, 0L);
  curl_easy_setopt(curl.get(), CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl.get(), CURLOPT_TIMEOUT_MS, kTimeoutMilliseconds);
  curl_easy_setopt(curl.get(), CURLOPT_USERAGENT, "Railhead");
  curl_easy_setopt(curl.get(), CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(curl.get(), CURLOPT_POSTFIELDS, body.c_str());
  curl_easy_setopt(curl.get(), CURLOPT_WRITEFUNCTION, Discard);
  const CURLcode result = curl_easy_perform(curl.get());

  long status = 0;
  long bytes_sent = 0;
  curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &status);
  curl_easy_getinfo(curl.get(), CURLINFO_REQUEST_SIZE, &bytes_sent);
  if (status / 100 == 2) return {.outcome = Delivery::Outcome::kDelivered};
  const bool try_again = bytes_sent == 0 || status == 429 || status == 503;
  return {.outcome = try_again ? Delivery::Outcome::kTryAgain : Delivery::Outcome::kFailed,
          .cause = status == 0 ? curl_easy_strerror(result) : "HTTP " + std::to_string(status)};
}

}  // namespace railhead::game
