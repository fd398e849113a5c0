#include "tests/services/hosting/any_rpc.h"

#include <google/protobuf/descriptor.pb.h>
#include <google/protobuf/text_format.h>
#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/impl/codegen/proto_utils.h>

#include <memory>
#include <stdexcept>

#include "services/runtime/channel.h"
#include "services/runtime/status.h"
#include "tests/support/eventually.h"
#include "tests/support/scratch_directory.h"

namespace railhead::test {

namespace protobuf = google::protobuf;

AnyRpc::AnyRpc() {
  protobuf::FileDescriptorSet files;
  if (!files.ParseFromString(FileContent(DESCRIPTORS_FILE))) {
    throw std::runtime_error("cannot read " DESCRIPTORS_FILE);
  }
  for (const protobuf::FileDescriptorProto& file : files.file()) {
    pool_.BuildFile(file);
    for (const auto& service : file.service()) {
      for (const auto& method : service.method()) {
        names_.push_back(service.name() + "." + method.name());
      }
    }
  }
}

AnyRpc::Answer AnyRpc::Call(const std::string& address, const std::string& token,
                            const std::string& name, const std::string& request) {
  const protobuf::MethodDescriptor* method = pool_.FindMethodByName("railhead.v1." + name);
  if (method == nullptr) throw std::invalid_argument("there is no RPC " + name);
  const std::unique_ptr<protobuf::Message> sent(
      messages_.GetPrototype(method->input_type())->New());
  const std::unique_ptr<protobuf::Message> got(
      messages_.GetPrototype(method->output_type())->New());
  if (!protobuf::TextFormat::ParseFromString(request, sent.get())) {
    throw std::invalid_argument("not a request of " + name + ": " + request);
  }

  grpc::CompletionQueue queue;
  const auto succeeds = [&queue] {
    void* tag = nullptr;
    bool ok = false;
    return queue.Next(&tag, &ok) && ok;
  };
  grpc::TemplatedGenericStub<protobuf::Message, protobuf::Message> stub(
      runtime::OpenChannel(address, token));
  const auto context = runtime::CallWithin(kPatience);
  const std::string path = "/" + method->service()->full_name() + "/" + method->name();
  const auto call = stub.PrepareCall(context.get(), path, &queue);
  call->StartCall(this);
  succeeds();
  call->WriteLast(*sent, {}, this);
  succeeds();
  Answer answer;
  for (call->Read(got.get(), this); succeeds(); call->Read(got.get(), this)) {
    answer.response += got->Utf8DebugString();
  }
  grpc::Status status;
  call->Finish(&status, this);
  succeeds();
  const auto detail = runtime::ReadErrorDetail(status);
  answer.outcome = detail ? detail->reason() : runtime::CodeName(status.error_code());
  return answer;
}

}  // namespace railhead::test
