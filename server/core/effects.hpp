#pragma once

// All that the hub asks of the world around it.

#include <cstdint>
#include <variant>
#include <vector>

#include "engine/core/game.hpp"
#include "protocol/messages.hpp"
#include "server/core/journal.hpp"
#include "server/core/topic.hpp"

namespace ludus::server {

/// Never reused.
using ConnectionId = std::uint64_t;

// Changes to the store, besides journal entries.

/// Also when a finished match changes again, by chat or a rematch.
struct MatchArchived {
  MatchRecord record;
};

struct PlayerSaved {
  PlayerRecord record;
};

/// The player has played in earnest, and so never expires.
struct PlayerKept {
  std::string player;
};

struct BanChanged {
  std::string player;
  bool banned = true;
};

struct ReceiptSaved {
  std::string player;
  Receipt receipt;
  std::int64_t at = 0;
};

/// Forget the guests, aborted matches and receipts that are too old at this wall time.
struct Expired {
  std::int64_t at = 0;
};

/// Between these two, everything unfinished is saved whole. The second drops the journal's entries
/// from before the first.
struct CompactionBegun {};
struct CompactionEnded {};

using Change = std::variant<JournalEntry, MatchArchived, PlayerSaved, PlayerKept, BanChanged,
                            ReceiptSaved, Expired, CompactionBegun, CompactionEnded>;

// Reads from the store, for a request that has to wait.

struct Lookup {
  enum class Kind : std::uint8_t { match, credential };

  ConnectionId connection = 0;
  Kind kind = Kind::match;
  std::string key;  ///< A match's id, or the hash of a token or a transfer code.
};

struct StoredPlayer {
  PlayerRecord record;
  bool banned = false;
  std::vector<Receipt> receipts;  ///< Oldest first.
};

struct LookupResult {
  ConnectionId connection = 0;
  std::variant<std::monostate, MatchRecord, StoredPlayer, Failure> found;
};

// What the outside sees.

/// Every request gets exactly one, even when there is no message for it.
struct Reply {
  ConnectionId to = 0;
  std::optional<protocol::RequestId> id;
  std::variant<std::monostate, protocol::Ok, protocol::Error> answer;
};

struct Send {
  ConnectionId to = 0;
  protocol::Message message;
};

struct Publish {
  Topic topic;
  protocol::Message message;
};

/// Subscribing again only changes `urgent`.
struct Subscribe {
  ConnectionId connection = 0;
  Topic topic;
  bool urgent = false;  ///< A player, who is written to before the crowd.
};

struct Unsubscribe {
  ConnectionId connection = 0;
  Topic topic;
};

struct Expel {
  ConnectionId connection = 0;
  std::string reason;
};

struct BotTurn {
  std::string match;
  std::uint32_t seq = 0;
};

/// Answered by Hub::bot_chose. The game holds nothing of the dice seed.
struct AskBot {
  BotTurn turn;
  Game game;
  int level = 1;
  Millis time{};
  std::uint64_t variety = 0;  ///< Seeds the bot's choice among steps that it likes alike.
};

struct HintRequest {
  ConnectionId connection = 0;
  std::optional<protocol::RequestId> id;
  std::uint32_t seq = 0;
};

/// Answered by Hub::hint_found.
struct AskHint {
  HintRequest request;
  std::string player;
  Game game;
};

using Output = std::variant<Reply, Send, Publish, Subscribe, Unsubscribe, Expel, AskBot, AskHint>;

/// First commit the changes, all or none. Then answer the lookups, and carry out the outputs, in
/// order.
struct Effects {
  std::vector<Change> changes;
  std::vector<Lookup> lookups;
  std::vector<Output> outputs;

  void clear() {
    changes.clear();
    lookups.clear();
    outputs.clear();
  }
};

}  // namespace ludus::server
