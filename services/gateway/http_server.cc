// The only file with Beast's HTTP, which is slow to compile.
#include "services/gateway/http_server.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <sys/socket.h>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <deque>
#include <limits>
#include <set>
#include <thread>

#include "services/gateway/transport.h"
#include "services/runtime/log.h"
#include "services/runtime/network.h"

namespace railhead::gateway {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using Error = boost::system::error_code;

// Browsers send the cookies of every other program on the same host.
constexpr std::uint32_t kMaxHeadBytes = 32 << 10;
constexpr std::size_t kLargeBodyBytes = 64 << 10;
constexpr std::size_t kReadBytes = 64 << 10;
// How long a refused client gets to finish sending, and to read why.
constexpr std::chrono::seconds kFarewell{10};

class Connection;

// What the connections share. Only the server's thread touches it.
struct Shared {
  asio::io_context& io;
  HttpLimits limits;
  HttpHandler& handler;
  std::shared_ptr<asio::ssl::context> tls;
  std::set<std::shared_ptr<Connection>> open;
  std::map<std::string, int> open_by_network;
  std::size_t upload_bytes = 0;
};

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Shared& shared, tcp::socket socket, std::string peer)
      : shared_(shared), socket_(std::move(socket)), peer_(std::move(peer)) {}

  void Start() {
    const HttpLimits& limits = shared_.limits;
    shared_.open.insert(shared_from_this());
    const std::int64_t from_there = ++shared_.open_by_network[network_];
    const std::int64_t in_all = std::ssize(shared_.open);
    shared_.handler.CountConnections(static_cast<int>(in_all));
    // Those past a limit are told so, but there is a limit to that too.
    if ((from_there - 1) / 2 > limits.connections_per_address ||
        (in_all - 1) / 2 > limits.connections) {
      return Close();
    }
    if (in_all > limits.connections) unwelcome_ = HttpFault::kBusy;
    if (from_there > limits.connections_per_address) unwelcome_ = HttpFault::kTooManyConnections;
    if (!transport_.is_encrypted()) return ReadHead();
    Allow(std::min<std::chrono::milliseconds>(kFarewell, limits.patience));
    transport_.Handshake(Next(&Connection::OnHandshake));
  }

  // Lets a request that is under way finish, unless it is a stream, which its client resumes.
  void Drain() {
    draining_ = true;
    keep_alive_ = false;
    if (!filler_.empty() || (!answering_ && !reading_body_ && writes_.empty())) return Close();
    quiet_.expires_after(shared_.limits.grace);
    quiet_.async_wait([self = shared_from_this()](Error) { self->Close(); });
  }

  void Close() {
    if (!socket_.is_open()) return;
    const auto self = shared_from_this();
    Error ignored;
    socket_.close(ignored);
    deadline_.cancel();
    quiet_.cancel();
    ReleaseUpload();
    const auto count = shared_.open_by_network.find(network_);
    if (--count->second == 0) shared_.open_by_network.erase(count);
    shared_.open.erase(self);
    shared_.handler.CountConnections(static_cast<int>(shared_.open.size()));
    if (const auto gone = std::exchange(on_client_gone_, nullptr)) gone();
  }

  void Send(const HttpResponse& response) {
    const bool has_body = response.status != 304;
    std::string bytes = HeadOf(
        response, has_body ? absl::StrCat("Content-Length: ", response.body.size(), "\r\n") : "");
    if (!head_only_) bytes += response.body;
    WriteLast(std::move(bytes));
  }

  void Begin(const HttpResponse& head, std::string filler) {
    if (draining_) Close();
    keep_alive_ = keep_alive_ && chunked_;
    filler_ = std::move(filler);
    Enqueue(HeadOf(head, chunked_ ? "Transfer-Encoding: chunked\r\n" : ""), nullptr);
    FillWhenQuiet();
  }

  void Write(const std::string& bytes, std::function<void(bool)> done) {
    Enqueue(Chunk(bytes), std::move(done));
  }

  void End(const std::string& bytes) {
    filler_.clear();
    quiet_.cancel();
    WriteLast(Chunk(bytes) + (chunked_ ? "0\r\n\r\n" : ""));
  }

  void OnClientGone(std::function<void()> callback) {
    if (!socket_.is_open()) return callback();
    on_client_gone_ = std::move(callback);
  }

 private:
  // A completion handler that keeps the connection alive. One type for all keeps Beast's templates
  // from being compiled again for each.
  using Step = void (Connection::*)(Error);
  struct Then {
    std::shared_ptr<Connection> connection;
    Step step;
    void operator()(Error error, std::size_t = 0) const { (*connection.*step)(error); }
  };
  Then Next(Step step) { return {shared_from_this(), step}; }

  void OnHandshake(Error error) { error ? Close() : ReadHead(); }

  void ReadHead() {
    if (draining_) return Close();
    request_ = {.peer = peer_};
    head_only_ = false;
    parser_.emplace();
    parser_->header_limit(kMaxHeadBytes);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
    Allow(unwelcome_ ? kFarewell : shared_.limits.patience);
    http::async_read_header(transport_, buffer_, *parser_, Next(&Connection::OnHead));
  }

  void OnHead(Error error) {
    if (error == http::error::header_limit) return Refuse(HttpFault::kHeadTooLarge);
    if (error) {
      const bool garbled = error.category() == Error(http::error::bad_method).category() &&
                           error != http::error::end_of_stream;
      return garbled ? Refuse(HttpFault::kMalformed) : Close();
    }
    CopyHead();
    if (unwelcome_) return Refuse(*unwelcome_);
    if (parser_->chunked()) return Refuse(HttpFault::kLengthMissing);
    if (const auto refusal = shared_.handler.Screen(request_)) return Refuse(*refusal);
    if (request_.body_bytes > kLargeBodyBytes) {
      if (shared_.upload_bytes + request_.body_bytes > shared_.limits.upload_bytes) {
        return Refuse(HttpFault::kBusy);
      }
      upload_bytes_ = request_.body_bytes;
      shared_.upload_bytes += upload_bytes_;
      buffer_.reserve(kReadBytes);  // Beast reads no more at once than there is room for.
    }
    Allow(shared_.limits.patience);
    reading_body_ = true;
    http::async_read(transport_, buffer_, *parser_, Next(&Connection::OnBody));
  }

  void CopyHead() {
    const auto& head = parser_->get();
    const std::string target(head.target());
    request_.method = std::string(head.method_string());
    request_.path = target.substr(0, target.find('?'));
    request_.body_bytes = parser_->content_length().value_or(0);
    for (const auto& field : head) {
      std::string& value =
          request_.headers[absl::AsciiStrToLower(std::string(field.name_string()))];
      absl::StrAppend(&value, value.empty() ? "" : ",", std::string(field.value()));
    }
    keep_alive_ = head.keep_alive();
    chunked_ = head.version() >= 11;
    head_only_ = head.method() == http::verb::head;
  }

  void OnBody(Error error) {
    reading_body_ = false;
    if (error == asio::error::operation_aborted) return Refuse(HttpFault::kTooSlow);
    if (error || !socket_.is_open()) return Close();
    AllowForEver();
    request_.body = std::move(parser_->get().body());
    parser_.reset();
    answering_ = true;
    WatchClient();
    try {
      shared_.handler.Handle(std::move(request_), NewReply());
    } catch (const std::exception& failure) {
      runtime::LogError("cannot answer a request", {{"cause", failure.what()}});
      Close();
    }
  }

  std::shared_ptr<HttpReply> NewReply();

  void WatchClient() {
    if (std::exchange(watching_, true)) return;
    socket_.async_wait(tcp::socket::wait_read, Next(&Connection::OnReadable));
  }

  void OnReadable(Error error) {
    watching_ = false;
    if (error || !answering_ || !socket_.is_open()) return;
    char byte = 0;
    const ssize_t peeked = recv(socket_.native_handle(), &byte, 1, MSG_PEEK | MSG_DONTWAIT);
    // In the clear it is the next request, sent early. Under TLS it is the client's goodbye.
    if (peeked > 0 && !transport_.is_encrypted()) return;
    if (peeked < 0 && errno == EAGAIN) return WatchClient();
    Close();
  }

  void Refuse(HttpFault fault) {
    if (socket_.is_open()) Refuse(shared_.handler.Explain(request_, fault));
  }

  void Refuse(const HttpResponse& response) {
    keep_alive_ = keep_alive_ && !unwelcome_ && parser_->is_done();
    parser_.reset();
    Send(response);
  }

  std::string HeadOf(const HttpResponse& response, const std::string& framing) const {
    const std::string reason(http::obsolete_reason(http::int_to_status(response.status)));
    std::string head = absl::StrCat("HTTP/1.1 ", response.status, " ", reason, "\r\n", framing);
    for (const auto& [name, value] : response.headers) {
      absl::StrAppend(&head, name, ": ", value, "\r\n");
    }
    return absl::StrCat(head, "Connection: ", keep_alive_ ? "keep-alive" : "close", "\r\n\r\n");
  }

  std::string Chunk(const std::string& bytes) const {
    if (!chunked_ || bytes.empty()) return bytes;
    return absl::StrCat(absl::Hex(bytes.size()), "\r\n", bytes, "\r\n");
  }

  void FillWhenQuiet() {
    if (!socket_.is_open()) return;
    quiet_.expires_after(shared_.limits.filler_interval);
    quiet_.async_wait(Next(&Connection::OnQuiet));
  }

  void OnQuiet(Error error) {
    if (error || filler_.empty()) return;
    if (writes_.empty()) Write(filler_, nullptr);
    FillWhenQuiet();
  }

  void WriteLast(std::string bytes) {
    answering_ = false;
    on_client_gone_ = nullptr;
    ReleaseUpload();
    Enqueue(std::move(bytes), [self = shared_from_this()](bool written) {
      if (!written) return;
      return self->keep_alive_ ? self->ReadHead() : self->SayFarewell();
    });
  }

  void Enqueue(std::string bytes, std::function<void(bool)> done) {
    writes_.emplace_back(std::move(bytes), std::move(done));
    if (writes_.size() == 1) WriteNext();
  }

  void WriteNext() {
    Allow(shared_.limits.patience);
    asio::async_write(transport_, asio::buffer(writes_.front().first),
                      Next(&Connection::OnWritten));
  }

  void OnWritten(Error error) {
    if (error) Close();
    AllowForEver();
    const auto done = std::move(writes_.front().second);
    writes_.pop_front();
    if (!writes_.empty()) WriteNext();
    if (done) done(socket_.is_open());
  }

  // Closing a socket with unread bytes resets it, and the client may then never see the answer.
  void SayFarewell() {
    Error error;
    socket_.shutdown(tcp::socket::shutdown_send, error);
    Allow(kFarewell);
    Discard(error);
  }

  void Discard(Error error) {
    if (error) return Close();
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(kMaxHeadBytes), Next(&Connection::Discard));
  }

  void Allow(std::chrono::milliseconds time) {
    if (!socket_.is_open()) return;
    deadline_.expires_after(time);
    deadline_.async_wait(Next(&Connection::OnDeadline));
  }

  void AllowForEver() { deadline_.expires_at(asio::steady_timer::time_point::max()); }

  void OnDeadline(Error error) {
    if (error || deadline_.expiry() > std::chrono::steady_clock::now()) return;
    if (!reading_body_ || !socket_.is_open()) return Close();
    socket_.cancel(error);
    // A read between two of its steps misses the cancellation.
    reading_body_ = false;
    Allow(kFarewell);
  }

  void ReleaseUpload() { shared_.upload_bytes -= std::exchange(upload_bytes_, 0); }

  Shared& shared_;
  tcp::socket socket_;
  Transport transport_{socket_, shared_.tls.get()};
  const std::string peer_;
  const std::string network_ = runtime::NetworkOf(peer_);
  std::optional<HttpFault> unwelcome_;
  asio::steady_timer deadline_{shared_.io};
  asio::steady_timer quiet_{shared_.io};

  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  HttpRequest request_;
  std::size_t upload_bytes_ = 0;
  bool keep_alive_ = false;
  bool chunked_ = false;
  bool head_only_ = false;
  bool reading_body_ = false;
  bool answering_ = false;
  bool watching_ = false;
  bool draining_ = false;

  std::deque<std::pair<std::string, std::function<void(bool)>>> writes_;
  std::string filler_;
  std::function<void()> on_client_gone_;
};

