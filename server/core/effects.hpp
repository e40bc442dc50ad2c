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

struct MatchArchived {
  MatchRecord record;
  bool again = false;  ///< It had finished before, and has changed by chat or a rematch.
};

struct PlayerSaved {
  PlayerRecord record;
};

/// The player has played in earnest, and so never expires.
struct PlayerKept {
  std::string player;
};

struct RatingSaved {
  std::string player;
  std::string rules;
  RatingRecord rating;
};

/// By the operator, for a player who need not be in memory.
struct PasswordReset {
  std::string player;
  std::string hash;
};

/// Frees the name, and forgets the ratings and results. The store takes the name out of the
/// player's archived matches a slice at a time, with this change and with each `ErasureContinued`.
struct AccountDeleted {
  std::string player;
};
struct ErasureContinued {};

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
/// from before the first, a slice at a time, going on with each `TrimmingContinued`.
struct CompactionBegun {};
struct CompactionEnded {};
struct TrimmingContinued {
  std::int64_t through = 0;  ///< The last row to go. A newer compaction may have begun by now.
};

using Change = std::variant<JournalEntry, MatchArchived, PlayerSaved, PlayerKept, BanChanged,
                            ReceiptSaved, Expired, CompactionBegun, CompactionEnded, RatingSaved,
                            PasswordReset, AccountDeleted, ErasureContinued, TrimmingContinued>;

// Reads from the store, for a request that has to wait.

struct Lookup {
  ConnectionId connection = 0;
  std::optional<std::string> match;
  std::optional<std::string> credential;  ///< The hash of a token or a transfer code.
  std::optional<std::string> name_key;
};

struct LookupResult {
  ConnectionId connection = 0;
  std::optional<MatchRecord> match;
  std::optional<StoredPlayer> holder;  ///< Of the credential.
  std::optional<StoredPlayer> named;   ///< The account with that name.
  std::optional<Failure> failure;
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

/// Slow work on passwords, for the first request of a connection. Answered by Hub::passwords_done.
struct AskPasswords {
  ConnectionId connection = 0;
  std::string claimed;
  std::optional<std::string> hash;    ///< To check `claimed` against.
  std::optional<std::string> chosen;  ///< To hash, unless that check fails.
};

struct PasswordsDone {
  ConnectionId connection = 0;
  bool busy = false;                        ///< Nothing was done, since the queue was full.
  std::optional<std::string> matched_hash;  ///< If `claimed` was right.
  std::optional<std::string> chosen_hash;
};

using Output = std::variant<Reply, Send, Publish, Subscribe, Unsubscribe, Expel, AskBot, AskHint,
                            AskPasswords>;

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
