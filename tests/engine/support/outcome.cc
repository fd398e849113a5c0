#include "tests/engine/support/outcome.h"

#include <optional>
#include <ostream>
#include <utility>

namespace railhead {
namespace {

class VerdictMatcher {
 public:
  using is_gtest_matcher = void;
  enum class Numbers { kIgnored, kCompared };

  VerdictMatcher(Verdict expected, Numbers numbers) : expected_(expected), numbers_(numbers) {}

  bool MatchAndExplain(const Outcome& outcome, std::ostream* /*listener*/) const {
    const Verdict verdict = outcome.verdict();
    if (!verdict || !expected_ || numbers_ == Numbers::kCompared) return verdict == expected_;
    return verdict->rule == expected_->rule;
  }

  void DescribeTo(std::ostream* out) const {
    if (!expected_) {
      *out << "accepted";
      return;
    }
    *out << "refused with " << RuleCode(expected_->rule);
    if (numbers_ == Numbers::kCompared) *out << ": " << RefusalText(*expected_);
  }

  void DescribeNegationTo(std::ostream* out) const {
    *out << "not ";
    DescribeTo(out);
  }

 private:
  Verdict expected_;
  Numbers numbers_;
};

}  // namespace

Outcome::Outcome(Verdict verdict, std::string_view move, std::string explanation)
    : verdict_(verdict), move_(move), explanation_(std::move(explanation)) {}

Outcome::~Outcome() {
  if (verdict_ && !examined_) ADD_FAILURE() << move_ << " was refused. " << explanation_;
}

Verdict Outcome::verdict() const {
  examined_ = true;
  return verdict_;
}

const std::string& Outcome::explanation() const {
  examined_ = true;
  return explanation_;
}

std::ostream& operator<<(std::ostream& out, const Outcome& outcome) {
  return out << (outcome.verdict() ? outcome.explanation() : "accepted");
}

::testing::Matcher<const Outcome&> IsAccepted() {
  return VerdictMatcher(kAllowed, VerdictMatcher::Numbers::kIgnored);
}

::testing::Matcher<const Outcome&> IsRefused(Rule rule) {
  return VerdictMatcher(Refusal{rule}, VerdictMatcher::Numbers::kIgnored);
}

::testing::Matcher<const Outcome&> IsRefused(Rule rule, int limit, int actual) {
  return VerdictMatcher(Refusal{rule, limit, actual}, VerdictMatcher::Numbers::kCompared);
}

}  // namespace railhead