// Carries each call over to the server's thread, and keeps that thread running.
class Reply final : public HttpReply {
 public:
  Reply(asio::io_context& io, std::shared_ptr<Connection> connection)
      : work_(io.get_executor()), connection_(std::move(connection)) {}
  // The connection must end its life on its own thread.
  ~Reply() override {
    const auto executor = work_.get_executor();
    asio::post(executor, [work = std::move(work_), connection = std::move(connection_)] {});
  }

  void Send(HttpResponse response) override {
    Post([response = std::move(response)](Connection& to) { to.Send(response); });
  }
  void Begin(HttpResponse head, std::string filler) override {
    Post([head = std::move(head), filler](Connection& to) { to.Begin(head, filler); });
  }
  void Write(std::string bytes, std::function<void(bool)> done) override {
    Post([bytes = std::move(bytes), done](Connection& to) { to.Write(bytes, done); });
  }
  void End(std::string bytes) override {
    Post([bytes](Connection& to) { to.End(bytes); });
  }
  void OnClientGone(std::function<void()> callback) override {
    Post([callback](Connection& to) { to.OnClientGone(callback); });
  }

 private:
  // The task may end this reply's life before `post` returns.
  void Post(std::function<void(Connection&)> task) {
    const auto executor = work_.get_executor();
    asio::post(executor, [connection = connection_, task = std::move(task)] { task(*connection); });
  }

