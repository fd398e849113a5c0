#pragma once

// Where 18xx.games names the parts of a title otherwise than our title data does.

#include <span>
#include <string_view>

#include "engine/model/round.h"

namespace railhead::interchange {

struct Alias {
  std::string_view ours;
  std::string_view theirs;
};

// Copies of one of our trains that the site lists as `type`-`first` and up.
struct TrainNumbers {
  std::string_view ours;
  std::string_view type;
  int first = 0;
  int copies = 0;
};

// The sizes of a company's certificates by number: p for the president's, s for 10%, h for 5%.
struct CertificateOrder {
  std::string_view company;
  std::string_view sizes;
};

// The middle number of a printed city's id, where it is not 0.
struct PrintNumber {
  std::string_view hex;
  int number = 0;
};

struct Dialect {
  std::string_view title;
  std::span<const Alias> companies;
  std::span<const Alias> phases;
  std::span<const TrainNumbers> trains;
  std::span<const CertificateOrder> certificates;
  std::span<const PrintNumber> prints;
  std::span<const std::string_view> missing_options;  // ours that the site lacks
  bool hands_over_newest = false;  // a new president pays with the newest shares, not the oldest
  bool exchanges_take_last =
      false;  // an unnamed share from the offering is its last, not its first
  std::span<const std::string_view> ignored_options;  // theirs that change nothing
};

// A title without an entry has no differences.
const Dialect& DialectOf(std::string_view title);

std::string_view Theirs(std::span<const Alias> aliases, std::string_view ours);
std::string_view Ours(std::span<const Alias> aliases, std::string_view theirs);

// The options of our Choose that the site has words of its own for.
inline constexpr Alias kChoices[] = {{"nationalise", "nationalize"}};
inline constexpr std::string_view kConvert = "convert";

std::string_view SiteEndReason(EndReason reason);

}  // namespace railhead::interchange
