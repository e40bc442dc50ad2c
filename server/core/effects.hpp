#pragma once

// All that the hub asks of the world around it.

#include <cstdint>
#include <variant>
#include <vector>

#include "engine/core/game.hpp"
#include "protocol/messages.hpp"
#include "server/core/journal.hpp"
#include "server/core/moderation/changes.hpp"
#include "server/core/players/changes.hpp"
#include "server/core/topic.hpp"

namespace ludus::server {

/// Never reused, and never 0.
using ConnectionId = std::uint64_t;

/// On whose behalf slow work is done, so that it can be shared out fairly.
struct Asker {
  std::string address;
  std::string player;
};

// Changes to the store, besides those of the owners.

/// Forget the guests, aborted matches, receipts and reports that are too old at this wall time.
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

using Change =
    boost::mp11::mp_append<std::variant<JournalEntry, MatchArchived, Expired, CompactionBegun,
                                        CompactionEnded, TrimmingContinued>,
                           PlayerChange, ClubChange, NoticeChange, ModerationChange>;

// Reads from the store, for a request that has to wait.

struct Lookup {
  ConnectionId connection = 0;
  std::optional<std::string> match;
  std::optional<std::string> credential;  ///< The hash of a token or a transfer code.
  std::optional<std::string> name;
  std::optional<std::string> player;
  std::optional<std::string> tournament;  ///< One that has finished.
};

struct LookupResult {
  ConnectionId connection = 0;
  std::optional<MatchRecord> match;
  std::optional<StoredPlayer> holder;  ///< Of the credential.
  std::optional<StoredPlayer> named;   ///< The account with that name.
  std::optional<Failure> failure;
  std::optional<StoredPlayer> offerer;  ///< Of the match's rematch, if that waits for days.
  std::optional<StoredPlayer> player;
  std::optional<std::string> tournament_name;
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
  Asker asker;                ///< Its opponent.
};

struct HintRequest {
  ConnectionId connection = 0;
  std::optional<protocol::RequestId> id;
  std::uint32_t seq = 0;
};

/// Answered by Hub::hint_found.
struct AskHint {
  HintRequest request;
  Asker asker;
  Game game;
};

/// Slow work on passwords, for the first request of a connection. Answered by Hub::passwords_done.
struct AskPasswords {
  ConnectionId connection = 0;
  std::string claimed;
  std::optional<std::string> hash;    ///< To check `claimed` against.
  std::optional<std::string> chosen;  ///< To hash, unless that check fails.
  Asker asker;
};

struct PasswordsDone {
  ConnectionId connection = 0;
  bool busy = false;                        ///< Nothing was done, since the queue was full.
  std::optional<std::string> matched_hash;  ///< If `claimed` was right.
  std::optional<std::string> chosen_hash;
};

/// To be pushed to each of the player's devices that has a subscription.
struct Alert {
  std::string player;
  protocol::PushPayload payload;
  PushKey key;
};

/// The answer to Hub::order.
struct OrderDone {
  std::uint64_t ticket = 0;
  bool obeyed = false;
  std::string words;
};

using Output = std::variant<Reply, Send, Publish, Subscribe, Unsubscribe, Expel, AskBot, AskHint,
                            AskPasswords, Alert, OrderDone>;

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
