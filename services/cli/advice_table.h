#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "engine/base/money.h"

namespace railhead::cli {

struct AdviceRow {
  std::string move;
  Money revenue = 0;
  Money gain = 0;
  Money cost = 0;
  bool price_is_open = false;  // the two sides agree on it
  std::string notes;
};

// Advice as `advise` and `play` both show it.
struct AdviceTable {
  std::string company;
  std::string currency;
  Money revenue = 0;
  bool optimal = false;
  bool at_train_limit = false;
  std::vector<AdviceRow> tiles;
  std::vector<AdviceRow> stations;
  std::vector<AdviceRow> trains;
};

inline constexpr int kUsualAdviceRows = 5;

// Shows the first `rows` of each kind, and says how many are left out.
void Print(std::ostream& out, const AdviceTable& advice, int rows);

}  // namespace railhead::cli
