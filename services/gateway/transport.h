#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <functional>
#include <memory>

#include "services/runtime/tls.h"

namespace boost::asio::ssl {
class context;
}

namespace railhead::gateway {

// TLS 1.2 and later. Throws std::runtime_error if OpenSSL refuses the identity.
std::shared_ptr<boost::asio::ssl::context> MakeTlsContext(const runtime::TlsIdentity& identity);

// A connection's bytes, with TLS or without, as the stream that Asio and Beast expect. Handlers
// lose their types here, so that their code is compiled once for both.
class Transport {
 public:
  using executor_type = boost::asio::ip::tcp::socket::executor_type;
  using Done = std::function<void(boost::system::error_code, std::size_t)>;

  // Without a context it is plain. The socket must outlive it.
  Transport(boost::asio::ip::tcp::socket& socket, boost::asio::ssl::context* context);
  ~Transport();

  bool is_encrypted() const { return tls_ != nullptr; }
  // Only if it is encrypted.
  void Handshake(Done done);

  executor_type get_executor() { return socket_.get_executor(); }

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler handler) {
    const auto first = boost::beast::buffers_front(buffers);
    Read(first, Copyable(std::move(handler)));
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler handler) {
    const auto first = boost::beast::buffers_front(buffers);
    Write(first, Copyable(std::move(handler)));
  }

 private:
  struct Tls;

  template <typename Handler>
  static Done Copyable(Handler handler) {
    return [held = std::make_shared<Handler>(std::move(handler))](
               boost::system::error_code error, std::size_t bytes) { (*held)(error, bytes); };
  }

  void Read(boost::asio::mutable_buffer buffer, Done done);
  void Write(boost::asio::const_buffer buffer, Done done);

  boost::asio::ip::tcp::socket& socket_;
  std::unique_ptr<Tls> tls_;
};

}  // namespace railhead::gateway
