#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace ludus::search {

enum class Bound : std::uint8_t { lower, upper, both };

/// The transposition table of one search.
class Table {
 public:
  struct Entry {
    std::uint64_t key;
    std::int16_t score;
    std::int16_t evaluation;
    std::uint8_t from;  ///< Of the best step.
    std::uint8_t to;
    std::uint8_t depth;
    Bound bound;
  };

  static constexpr std::size_t max_bytes = std::size_t{16} << 20;

  /// Sized for the search, so that a small one does not pay for clearing a large table.
  explicit Table(double expected_nodes)
      : buckets_(bucket_count(expected_nodes)), mask_(buckets_.size() - 1) {}

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&buckets_[key & mask_]); }

  const Entry* find(std::uint64_t key) const {
    const auto& entries = buckets_[key & mask_].entries;
    const Entry& entry = entries[entries[1].key == key ? 1 : 0];
    return entry.key == key ? &entry : nullptr;
  }

  /// Replaces the position's own entry, or else the shallower of two.
  void store(const Entry& fresh) {
    auto& entries = buckets_[fresh.key & mask_].entries;
    const auto worth = [&](const Entry& entry) {
      return entry.key == fresh.key ? -1 : entry.depth;
    };
    entries[worth(entries[1]) < worth(entries[0]) ? 1 : 0] = fresh;
  }

 private:
  struct alignas(2 * sizeof(Entry)) Bucket {
    std::array<Entry, 2> entries;
  };

  static std::size_t bucket_count(double expected_nodes) {
    constexpr double nodes_per_bucket = 12;
    constexpr std::size_t most = max_bytes / sizeof(Bucket);
    const double wanted = std::clamp(expected_nodes / nodes_per_bucket, 1.0, double{most});
    return std::bit_ceil(static_cast<std::size_t>(wanted));
  }

  std::vector<Bucket> buckets_;
  std::size_t mask_;
};

}  // namespace ludus::search
