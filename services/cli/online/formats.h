#pragma once

#include <google/protobuf/message.h>
#include <google/protobuf/timestamp.pb.h>

#include <string>

#include "railhead/v1/game.pb.h"

namespace railhead::cli {

// One line, in protobuf's JSON form with the fields' own names.
std::string ToJson(const google::protobuf::Message& message);

// "2026-03-14 09:26", in the user's time zone.
std::string LocalTime(const google::protobuf::Timestamp& time);

// "CHI (Ana)" or "Ana".
std::string WhoActs(const v1::Game& game);

// "Lines on offer" from "lines on offer".
std::string Capitalised(std::string text);

}  // namespace railhead::cli
