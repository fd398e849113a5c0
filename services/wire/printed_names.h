#pragma once

// The small parts that actions, events and views share, with printed names in place of ids.

#include <string>

#include "engine/model/action.h"
#include "engine/model/title_data.h"
#include "railhead/v1/action.pb.h"

namespace railhead::wire {

// Empty for "none".
template <typename IdType, typename Item>
std::string NameIn(const IdVector<IdType, Item>& items, IdType id) {
  return id ? std::string(items[id].name) : std::string();
}

v1::Party ToWire(const TitleData& data, Party party);
v1::StopRef ToWire(const TitleData& data, StopRef stop);
v1::Action::Bid ToWire(const TitleData& data, const Bid& bid);
v1::DividendKind ToWire(DividendKind kind);

}  // namespace railhead::wire
