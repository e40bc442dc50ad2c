#include "server/store/row_codec.hpp"

#include "protocol/json/reader.hpp"
#include "protocol/json/writer.hpp"
#include "server/core/calls.hpp"
#include "server/core/moderation/records.hpp"

namespace ludus::server {

namespace {

namespace json = protocol::json;

template <class T>
T or_damaged(Expected<T> read) {
  if (!read) {
    throw DamagedRow("it is damaged: in one row, " + read.error().message);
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
    throw DamagedRow("it is damaged: the journal has an entry of an unknown type");
  }
  return std::move(*entry);
}

void append_line(std::string& lines, const JournalEntry& entry) {
  json::Writer writer;
  writer.write(entry);
  lines.append(writer.text()).push_back('\n');
}

template std::string encode_row(const ActionRecord&);
template std::string encode_row(const ReportRecord&);
template std::string encode_row(const Subscription&);
template std::string encode_row(const ExerciseRecord&);
template std::string encode_row(const HubAnswer&);
template std::string encode_row(const HubCall&);
template std::string encode_row(const MatchRecord&);
template std::string encode_row(const PlayerRecord&);
template std::string encode_row(const RatingRecord&);
template std::string encode_row(const Receipt&);
template std::string encode_row(const Scorebook&);
template std::string encode_row(const protocol::Tournament&);

template ActionRecord decode_row(std::string_view);
template ReportRecord decode_row(std::string_view);
template Subscription decode_row(std::string_view);
template ExerciseRecord decode_row(std::string_view);
template HubAnswer decode_row(std::string_view);
template HubCall decode_row(std::string_view);
template MatchRecord decode_row(std::string_view);
template PlayerRecord decode_row(std::string_view);
template RatingRecord decode_row(std::string_view);
template Receipt decode_row(std::string_view);
template Scorebook decode_row(std::string_view);
template protocol::Tournament decode_row(std::string_view);

}  // namespace ludus::server
