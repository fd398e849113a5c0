#pragma once

#include <atomic>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace railhead::test {

// Takes HTTP requests on a free loopback port, and keeps them.
class WebhookServer {
 public:
  struct Post {
    std::string head;
    std::string body;
  };

  WebhookServer();
  ~WebhookServer();

  // Such as "http://127.0.0.1:5000".
  const std::string& origin() const { return origin_; }
  std::vector<Post> posts() const;
  // Every answer points to /elsewhere, which only a redirection would follow.
  void AnswerWith(int status) { status_ = status; }

 private:
  void Serve(int connection);

  const int socket_;
  std::string origin_;
  std::atomic<int> status_ = 200;
  mutable std::mutex mutex_;
  std::vector<Post> posts_;
  std::thread thread_;
};

}  // namespace railhead::test
