#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <optional>
#include <variant>
#include <vector>

#include "server/net/event_loop.hpp"
#include "server/store/store.hpp"
#include "server/workers/commit_pace.hpp"
#include "server/workers/delivery.hpp"
#include "server/workers/metrics.hpp"
#include "server/workers/worker.hpp"

namespace ludus::server {

/// Holds back what the hub wants seen until what it wants stored is on the disk. While one batch
/// is being committed on the store's thread the next one gathers, so load makes commits larger, not
/// more frequent.
class Committer {
 public:
  class Owner {
   public:
    virtual bool has_hub() const = 0;
    virtual void deliver(Delivery& delivery) = 0;
    virtual void looked_up(std::vector<LookupResult> results) = 0;
    /// All that was waiting has been dropped, and the hub is ahead of the disk.
    virtual void commit_failed(const std::string& cause) = 0;

   protected:
    ~Owner() = default;
  };

  Committer(EventLoop& loop, Store& store, Metrics& metrics, Owner& owner);

  /// Takes the effects, and leaves them empty.
  void take(Effects& effects);
  /// Calls back once all that was taken so far is committed (true), or never will be (false).
  void after_commit(std::function<void(bool)> callback);
  /// For a hub that has ended, so that the next gets no answer to them.
  void drop_lookups() { unasked_.clear(); }
  /// Runs `job` on the store's thread, and then `done` on the loop.
  void beside_store(std::function<void()> job, std::function<void()> done);

 private:
  using SteadyClock = std::chrono::steady_clock;

  struct Batch {
    std::vector<Change> changes;
    std::vector<Lookup> lookups;
    std::vector<Delivery> deliveries;
    std::vector<std::function<void(bool)>> callbacks;
    std::vector<SteadyClock::time_point> steps_played_at;
    std::size_t matches_closed = 0;

    /// Keeps the memory for the next batch, unless a burst made it large.
    void clear();
  };

  bool needs_store() const { return !gathering_.changes.empty() || !unasked_.empty(); }
  void count(const Change& change);
  void move_on();
  void send_soon();
  void send_to_store();
  void run_in_store();
  void finish(std::vector<LookupResult> results, SteadyClock::duration commit_time);
  void fail(const std::string& cause);
  void release(Batch& batch);

  EventLoop& loop_;
  Store& store_;
  Metrics& metrics_;
  Owner& owner_;
  /// A batch takes a slice of these, so that a crowd that comes at once holds up no move.
  std::deque<Lookup> unasked_;
  Batch gathering_;
  Batch committing_;   ///< While `busy_`, the store's thread reads its changes and lookups.
  bool busy_ = false;  ///< A batch is in the store, or about to go there.
  CommitPace pace_;
  Timer wait_;
  Worker worker_;
};

}  // namespace ludus::server
