#pragma once

// The least effects that an experiment finds. These take a seed's games to be independent, and
// pairing to gain nothing; the report's intervals assume neither.

namespace railhead::balance {

// Of one title and arm.
struct Size {
  int seeds = 0;  // at least 2
  int players = 0;
};

struct Test {
  int comparisons = 1;  // in the table that will answer the question
  double power = 0.8;   // the chance of finding the effect
};

// Of a seat or a private's buyer, over a fair share: 0.05 is 30% in place of 25%.
double LeastWinRateExcess(Size size, Test test);

// Between two arms, in standard deviations of a measure.
double LeastDifference(Size size, Test test);

}  // namespace railhead::balance
