#pragma once

#include <map>
#include <random>

#include "tests/simulation/witness.hpp"

namespace ludus::test {

/// Seeded choices. The standard distributions differ between libraries, and this does not.
class Chance {
 public:
  explicit Chance(std::uint64_t seed) : bits_(seed) {}

  std::size_t below(std::size_t bound) { return bits_() % bound; }
  bool one_in(std::size_t odds) { return below(odds) == 0; }

  template <class Container>
  const auto& pick(const Container& items) {
    return *std::next(items.begin(), static_cast<std::ptrdiff_t>(below(items.size())));
  }

 private:
  std::mt19937_64 bits_;
};

/// One device of someone who does everything at random, and resends as a careful client does.
class SimulatedPlayer {
 public:
  SimulatedPlayer(Rig& rig, Witness& witness, Chance& chance, std::string address)
      : rig_(rig), witness_(witness), chance_(chance), address_(std::move(address)) {}

  /// Connects if need be, reads, and does one thing.
  void act();
  void read();
  /// What is in its inbox is lost.
  void lose_link();
  /// The server has answered everything with `unavailable`.
  void resend_all();
  void share_identity_with(const SimulatedPlayer& other) {
    token_ = other.token_;
    id_ = other.id_;
    unanswered_.clear();
    created_by_key_.clear();
  }

  bool is_waiting() const { return rig_.is_connected(connection_) && !unanswered_.empty(); }
  bool is_online() const { return greeted_ && rig_.is_connected(connection_); }
  ConnectionId connection() const { return connection_; }
  const std::string& id() const { return id_; }

 private:
  void connect();
  void send(protocol::RequestBody body);
  void welcomed(const protocol::Welcome& welcome);
  void answered(const protocol::RequestId& id, const protocol::Ok* ok,
                const protocol::Error* error);
  void read_of_club(const protocol::Message& message);
  void heard(const protocol::Chat& chat);

  bool try_to_move();
  void act_in_match(const protocol::State& state);
  void act_outside();
  void act_in_club();
  void act_as_host(const protocol::Club& club);
  void act_in_tournament();
  void act_on_account();
  void act_on_others();
  void practise();
  std::optional<protocol::TimeControl> any_clock();
  std::string fresh_key();
  bool is_seated(const protocol::State& state, Side side) const;

  Rig& rig_;
  Witness& witness_;
  Chance& chance_;
  std::string address_;
  ConnectionId connection_ = 0;
  bool greeted_ = false;
  std::optional<std::string> token_;
  std::string id_;
  std::int64_t last_request_ = 0;
  std::map<std::int64_t, protocol::RequestBody> unanswered_;
  std::map<std::string, protocol::State> states_;
  std::optional<protocol::Club> hosted_;
  std::optional<protocol::Create> last_create_;
  std::map<std::string, std::string> created_by_key_;
};

}  // namespace ludus::test
