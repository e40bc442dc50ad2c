#include "protocol/json/plain_move.hpp"

#include "protocol/limits.hpp"

namespace ludus::protocol::json {
namespace {

class PlainMoveReader {
 public:
  explicit PlainMoveReader(std::string_view text) : rest_(text) {}

  std::optional<Request> read() {
    bool plain = take('{') && take_field();
    while (plain && take(',')) {
      plain = take_field();
    }
    if (!plain || !take('}') || !rest_.empty() || type_ != Move::type || !match_ || !seq_ ||
        !step_) {
      return std::nullopt;
    }
    return Request{std::move(id_), Move{.match = std::string(*match_),
                                        .seq = *seq_,
                                        .step = std::string(*step_),
                                        .nonce = std::optional<std::string>(nonce_)}};
  }

 private:
  /// With a space after it, if there is one.
  bool take(char mark) {
    if (!rest_.starts_with(mark)) {
      return false;
    }
    rest_.remove_prefix(rest_.size() > 1 && rest_[1] == ' ' ? 2 : 1);
    return true;
  }

  bool take_string(std::optional<std::string_view>& out) {
    const auto is_plain = [](char byte) {
      return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
    };
    std::size_t end = 1;
    while (end < rest_.size() && is_plain(rest_[end])) {
      ++end;
    }
    if (!rest_.starts_with('"') || end == rest_.size() || rest_[end] != '"') {
      return false;
    }
    out = rest_.substr(1, end - 1);
    rest_.remove_prefix(end + 1);
    return true;
  }

  bool take_number(std::optional<std::uint32_t>& out) {
    constexpr std::size_t max_digits = 9;
    std::size_t digits = 0;
    std::uint32_t value = 0;
    for (; digits < rest_.size() && rest_[digits] >= '0' && rest_[digits] <= '9'; ++digits) {
      value = (value * 10) + static_cast<std::uint32_t>(rest_[digits] - '0');
    }
    if (digits == 0 || digits > max_digits || (digits > 1 && rest_.starts_with('0'))) {
      return false;
    }
    out = value;
    rest_.remove_prefix(digits);
    return true;
  }

  bool take_id() {
    if (std::optional<std::uint32_t> number; take_number(number)) {
      id_ = std::int64_t{*number};
      return true;
    }
    std::optional<std::string_view> word;
    if (!take_string(word) || word->size() > limits::request_id_chars) {
      return false;
    }
    id_ = std::string(*word);
    return true;
  }

  bool take_field() {
    std::optional<std::string_view> name;
    if (!take_string(name) || !take(':')) {
      return false;
    }
    return (name == "type" && take_string(type_)) || (name == "match" && take_string(match_)) ||
           (name == "seq" && take_number(seq_)) || (name == "step" && take_string(step_)) ||
           (name == "nonce" && take_string(nonce_)) || (name == "id" && take_id());
  }

  std::string_view rest_;
  std::optional<std::string_view> type_;
  std::optional<std::string_view> match_;
  std::optional<std::string_view> step_;
  std::optional<std::string_view> nonce_;
  std::optional<std::uint32_t> seq_;
  std::optional<RequestId> id_;
};

}  // namespace

std::optional<Request> read_plain_move(std::string_view text) {
  return PlainMoveReader(text).read();
}

}  // namespace ludus::protocol::json
