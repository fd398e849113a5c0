#include "services/wire/refusal.h"

#include "engine/flow/game.h"

namespace railhead::wire {

v1::BrokenRule ToWire(const Refusal& refusal) {
  v1::BrokenRule rule;
  rule.set_code(std::string(RuleCode(refusal.rule)));
  rule.set_limit(refusal.limit);
  rule.set_actual(refusal.actual);
  return rule;
}

v1::ErrorDetail ToWire(const TitleData& data, const Refusal& refusal) {
  v1::ErrorDetail detail;
  detail.set_reason("RULE_BROKEN");
  detail.set_message(Explain(data, refusal));
  *detail.mutable_broken_rule() = ToWire(refusal);
  detail.mutable_broken_rule()->set_section(
      std::string(data.sections[static_cast<int>(refusal.rule)]));
  return detail;
}

}  // namespace railhead::wire
