#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "clients/cli/commands/login.hpp"
#include "clients/cli/engines/bot_match.hpp"
#include "clients/cli/engines/commands.hpp"
#include "clients/cli/term/style.hpp"
#include "engine/catalog.hpp"

namespace ludus::cli {
namespace {

void tell_bot_news(const std::string& line) {
  put_line(line);
  std::fflush(stdout);
}

class BotAccount {
 public:
  BotAccount(Session& session, const Options& options, std::vector<std::string> rules)
      : session_(session), options_(options), rules_(std::move(rules)) {}

  std::optional<Failure> enter(const std::string& club) {
    if (const auto answer = session_.ask(protocol::WatchClub{club, true}); !answer.ok) {
      return Failure{answer.error.message};
    }
    club_ = club;
    const auto shown =
        session_.await<protocol::Club>([](const protocol::Club&) { return true; },
                                       [this](const protocol::Message& other) { receive(other); });
    if (!shown) {
      return shown.error();
    }
    receive(*shown);
    is_tournament_ = shown->tournament.has_value();
    if (is_tournament_) {
      const auto answer = session_.ask(protocol::SetEntry{club, protocol::Participation::in});
      return answer.ok ? std::nullopt : std::optional(Failure{answer.error.message});
    }
    if (shown->classroom && shown->classroom->bots != true) {
      tell_bot_news(
          "This club's host has not admitted bots yet, so its rounds will leave this one out.");
    }
    return std::nullopt;
  }

  Outcome run() {
    session_.set_patience(std::nullopt);
    resume(session_.welcome());
    tell_bot_news(session_.welcome().player.name + " takes challenges. Ctrl-C ends that.");
    while (interruption() == 0 && !session_.failure()) {
      if (const std::optional<protocol::Message> message = session_.take()) {
        receive(*message);
        continue;
      }
      for (auto& [id, match] : matches_) {
        match.advance();
      }
      if (!session_.has_mail()) {
        main_bell().wait(Session::tick);
      }
    }
    return session_.failure() ? Outcome(*session_.failure()) : Exit::done;
  }

 private:
  void receive(const protocol::Message& message) {
    if (const auto* state = std::get_if<protocol::State>(&message)) {
      update(*state);
    } else if (const auto* welcome = std::get_if<protocol::Welcome>(&message)) {
      resume(*welcome);
      return_to_club();
    } else if (const auto* list = std::get_if<protocol::Challenges>(&message)) {
      consider(list->challenges);
    } else if (const auto* news = std::get_if<protocol::News>(&message);
               news != nullptr && news->event == protocol::Happening::began) {
      follow(protocol::Watch{news->summary.match});
    } else if (const auto* club = std::get_if<protocol::Club>(&message)) {
      std::ranges::for_each(club->members, [this](const auto& member) { follow_pairing(member); });
    } else if (const auto* row = std::get_if<protocol::Standing>(&message);
               row != nullptr && row->member) {
      follow_pairing(*row->member);
    } else if (std::holds_alternative<protocol::ClubClosed>(message)) {
      club_.reset();
      tell_bot_news("Its club or tournament is over.");
    }
  }

  void return_to_club() {
    if (!club_) {
      return;
    }
    const std::string club = *club_;
    if (const auto answer = session_.ask(protocol::WatchClub{club, true}); !answer.ok) {
      tell_bot_news("It cannot return to its club or tournament: " + answer.error.message);
    } else if (is_tournament_) {
      // A pairing that it missed meanwhile has paused it.
      session_.ask(protocol::SetEntry{club, protocol::Participation::in});
    }
  }

  void follow_pairing(const protocol::ClubMember& member) {
    if (member.id == session_.welcome().player.id && member.match &&
        !matches_.contains(*member.match)) {
      follow(protocol::Watch{*member.match});
    }
  }

