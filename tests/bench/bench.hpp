#pragma once

#include <chrono>
#include <ctime>
#include <span>
#include <string_view>

#include "engine/search/arena.hpp"

/// A benchmark prints its figures, and returns whether its checks held. To add one, declare it here
/// and name it in main.cpp.
namespace ludus::bench {

bool perft_speed();
bool random_games();
bool morris_perft();
bool search_nodes();
bool search_speed();
bool duel_ladder();
bool race_ladder();
bool morris_sparring();
bool latrunculi_pressing();
bool puzzle_difficulty();
bool move_reading();
bool takebacks();

// The commands that take arguments. Each returns the exit status.
int tune_command(std::span<const std::string_view> arguments);
int fit_command(std::span<const std::string_view> arguments);
int loss_command(std::span<const std::string_view> arguments);
int slips_command(std::span<const std::string_view> arguments);
int plain_command(std::span<const std::string_view> arguments);

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
  double cpu_seconds() const {
    return static_cast<double>(std::clock() - cpu_start_) / CLOCKS_PER_SEC;
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
  std::clock_t cpu_start_ = std::clock();
};

void print_score(std::string_view label, const ArenaScore& score, const Stopwatch& stopwatch);

}  // namespace ludus::bench
