#include "services/gateway/transport.h"

#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <stdexcept>

namespace railhead::gateway {

namespace asio = boost::asio;

std::shared_ptr<asio::ssl::context> MakeTlsContext(const runtime::TlsIdentity& identity) {
  auto context = std::make_shared<asio::ssl::context>(asio::ssl::context::tls_server);
  SSL_CTX_set_min_proto_version(context->native_handle(), TLS1_2_VERSION);
  try {
    context->use_certificate_chain(asio::buffer(identity.certificate_chain));
    context->use_private_key(asio::buffer(identity.key), asio::ssl::context::pem);
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error("cannot use the TLS certificate: " + error.code().message());
  }
  return context;
}

struct Transport::Tls : asio::ssl::stream<asio::ip::tcp::socket&> {
  using stream::stream;
};

Transport::Transport(asio::ip::tcp::socket& socket, asio::ssl::context* context)
    : socket_(socket), tls_(context ? std::make_unique<Tls>(socket, *context) : nullptr) {}

Transport::~Transport() = default;

void Transport::Handshake(Done done) {
  tls_->async_handshake(
      Tls::server, [done = std::move(done)](boost::system::error_code error) { done(error, 0); });
}

void Transport::Read(asio::mutable_buffer buffer, Done done) {
  if (tls_) return tls_->async_read_some(buffer, std::move(done));
  socket_.async_read_some(buffer, std::move(done));
}

void Transport::Write(asio::const_buffer buffer, Done done) {
  if (tls_) return tls_->async_write_some(buffer, std::move(done));
  socket_.async_write_some(buffer, std::move(done));
}

}  // namespace railhead::gateway
