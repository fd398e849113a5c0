#pragma once

#include <gmock/gmock.h>

#include <iosfwd>
#include <string>

#include "engine/base/refusal.h"

namespace railhead {

// What became of a move. A refusal that no test looks at fails the test, so the moves that only
// lead up to the point need no assertion.
class Outcome {
 public:
  Outcome(Verdict verdict, std::string_view move, std::string explanation);
  Outcome(const Outcome&) = delete;
  Outcome& operator=(const Outcome&) = delete;
  ~Outcome();

  Verdict verdict() const;
  // Empty for an accepted move.
  const std::string& explanation() const;

 private:
  Verdict verdict_;
  std::string_view move_;
  std::string explanation_;
  mutable bool examined_ = false;
};

std::ostream& operator<<(std::ostream& out, const Outcome& outcome);

::testing::Matcher<const Outcome&> IsAccepted();
::testing::Matcher<const Outcome&> IsRefused(Rule rule);
::testing::Matcher<const Outcome&> IsRefused(Rule rule, int limit, int actual);

}  // namespace railhead
