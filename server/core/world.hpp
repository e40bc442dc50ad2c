#pragma once

// The hub's memory, and the few operations that every kind of request shares. Only the hub and its
// request handlers include this.

#include <deque>
#include <list>
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "protocol/requests.hpp"
#include "server/core/club.hpp"
#include "server/core/effects.hpp"
#include "server/core/lobby.hpp"
#include "server/core/settings.hpp"

namespace ludus::server {

/// A player with a connection, or with a seat in an unfinished rated match.
struct Visitor {
  PlayerRecord record;
  std::vector<Receipt> receipts;
  std::map<std::string, RatingRecord> ratings;
  std::vector<ConnectionId> connections;
  int rated_matches = 0;
  Allowance chat_lines;
  Allowance offers;
  Allowance new_matches;
  Allowance hints;
  std::uint64_t lookups_when_left = 0;  ///< See World::release.

  const std::string& id() const { return record.id; }
  protocol::Player player() const { return player_of(record); }
  Occupant occupant() const {
    return {.id = id(), .name = record.name, .account = player().account};
  }
  bool is_bot() const { return player().account == AccountKind::bot; }
};

struct Watching {
  Table* table = nullptr;
  BySide<bool> seats;  ///< Those at which this connection counts as present.
};

/// A request, or the refusal that a frame has already earned.
struct Incoming {
  Expected<protocol::Request, protocol::Error> request;
  bool replayed = false;  ///< Made by the hub to resume a connection, so it gets no reply.
  std::optional<PasswordsDone> passwords;  ///< Once it has waited for them.
};

struct Connection {
  ConnectionId id = 0;
  Visitor* visitor = nullptr;  ///< Null before `hello`.
  std::string token_hash;
  std::vector<Watching> watching;
  std::optional<std::uint32_t> lobby_page;
  Club* club = nullptr;
  std::list<Incoming>
      backlog;  ///< The first waits for a lookup or a password, and the rest for it.
  Allowance requests;
  Millis lag{};

  bool watches(const Table& table) const {
    return std::ranges::find(watching, &table, &Watching::table) != watching.end();
  }
};

struct World {
  World(Settings chosen, RandomBytes source)
      : settings(std::move(chosen)), random(std::move(source)) {}

  Settings settings;
  RandomBytes random;
  Millis now{};
  std::int64_t wall = 0;
  Effects effects;

  std::unordered_map<ConnectionId, Connection> connections;
  std::unordered_map<std::string, Visitor> visitors;
  /// Every unfinished match, and the finished ones that somebody is using.
  std::unordered_map<std::string, Table> tables;
  std::unordered_map<std::string, std::vector<Table*>> unfinished_by_player;
  /// The bans that the hub has met. The store has all, but a lookup may be older than a ban.
  std::map<std::string, bool> bans;
  /// For each reset by the operator: the hash, and how many lookups had been asked by then.
  std::map<std::string, std::pair<std::string, std::uint64_t>> password_resets;
  /// The accounts among the visitors, by their names' keys. Newer than any lookup.
  std::unordered_map<std::string, std::string> accounts;
  /// The guests among the visitors, by their names' keys.
  std::set<std::pair<std::string, std::string>> guests;
  std::unordered_map<std::string, Allowance> password_tries;  ///< By account.
  std::set<std::pair<std::string, std::string>> challenges;  ///< Who is invited, and to what match.
  std::unordered_multiset<std::int64_t> rated_positions;     ///< Those that may not be analysed.
  SeekBook seeks;
  Lobby lobby{seeks};
  std::unordered_map<std::string, Club> clubs;
  std::set<std::pair<std::string, std::string>> affiliations;  ///< A host or member, and the club.

  std::map<std::pair<Millis, std::uint64_t>, Table*> alarms;  ///< By time and serial.
  std::deque<std::pair<Millis, std::string>> seeker_alarms;   ///< By time: who may have left.
  Millis pairing_due = never;  ///< When rating windows have widened enough to look again.
  std::set<std::string> crowds_changed;
  std::set<std::string> clubs_changed;
  std::size_t unfinished = 0;
  std::size_t ticking = 0;
  std::size_t journal_entries = 0;
  std::uint64_t last_serial = 0;
  std::uint64_t last_rev = 0;
  std::uint64_t revs_reserved = 0;
  Millis last_heartbeat{};
  std::uint64_t lookups_asked = 0;
  std::uint64_t lookups_answered = 0;

  Table* find_table(const std::string& match);
  /// Takes a player into memory, who must not be there yet.
  Visitor& add_visitor(StoredPlayer stored);
  /// Call these before and after changing a visitor's name or account.
  void unindex_name(const Visitor& visitor);
  void index_name(const Visitor& visitor);
  Club* find_club(const std::optional<std::string>& id);
  /// Brings the lobby, or the table's club, up to date with a table whose summary may have changed.
  void relist(const Table& table);
  std::span<Table* const> matches_of(const std::string& player) const;
  bool has_room_for_match(const std::string& player) const;
  bool is_banned(const std::string& player) const;
  /// Takes from an allowance, unless rate limits are off.
  bool allows(Allowance& allowance, limits::Rate rate) const;

  /// Unguessable, and free of letters that look like digits.
  std::string random_word(std::size_t length) const;
  Side random_side() const;

  void journal(JournalEntry entry);
  void store_heartbeat();
  std::uint64_t next_rev();
  void send(ConnectionId to, protocol::Message message);
  /// To each of the player's connections, or only to those that watch a table.
  void send_to_player(const std::string& player, const protocol::Message& message,
                      const Table* watching = nullptr);

  /// Lets something that is stored leave memory, once nobody uses it. It stays until the lookups
  /// asked so far are answered, since one of them could otherwise bring back an older copy.
  void release(Table& table);
  void release(Visitor& visitor);
  void free_released();

 private:
  struct Released {
    std::uint64_t lookups = 0;
    std::string id;
  };

  std::deque<Released> released_tables_;
  std::deque<Released> released_visitors_;
};

}  // namespace ludus::server
