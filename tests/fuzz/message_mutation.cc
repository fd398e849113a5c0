#include "tests/fuzz/message_mutation.h"

namespace railhead::fuzz {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

void MutateList(Message& message, const FieldDescriptor* field, std::span<const std::string> words,
                Dice& dice) {
  const auto& access = *message.GetReflection();
  const int size = access.FieldSize(message, field);
  const auto any = [&] { return static_cast<int>(dice() % size); };
  if (size > 0 && dice() % 5 == 0) {
    access.SwapElements(&message, field, any(), size - 1);
    if (dice() % 2 == 0) access.RemoveLast(&message, field);
    return;
  }
  const bool grows = size == 0 || dice() % 5 == 0;
  if (field->cpp_type() == FieldDescriptor::CPPTYPE_MESSAGE) {
    Message* item = size > 0 ? access.MutableRepeatedMessage(&message, field, any()) : nullptr;
    if (grows) {
      Message* added = access.AddMessage(&message, field);
      if (item != nullptr) added->CopyFrom(*item);
      item = added;
    }
    MutateMessage(*item, words, dice);
  } else if (field->cpp_type() == FieldDescriptor::CPPTYPE_INT32) {
    if (grows) access.AddInt32(&message, field, 0);
    const int place = grows ? size : any();
    access.SetRepeatedInt32(&message, field, place,
                            OtherNumber(access.GetRepeatedInt32(message, field, place), dice));
  } else if (field->cpp_type() == FieldDescriptor::CPPTYPE_STRING && !words.empty()) {
    access.AddString(&message, field, Pick(words, dice));
  }
}

}  // namespace

void MutateMessage(Message& message, std::span<const std::string> words, Dice& dice) {
  const auto& access = *message.GetReflection();
  const auto& type = *message.GetDescriptor();
  if (type.field_count() == 0) return;
  std::vector<const FieldDescriptor*> present;
  access.ListFields(message, &present);
  const FieldDescriptor* field = !present.empty() && dice() % 4 != 0
                                     ? Pick(present, dice)
                                     : type.field(static_cast<int>(dice() % type.field_count()));
  if (dice() % 20 == 0) return access.ClearField(&message, field);
  if (field->is_repeated()) return MutateList(message, field, words, dice);
  switch (field->cpp_type()) {
    case FieldDescriptor::CPPTYPE_MESSAGE:
      return MutateMessage(*access.MutableMessage(&message, field), words, dice);
    case FieldDescriptor::CPPTYPE_INT32:
      return access.SetInt32(&message, field, OtherNumber(access.GetInt32(message, field), dice));
    case FieldDescriptor::CPPTYPE_ENUM:
      return access.SetEnumValue(&message, field, OtherNumber(0, dice));
    case FieldDescriptor::CPPTYPE_BOOL:
      return access.SetBool(&message, field, !access.GetBool(message, field));
    case FieldDescriptor::CPPTYPE_STRING:
      return access.SetString(&message, field, words.empty() ? "" : Pick(words, dice));
    default:
      return;
  }
}

}  // namespace railhead::fuzz
