#pragma once

#include <grpcpp/support/status.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace railhead::test {

struct Page {
  int status = 0;
  std::map<std::string, std::string> headers;  // By name in lower case.
  std::string body;
};

struct WebAnswer {
  std::vector<std::string> messages;
  grpc::Status status;

  // Of the status's ErrorDetail, or empty.
  std::string reason() const;
};

std::string Framed(const std::string& message);

// One connection to a port on loopback. It shares no code with the gateway, and sends whatever it
// is given. A read throws if the connection ends first or stays silent for a minute.
class WebClient {
 public:
  explicit WebClient(const std::string& address);
  WebClient(const WebClient&) = delete;
  WebClient& operator=(const WebClient&) = delete;
  ~WebClient();

  void Send(const std::string& bytes);
  Page ReadHead();
  Page ReadPage();
  // Waits for the server to close the connection.
  std::string ReadToEnd();

  // `headers` are whole lines, each with its CRLF.
  Page Get(const std::string& path, const std::string& headers = "");
  void SendCallHead(const std::string& path, std::size_t length, const std::string& headers = "");
  void SendCall(const std::string& path, const std::string& message,
                const std::string& headers = "");
  // Of a stream, after ReadHead.
  std::string ReadChunk();
  WebAnswer ReadAnswer();
  WebAnswer Call(const std::string& path, const std::string& message,
                 const std::string& headers = "");

 private:
  bool Receive();
  std::string Take(std::size_t bytes);
  std::string TakeLine();

  int socket_;
  std::string received_;
};

}  // namespace railhead::test
