#include "tests/server/rig.hpp"

#include "protocol/codec.hpp"
#include "server/store/sqlite.hpp"

namespace ludus::test {

using namespace server;

Rig::Rig(Settings settings, std::uint64_t seed) : settings_(std::move(settings)), random_(seed) {
  start_hub(store_.recover());
}

std::unique_ptr<Database> Rig::open_database() {
  auto database = std::make_unique<Sqlite>(":memory:", Sqlite::Access::write);
  database_ = database.get();
  return database;
}

std::int64_t Rig::journal_bytes() {
  return database_->number("SELECT coalesce(sum(length(entries)), 0) FROM journal");
}

ConnectionId Rig::connect(const std::string& address) {
  sockets_[++last_id_].address = address;
  hub_->connected(last_id_, address);
  return last_id_;
}

void Rig::disconnect(ConnectionId id) {
  sockets_.erase(id);
  hub_->disconnected(id);
}

void Rig::send(ConnectionId id, const protocol::Request& request) {
  hub_->received(id, protocol::decode_request(protocol::encode(request)));
}

void Rig::commit() {
  Effects effects = std::exchange(hub_->effects(), {});
  std::ranges::move(std::exchange(sequels_, {}), std::back_inserter(effects.changes));
  store_.commit(effects.changes);
  sequels_ = store_.take_sequels();
  std::ranges::move(effects.lookups, std::back_inserter(unasked_));
  std::vector<Lookup> slice;
  for (; !unasked_.empty() && slice.size() < lookup_slice; unasked_.pop_front()) {
    slice.push_back(std::move(unasked_.front()));
  }
  std::ranges::move(store_.look_up_all(slice), std::back_inserter(found_));
  std::ranges::move(effects.outputs, std::back_inserter(committed_));
}

void Rig::release() {
  for (Output& output : std::exchange(committed_, {})) {
    deliver(output);
  }
  for (LookupResult& result : std::exchange(found_, {})) {
    hub_->looked_up(std::move(result));
  }
}

void Rig::do_password_jobs() {
  for (const AskPasswords& job : std::exchange(password_jobs, {})) {
    const bool matches = job.hash == "hash of " + job.claimed;
    hub_->passwords_done({.connection = job.connection,
                          .matched_hash = matches ? job.hash : std::nullopt,
                          .chosen_hash = "hash of " + job.chosen.value_or("")});
  }
}

void Rig::flush() {
  for (bool more = true; more;) {
    commit();
    release();
    do_password_jobs();
    const bool paused = hub_->counts().requests_paused;
    if (paused) {
      run_for(10ms);
    }
    const Effects& next = hub_->effects();
    more = paused || !unasked_.empty() || !next.changes.empty() || !next.lookups.empty() ||
           !next.outputs.empty();
  }
}

void Rig::run_for(Millis time) {
  const Millis end = time_.steady + time;
  do {
    const Millis next = std::min(hub_->wake_at(), end);
    time_.wall += (next - time_.steady).count();
    time_.steady = next;
    hub_->advance(time_);
  } while (time_.steady < end);
}

void Rig::freeze_for(Millis time) {
  time_.steady += time;
  time_.wall += time.count();
  hub_->advance(time_);
}

void Rig::crash(Millis downtime) {
  sockets_.clear();
  time_.steady = Millis(random_() % 1'000'000);  // The machine may have rebooted.
  time_.wall += downtime.count();
  start_hub(store_.recover());
}

void Rig::fail_commit() {
  fail_over(store_.recover());
}

void Rig::fail_over(Snapshot snapshot) {
  start_hub(std::move(snapshot));
  for (const auto& [id, socket] : sockets_) {
    if (socket.token.empty()) {
      hub_->connected(id, socket.address);
    } else {
      hub_->reconnected(id, socket.address, socket.token,
                        std::vector(socket.topics.begin(), socket.topics.end()));
    }
  }
}

void Rig::start_hub(Snapshot snapshot) {
  unasked_.clear();
  sequels_.clear();
  committed_.clear();
  found_.clear();
  bot_jobs.clear();
  hint_jobs.clear();
  password_jobs.clear();
  const auto random_bytes = [this](std::size_t count) {
    std::string bytes(count, '\0');
    std::ranges::generate(bytes, [this] { return static_cast<char>(random_()); });
    return bytes;
  };
  hub_ = Hub::restore(std::move(snapshot), settings_, random_bytes, time_);
  hub_->advance(time_);
}

void Rig::deliver(Output& output) {
  if (const auto* reply = std::get_if<Reply>(&output)) {
    if (const auto* ok = std::get_if<protocol::Ok>(&reply->answer)) {
      push(reply->to, *ok);
    } else if (const auto* error = std::get_if<protocol::Error>(&reply->answer)) {
      push(reply->to, *error);
    }
  } else if (const auto* send = std::get_if<Send>(&output)) {
    push(send->to, send->message);
  } else if (const auto* publish = std::get_if<Publish>(&output)) {
    for (auto& [id, socket] : sockets_) {
      if (socket.topics.contains(publish->topic)) {
        push(id, publish->message);
      }
    }
  } else if (const auto* on = std::get_if<Subscribe>(&output); on && is_connected(on->connection)) {
    sockets_.at(on->connection).topics.insert(on->topic);
  } else if (const auto* off = std::get_if<Unsubscribe>(&output);
             off && is_connected(off->connection)) {
    sockets_.at(off->connection).topics.erase(off->topic);
  } else if (const auto* expel = std::get_if<Expel>(&output);
             expel && is_connected(expel->connection)) {
    disconnect(expel->connection);
  } else if (auto* bot = std::get_if<AskBot>(&output)) {
    bot_jobs.push_back(std::move(*bot));
  } else if (auto* hint = std::get_if<AskHint>(&output)) {
    hint_jobs.push_back(std::move(*hint));
  } else if (auto* passwords = std::get_if<AskPasswords>(&output)) {
    password_jobs.push_back(std::move(*passwords));
  } else if (auto* alert = std::get_if<Alert>(&output)) {
    alerts.push_back(std::move(*alert));
  } else if (auto* done = std::get_if<OrderDone>(&output)) {
    orders_done.push_back(std::move(*done));
  }
}

void Rig::push(ConnectionId id, const protocol::Message& message) {
  if (!is_connected(id)) {
    return;
  }
  if (const auto* welcome = std::get_if<protocol::Welcome>(&message)) {
    sockets_.at(id).token = welcome->token;
  }
  inbox(id).push_back(message);
}

}  // namespace ludus::test
