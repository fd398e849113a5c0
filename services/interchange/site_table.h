#pragma once

#include <memory>
#include <vector>

#include "engine/flow/game.h"
#include "engine/flow/title.h"
#include "services/interchange/piece_ids.h"
#include "services/interchange/site_file.h"

namespace railhead::interchange {

// A game in the engine, together with what the site calls its players and pieces.
class SiteTable {
 public:
  // Throws InvalidSetup.
  SiteTable(GameSetup setup, std::vector<SitePlayer> players, const TitleRegistry& titles);

  const GameSetup& setup() const { return setup_; }
  const std::vector<SitePlayer>& players() const { return players_; }
  const SiteId& IdOf(Seat seat) const { return players_[seat.index()].id; }
  bool follows_site() const { return follows_site_; }
  const Dialect& dialect() const { return dialect_; }

  const Ruleset& rules() const { return *rules_; }
  const TitleData& data() const { return rules_->data(); }
  const State& state() const { return state_; }
  View view() const { return {data(), state_}; }
  Waiting waiting() const { return WhoActs(*rules_, state_); }

  PieceIds& ids() { return ids_; }
  const PieceIds& ids() const { return ids_; }

  // Plays an action. The site records no consent, so the other party of a deal agrees at once;
  // that answer is returned. Throws FileError.
  std::optional<Action> Play(const Action& action);

  [[noreturn]] void Refuse(const Refusal& refusal) const;

 private:
  GameSetup setup_;
  std::vector<SitePlayer> players_;
  std::shared_ptr<const Ruleset> rules_;
  bool follows_site_;
  const Dialect& dialect_;
  Events events_;
  State state_;
  PieceIds ids_;
};

}  // namespace railhead::interchange
