#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace ludus::search {

enum class Bound : std::uint8_t { none, lower, upper, both };

/// The transposition table of one search.
class Table {
 public:
  struct Entry {
    std::uint32_t check;
    std::int16_t score;
    std::int16_t evaluation;
    std::uint8_t from;  ///< Of the best step.
    std::uint8_t to;
    std::uint8_t depth;
    Bound bound;
  };

  static constexpr std::size_t max_bytes = std::size_t{16} << 20;

  /// Sized for the search, so that a small one does not pay for clearing a large table.
  explicit Table(double expected_nodes) : buckets_(bucket_count(expected_nodes)) {}

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&buckets_[index(key)]); }

  const Entry* find(std::uint64_t key) const {
    for (const Entry& entry : buckets_[index(key)].entries) {
      if (entry.check == check_of(key) && entry.bound != Bound::none) {
        return &entry;
      }
    }
    return nullptr;
  }

  /// Replaces the position's own entry, or else the shallowest. Fills in `check`.
  void store(std::uint64_t key, Entry fresh) {
    fresh.check = check_of(key);
    auto& entries = buckets_[index(key)].entries;
    Entry* victim = entries.data();
    for (Entry& entry : entries) {
      if (entry.check == fresh.check) {
        victim = &entry;
        break;
      }
      victim = entry.depth < victim->depth ? &entry : victim;
    }
    *victim = fresh;
  }

 private:
  struct alignas(64) Bucket {
    std::array<Entry, 5> entries;
  };

  static std::size_t bucket_count(double expected_nodes) {
    constexpr double nodes_per_bucket = 24;
    constexpr std::size_t most = max_bytes / sizeof(Bucket);
    const double wanted = std::clamp(expected_nodes / nodes_per_bucket, 1.0, double{most});
    return std::bit_ceil(static_cast<std::size_t>(wanted));
  }

  static std::uint32_t check_of(std::uint64_t key) { return key >> 32; }
  std::size_t index(std::uint64_t key) const { return key & (buckets_.size() - 1); }

  std::vector<Bucket> buckets_;
};

}  // namespace ludus::search