  asio::executor_work_guard<asio::io_context::executor_type> work_;
  std::shared_ptr<Connection> connection_;
};

std::shared_ptr<HttpReply> Connection::NewReply() {
  return std::make_shared<Reply>(shared_.io, shared_from_this());
}

}  // namespace

class HttpServer::Listener {
 public:
  Listener(const std::string& listen, HttpLimits limits, HttpHandler& handler,
           std::shared_ptr<asio::ssl::context> tls)
      : shared_{io_, limits, handler, std::move(tls)} {
    const std::size_t colon = listen.rfind(':');
    const std::string host = listen.substr(0, colon);
    const std::string bare = host.starts_with('[') ? host.substr(1, host.size() - 2) : host;
    try {
      acceptor_ = {io_, *tcp::resolver(io_).resolve(bare, listen.substr(colon + 1), {}).begin()};
    } catch (const boost::system::system_error& error) {
      throw std::runtime_error("cannot listen on " + listen + ": " + error.code().message());
    }
    address_ = absl::StrCat(host, ":", acceptor_.local_endpoint().port());
    Accept();
    thread_ = std::thread([this] { io_.run(); });
  }

  ~Listener() {
    asio::post(io_, [this] {
      acceptor_.close();
      for (const auto& connection : std::set(shared_.open)) connection->Drain();
    });
    thread_.join();
  }

