#include "protocol/validate.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "protocol/digest.hpp"
#include "protocol/limits.hpp"
#include "protocol/names.hpp"
#include "protocol/text.hpp"

namespace ludus::protocol {
namespace {

using Fault = std::optional<Failure>;

Fault check_range(std::string_view field, std::int64_t value, std::int64_t min, std::int64_t max) {
  if (value < min || value > max) {
    return Failure{fmt::format("\"{}\" must be from {} to {}", field, min, max)};
  }
  return std::nullopt;
}

Fault check_clock(const TimeControl& clock) {
  if (clock.days && !clock.initial_ms && !clock.increment_ms) {
    return check_range("clock.days", *clock.days, 1, limits::max_days_per_turn);
  }
  if (clock.days || !clock.initial_ms) {
    return Failure{R"("clock" needs either "initial_ms" with "increment_ms", or "days")"};
  }
  if (auto fault =
          check_range("clock.initial_ms", *clock.initial_ms, limits::min_initial_time.count(),
                      limits::max_initial_time.count())) {
    return fault;
  }
  return check_range("clock.increment_ms", clock.increment_ms.value_or(0), 0,
                     limits::max_increment.count());
}

Fault check_bot(std::optional<int> level) {
  return level ? check_range("bot", *level, 1, limits::bot_levels) : std::nullopt;
}

Fault check(const Hello& hello) {
  if (hello.protocol != version) {
    return Failure{fmt::format("this server speaks protocol {}, not {}", version, hello.protocol)};
  }
  if (hello.token && hello.code) {
    return Failure{R"(give "token" or "code", not both)"};
  }
  return hello.name ? check_text("a name", *hello.name, limits::name_chars) : std::nullopt;
}

Fault check(const Rename& rename) {
  return check_text("a name", rename.name, limits::name_chars);
}

Fault check(const Create& create) {
  if (create.bot && create.side == SideChoice::both) {
    return Failure{"with both seats taken there is none for a bot"};
  }
  if (create.club && create.listed == true) {
    return Failure{R"(a club's matches are private, so give "club" or "listed", not both)"};
  }
  if (create.opponent &&
      (create.bot || create.side == SideChoice::both || create.listed == true || create.club)) {
    return Failure{
        R"(a challenge is for its "opponent" alone: it takes no "bot", "listed" or "club")"};
  }
  const bool is_alone = create.bot || create.side == SideChoice::both;
  if (create.fleeting == true && (!is_alone || create.listed == true || create.club)) {
    return Failure{R"(a "fleeting" match has a "bot" or both seats, and no "listed" or "club")"};
  }
  return check_bot(create.bot);
}

Fault check_new_password(const std::string& password) {
  const std::size_t length = count_chars(password);
  if (length < limits::min_password_chars || length > limits::max_password_chars) {
    return Failure{fmt::format("a password must have {} to {} characters",
                               limits::min_password_chars, limits::max_password_chars)};
  }
  return std::nullopt;
}

Fault check(const Register& request) {
  const Fault fault = check_account_name(request.name);
  return fault ? fault : check_new_password(request.password);
}

Fault check(const ChangePassword& request) {
  return check_new_password(request.new_password);
}

Fault check(const OpenClub& open) {
  return check_text("a club's name", open.name, limits::club_name_chars);
}

Fault check(const StartRound& start) {
  return check_bot(start.bot);
}

Fault check(const SetClub& set) {
  if (set.names == NamePolicy::unknown) {
    return Failure{R"("names" must be one of own, approved, roman)"};
  }
  return std::nullopt;
}

Fault check(const NameMember& naming) {
  return naming.name ? check_text("a name", *naming.name, limits::name_chars) : std::nullopt;
}

Fault check(const SetHomework& homework) {
  if (homework.kind == HomeworkKind::unknown) {
    return Failure{R"("kind" must be lesson or puzzles)"};
  }
  if (homework.items.empty() || homework.items.size() > limits::homework_items) {
    return Failure{fmt::format("homework must have 1 to {} items", limits::homework_items)};
  }
  for (const std::string& item : homework.items) {
    if (Fault fault = check_exercise_id("an item", item)) {
      return fault;
    }
  }
  return std::nullopt;
}

Fault check_tournament_clock(const std::optional<TimeControl>& clock) {
  if (!clock || !clock->initial_ms ||
      *clock->initial_ms > limits::tournament_initial_time.count() ||
      clock->increment_ms > limits::tournament_increment.count()) {
    return Failure{fmt::format("a tournament needs a clock of at most {} minutes and {} s a turn",
                               limits::tournament_initial_time / std::chrono::minutes(1),
                               limits::tournament_increment / std::chrono::seconds(1))};
  }
  return std::nullopt;
}

Fault check(const Announce& event) {
  if (Fault fault = check_text("a tournament's name", event.name, limits::club_name_chars)) {
    return fault;
  }
  if (Fault fault = check_tournament_clock(event.clock)) {
    return fault;
  }
  if (event.system == TournamentSystem::arena && event.minutes && !event.rounds) {
    return check_range("minutes", *event.minutes, 1, limits::arena_minutes);
  }
  if (event.system == TournamentSystem::swiss && event.rounds && !event.minutes) {
    return check_range("rounds", *event.rounds, 1, limits::swiss_rounds);
  }
  return Failure{R"("system" must be arena, with "minutes", or swiss, with "rounds")"};
}

Fault check(const SetEntry& set) {
  if (set.entry == Participation::unknown) {
    return Failure{R"("entry" must be one of in, paused, out)"};
  }
  return std::nullopt;
}

Fault check(const Move& move) {
  if (move.step.has_value() == move.steps.has_value()) {
    return Failure{R"(a move needs either "step" or "steps")"};
  }
  if (move.steps && (move.steps->empty() || move.steps->size() > limits::steps_per_move)) {
    return Failure{fmt::format("\"steps\" must hold 1 to {} steps", limits::steps_per_move)};
  }
  if (move.nonce && (move.nonce->size() > limits::nonce_digits || !is_hex(*move.nonce))) {
    return Failure{fmt::format("\"nonce\" must be at most {} hex digits", limits::nonce_digits)};
  }
  return std::nullopt;
}

Fault check(const MakeOffer& offer) {
  if (offer.kind == OfferKind::unknown) {
    return Failure{R"("kind" must be one of draw, takeback, rematch)"};
  }
  return std::nullopt;
}

Fault check(const Say& say) {
  return check_text("a chat line", say.text, limits::chat_chars);
}

Fault check(const WatchLobby& watch) {
  return check_range("page", watch.page.value_or(0), 0, limits::lobby_pages - 1);
}

Fault check(const FinishStep& finish) {
  return check_exercise_id(R"("step")", finish.step);
}

Fault check(const SubscribePush& push) {
  constexpr std::size_t point_bytes = 65;
  constexpr std::size_t secret_bytes = 16;
  if (push.endpoint.size() > limits::push_endpoint_bytes) {
    return Failure{fmt::format("\"endpoint\" may have {} bytes", limits::push_endpoint_bytes)};
  }
  const std::string point = from_base64url(push.p256dh).value_or("");
  if (point.size() != point_bytes || point.front() != '\4') {
    return Failure{R"("p256dh" must be an uncompressed P-256 point in base64url)"};
  }
  if (from_base64url(push.auth).value_or("").size() != secret_bytes) {
    return Failure{R"("auth" must be 16 bytes in base64url)"};
  }
  return std::nullopt;
}

Fault check_note(const std::optional<std::string>& note) {
  return note ? check_text("a note", *note, limits::note_chars) : std::nullopt;
}

Fault check_player_id(const std::string& id) {
  return check_text("a player's id", id, limits::player_id_chars);
}

Fault check(const Block& block) {
  return check_player_id(block.player);
}

Fault check_report(const auto& report) {
  const Fault fault = check_player_id(report.player);
  return fault ? fault : check_note(report.note);
}

Fault check(const ReportPlayer& report) {
  return check_report(report);
}

Fault check(const ReportName& report) {
  return check_report(report);
}

Fault check(const ReportChat& report) {
  return check_report(report);
}

template <class Other>
Fault check(const Other& /*request*/) {
  return std::nullopt;
}

/// The fields that several requests share, then the request's own.
template <class Body>
Fault check_all(const Body& body) {
  if constexpr (requires { body.key; }) {
    if (body.key && (body.key->empty() || count_chars(*body.key) > limits::key_chars)) {
      return Failure{fmt::format("\"key\" must have 1 to {} characters", limits::key_chars)};
    }
  }
  if constexpr (requires { body.clock; }) {
    if (auto fault = body.clock ? check_clock(*body.clock) : std::nullopt) {
      return fault;
    }
  }
  return check(body);
}

}  // namespace

std::optional<Failure> check_exercise_id(std::string_view what, std::string_view id) {
  const auto is_allowed = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("-_./").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (id.empty() || id.size() > limits::exercise_id_chars || !std::ranges::all_of(id, is_allowed)) {
    return Failure{fmt::format("{} must have 1 to {} plain letters, digits or any of - _ . /", what,
                               limits::exercise_id_chars)};
  }
  return std::nullopt;
}

std::optional<Failure> validate(const RequestBody& request) {
  return std::visit([](const auto& body) { return check_all(body); }, request);
}

std::optional<Failure> validate(const Order& order) {
  if (Fault fault = check_text("\"subject\"", order.subject, limits::search_chars)) {
    return fault;
  }
  if (Fault fault = order.name ? check_account_name(*order.name) : std::nullopt) {
    return fault;
  }
  if (Fault fault = order.author ? check_player_id(*order.author) : std::nullopt) {
    return fault;
  }
  if (order.measure == Measure::silence) {
    const std::int64_t minutes = order.minutes ? std::int64_t{*order.minutes} : -1;
    if (Fault fault =
            check_range("minutes", minutes, 0, limits::longest_silence / std::chrono::minutes(1))) {
      return fault;
    }
  }
  return check_note(order.note);
}

}  // namespace ludus::protocol
