#pragma once

#include <optional>
#include <string>

#include "engine/model/event.h"
#include "engine/model/view.h"
#include "railhead/v1/statistics.pb.h"

namespace railhead::statistics {

// Follows the private companies through a game's events. No payment names its private company, so
// it goes by their order: a price comes just before the private moves, and incomes come by id.
class PrivateCareers {
 public:
  // The data and the history must outlive it.
  PrivateCareers(const TitleData& data, v1::GameHistory& history)
      : data_(data), history_(history) {}

  void Note(const Event& event, const std::string& round);

 private:
  void NoteIncome(const CashMoved& income);
  void NoteMove(const PrivateMoved& moved, const std::string& round);

  const TitleData& data_;
  v1::GameHistory& history_;
  IdArray<PrivateId, v1::GameHistory::PrivateCareer*, kMaxPrivates> careers_;  // into history_
  IdArray<PrivateId, Party, kMaxPrivates> owners_;
  std::optional<CashMoved> payment_;  // if the last event was one
  bool sold_in_packages_ = false;
  int next_to_earn_ = 0;
};

}  // namespace railhead::statistics
