#include "services/interchange/site_table.h"

#include "services/interchange/game_file.h"

namespace railhead::interchange {

SiteTable::SiteTable(GameSetup setup, std::vector<SitePlayer> players, const TitleRegistry& titles)
    : setup_(std::move(setup)),
      players_(std::move(players)),
      rules_(titles.Rules(setup_)),
      follows_site_(titles.FollowsSite(setup_)),
      dialect_(DialectOf(setup_)),
      state_(Start(*rules_, events_)),
      ids_(rules_->data(), dialect_) {
  ids_.Follow(events_);
}

std::optional<Action> SiteTable::Play(const Action& action) {
  events_.clear();
  if (const Verdict refused = Apply(*rules_, state_, action, events_)) Refuse(*refused);
  std::optional<Action> answer;
  if (state_.proposal.to) {
    answer = {.by = state_.proposal.to, .move = Consent{.agree = true}};
    if (const Verdict refused = Apply(*rules_, state_, *answer, events_)) Refuse(*refused);
  }
  ids_.Follow(events_);
  return answer;
}

void SiteTable::Refuse(const Refusal& refusal) const {
  throw FileError(Explain(data(), refusal), std::nullopt, refusal);
}

}  // namespace railhead::interchange
