#include "tests/services/hosting/webhook_server.h"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <optional>
#include <stdexcept>

namespace railhead::test {
namespace {

std::optional<WebhookServer::Post> WholePost(const std::string& text) {
  const std::string length_header = "Content-Length: ";
  const std::size_t gap = text.find("\r\n\r\n");
  if (gap == std::string::npos) return std::nullopt;
  WebhookServer::Post post{.head = text.substr(0, gap), .body = text.substr(gap + 4)};
  const std::size_t length = post.head.find(length_header);
  if (length != std::string::npos &&
      post.body.size() < std::stoul(post.head.substr(length + length_header.size()))) {
    return std::nullopt;
  }
  return post;
}

}  // namespace

WebhookServer::WebhookServer() : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof(address);
  if (bind(socket_, generic, size) != 0 || listen(socket_, 16) != 0 ||
      getsockname(socket_, generic, &size) != 0) {
    throw std::runtime_error("cannot listen on loopback");
  }
  origin_ = "http://127.0.0.1:" + std::to_string(ntohs(address.sin_port));
  thread_ = std::thread([this] {
    for (int connection = 0;
         (connection = accept4(socket_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
      Serve(connection);
      close(connection);
    }
  });
}

WebhookServer::~WebhookServer() {
  shutdown(socket_, SHUT_RDWR);
  thread_.join();
  close(socket_);
}

std::vector<WebhookServer::Post> WebhookServer::posts() const {
  const std::lock_guard lock(mutex_);
  return posts_;
}

void WebhookServer::Serve(int connection) {
  std::string text;
  while (!WholePost(text)) {
    std::array<char, 4096> buffer{};
    const ssize_t count = read(connection, buffer.data(), buffer.size());
    if (count <= 0) return;
    text.append(buffer.data(), count);
  }
  const std::lock_guard lock(mutex_);
  posts_.push_back(*WholePost(text));
  const std::string answer = "HTTP/1.1 " + std::to_string(status_) +
                             " Status\r\nLocation: /elsewhere\r\nContent-Length: 0\r\n\r\n";
  send(connection, answer.data(), answer.size(), MSG_NOSIGNAL);
}

}  // namespace railhead::test