  const std::string& address() const { return address_; }

 private:
  void Accept() {
    if (!acceptor_.is_open()) return;
    acceptor_.async_accept(peer_, [this](Error error, tcp::socket socket) {
      if (!acceptor_.is_open()) return;
      if (error) {
        // Most likely the process is out of files, so trying again at once would spin.
        runtime::LogWarning("cannot accept a connection", {{"cause", error.message()}});
        pause_.expires_after(std::chrono::milliseconds(500));
        return pause_.async_wait([this](Error) { Accept(); });
      }
      socket.set_option(tcp::no_delay(true), error);
      std::make_shared<Connection>(shared_, std::move(socket), peer_.address().to_string())
          ->Start();
      Accept();
    });
  }

  asio::io_context io_;
  Shared shared_;
  tcp::acceptor acceptor_{io_};
  tcp::endpoint peer_;
  asio::steady_timer pause_{io_};
  std::string address_;
  std::thread thread_;
};

HttpServer::HttpServer(const std::string& listen, HttpLimits limits, HttpHandler& handler,
                       const std::optional<runtime::TlsIdentity>& identity)
    : listener_(std::make_unique<Listener>(listen, limits, handler,
                                           identity ? MakeTlsContext(*identity) : nullptr)) {}

HttpServer::~HttpServer() = default;

const std::string& HttpServer::address() const { return listener_->address(); }

}  // namespace railhead::gateway
