#pragma once

#include <deque>
#include <map>
#include <random>
#include <set>

#include "server/core/hub.hpp"
#include "server/store/store.hpp"

namespace ludus::test {

using namespace std::chrono_literals;
using server::ConnectionId;
using server::Millis;

/// A hub on a real SQLite store, with a clock, a generator and sockets that the test controls.
/// Nothing is stored or delivered until `flush`.
class Rig {
 public:
  explicit Rig(server::Settings settings = {}, std::uint64_t seed = 1);

  server::Hub& hub() { return *hub_; }
  protocol::Lobby lobby() { return *hub_->answer({server::HubCall::Kind::lobby_page}).lobby; }
  server::Store& store() { return store_; }
  server::Database& database() { return *database_; }

  /// What the journal takes in the store.
  std::int64_t journal_bytes();

  ConnectionId connect(const std::string& address = "");
  void disconnect(ConnectionId id);
  bool is_connected(ConnectionId id) const { return sockets_.contains(id); }
  /// By way of the codec.
  void send(ConnectionId id, const protocol::Request& request);
  /// What has been delivered to a connection and not yet cleared.
  std::vector<protocol::Message>& inbox(ConnectionId id) { return sockets_.at(id).inbox; }

  /// Commits what has gathered. The hub hears nothing of it until `release`.
  void commit();
  void release();
  /// With a hash that is quick, and no secret.
  void do_password_jobs();
  /// Commits, releases and does password jobs until nothing is left. Time passes only for paused
  /// requests.
  void flush();

  /// Lets time pass while the server runs, without flushing.
  void run_for(Millis time);
  /// Lets time pass while the server is frozen.
  void freeze_for(Millis time);
  /// Kills the server, with all that is not committed and every socket, and starts it again.
  void crash(Millis downtime);
  /// Drops all that is not committed, and builds a new hub under the same sockets.
  void fail_commit();
  /// The same, with the snapshot that another node has.
  void fail_over(server::Snapshot snapshot);
  std::size_t lookups_waiting() const { return unasked_.size(); }

  /// How many lookups a commit answers. The rest wait for later ones.
  std::size_t lookup_slice = limits::lookup_slice;
  std::vector<server::AskBot> bot_jobs;
  std::vector<server::AskHint> hint_jobs;
  std::vector<server::AskPasswords> password_jobs;
  std::vector<server::Alert> alerts;
  std::vector<server::OrderDone> orders_done;

 private:
  struct Socket {
    std::string address;
    std::string token;
    std::set<server::Topic> topics;
    std::vector<protocol::Message> inbox;
  };

  std::unique_ptr<server::Database> open_database();
  void start_hub(server::Snapshot snapshot);
  void deliver(server::Output& output);
  void push(ConnectionId id, const protocol::Message& message);

  server::Settings settings_;
  std::mt19937_64 random_;
  server::Time time_{.steady = 1h, .wall = 1'800'000'000'000};
  server::Database* database_ = nullptr;
  server::Store store_{open_database()};
  std::unique_ptr<server::Hub> hub_;
  std::map<ConnectionId, Socket> sockets_;
  ConnectionId last_id_ = 0;
  std::vector<server::Change> sequels_;
  std::vector<server::Output> committed_;
  std::deque<server::Lookup> unasked_;
  std::vector<server::LookupResult> found_;
};

}  // namespace ludus::test
