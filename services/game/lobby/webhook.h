#pragma once

#include <string>

namespace railhead::game {

struct TurnNotice {
  std::string player;
  std::string title;
  std::string game_name;  // may be empty
  std::string link;       // may be empty
};

// JSON in which no user's text can mention anybody, or count as markup.
std::string SlackBody(const TurnNotice& notice);
std::string DiscordBody(const TurnNotice& notice);

struct Delivery {
  enum class Outcome {
    kDelivered,
    kTryAgain,  // It has certainly not arrived, and the cause may pass.
    kFailed,
  };

  Outcome outcome = Outcome::kFailed;
  std::string cause;  // without the URL, which is a secret
};

// Posts straight to the URL, through no proxy and after no redirect. Takes five seconds at most.
Delivery PostJson(const std::string& url, const std::string& body);

}  // namespace railhead::game
