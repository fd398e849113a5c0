#include "tests/support/bare_server.h"

#include <grpcpp/server_builder.h>

#include "services/runtime/message_limit.h"

namespace railhead::test {

BareServer::BareServer(const std::vector<grpc::Service*>& services) {
  grpc::ServerBuilder builder;
  builder.AddListeningPort("127.0.0.1:0", grpc::InsecureServerCredentials(), &port_)
      .AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0)
      .SetMaxReceiveMessageSize(runtime::kMaxMessageBytes);
  for (grpc::Service* service : services) builder.RegisterService(service);
  server_ = builder.BuildAndStart();
}

}  // namespace railhead::test
