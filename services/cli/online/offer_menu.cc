#include "services/cli/online/offer_menu.h"

#include <fmt/core.h>

#include <algorithm>

#include "services/cli/online/formats.h"

namespace railhead::cli {
namespace {

using Offers = std::vector<const v1::Offer*>;

constexpr std::size_t kShortList = 9;

std::string KindOf(const v1::Offer& offer) { return offer.kind(); }

std::string SubjectOf(const v1::Offer& offer) {
  const v1::Action& action = offer.action();
  switch (action.move_case()) {
    case v1::Action::kBid:
      return action.bid().has_company() ? action.bid().company() : action.bid().private_company();
    case v1::Action::kPar:
      return action.par().company();
    case v1::Action::kBuyShares:
      return action.buy_shares().company();
    case v1::Action::kSellShares:
      return action.sell_shares().company();
    case v1::Action::kBuyPrivate:
      return action.buy_private().private_company();
    case v1::Action::kSellPrivate:
      return action.sell_private().private_company();
    case v1::Action::kLayTile:
      return action.lay_tile().hex();
    case v1::Action::kPlaceStation:
      return action.place_station().city().hex();
    case v1::Action::kBuyStation:
      return action.buy_station().city().hex();
    case v1::Action::kBuyTrain:
      return action.buy_train().from().company();
    default:
      return {};
  }
}

// In order of first appearance.
std::vector<Offers> GroupBy(const Offers& offers, std::string (*key)(const v1::Offer&)) {
  std::vector<Offers> groups;
  for (const v1::Offer* offer : offers) {
    const auto found = std::ranges::find(groups, key(*offer),
                                         [key](const Offers& group) { return key(*group[0]); });
    (found == groups.end() ? groups.emplace_back() : *found).push_back(offer);
  }
  return groups;
}

void AddEach(const Offers& offers, std::vector<MenuItem>& items) {
  for (const v1::Offer* offer : offers) {
    items.push_back({.label = offer->description(), .subject = SubjectOf(*offer), .offer = offer});
  }
}

std::string KindHeading(const std::string& kind, const v1::Components& components) {
  return kind == "par" ? "Found a company" : Capitalised(InWords(kind, components));
}

std::string SubjectHeading(const v1::Offer& offer, const v1::Components& components) {
  const std::string subject = SubjectOf(offer);
  const std::string heading = KindHeading(offer.kind(), components) + ": " + subject;
  if (offer.action().has_lay_tile()) {
    const auto hex = std::ranges::find(components.hexes(), subject, &v1::Components::Hex::name);
    if (!hex->place().empty()) return fmt::format("{} ({})", heading, hex->place());
  }
  if (offer.action().has_par()) {
    const auto company =
        std::ranges::find(components.companies(), subject, &v1::Components::Company::name);
    return fmt::format("Found {} ({}{})", subject, company->full_name(),
                       company->has_home() ? ", home " + company->home().hex() : "");
  }
  return heading;
}

std::vector<MenuItem> BySubject(const Offers& offers, const v1::Components& components) {
  std::vector<MenuItem> items;
  for (const Offers& group : GroupBy(offers, SubjectOf)) {
    const std::string subject = SubjectOf(*group[0]);
    if (offers.size() <= kShortList || group.size() == 1 || subject.empty()) {
      AddEach(group, items);
      continue;
    }
    items.push_back({.label = fmt::format("{}, {} ways ...", SubjectHeading(*group[0], components),
                                          group.size()),
                     .subject = subject});
    AddEach(group, items.back().items);
  }
  return items;
}

}  // namespace

std::vector<MenuItem> BuildMenu(const Offers& offers, const v1::Components& components) {
  const std::vector<Offers> kinds = GroupBy(offers, KindOf);
  std::vector<MenuItem> menu;
  for (const Offers& group : kinds) {
    std::vector<MenuItem> items = BySubject(group, components);
    // The step's own kind comes first, and stays in sight.
    if (offers.size() <= kShortList || items.size() == 1 || &group == &kinds.front()) {
      menu.insert(menu.end(), items.begin(), items.end());
    } else {
      menu.push_back({.label = fmt::format("{}, {} ways ...",
                                           KindHeading(group[0]->kind(), components), group.size()),
                      .items = std::move(items)});
    }
  }
  return menu;
}

std::string InWords(std::string name, const v1::Components& components) {
  constexpr std::string_view kTrain = "train";
  std::ranges::replace(name, '_', ' ');
  const std::size_t place = name.find(kTrain);
  if (place != std::string::npos) name.replace(place, kTrain.size(), components.train_word());
  return name;
}

v1::Action WithAmount(const v1::Offer& offer, int amount) {
  v1::Action action = offer.action();
  if (action.has_bid()) action.mutable_bid()->set_amount(amount);
  if (action.has_buy_private()) action.mutable_buy_private()->set_price(amount);
  if (action.has_sell_private()) action.mutable_sell_private()->set_price(amount);
  if (action.has_buy_train()) action.mutable_buy_train()->set_price(amount);
  if (action.has_buy_station()) action.mutable_buy_station()->set_price(amount);
  if (action.has_pay_dividend()) action.mutable_pay_dividend()->set_amount(amount);
  return action;
}

}  // namespace railhead::cli
