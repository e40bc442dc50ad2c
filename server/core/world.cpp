#include "server/core/world.hpp"

#include "protocol/names.hpp"

namespace ludus::server {
namespace {

bool is_in_use(const Table& table) {
  return table.is_watched() || table.match.status() != Status::finished;
}

bool is_in_use(const Visitor& visitor) {
  return !visitor.connections.empty() || visitor.rated_matches > 0;
}

template <class Queue, class Map, class Forget>
void free_unused(Queue& released, Map& by_id, std::uint64_t lookups_answered,
                 const Forget& forget) {
  for (; !released.empty() && released.front().lookups <= lookups_answered; released.pop_front()) {
    const auto found = by_id.find(released.front().id);
    if (found != by_id.end() && !is_in_use(found->second) &&
        found->second.lookups_when_left <= lookups_answered) {
      forget(found->second);
      by_id.erase(found);
    }
  }
}

}  // namespace

Table* World::find_table(const std::string& match) {
  const auto found = tables.find(match);
  return found == tables.end() ? nullptr : &found->second;
}

Visitor& World::add_visitor(StoredPlayer stored) {
  Visitor& visitor = visitors[stored.record.id];
  visitor = {std::move(stored.record), std::move(stored.receipts), std::move(stored.ratings)};
  index_name(visitor);
  release(visitor);
  return visitor;
}

void World::unindex_name(const Visitor& visitor) {
  const std::string key = protocol::name_key(visitor.record.name);
  visitor.record.account ? accounts.erase(key) : guests.erase({key, visitor.id()});
}

void World::index_name(const Visitor& visitor) {
  const std::string key = protocol::name_key(visitor.record.name);
  if (visitor.record.account) {
    accounts[key] = visitor.id();
  } else {
    guests.emplace(key, visitor.id());
  }
}

Club* World::find_club(const std::optional<std::string>& id) {
  const auto found = id ? clubs.find(*id) : clubs.end();
  return found == clubs.end() ? nullptr : &found->second;
}

void World::relist(const Table& table) {
  lobby.update(table);
  if (Club* club = find_club(table.match.header.club)) {
    club->update(table);
    clubs_changed.insert(club->record.id);
  }
}

std::span<Table* const> World::matches_of(const std::string& player) const {
  const auto found = unfinished_by_player.find(player);
  return found == unfinished_by_player.end() ? std::span<Table* const>() : found->second;
}

bool World::has_room_for_match(const std::string& player) const {
  return !settings.rate_limits || matches_of(player).size() < limits::matches_per_player;
}

bool World::is_banned(const std::string& player) const {
  const auto ban = bans.find(player);
  return ban != bans.end() && ban->second;
}

bool World::allows(Allowance& allowance, limits::Rate rate) const {
  return !settings.rate_limits || allowance.take(now, rate);
}

std::string World::random_word(std::size_t length) const {
  constexpr std::string_view alphabet = "abcdefghijkmnpqrstuvwxyz23456789";
  std::string word = random(length);
  for (char& letter : word) {
    letter = alphabet[static_cast<unsigned char>(letter) % alphabet.size()];
  }
  return word;
}

Side World::random_side() const {
  return (random(1).front() & 1) != 0 ? Side::white : Side::black;
}

void World::journal(JournalEntry entry) {
  ++journal_entries;
  effects.changes.emplace_back(std::move(entry));
}

void World::store_heartbeat() {
  last_heartbeat = now;
  journal(Heartbeat{now, revs_reserved});
}

// Presence changes a state without being stored, so revs come from one counter for all matches,
// which is reserved in blocks ahead of its use.
std::uint64_t World::next_rev() {
  if (last_rev == revs_reserved) {
    revs_reserved += limits::revs_reserved;
    store_heartbeat();
  }
  return ++last_rev;
}

void World::send(ConnectionId to, protocol::Message message) {
  effects.outputs.emplace_back(Send{to, std::move(message)});
}

void World::send_to_player(const std::string& player, const protocol::Message& message,
                           const Table* watching) {
  const auto visitor = visitors.find(player);
  if (visitor == visitors.end()) {
    return;
  }
  for (const ConnectionId id : visitor->second.connections) {
    if (watching == nullptr || connections.at(id).watches(*watching)) {
      send(id, message);
    }
  }
}

void World::release(Table& table) {
  if (!is_in_use(table)) {
    table.lookups_when_left = lookups_asked;
    released_tables_.push_back({lookups_asked, table.match.id()});
  }
}

void World::release(Visitor& visitor) {
  if (!is_in_use(visitor)) {
    visitor.lookups_when_left = lookups_asked;
    released_visitors_.push_back({lookups_asked, visitor.id()});
  }
}

void World::free_released() {
  free_unused(released_tables_, tables, lookups_answered, [](const Table& /*table*/) {});
  free_unused(released_visitors_, visitors, lookups_answered,
              [this](const Visitor& visitor) { unindex_name(visitor); });
}

}  // namespace ludus::server
