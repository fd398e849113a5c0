#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

// What the HTTP server and the rest of the gateway know of each other.
namespace railhead::gateway {

struct HttpRequest {
  std::string method;
  std::string path;  // Without the query, and not decoded.
  // By name in lower case. The values of a repeated header are joined by commas.
  std::map<std::string, std::string> headers;
  std::string peer;  // An IP address.
  std::size_t body_bytes = 0;
  std::string body;

  std::string Header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
  }
};

struct HttpResponse {
  unsigned status = 200;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body;
};

// The way back to the client of one request. Any thread may use it. Callbacks run on the server's
// thread. Either call Send, or call Begin, any number of Writes, and End.
class HttpReply {
 public:
  virtual ~HttpReply() = default;

  virtual void Send(HttpResponse response) = 0;

  // While the stream is quiet, `filler` is written from time to time, which keeps proxies from
  // closing it and shows up a client that has vanished.
  virtual void Begin(HttpResponse head, std::string filler) = 0;
  // Always calls `done`, with whether the bytes were written.
  virtual void Write(std::string bytes, std::function<void(bool)> done) = 0;
  virtual void End(std::string bytes) = 0;

  // Called if the connection ends before the reply does.
  virtual void OnClientGone(std::function<void()> callback) = 0;
};

// Why the server itself turns a request away.
enum class HttpFault {
  kMalformed,
  kHeadTooLarge,
  kLengthMissing,
  kTooSlow,
  kTooManyConnections,
  kBusy,
};

// Called on the server's thread, so it must not block.
class HttpHandler {
 public:
  virtual ~HttpHandler() = default;

  // Sees a request before its body is read, and may refuse it. It must refuse a body too large.
  virtual std::optional<HttpResponse> Screen(const HttpRequest& head) = 0;
  virtual void Handle(HttpRequest request, std::shared_ptr<HttpReply> reply) = 0;
  virtual HttpResponse Explain(const HttpRequest& head, HttpFault fault) = 0;
  virtual void CountConnections(int open) = 0;
};

}  // namespace railhead::gateway
