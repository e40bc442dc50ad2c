#include "server/workers/committer.hpp"

namespace ludus::server {
namespace {

struct Encoder {
  Metrics& metrics;

  Delivery operator()(Reply& reply) const {
    EncodedReply encoded{reply.to, std::move(reply.id)};
    if (auto* ok = std::get_if<protocol::Ok>(&reply.answer)) {
      encoded.envelope = Envelope::of(std::move(*ok));
    } else if (auto* error = std::get_if<protocol::Error>(&reply.answer)) {
      ++metrics.refusals[error->code];
      encoded.envelope = Envelope::of(std::move(*error));
    }
    return encoded;
  }

  Delivery operator()(Send& send) const {
    EncodedSend encoded{send.to, Envelope::of(send.message)};
    if (const auto* welcome = std::get_if<protocol::Welcome>(&send.message)) {
      encoded.token = welcome->token;
    }
    return encoded;
  }

  Delivery operator()(Publish& publish) const {
    return EncodedPublish{std::move(publish.topic), Envelope::of(publish.message)};
  }

  template <class Other>
  Delivery operator()(Other& output) const {
    return std::move(output);
  }
};

}  // namespace

void Committer::Batch::clear() {
  constexpr std::size_t usual_most = 256;
  if (changes.capacity() > usual_most && changes.size() < usual_most / 4) {
    *this = {};
  }
  changes.clear();
  lookups.clear();
  deliveries.clear();
  callbacks.clear();
  steps_played_at.clear();
  matches_closed = 0;
}

Committer::Committer(EventLoop& loop, Store& store, Metrics& metrics, Owner& owner)
    : loop_(loop), store_(store), metrics_(metrics), owner_(owner), wait_(loop, [this] {
        send_soon();
      }) {}

void Committer::take(Effects& effects) {
  for (Change& change : effects.changes) {
    count(change);
    gathering_.changes.push_back(std::move(change));
  }
  std::ranges::move(effects.lookups, std::back_inserter(unasked_));
  for (Output& output : effects.outputs) {
    gathering_.deliveries.push_back(std::visit(Encoder{metrics_}, output));
  }
  effects.clear();
  move_on();
}

void Committer::after_commit(std::function<void(bool)> callback) {
  gathering_.callbacks.push_back(std::move(callback));
  move_on();
}

void Committer::beside_store(std::function<void()> job, std::function<void()> done) {
  worker_.post([this, job = std::move(job), done = std::move(done)] {
    job();
    loop_.post(done);
  });
}

void Committer::count(const Change& change) {
  const auto* entry = std::get_if<JournalEntry>(&change);
  if (entry != nullptr && std::holds_alternative<StepPlayed>(*entry)) {
    gathering_.steps_played_at.push_back(SteadyClock::now());
    pace_.note_move(std::get<StepPlayed>(*entry).match, gathering_.steps_played_at.back());
  } else if (entry != nullptr && std::holds_alternative<MatchClosed>(*entry)) {
    ++gathering_.matches_closed;
  }
}

void Committer::move_on() {
  while (!busy_ && !needs_store() &&
         (!gathering_.deliveries.empty() || !gathering_.callbacks.empty())) {
    std::swap(gathering_, committing_);
    release(committing_);
  }
  if (!busy_ && needs_store()) {
    busy_ = true;
    if (pace_.is_worth_waiting(SteadyClock::now())) {
      wait_.set(limits::commit_wait);
      loop_.doze(limits::commit_wait);
    } else {
      send_soon();
    }
  }
}

// After the handlers that are ready now, so that they share this commit.
void Committer::send_soon() {
  loop_.post([this] { send_to_store(); });
}

void Committer::send_to_store() {
  std::swap(gathering_, committing_);
  while (!unasked_.empty() && committing_.lookups.size() < limits::lookup_slice) {
    committing_.lookups.push_back(std::move(unasked_.front()));
    unasked_.pop_front();
  }
  worker_.post([this] { run_in_store(); });
}

void Committer::run_in_store() {
  const auto began = SteadyClock::now();
  try {
    store_.commit(committing_.changes);
  } catch (const StoreError& error) {
    loop_.post([this, cause = std::string(error.what())] { fail(cause); });
    return;
  }
  const auto commit_time = SteadyClock::now() - began;
  std::vector<LookupResult> results = store_.look_up_all(committing_.lookups);
  loop_.post([this, commit_time, results = std::move(results)]() mutable {
    finish(std::move(results), commit_time);
  });
}

void Committer::finish(std::vector<LookupResult> results, SteadyClock::duration commit_time) {
  if (!committing_.changes.empty()) {
    metrics_.commit_time.add(commit_time);
  }
  const auto now = SteadyClock::now();
  for (const auto played_at : committing_.steps_played_at) {
    metrics_.move_time.add(now - played_at);
  }
  metrics_.moves += committing_.steps_played_at.size();
  metrics_.matches_finished += committing_.matches_closed;
  // The store's thread is idle now. A further commit would renew the lease of a hub that has
  // retired, so then the rest waits for the next hub's sweep or compaction.
  if (owner_.has_hub()) {
    std::ranges::move(store_.take_sequels(), std::back_inserter(gathering_.changes));
  }
  release(committing_);
  if (!results.empty()) {
    owner_.looked_up(std::move(results));
  }
  move_on();
}

void Committer::fail(const std::string& cause) {
  ++metrics_.commit_failures;
  const std::array dropped{std::exchange(committing_, {}), std::exchange(gathering_, {})};
  drop_lookups();
  busy_ = false;
  owner_.commit_failed(cause);
  for (const Batch& batch : dropped) {
    for (const auto& callback : batch.callbacks) {
      callback(false);
    }
  }
}

// Whatever a delivery or a callback causes in turn gathers behind this batch.
void Committer::release(Batch& batch) {
  busy_ = true;
  for (Delivery& delivery : batch.deliveries) {
    owner_.deliver(delivery);
  }
  for (const auto& callback : batch.callbacks) {
    callback(true);
  }
  batch.clear();
  busy_ = false;
}

}  // namespace ludus::server