  /// A copy, since asking may bring a new welcome.
  void resume(protocol::Welcome welcome) {
    std::erase_if(matches_, [&](const auto& entry) {
      return std::ranges::count(welcome.matches, entry.first) == 0;
    });
    for (std::string& match : welcome.matches) {
      follow(protocol::Watch{std::move(match)});
    }
    consider(welcome.challenges);
  }

  template <class Request>
  void follow(const Request& request) {
    if (session_.ask(request).ok) {
      matches_.try_emplace(request.match, session_, options_);
    }
  }

  void consider(const std::vector<protocol::MatchSummary>& challenges) {
    for (const protocol::MatchSummary& challenge : challenges) {
      if (matches_.contains(challenge.match)) {
        continue;
      }
      const bool knows = rules_.empty() || std::ranges::count(rules_, challenge.rules) > 0;
      const bool takes_days = challenge.time_control && challenge.time_control->days;
      if (knows && !takes_days && make_room()) {
        follow(protocol::Join{challenge.match});
      } else {
        session_.ask(protocol::DeclineChallenge{challenge.match});
      }
    }
  }

  /// Says whether there is room for another match, if need be in place of a deserted one.
  bool make_room() {
    for (auto match = matches_.begin();
         match != matches_.end() && matches_.size() >= options_.at_once;) {
      const bool goes =
          match->second.is_deserted() && session_.ask(protocol::Abort{match->first}).ok;
      if (goes) {
        session_.ask(protocol::Unwatch{match->first});
      }
      match = goes ? matches_.erase(match) : std::next(match);
    }
    return matches_.size() < options_.at_once;
  }

  void update(const protocol::State& state) {
    const auto found = matches_.find(state.match);
    if (found != matches_.end() && !state.result) {
      found->second.update(state);
    } else if (found != matches_.end()) {
      matches_.erase(found);
      session_.ask(protocol::Unwatch{state.match});
      const auto& winner = state.result->winner;
      const std::string outcome =
          winner && state.players[*winner] ? state.players[*winner]->name + " won" : "nobody won";
      tell_bot_news(
          fmt::format("{}: {}, {} ({})", state.match, state.rules, outcome, state.result->reason));
    }
  }

  Session& session_;
  const Options& options_;
  std::vector<std::string> rules_;
  std::optional<std::string> club_;
  bool is_tournament_ = false;
  std::map<std::string, BotMatch> matches_;
};

/// The canonical ids, once the engine has shown that it starts.
Expected<std::vector<std::string>> rules_to_play(const Options& options) {
  std::vector<std::string> all;
  for (const std::string& rules : options.bot_rules) {
    const Expected<Game> game = new_game(rules);
    if (!game) {
      return game.error();
    }
    all.push_back(game->rules());
  }
  OutsideEngine trial(options.engine, interrupt_flag(), options.show_output);
  if (const auto forfeit = trial.new_game(all.empty() ? options.rules : all.front())) {
    fmt::print(stderr, "{}\n", tell_forfeit(trial.name(), *forfeit));
    return Failure{"that engine does not start"};
  }
  return all;
}

}  // namespace

Outcome run_bot(const Options& options) {
  catch_interrupts();
  const Expected<std::vector<std::string>> rules = rules_to_play(options);
  if (!rules) {
    return rules.error();
  }
  const Expected<LinkedId> club =
      options.subject.empty() ? LinkedId{} : read_club_name(options.subject);
  const Expected<Login> login = club ? login_for(options, club->server) : club.error();
  const auto session = login ? Session::open(*login) : login.error();
  if (!session) {
    return session.error();
  }
  if ((*session)->welcome().player.account != protocol::AccountKind::bot) {
    return Failure{
        "an engine needs a bot's account: with a --profile of its own, run ludus register NAME and "
        "ludus become-bot"};
  }
  BotAccount bot(**session, options, *rules);
  const std::optional<Failure> refusal = club->id.empty() ? std::nullopt : bot.enter(club->id);
  return refusal ? Outcome(*refusal) : bot.run();
}

}  // namespace ludus::cli
