#include "services/wire/route_problem.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/routing/size_limits.h"
#include "engine/routing/solver.h"

namespace railhead::wire {
namespace {

using routing::kUnlimited;
using routing::RouteProblem;
using Numbers = google::protobuf::RepeatedField<std::int32_t>;

// Checked first, so that a huge message is not copied before it is refused.
constexpr std::size_t kMaxProblemBytes = std::size_t{1} << 20;

void EncodeNumbers(std::span<const int> numbers, Numbers* field) {
  field->Add(numbers.begin(), numbers.end());
}

std::vector<int> DecodeNumbers(const Numbers& field) { return {field.begin(), field.end()}; }

void EncodeKinds(int kinds, Numbers* field) {
  for (int kind = 0; kind < routing::kStopKinds; ++kind) {
    if ((kinds >> kind & 1) != 0) field->Add(kind);
  }
}

void EncodeTrain(const RouteProblem::Train& train, v1::RouteProblem::Train& message) {
  EncodeNumbers(train.stop_value, message.mutable_stop_values());
  EncodeNumbers(train.link_length, message.mutable_link_lengths());
  if (train.max_length != kUnlimited) message.set_max_length(train.max_length);
  if (train.max_paid_stops != kUnlimited) message.set_max_paid_stops(train.max_paid_stops);
  EncodeKinds(0xFF ^ train.unskippable_kinds, message.mutable_skippable_kinds());
  for (const RouteProblem::Quota& quota : train.quotas) {
    v1::RouteProblem::Quota& added = *message.add_quotas();
    EncodeKinds(quota.kinds, added.mutable_kinds());
    if (quota.visit != kUnlimited) added.set_visit(quota.visit);
    if (quota.pay != kUnlimited) added.set_pay(quota.pay);
  }
  for (const RouteProblem::Bonus& bonus : train.bonuses) {
    v1::RouteProblem::Bonus& added = *message.add_bonuses();
    added.set_value(bonus.value);
    for (const std::vector<int>& stops : bonus.one_of_each) {
      EncodeNumbers(stops, added.add_one_of_each()->mutable_stops());
    }
  }
}

// Notes the faults that decoding would hide from FindFault.
class ProblemDecoder {
 public:
  DecodedRouteProblem Decode(const v1::RouteProblem& message) && {
    for (const v1::RouteProblem::Stop& stop : message.stops()) AddStop(stop);
    for (const v1::RouteProblem::Link& link : message.links()) AddLink(link);
    for (const v1::RouteProblem::Train& train : message.trains()) AddTrain(train);
    if (!fault_) fault_ = routing::FindFault(problem_);
    return {std::move(problem_), std::move(fault_)};
  }

 private:
  void AddStop(const v1::RouteProblem::Stop& stop) {
    if (stop.group() < 0 && !fault_) {
      fault_ = "stop " + std::to_string(problem_.stops.size()) + ": group is " +
               std::to_string(stop.group()) + "; it must be unset or at least 0";
    }
    problem_.stops.push_back({.kind = stop.kind(),
                              .group = stop.has_group() ? stop.group() : routing::kNoGroup,
                              .token = stop.token(),
                              .blocks = stop.blocks(),
                              .counts_to_minimum = !stop.excluded_from_minimum()});
  }

  void AddLink(const v1::RouteProblem::Link& link) {
    problem_.links.push_back({.from = link.from_stop(),
                              .to = link.to_stop(),
                              .first_track = static_cast<int>(problem_.track.size()),
                              .track_count = link.track_size()});
    problem_.track.insert(problem_.track.end(), link.track().begin(), link.track().end());
  }

