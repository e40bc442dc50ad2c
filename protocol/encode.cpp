#include "protocol/codec.hpp"
#include "protocol/json/writer.hpp"
#include "protocol/puzzles.hpp"
#include "protocol/reasons.hpp"

namespace ludus::protocol {

std::string encode(const Request& request) {
  json::Writer writer;
  writer.open('{');
  std::visit([&](const auto& body) { writer.write_fields(body); }, request.body);
  writer.write_field("id", request.id);
  writer.close('}');
  return std::string(writer.text());
}

std::string encode(const Message& message) {
  if (const auto* error = std::get_if<Error>(&message); error != nullptr && !error->reasons) {
    if (std::vector<Reason> reasons = reasons_in(error->message); !reasons.empty()) {
      Error named = *error;
      named.reasons = std::move(reasons);
      return json::write(Message(std::move(named)));
    }
  }
  return json::write(message);
}

template <class Document>
std::string encode_document(const Document& document) {
  return json::write(document);
}

template std::string encode_document(const AnalysisReport&);
template std::string encode_document(const Attempt&);
template std::string encode_document(const Catalogue&);
template std::string encode_document(const Courses&);
template std::string encode_document(const ExportPage&);
template std::string encode_document(const FamilyPage&);
template std::string encode_document(const DeviceToken&);
template std::string encode_document(const ModerationPage&);
template std::string encode_document(const Order&);
template std::string encode_document(const OrderReceipt&);
template std::string encode_document(const PushPayload&);
template std::string encode_document(const Showcase&);
template std::string encode_document(const SiteInfo&);
template std::string encode_document(const Health&);
template std::string encode_document(const Leaderboard&);
template std::string encode_document(const Profile&);
template std::string encode_document(const PuzzleAttempt&);
template std::string encode_document(const PuzzlePage&);
template std::string encode_document(const PuzzleSets&);
template std::string encode_document(const RatingHistory&);
template std::string encode_document(const MatchReport&);
template std::string encode_document(const PastMatches&);
template std::string encode_document(const Positions&);
template std::string encode_document(const EndgameReport&);
template std::string encode_document(const Frame&);
template std::string encode_document(const Results&);
template std::string encode_document(const ReviewProgress&);
template std::string encode_document(const ReviewReport&);
template std::string encode_document(const RuleSet&);
template std::string encode_document(const SolveReport&);
template std::string encode_document(const TournamentList&);

}  // namespace ludus::protocol
