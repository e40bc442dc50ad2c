#include "protocol/codec.hpp"
#include "protocol/json/reader.hpp"
#include "protocol/puzzles.hpp"

namespace ludus::protocol {

Expected<Message> decode_message(std::string_view text) {
  const auto object = json::parse_object(text);
  if (!object) {
    return object.error();
  }
  auto message = json::read_typed<Message>(*object);
  if (!message) {
    return message.error();
  }
  return std::move(*message).value_or(Unknown{});
}

template <class Document>
Expected<Document> decode_document(std::string_view text) {
  const auto object = json::parse_object(text);
  if (!object) {
    return object.error();
  }
  return json::read_as<Document>(*object);
}

Expected<Answer> decode_answer(const RequestBody& request, std::string_view text) {
  const auto read = [text]<class Body>(const Body& /*body*/) -> Expected<Answer> {
    auto answer = decode_document<AnswerTo<Body>>(text);
    if (!answer) {
      return answer.error();
    }
    return Answer(std::move(*answer));
  };
  return std::visit(read, request);
}

template Expected<AnalysisQuery> decode_document(std::string_view);
template Expected<AttemptQuery> decode_document(std::string_view);
template Expected<PuzzleQuery> decode_document(std::string_view);
template Expected<Catalogue> decode_document(std::string_view);
template Expected<ExportPage> decode_document(std::string_view);
template Expected<Leaderboard> decode_document(std::string_view);
template Expected<Order> decode_document(std::string_view);
template Expected<Profile> decode_document(std::string_view);
template Expected<RatingHistory> decode_document(std::string_view);
template Expected<MatchReport> decode_document(std::string_view);
template Expected<PastMatches> decode_document(std::string_view);
template Expected<PositionsQuery> decode_document(std::string_view);
template Expected<RecordQuery> decode_document(std::string_view);
template Expected<Results> decode_document(std::string_view);
template Expected<TournamentList> decode_document(std::string_view);
template Expected<ReviewQuery> decode_document(std::string_view);
template Expected<RuleSet> decode_document(std::string_view);

}  // namespace ludus::protocol