  void AddTrain(const v1::RouteProblem::Train& message) {
    RouteProblem::Train train{
        .stop_value = DecodeNumbers(message.stop_values()),
        .link_length = DecodeNumbers(message.link_lengths()),
        .max_length = message.has_max_length() ? message.max_length() : kUnlimited,
        .max_paid_stops = message.has_max_paid_stops() ? message.max_paid_stops() : kUnlimited,
        .unskippable_kinds = static_cast<std::uint8_t>(~DecodeKinds(message.skippable_kinds()))};
    for (const v1::RouteProblem::Quota& quota : message.quotas()) {
      train.quotas.push_back({.kinds = DecodeKinds(quota.kinds()),
                              .visit = quota.has_visit() ? quota.visit() : kUnlimited,
                              .pay = quota.has_pay() ? quota.pay() : kUnlimited});
    }
    for (const v1::RouteProblem::Bonus& bonus : message.bonuses()) {
      train.bonuses.push_back({.value = bonus.value()});
      for (const v1::RouteProblem::StopList& list : bonus.one_of_each()) {
        train.bonuses.back().one_of_each.push_back(DecodeNumbers(list.stops()));
      }
    }
    problem_.trains.push_back(std::move(train));
  }

  std::uint8_t DecodeKinds(const Numbers& field) {
    std::uint8_t kinds = 0;
    for (const int kind : field) {
      if (kind >= 0 && kind < routing::kStopKinds) {
        kinds |= 1 << kind;
      } else if (!fault_) {
        fault_ = "train " + std::to_string(problem_.trains.size()) + ": there is no kind " +
                 std::to_string(kind);
      }
    }
    return kinds;
  }

  RouteProblem problem_;
  std::optional<std::string> fault_;
};

}  // namespace

v1::RouteProblem EncodeRouteProblem(const RouteProblem& problem) {
  v1::RouteProblem message;
  for (const RouteProblem::Stop& stop : problem.stops) {
    v1::RouteProblem::Stop& added = *message.add_stops();
    added.set_kind(stop.kind);
    if (stop.group != routing::kNoGroup) added.set_group(stop.group);
    added.set_token(stop.token);
    added.set_blocks(stop.blocks);
    added.set_excluded_from_minimum(!stop.counts_to_minimum);
  }
  for (const RouteProblem::Link& link : problem.links) {
    v1::RouteProblem::Link& added = *message.add_links();
    added.set_from_stop(link.from);
    added.set_to_stop(link.to);
    EncodeNumbers(std::span(problem.track).subspan(link.first_track, link.track_count),
                  added.mutable_track());
  }
  for (const RouteProblem::Train& train : problem.trains) EncodeTrain(train, *message.add_trains());
  return message;
}

DecodedRouteProblem DecodeRouteProblem(const v1::RouteProblem& message) {
  if (const std::size_t bytes = message.ByteSizeLong(); bytes > kMaxProblemBytes) {
    return {.fault = "the problem takes " + std::to_string(bytes) + " bytes; the limit is " +
                     std::to_string(kMaxProblemBytes)};
  }
  return ProblemDecoder().Decode(message);
}

v1::RouteSolution EncodeRouteSolution(const routing::Solution& solution) {
  v1::RouteSolution message;
  for (const routing::SolvedRoute& route : solution.routes) {
    v1::RouteSolution::Route& added = *message.add_routes();
    added.set_train(route.train);
    EncodeNumbers(route.stops, added.mutable_stops());
    EncodeNumbers(route.links, added.mutable_links());
    EncodeNumbers(route.paid_stops, added.mutable_paid_stops());
    added.set_revenue(route.revenue);
  }
  message.set_revenue(solution.revenue);
  message.set_upper_bound(solution.upper_bound);
  message.set_optimal(solution.optimal);
  return message;
}

routing::Solution DecodeRouteSolution(const v1::RouteSolution& message) {
  routing::Solution solution{.revenue = message.revenue(),
                             .upper_bound = message.upper_bound(),
                             .optimal = message.optimal()};
  for (const v1::RouteSolution::Route& route : message.routes()) {
    solution.routes.push_back({.train = route.train(),
                               .stops = DecodeNumbers(route.stops()),
                               .links = DecodeNumbers(route.links()),
                               .paid_stops = DecodeNumbers(route.paid_stops()),
                               .revenue = route.revenue()});
  }
  return solution;
}

}  // namespace railhead::wire
