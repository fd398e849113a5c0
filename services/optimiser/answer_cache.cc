#include "services/optimiser/answer_cache.h"

namespace railhead::optimiser {

std::size_t AnswerCache::bytes() const {
  const std::lock_guard lock(mutex_);
  return bytes_;
}

std::optional<std::string> AnswerCache::Find(std::string_view question) {
  const std::lock_guard lock(mutex_);
  const auto found = by_question_.find(question);
  if (found == by_question_.end()) return std::nullopt;
  by_use_.splice(by_use_.begin(), by_use_, found->second);
  return found->second->answer;
}

void AnswerCache::Add(std::string question, std::string answer) {
  Entry entry{std::move(question), std::move(answer)};
  const std::lock_guard lock(mutex_);
  if (entry.bytes() > max_bytes_ || by_question_.contains(entry.question)) return;
  bytes_ += entry.bytes();
  by_use_.push_front(std::move(entry));
  by_question_.emplace(by_use_.front().question, by_use_.begin());
  while (bytes_ > max_bytes_) {
    bytes_ -= by_use_.back().bytes();
    by_question_.erase(by_use_.back().question);
    by_use_.pop_back();
  }
}

}  // namespace railhead::optimiser
