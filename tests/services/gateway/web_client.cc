#include "tests/services/gateway/web_client.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_split.h>
#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <stdexcept>
#include <utility>

#include "services/runtime/status.h"
#include "tests/support/eventually.h"

namespace railhead::test {
namespace {

void AddHeader(const std::string& line, std::map<std::string, std::string>& headers) {
  const std::size_t colon = line.find(": ");
  headers[absl::AsciiStrToLower(line.substr(0, colon))] = line.substr(colon + 2);
}

grpc::Status ReadTrailers(const std::string& text) {
  std::map<std::string, std::string> trailers;
  for (const auto line : absl::StrSplit(text, "\r\n", absl::SkipEmpty())) {
    AddHeader(std::string(line), trailers);
  }
  std::string details;
  absl::Base64Unescape(trailers["grpc-status-details-bin"], &details);
  return {static_cast<grpc::StatusCode>(std::stoi(trailers.at("grpc-status"))),
          trailers["grpc-message"], details};
}

}  // namespace

std::string WebAnswer::reason() const {
  return runtime::ReadErrorDetail(status).value_or(v1::ErrorDetail()).reason();
}

std::string Framed(const std::string& message) {
  const std::uint32_t length = htonl(message.size());
  return '\0' + std::string(reinterpret_cast<const char*>(&length), sizeof(length)) + message;
}

WebClient::WebClient(const std::string& address)
    : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const timeval patience{.tv_sec = kPatience.count()};
  setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof(patience));
  const sockaddr_in server{.sin_family = AF_INET,
                           .sin_port = htons(std::stoi(address.substr(address.rfind(':') + 1))),
                           .sin_addr = {htonl(INADDR_LOOPBACK)}};
  if (connect(socket_, reinterpret_cast<const sockaddr*>(&server), sizeof(server)) != 0) {
    close(socket_);
    throw std::runtime_error("cannot connect to " + address);
  }
}

WebClient::~WebClient() { close(socket_); }

void WebClient::Send(const std::string& bytes) {
  if (send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes)) {
    throw std::runtime_error("the server did not take the whole request");
  }
}

bool WebClient::Receive() {
  std::array<char, 1 << 16> buffer{};
  const ssize_t count = recv(socket_, buffer.data(), buffer.size(), 0);
  if (count < 0) throw std::runtime_error(std::string("cannot read: ") + std::strerror(errno));
  received_.append(buffer.data(), count);
  return count > 0;
}

std::string WebClient::Take(std::size_t bytes) {
  while (received_.size() < bytes) {
    if (!Receive()) throw std::runtime_error("the server closed the connection");
  }
  std::string taken = received_.substr(0, bytes);
  received_.erase(0, bytes);
  return taken;
}

std::string WebClient::TakeLine() {
  std::string line;
  while (!line.ends_with("\r\n")) line += Take(1);
  return line.substr(0, line.size() - 2);
}

std::string WebClient::ReadToEnd() {
  while (Receive()) {
  }
  return std::exchange(received_, "");
}

Page WebClient::ReadHead() {
  Page page{.status = std::stoi(TakeLine().substr(sizeof("HTTP/1.1")))};
  for (std::string line; !(line = TakeLine()).empty();) AddHeader(line, page.headers);
  return page;
}

std::string WebClient::ReadChunk() {
  std::string chunk = Take(std::stoul(TakeLine(), nullptr, 16));
  TakeLine();
  return chunk;
}

Page WebClient::ReadPage() {
  Page page = ReadHead();
  if (page.headers.contains("content-length")) {
    page.body = Take(std::stoul(page.headers["content-length"]));
  } else if (page.headers.contains("transfer-encoding")) {
    for (std::string chunk; !(chunk = ReadChunk()).empty();) page.body += chunk;
  } else if (page.status != 304) {
    page.body = ReadToEnd();
  }
  return page;
}

Page WebClient::Get(const std::string& path, const std::string& headers) {
  Send("GET " + path + " HTTP/1.1\r\nHost: test\r\n" + headers + "\r\n");
  return ReadPage();
}

void WebClient::SendCallHead(const std::string& path, std::size_t length,
                             const std::string& headers) {
  Send("POST " + path + " HTTP/1.1\r\nContent-Type: application/grpc-web+proto\r\n" +
       "Content-Length: " + std::to_string(length) + "\r\n" + headers + "\r\n");
}

void WebClient::SendCall(const std::string& path, const std::string& message,
                         const std::string& headers) {
  const std::string body = Framed(message);
  SendCallHead(path, body.size(), headers);
  Send(body);
}

WebAnswer WebClient::ReadAnswer() {
  const std::string body = ReadPage().body;
  WebAnswer answer;
  for (std::size_t at = 0;;) {
    std::uint32_t length = 0;
    body.copy(reinterpret_cast<char*>(&length), sizeof(length), at + 1);
    const std::string content = body.substr(at + 5, ntohl(length));
    if (body.at(at) != 0) {
      answer.status = ReadTrailers(content);
      return answer;
    }
    answer.messages.push_back(content);
    at += 5 + content.size();
  }
}

WebAnswer WebClient::Call(const std::string& path, const std::string& message,
                          const std::string& headers) {
  SendCall(path, message, headers);
  return ReadAnswer();
}

}  // namespace railhead::test
