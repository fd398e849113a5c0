#include "engine/flow/overrides.h"

#include <algorithm>
#include <cstdint>
#include <functional>

namespace railhead {
namespace {

// Small enough that no sum of a game leaves the range of Money.
constexpr Money kMostBank = 1'000'000;
constexpr Money kMostPrice = 10'000;
// Auctions go in fives, and could not open at any other price.
constexpr Money kLotStep = 5;

struct Setting {
  OverrideKey key;
  std::function<void(int)> set;
};

Setting Plain(std::string name, int& number, int least, int most) {
  return {{std::move(name), number, least, most}, [&number](int value) { number = value; }};
}

// 0 stays, as it means "none" wherever a price may be missing.
void Scale(Money& amount, Money from, Money to) {
  if (amount > 0) amount = std::max<Money>(1, static_cast<Money>(std::int64_t{amount} * to / from));
}

void Reprice(PrivateSpec& lot, Money price) {
  // Bids go in steps, so the opening bid keeps its distance rather than its proportion.
  if (lot.opening_bid > 0)
    lot.opening_bid = std::max(kLotStep, lot.opening_bid + price - lot.face_value);
  for (PriceWindowSpec& window : lot.company_prices) {
    if (window.min > 1) Scale(window.min, lot.face_value, price);
    Scale(window.max, lot.face_value, price);
  }
  lot.face_value = price;
}

void Reprice(TrainSpec& train, Money price) {
  for (Money& in_round : train.round_prices) Scale(in_round, train.price, price);
  train.price = price;
}

std::vector<Setting> Settings(TitleSpec& spec) {
  std::vector<Setting> settings;
  if (spec.bank > 0) settings.push_back(Plain("bank", spec.bank, 1, kMostBank));
  settings.push_back(Plain("starting_cash", spec.starting_cash, 1, kMostPrice));
  settings.push_back(Plain("certificate_limit", spec.certificate_limit, 1, 99));
  for (PrivateSpec& lot : spec.privates) {
    const std::string stem = "private." + std::string(lot.name);
    settings.push_back({{stem + ".price", lot.face_value, kLotStep, kMostPrice, kLotStep},
                        [&lot](int price) { Reprice(lot, price); }});
    settings.push_back(Plain(stem + ".income", lot.income, 0, kMostPrice));
  }
  for (TrainSpec& train : spec.trains) {
    if (train.price == 0) continue;
    const std::string stem = "train." + std::string(train.name);
    settings.push_back(Plain(stem + ".count", train.copies, 1, kUnlimitedCopies));
    settings.push_back({{stem + ".price", train.price, 1, kMostPrice},
                        [&train](int price) { Reprice(train, price); }});
  }
  return settings;
}

}  // namespace

std::vector<OverrideKey> OverrideKeys(const TitleSpec& spec) {
  TitleSpec copy = spec;
  std::vector<OverrideKey> keys;
  for (Setting& setting : Settings(copy)) keys.push_back(std::move(setting.key));
  return keys;
}

void Override(TitleSpec& spec, std::string_view key, int value) {
  for (const Setting& setting : Settings(spec)) {
    if (setting.key.name == key) setting.set(value);
  }
}

}  // namespace railhead
