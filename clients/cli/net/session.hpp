#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "clients/cli/net/identity.hpp"
#include "clients/cli/net/transport.hpp"
#include "clients/cli/term/bell.hpp"
#include "protocol/messages.hpp"
#include "protocol/requests.hpp"

namespace ludus::cli {

/// How to appear to a server.
struct Login {
  Address server;
  std::string profile;
  std::optional<std::string> name;
  std::optional<std::string> code;  ///< From `transfer` on another device.
};

template <class Answer>
struct Reply {
  std::optional<Answer> ok;
  protocol::Error error;  ///< Unless `ok`.
  bool resent = false;    ///< An earlier copy of the request may have taken effect.
};

template <class Body>
using ReplyTo = Reply<protocol::AnswerTo<Body>>;

/// A fresh `key` or `nonce`.
std::string random_hex();

/// A player's link to a server. Once open it reconnects by itself, and resends what was unanswered.
class Session {
 public:
  using Reporter = std::function<void(const std::string&)>;

  /// Returns once welcomed. This first connection is not retried.
  static Expected<std::unique_ptr<Session>> open(Login login);

  const Login& login() const { return login_; }
  const protocol::Welcome& welcome() const { return welcome_; }
  bool online() const { return phase_ == Phase::online; }
  /// Set once the session has ended for good. Every answer is then an error.
  const std::optional<Failure>& failure() const { return failure_; }

  /// Where news of the link goes. At first, to standard error.
  void report_to(Reporter reporter);
  /// How long to try to reconnect. At first, two minutes.
  void set_patience(std::optional<Millis> patience) { patience_ = patience; }

  /// Waits for the answer, however many connections that takes, or for an interrupt.
  template <class Body>
  ReplyTo<Body> ask(const Body& request) {
    const AnyReply reply = ask_while(request, [] { return interruption() == 0; });
    ReplyTo<Body> typed{.error = reply.error, .resent = reply.resent};
    if (reply.ok) {
      typed.ok = std::get<protocol::AnswerTo<Body>>(*reply.ok);
    }
    return typed;
  }
  /// Waits only a moment for the answer, but does so after an interrupt too.
  void ask_before_leaving(const protocol::RequestBody& request);
  ReplyTo<protocol::Rename> rename(const std::string& name);
  /// Makes this the token of the next session.
  std::optional<Failure> keep_token(const std::string& token) {
    return remember_identity(file_, identity_.name, token);
  }
  /// Says whether the profile has an earlier one.
  bool forget_identity() { return forget_token(file_, welcome_.token); }
  /// True only the first time that it is asked for this profile.
  bool may_ask_for_name() const { return mark_asked_for_name(file_); }
  /// Sets the one `watch`, `watch_lobby` or `watch_club` that is sent on each new connection.
  void renew_on_return(protocol::RequestBody request) { subscription_ = std::move(request); }

  /// The next message that is no answer, without waiting. Call it at least every `tick`.
  std::optional<protocol::Message> take();
  /// Whether `take` has a message, which may have come during an `ask`.
  bool has_mail() {
    pump();
    return !inbox_.empty();
  }
  /// Serves the link during long work, and leaves its messages for `take`.
  void keep_alive() { pump(); }
  /// Drops the messages that came before the last answer.
  void forget_inbox() { inbox_.clear(); }
  static constexpr Millis tick{250};

  /// Waits for a message that fits, and drops those before it.
  template <class Wanted, class Fits>
  Expected<Wanted> await(const Fits& fits,
                         const std::function<void(const protocol::Message&)>& passed_over = {}) {
    while (!failure_ && interruption() == 0) {
      const std::optional<protocol::Message> message = take();
      const Wanted* wanted = message ? std::get_if<Wanted>(&*message) : nullptr;
      if (wanted != nullptr && fits(*wanted)) {
        return *wanted;
      }
      if (!message) {
        main_bell().wait(tick);
      } else if (passed_over) {
        passed_over(*message);
      }
    }
    return failure_.value_or(Failure{"interrupted"});
  }

 private:
  using AnyReply = Reply<protocol::Answer>;
  enum class Phase : std::uint8_t { connecting, online, resting };

  Session(Login login, std::filesystem::path file, Identity identity);

  AnyReply ask_while(const protocol::RequestBody& request, const std::function<bool()>& patient);
  void pump();
  void send(const protocol::RequestId& id, const protocol::RequestBody& request);
  void say_hello();
  void receive(const std::string& text);
  void on_welcome(const protocol::Welcome& welcome);
  void on_refused_hello(const protocol::Error& error);
  void on_ok(const protocol::RequestId& id, const std::string& text);
  void on_error(const protocol::RequestId& id, const protocol::Error& error);
  void on_close(const std::string& cause);
  void remember();

  Login login_;
  std::filesystem::path file_;
  Identity identity_;  ///< With the tokens that have not been refused.
  protocol::Welcome welcome_;
  Reporter report_;
  std::optional<Failure> failure_;

  std::unique_ptr<Socket> socket_;
  Phase phase_ = Phase::connecting;
  std::optional<Millis> patience_ = std::chrono::minutes(2);
  std::optional<Instant> lost_at_;
  Instant retry_at_;
  Millis backoff_{0};

  /// The request that `ask` waits for.
  struct Pending {
    std::int64_t id = 0;
    protocol::RequestBody request;
    int copies_sent = 0;
    std::optional<Instant> send_at;
    std::optional<AnyReply> answer;
  };
  std::optional<Pending> pending_;
  std::int64_t last_id_ = 0;
  std::optional<protocol::RequestBody> subscription_;
  std::deque<protocol::Message> inbox_;
};

}  // namespace ludus::cli
