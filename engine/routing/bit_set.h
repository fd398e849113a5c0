#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace railhead::routing {

// A set of small numbers. Unlike std::bitset it finds its lowest members quickly.
template <int kWords>
class BitSet {
 public:
  static constexpr int kCapacity = kWords * 64;

  bool Has(int bit) const { return (words_[WordOf(bit)] & MaskOf(bit)) != 0; }
  void Add(int bit) { words_[WordOf(bit)] |= MaskOf(bit); }
  void Remove(int bit) { words_[WordOf(bit)] &= ~MaskOf(bit); }

  bool Any() const { return Meets(*this); }
  bool Meets(const BitSet& other) const {
    std::uint64_t common = 0;
    for (int i = 0; i < kWords; ++i) common |= words_[i] & other.words_[i];
    return common != 0;
  }
  bool Within(const BitSet& other) const { return !(*this - other).Any(); }

  int Count() const {
    int count = 0;
    for (const std::uint64_t word : words_) count += std::popcount(word);
    return count;
  }

  // The set must not be empty.
  int Lowest() const {
    int i = 0;
    while (i + 1 < kWords && words_[i] == 0) ++i;
    return i * 64 + std::countr_zero(words_[i]);
  }

  BitSet WithoutLowest(int count) const {
    BitSet rest = *this;
    for (std::uint64_t& word : rest.words_) {
      for (; count > 0 && word != 0; --count) word &= word - 1;
    }
    return rest;
  }

  // Visits at most `count`.
  template <class Visit>
  void ForLowest(int count, Visit visit) const {
    for (int i = 0; i < kWords; ++i) {
      for (std::uint64_t word = words_[i]; count > 0 && word != 0; word &= word - 1, --count) {
        visit(i * 64 + std::countr_zero(word));
      }
    }
  }

  BitSet Above(int bit) const {
    BitSet rest = *this;
    for (int i = 0; i < WordOf(bit); ++i) rest.words_[i] = 0;
    rest.words_[WordOf(bit)] &= ~(MaskOf(bit) | (MaskOf(bit) - 1));
    return rest;
  }

  template <class Visit>
  void ForEach(Visit visit) const {
    for (int i = 0; i < kWords; ++i) {
      for (std::uint64_t word = words_[i]; word != 0; word &= word - 1) {
        visit(i * 64 + std::countr_zero(word));
      }
    }
  }

  BitSet& operator|=(const BitSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  BitSet& operator&=(const BitSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  BitSet& operator-=(const BitSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= ~other.words_[i];
    return *this;
  }
  friend BitSet operator|(BitSet left, const BitSet& right) { return left |= right; }
  friend BitSet operator&(BitSet left, const BitSet& right) { return left &= right; }
  friend BitSet operator-(BitSet left, const BitSet& right) { return left -= right; }
  bool operator==(const BitSet&) const = default;

 private:
  // The constant for one word lets the compiler keep the set in a register.
  static int WordOf(int bit) { return kWords == 1 ? 0 : bit >> 6; }
  static std::uint64_t MaskOf(int bit) { return std::uint64_t{1} << (bit & 63); }

  std::array<std::uint64_t, kWords> words_{};
};

// The set types of one instance of the search.
template <int kStopWords, int kTrackWords>
struct SetWidths {
  using Stops = BitSet<kStopWords>;
  using Track = BitSet<kTrackWords>;
};

}  // namespace railhead::routing
