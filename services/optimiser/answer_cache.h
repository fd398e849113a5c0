#pragma once

#include <cstddef>
#include <list>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace railhead::optimiser {

// The most recently used answers, within a budget of bytes. Questions are kept whole, so no clash
// of hashes can give a wrong answer. Safe to use from any thread.
class AnswerCache {
 public:
  // What an entry takes beyond its two texts: the nodes of the list and the index.
  static constexpr std::size_t kBytesPerEntry = 192;

  explicit AnswerCache(std::size_t max_bytes) : max_bytes_(max_bytes) {}

  bool enabled() const { return max_bytes_ > 0; }
  std::size_t bytes() const;

  std::optional<std::string> Find(std::string_view question);
  // Does nothing if the question is there already, or if the entry alone is over the budget.
  void Add(std::string question, std::string answer);

 private:
  struct Entry {
    std::string question;
    std::string answer;

    std::size_t bytes() const { return question.size() + answer.size() + kBytesPerEntry; }
  };

  const std::size_t max_bytes_;
  mutable std::mutex mutex_;
  std::size_t bytes_ = 0;
  std::list<Entry> by_use_;  // the latest first
  std::unordered_map<std::string_view, std::list<Entry>::iterator> by_question_;
};

}  // namespace railhead::optimiser
