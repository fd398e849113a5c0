#pragma once

#include <google/protobuf/message.h>

#include <span>
#include <string>

#include "tests/fuzz/target.h"

namespace railhead::fuzz {

// Changes, adds or drops one field, at any depth. Text comes from the words, if there are any.
void MutateMessage(google::protobuf::Message& message, std::span<const std::string> words,
                   Dice& dice);

}  // namespace railhead::fuzz
