#include "server/store/row_codec.hpp"

#include "protocol/json/fields.hpp"
#include "protocol/json/reader.hpp"
#include "protocol/json/writer.hpp"
#include "server/core/calls.hpp"
#include "server/store/database.hpp"

namespace ludus::server {

BOOST_DESCRIBE_STRUCT(ClockRecord, (), (left, lag_quota, running, since))
BOOST_DESCRIBE_STRUCT(MatchHeader, (),
                      (id, rules, listed, time_control, created_at, players, seeks, seed, result,
                       offers, offers_made, muting, rematch, club, round, rated, invited,
                       lines_said))
BOOST_DESCRIBE_STRUCT(Progress, (), (seq, active_at, clock))
BOOST_DESCRIBE_STRUCT(MatchRecord, (), (header, progress, steps, nonces, chat))
BOOST_DESCRIBE_STRUCT(SeekRecord, (), (id, player, rules, clock, rated, rating, since))
BOOST_DESCRIBE_STRUCT(MemberRecord, (),
                      (player, wins, draws, losses, extra_whites, bot_matches, opponents))
BOOST_DESCRIBE_STRUCT(ClubRecord, (), (id, name, host, used_at, round, members, pairings, removed))
BOOST_DESCRIBE_STRUCT(TransferCode, (), (hash, expires_at))
BOOST_DESCRIBE_STRUCT(AccountRecord, (), (password_hash, kind, registered_at))
BOOST_DESCRIBE_STRUCT(RatingRecord, (), (rating, deviation, volatility, games, rated_at))
BOOST_DESCRIBE_STRUCT(PlayerRecord, (), (id, name, token_hashes, transfer, seen_at, account))
BOOST_DESCRIBE_STRUCT(Receipt, (), (key, match, seek, offer, line, club, round))
BOOST_DESCRIBE_ENUM(HubCallKind, find_match, lobby_page, guards_position, end_match, ban, unban,
                    set_password)
BOOST_DESCRIBE_STRUCT(HubCall, (), (kind, subject, number, hash, positions))
BOOST_DESCRIBE_STRUCT(HubAnswer, (), (yes, match, lobby))

BOOST_DESCRIBE_STRUCT(MatchSaved, (), (record))
BOOST_DESCRIBE_STRUCT(MatchChanged, (), (header, progress))
BOOST_DESCRIBE_STRUCT(StepPlayed, (), (match, step, rolled, nonce, progress))
BOOST_DESCRIBE_STRUCT(LineSaid, (), (match, line))
BOOST_DESCRIBE_STRUCT(MatchClosed, (), (match))
BOOST_DESCRIBE_STRUCT(SeekSaved, (), (seek))
BOOST_DESCRIBE_STRUCT(SeekClosed, (), (seek))
BOOST_DESCRIBE_STRUCT(ClubSaved, (), (club))
BOOST_DESCRIBE_STRUCT(ClubDeleted, (), (club))
BOOST_DESCRIBE_STRUCT(Heartbeat, (), (now, revs_reserved))

namespace {

namespace json = protocol::json;

template <class T>
T or_damaged(Expected<T> read) {
  if (!read) {
    throw StoreError("it is damaged: in one row, " + read.error().message);
  }
  return std::move(*read);
}

}  // namespace

template <class Row>
std::string encode_row(const Row& row) {
  return json::write(row);
}

template <class Row>
Row decode_row(std::string_view text) {
  return or_damaged(json::read_as<Row>(or_damaged(json::parse_object(text))));
}

template <>
JournalEntry decode_row(std::string_view text) {
  auto entry = or_damaged(json::read_typed<JournalEntry>(or_damaged(json::parse_object(text))));
  if (!entry) {
    throw StoreError("it is damaged: the journal has an entry of an unknown type");
  }
  return std::move(*entry);
}

void append_line(std::string& lines, const JournalEntry& entry) {
  json::Writer writer;
  writer.write(entry);
  lines.append(writer.text()).push_back('\n');
}

template std::string encode_row(const HubAnswer&);
template std::string encode_row(const HubCall&);
template std::string encode_row(const MatchRecord&);
template std::string encode_row(const PlayerRecord&);
template std::string encode_row(const RatingRecord&);
template std::string encode_row(const Receipt&);

template HubAnswer decode_row(std::string_view);
template HubCall decode_row(std::string_view);
template MatchRecord decode_row(std::string_view);
template PlayerRecord decode_row(std::string_view);
template RatingRecord decode_row(std::string_view);
template Receipt decode_row(std::string_view);

}  // namespace ludus::server
