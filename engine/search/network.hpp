#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/expected.hpp"

namespace ludus::search {

/// Evaluations are the log-odds of the expected score of the side to move, in these units.
inline constexpr int logit_unit = 1 << 16;

inline double expected_score(double log_odds) {
  return 1 / (1 + std::exp(-log_odds));
}

/// What a game tells its network about a position, from the view of the side to move.
struct Features {
  static constexpr int capacity = 48;

  int phase = 0;  ///< Each phase of a game has weights of its own.
  int lead = 0;   ///< A plain evaluation, such as by material, which the network corrects.
  std::array<std::int16_t, capacity> counts{};
};

/// Fills in the counts of some features, in order.
class FeatureWriter {
 public:
  explicit FeatureWriter(Features& features) : features_(features) {}

  template <class... Counts>
  void add(Counts... counts) {
    ((features_.counts[size_++] = static_cast<std::int16_t>(counts)), ...);
  }

 private:
  Features& features_;
  std::size_t size_ = 0;
};

/// One hidden layer of rectified units. It works in integers, so that a search repeats exactly on
/// every machine. `ludus-bench tune` fits the weights.
class Network {
 public:
  static constexpr int width = 32;
  static constexpr int weight_unit = 256;
  static constexpr int max_phases = 8;
  using Row = std::array<std::int16_t, width>;

  struct alignas(64) Phase {
    std::array<Row, Features::capacity> inputs{};
    Row biases{};
    Row outputs{};
  };

  /// A phase that has no weights is judged by its lead alone.
  Network() = default;
  explicit Network(std::vector<Phase> phases) : phases_(std::move(phases)) {}

  /// Reads what write() wrote.
  static Expected<Network> read(std::string_view text);
  /// For weights that are compiled in, and so are known to be sound.
  static Network built_in(std::string_view text);
  std::string write() const;

  const std::vector<Phase>& phases() const { return phases_; }
  int evaluate(const Features& features) const;

 private:
  std::vector<Phase> phases_;
};

}  // namespace ludus::search
