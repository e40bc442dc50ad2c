#include "server/cluster/items.hpp"

#include <charconv>

namespace ludus::server {

std::string topic_text(const Topic& topic) {
  return static_cast<char>('a' + static_cast<int>(topic.kind)) + topic.name;
}

Topic read_topic(std::string_view text) {
  if (text.empty()) {
    return {};
  }
  return {static_cast<Topic::Kind>(text.front() - 'a'), std::string(text.substr(1))};
}

std::string topics_text(const std::vector<Topic>& topics) {
  std::string text;
  for (const Topic& topic : topics) {
    text += topic_text(topic) + ' ';
  }
  return text;
}

std::vector<Topic> read_topics(std::string_view text) {
  std::vector<Topic> topics;
  for (std::size_t end = text.find(' '); end != std::string_view::npos; end = text.find(' ')) {
    topics.push_back(read_topic(text.substr(0, end)));
    text.remove_prefix(end + 1);
  }
  return topics;
}

std::string request_id_text(const std::optional<protocol::RequestId>& id) {
  if (!id) {
    return "";
  }
  const auto* word = std::get_if<std::string>(&*id);
  return word != nullptr ? '"' + *word : std::to_string(std::get<std::int64_t>(*id));
}

std::optional<protocol::RequestId> read_request_id(std::string_view text) {
  if (text.empty()) {
    return std::nullopt;
  }
  if (text.starts_with('"')) {
    return std::string(text.substr(1));
  }
  std::int64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

}  // namespace ludus::server
