#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/routing/worth.h"

namespace railhead::routing {

// What a search of all the ways on from some point showed: they make at most `ahead`. That holds
// for any route there that has used all the things which got in their way.
template <class Items>
struct Lesson {
  Worth ahead;
  Items used;
  std::uint64_t odd_zones = 0;
};

// Lessons by a key for the point, in a limited amount of memory.
template <class Items>
class Lessons {
 public:
  explicit Lessons(std::size_t max_bytes) : most_entries_(max_bytes / 2 / sizeof(Entry)) {}

  void Clear() {
    entries_.clear();
    heads_.assign(kFirstHeads, kNone);
  }

  // A lesson that holds for a route with this much used, and allows it at most `ahead`; or null.
  const Lesson<Items>* Find(std::uint64_t key, const Lesson<Items>& route) {
    int& head = heads_[Hash(key)];
    int* link = &head;
    for (int tries = 0; *link != kNone && tries < kMostTries; ++tries) {
      Entry& entry = entries_[*link];
      const Lesson<Items>& lesson = entry.lesson;
      if (entry.key == key && lesson.ahead <= route.ahead && lesson.used.Within(route.used) &&
          (lesson.odd_zones & ~route.odd_zones) == 0) {
        // One that has helped moves to the front, since only the first few are tried.
        const int index = *link;
        *link = entry.next;
        entry.next = head;
        head = index;
        return &lesson;
      }
      link = &entry.next;
    }
    return nullptr;
  }

  void Add(std::uint64_t key, const Lesson<Items>& lesson) {
    if (entries_.size() >= most_entries_) Clear();
    if (entries_.size() > heads_.size() && heads_.size() < kMostHeads) {
      heads_.assign(4 * heads_.size(), kNone);
      for (int index = 0; index < std::ssize(entries_); ++index) Chain(index);
    }
    entries_.push_back({key, lesson, kNone});
    Chain(static_cast<int>(entries_.size()) - 1);
  }

 private:
  static constexpr int kNone = -1;
  static constexpr int kMostTries = 32;
  static constexpr std::size_t kFirstHeads = 1 << 10;
  static constexpr std::size_t kMostHeads = 1 << 16;

  struct Entry {
    std::uint64_t key;
    Lesson<Items> lesson;
    int next;
  };

  std::size_t Hash(std::uint64_t key) const {
    return key * 0x9E3779B97F4A7C15 >> std::countl_zero(heads_.size() - 1);
  }

  void Chain(int index) {
    int& head = heads_[Hash(entries_[index].key)];
    entries_[index].next = head;
    head = index;
  }

  std::size_t most_entries_;
  std::vector<Entry> entries_;
  std::vector<int> heads_;
};

}  // namespace railhead::routing
