#include "server/core/requests/identity.hpp"

#include <cctype>

#include "protocol/digest.hpp"
#include "protocol/names.hpp"
#include "server/core/credentials.hpp"
#include "server/core/requests/challenges.hpp"
#include "server/core/requests/clubs.hpp"
#include "server/core/requests/seeking.hpp"
#include "server/core/requests/watching.hpp"
#include "server/core/tables.hpp"

namespace ludus::server {
namespace {

constexpr std::size_t player_id_length = 12;
constexpr std::size_t token_bytes = 32;
constexpr std::size_t code_half_length = 5;

std::string guest_name(const World& world) {
  std::string name = "Guest ";
  for (const char byte : world.random(4)) {
    name.push_back(static_cast<char>('0' + (static_cast<unsigned char>(byte) % 10)));
  }
  return name;
}

Expected<Visitor*, Error> add_guest(World& world, const protocol::Hello& hello,
                                    const Visitor* named) {
  if (named != nullptr) {
    return name_is_taken(*named);
  }
  return &world.add_visitor({{.id = world.random_word(player_id_length),
                              .name = hello.name ? *hello.name : guest_name(world)}});
}

bool accepts(const World& world, const PlayerRecord& record, const protocol::Hello& hello) {
  const std::string hash = *credential_of(hello);
  if (hello.token) {
    return std::ranges::find(record.token_hashes, hash) != record.token_hashes.end();
  }
  return record.transfer && record.transfer->hash == hash &&
         record.transfer->expires_at > world.wall;
}

Error refusal_of(const protocol::Hello& hello) {
  if (hello.token) {
    return {code::bad_token,
            "this server does not know that token; say hello without it to start afresh"};
  }
  return {code::bad_code,
          "that code is wrong, used or expired; make a new one on the other device"};
}

Expected<Visitor*, Error> recognize(World& world, const protocol::Hello& hello,
                                    const std::optional<StoredPlayer>& stored) {
  if (!stored) {
    return refusal_of(hello);
  }
  Visitor& visitor = adopt_player(world, *stored);
  if (!accepts(world, visitor.record, hello)) {
    return refusal_of(hello);
  }
  if (auto refusal = check_ban(world, visitor)) {
    return *refusal;
  }
  const std::string& name = visitor.record.name;
  const bool registered = (name == stored->record.name && stored->name_registered) ||
                          world.accounts.contains(protocol::name_key(name));
  if (registered && !visitor.record.account) {
    take_name_away(world, visitor);
  }
  return &visitor;
}

/// A guest's. An account keeps its name.
void rename(World& world, Visitor& visitor, const std::string& name) {
  if (name != visitor.record.name) {
    change_identity(world, visitor, name, std::nullopt);
  }
}

protocol::Welcome welcome(const World& world, const Visitor& visitor, std::string token) {
  protocol::Welcome message{
      .limits = {.message_bytes = limits::message_bytes,
                 .name_chars = limits::name_chars,
                 .chat_chars = limits::chat_chars,
                 .steps_per_move = limits::steps_per_move,
                 .matches_per_player = limits::matches_per_player,
                 .seeks_per_player = limits::seeks_per_player,
                 .watched_per_connection = limits::watched_per_connection,
                 .requests_per_second = std::chrono::seconds(1) / limits::requests.interval,
                 .lobby_page_size = limits::lobby_page_size},
      .player = visitor.player(),
      .token = std::move(token),
      .seeks = own_seeks(world, visitor.id()),
      .clubs = clubs_of(world, visitor.id()),
      .challenges = challenges_to(world, visitor.id()),
      .chat = world.settings.chat,
      .public_url = world.settings.public_url};
  for (const Table* table : world.matches_of(visitor.id())) {
    message.matches.push_back(table->match.id());
  }
  return message;
}

}  // namespace

void save(World& world, Visitor& visitor) {
  visitor.record.seen_at = world.wall;
  world.effects.changes.emplace_back(PlayerSaved{visitor.record});
  world.release(visitor);
}

Visitor& adopt_player(World& world, const StoredPlayer& stored) {
  const std::string& id = stored.record.id;
  if (const auto known = world.visitors.find(id); known != world.visitors.end()) {
    return known->second;
  }
  if (stored.banned) {
    world.bans.try_emplace(id, true);
  }
  Visitor& visitor = world.add_visitor(stored);
  if (const auto reset = world.password_resets.find(id);
      reset != world.password_resets.end() && world.lookups_answered <= reset->second.second) {
    reset_password(visitor.record, reset->second.first);
  }
  return visitor;
}

std::optional<Error> check_ban(const World& world, const Visitor& visitor) {
  if (world.is_banned(visitor.id())) {
    return Error{code::banned, "the operator of this server has banned you"};
  }
  return std::nullopt;
}

Error name_is_taken(const Visitor& holder) {
  return {code::name_taken, "that name is too like the account \"" + holder.record.name +
                                "\"; choose another, or sign in"};
}

std::string issue_token(World& world, Visitor& visitor) {
  std::string token = protocol::to_hex(world.random(token_bytes));
  auto& hashes = visitor.record.token_hashes;
  if (hashes.size() == limits::devices_per_player) {
    hashes.erase(hashes.begin());
  }
  hashes.push_back(hash_token(token));
  save(world, visitor);
  return token;
}

void change_identity(World& world, Visitor& visitor, std::string name,
                     std::optional<AccountRecord> account) {
  world.unindex_name(visitor);
  visitor.record.name = std::move(name);
  visitor.record.account = std::move(account);
  world.index_name(visitor);
  save(world, visitor);

  const protocol::Player player = visitor.player();
  world.send_to_player(player.id, protocol::You{player});
  rename_seeker(world, player);
  rename_in_clubs(world, visitor);
  const auto playing = world.matches_of(player.id);
  for (Table* table : std::vector(playing.begin(), playing.end())) {
    for (const Side side : both_sides) {
      if (auto& seat = table->match.header.players[side]; seat && seat->id == player.id) {
        seat->name = player.name;
        seat->account = player.account;
      }
    }
    save(world, *table);
    world.relist(*table);
    publish(world, *table);
  }
}

void take_name_away(World& world, Visitor& guest) {
  rename(world, guest, guest_name(world));
}

void expel(World& world, ConnectionId id, std::string reason) {
  part(world, world.connections.at(id));
  world.effects.outputs.emplace_back(Expel{id, std::move(reason)});
}

void forfeit_everything(World& world, const std::string& player) {
  withdraw_seeks(world, player);
  close_clubs_of(world, player);
  decline_challenges(world, player);
  while (!world.matches_of(player).empty()) {
    Table& table = *world.matches_of(player).front();
    const Side winner = opponent(*table.match.side_of(player));
    const bool counts = table.match.both_have_played();
    finish(world, table, counts ? Result::decided(winner, "abandoned") : Result::aborted());
    publish(world, table);
  }
}

std::optional<std::string> credential_of(const protocol::Hello& hello) {
  if (hello.token) {
    return hash_token(*hello.token);
  }
  return hello.code ? std::optional(hash_code(*hello.code)) : std::nullopt;
}

Outcome greet(World& world, Connection& connection, const protocol::Hello& hello,
              const std::optional<StoredPlayer>& stored, const Visitor* named, bool replayed) {
  const auto found =
      hello.token || hello.code ? recognize(world, hello, stored) : add_guest(world, hello, named);
  if (!found) {
    return found.error();
  }
  Visitor& visitor = **found;
  if (hello.code) {
    visitor.record.transfer.reset();
  }
  std::string token = hello.token ? *hello.token : issue_token(world, visitor);
  mark_seen(world, visitor);
  if (hello.name && named == nullptr && !visitor.record.account) {
    rename(world, visitor, *hello.name);
  }
  connection.visitor = &visitor;
  connection.token_hash = hash_token(token);
  visitor.connections.push_back(connection.id);
  if (!replayed) {
    world.send(connection.id, welcome(world, visitor, std::move(token)));
  } else {  // It may have missed news of these.
    world.send(connection.id, protocol::You{visitor.player()});
    world.send(connection.id, protocol::Seeks{own_seeks(world, visitor.id())});
    world.send(connection.id, protocol::Challenges{challenges_to(world, visitor.id())});
  }
  seeker_arrived(world, connection);
  return Ok{};
}

void part(World& world, Connection& connection) {
  Visitor* visitor = connection.visitor;
  if (visitor == nullptr) {
    return;
  }
  stop_watching_everything(world, connection);
  leave_club(world, connection);
  connection.visitor = nullptr;
  std::erase(visitor->connections, connection.id);
  if (visitor->connections.empty()) {
    seeker_left(world, visitor->id());
    world.release(*visitor);
  }
}

Outcome handle(const Call& /*call*/, const protocol::Ping& /*request*/) {
  return Ok{};
}

Outcome handle(const Call& call, const protocol::Rename& request) {
  if (request.name == call.visitor.record.name) {
    return Ok{};
  }
  if (call.visitor.record.account) {
    return Error{code::not_allowed, "an account keeps the name that it registered"};
  }
  if (call.named != nullptr) {
    return name_is_taken(*call.named);
  }
  rename(call.world, call.visitor, request.name);
  return Ok{};
}

Outcome handle(const Call& call, const protocol::Transfer& /*request*/) {
  World& world = call.world;
  std::string text = world.random_word(code_half_length);
  text += '-' + world.random_word(code_half_length);
  for (char& letter : text) {
    letter = static_cast<char>(std::toupper(letter));
  }
  const std::int64_t life = limits::transfer_code_life.count();
  call.visitor.record.transfer = TransferCode{hash_code(text), world.wall + life};
  save(world, call.visitor);
  return Ok{.code = text, .expires_in_ms = life};
}

Outcome handle(const Call& call, const protocol::ListMatches& /*request*/) {
  std::vector<protocol::MatchSummary> summaries;
  for (const Table* table : call.world.matches_of(call.visitor.id())) {
    summaries.push_back(table->summary());
    if (table->match.status() == Status::playing) {
      summaries.back().turn = table->match.game().turn();
    }
  }
  return Ok{.matches = std::move(summaries)};
}

void set_ban(World& world, const std::string& player, bool banned) {
  world.bans[player] = banned;
  world.effects.changes.emplace_back(BanChanged{player, banned});
  if (!banned) {
    return;
  }
  forfeit_everything(world, player);
  if (const auto visitor = world.visitors.find(player); visitor != world.visitors.end()) {
    for (const ConnectionId id : std::vector(visitor->second.connections)) {
      expel(world, id, "banned by the operator");
    }
  }
}

void mark_seen(World& world, Visitor& visitor) {
  if (world.wall - visitor.record.seen_at > limits::day.count()) {
    save(world, visitor);
  }
}

}  // namespace ludus::server
