#include <algorithm>
#include <array>
#include <ctime>
#include <iomanip>
#include <map>
#include <sstream>

#include <fmt/format.h>

#include "engine/catalog.hpp"
#include "engine/core/notation.hpp"
#include "protocol/describe.hpp"
#include "protocol/dice.hpp"
#include "protocol/digest.hpp"
#include "protocol/limits.hpp"
#include "protocol/record/record.hpp"
#include "protocol/record/scan.hpp"
#include "protocol/record/time_control.hpp"
#include "protocol/text.hpp"

namespace ludus::protocol {
namespace {

using notation::quote;
using record::fault_at;
using record::Tag;
using record::Word;
using Fault = std::optional<Failure>;

constexpr std::array<std::string_view, 13> known_tags{
    "ludus",    "rules", "match",  "date",   "white",  "black", "whitebot",
    "blackbot", "clock", "result", "reason", "commit", "seed"};

/// The ways in which a match ends before its rules end it.
constexpr std::array<std::string_view, 6> early_reasons{"resigned",  "timeout", "agreed",
                                                        "abandoned", "aborted", "too-long"};

const Tag* find_tag(const std::vector<Tag>& tags, std::string_view name) {
  const auto found = std::ranges::find(tags, name, &Tag::name);
  return found == tags.end() ? nullptr : &*found;
}

/// The value of a tag that is not free text, whatever its case, spaces and dashes.
std::string keyword(const Tag& tag) {
  record::Scanned value;
  std::string plain;
  if (!record::scan(tag.value, value)) {
    for (const Word& word : value.words) {
      plain += word.text;
    }
  }
  return plain;
}

Fault check_version(const std::vector<Tag>& tags) {
  const Tag* tag = find_tag(tags, "ludus");
  const std::optional<int> stated = tag ? notation::number(keyword(*tag)) : record::version;
  if (stated == record::version) {
    return std::nullopt;
  }
  if (stated > record::version) {
    return fault_at(tag->line, fmt::format("this record is in version {} of the format, and this "
                                           "Ludus reads version {}; use a newer Ludus",
                                           *stated, record::version));
  }
  return fault_at(tag->line, quote(tag->value) + " is not a version of the format");
}

Fault check_no_repeats(const std::vector<Tag>& tags) {
  std::map<std::string_view, std::size_t> lines;
  for (const Tag& tag : tags) {
    if (std::ranges::count(known_tags, tag.name) > 0 && !lines.emplace(tag.name, tag.line).second) {
      return fault_at(tag.line, fmt::format("the tag {} is already on line {}; a record holds one "
                                            "game",
                                            quote(tag.name), lines[tag.name]));
    }
  }
  return std::nullopt;
}

/// A result with no reason yet, from our words or PGN's.
std::optional<Result> outcome_named(std::string_view word) {
  if (word == "white" || word == "1-0") {
    return Result::decided(Side::white, "");
  }
  if (word == "black" || word == "0-1") {
    return Result::decided(Side::black, "");
  }
  if (word == "draw" || word == "1/2-1/2" || word == "½-½") {
    return Result::decided(std::nullopt, "");
  }
  return word == "void" ? std::optional(Result::aborted()) : std::nullopt;
}

bool same_outcome(const Result& a, const Result& b) {
  return a.outcome == b.outcome && a.winner == b.winner;
}

bool reason_fits(const Result& result) {
  return (result.reason != "resigned" || result.outcome == "win") &&
         (result.reason != "agreed" || result.outcome == "draw") &&
         (result.reason != "aborted" || result.outcome == "void");
}

/// "12", from "12." or "12..." or "12)".
std::optional<std::string_view> turn_number(std::string_view word) {
  const std::size_t digits = word.find_first_not_of("0123456789");
  if (digits == std::string_view::npos ||
      word.find_first_not_of(".):", digits) != std::string_view::npos) {
    return std::nullopt;
  }
  return word.substr(0, digits);
}

std::optional<std::string> nonce_in(std::string_view word) {
  std::string nonce;
  for (std::size_t at = 1; at < word.size(); ++at) {
    const bool capital = word[at - 1] == record::capital_mark;
    if (word[at] != record::capital_mark) {
      nonce += capital ? static_cast<char>(std::toupper(word[at] & 0x7f)) : word[at];
    }
  }
  const bool fits = nonce.size() <= limits::nonce_digits && (nonce.empty() || is_hex(nonce));
  return fits ? std::optional(nonce) : std::nullopt;
}

std::int64_t date_in(const Tag& tag) {
  std::tm date{};
  std::istringstream text(tag.value);
  text >> std::get_time(&date, "%Y-%m-%d %H:%M:%S");
  return text.fail() ? 0 : std::max<std::int64_t>(0, timegm(&date)) * 1000;
}

class Reader {
 public:
  Reader(const record::Scanned& scanned, Game game)
      : tags_(scanned.tags), words_(scanned.words), game_(std::move(game)) {}

  Expected<Record> run() && {
    read_details();
    for (const auto part : {&Reader::read_steps, &Reader::read_result, &Reader::read_dice}) {
      if (Fault fault = (this->*part)()) {
        return *fault;
      }
    }
    report_.steps = played_steps(game_);
    report_.sides = played_sides(game_);
    report_.status = report_.result ? Status::finished : Status::playing;
    return Record{std::move(report_), std::move(game_)};
  }

 private:
  const Tag* tag(std::string_view name) const { return find_tag(tags_, name); }

  /// The tags on which no check depends. One that cannot be read is left out.
  void read_details() {
    report_.rules = game_.rules();
    report_.match = tag("match") ? printable(keyword(*tag("match")), limits::key_chars) : "";
    report_.created_at = tag("date") ? date_in(*tag("date")) : 0;
    if (const auto control = read_time_control(tag("clock") ? keyword(*tag("clock")) : "")) {
      report_.time_control = *control;
    }
    for (const Side side : both_sides) {
      const Tag* name = tag(name_of(side));
      const Tag* bot = tag(notation::name(side) + "bot");
      if (name != nullptr && !name->value.empty()) {
        report_.players[side] = Occupant{.name = printable(name->value, limits::name_chars),
                                         .bot = notation::number(bot ? keyword(*bot) : "")};
      }
    }
  }

  Fault read_steps() {
    for (const Word& word : words_) {
      Fault fault;
      if (word.text.starts_with(record::nonce_mark)) {
        fault = read_nonce(word);
      } else if (const auto number = turn_number(word.text)) {
        fault = check_not_a_step(word, *number);
      } else if (&word != &words_.back() || !repeats_result(word.text)) {
        fault = read_step(word);
      }
      if (fault) {
        return fault;
      }
    }
    return std::nullopt;
  }

  /// In Rota a step is a number, so a closing full stop would turn the last into a turn number.
  Fault check_not_a_step(const Word& word, std::string_view number) const {
    if (&word != &words_.back() || step_lines_.empty() || step_lines_.back() != word.line ||
        !game_.read(number)) {
      return std::nullopt;
    }
    return fault_at(word.line, quote(word.text) +
                                   " may be a step or a turn number; remove the dot or the number");
  }

  /// Whether this is PGN's closing mark for the result that is known already.
  bool repeats_result(std::string_view word) const {
    const std::optional<Result> marked = outcome_named(word);
    std::optional<Result> known = result_of(game_);
    if (!known && tag("result")) {
      known = outcome_named(keyword(*tag("result")));
    }
    return word == "*" || (marked && known && same_outcome(*marked, *known) && !game_.read(word));
  }

  Fault read_step(const Word& word) {
    std::vector<std::string> steps{word.text};
    if (!game_.read(word.text)) {
      std::vector<Route> routes = game_.routes();
      std::erase_if(routes, [&word](const Route& route) { return route.move != word.text; });
      if (routes.size() > 1) {
        return fault_at(word.line, quote(word.text) +
                                       " has routes that differ in what they hit; write each step");
      }
      steps = routes.empty() ? steps : routes.front().steps;
    }
    for (const std::string& text : steps) {
      const Expected<Step> step = game_.read(text);
      if (!step) {
        return fault_at(word.line, fmt::format("step {} ({}): {}", game_.ply() + 1, quote(text),
                                               step.error().message));
      }
      if (game_.ply() == limits::steps_per_match) {
        return fault_at(word.line, fmt::format("a record holds at most {} steps", game_.ply()));
      }
      if (game_.roll_due()) {
        nonces_.emplace_back();
        roller_ = game_.turn();
      }
      game_.play(*step);
      step_lines_.push_back(word.line);
    }
    return std::nullopt;
  }

  Fault read_nonce(const Word& word) {
    const std::optional<std::string> nonce = nonce_in(word.text);
    if (!nonce) {
      return fault_at(word.line, fmt::format("{} is not a nonce, which is up to {} hex digits",
                                             quote(word.text), limits::nonce_digits));
    }
    if (nonces_.empty() || nonces_.back()) {
      return fault_at(word.line, "this nonce has no roll of its own before it");
    }
    if (report_.players[roller_] && report_.players[roller_]->bot) {
      return fault_at(word.line, "this roll is a built-in bot's, and those send no nonce");
    }
    nonces_.back() = nonce;
    return std::nullopt;
  }

  Fault read_result() {
    report_.result = result_of(game_);
    const Tag* reason = tag("reason");
    const Tag* result = tag("result");
    if (result == nullptr || keyword(*result) == "*" || keyword(*result).empty()) {
      return std::nullopt;
    }
    std::optional<Result> stated = outcome_named(keyword(*result));
    if (!stated) {
      return fault_at(result->line,
                      quote(result->value) + " is not a result; write white, black, draw or void");
    }
    stated->reason = reason ? keyword(*reason) : stated->reason;
    const std::size_t reason_line = (reason ? reason : result)->line;
    if (!report_.result) {
      return accept_early(*stated, reason_line);
    }
    const Result& real = *report_.result;
    if (same_outcome(*stated, real) && (stated->reason.empty() || stated->reason == real.reason)) {
      return std::nullopt;
    }
    return fault_at(
        same_outcome(*stated, real) ? reason_line : result->line,
        fmt::format("the result is wrong: by the steps, {} ({})",
                    real.winner ? notation::name(*real.winner) + " wins" : "it's a draw",
                    real.reason));
  }

  Fault accept_early(const Result& stated, std::size_t line) {
    if (std::ranges::count(early_reasons, stated.reason) == 0) {
      return fault_at(line, fmt::format("the steps do not end the game, so either some are missing "
                                        "or the Reason tag must be one of {}",
                                        fmt::join(early_reasons, ", ")));
    }
    if (!reason_fits(stated)) {
      return fault_at(line, "the reason " + quote(stated.reason) + " does not fit the result");
    }
    report_.result = stated;
    return std::nullopt;
  }

  Fault read_dice() {
    const Tag* commit = tag("commit");
    const Tag* seed = tag("seed");
    for (const Tag* part : {commit, seed}) {
      if (part != nullptr && !game_.dice()) {
        return fault_at(part->line, game_.rules() + " has no dice, so it has no " + part->name);
      }
      if (part != nullptr && (keyword(*part).size() != 2 * seed_bytes || !is_hex(keyword(*part)))) {
        return fault_at(part->line,
                        fmt::format("the {} must be {} hex digits", part->name, 2 * seed_bytes));
      }
    }
    if (commit == nullptr) {
      return seed ? Fault(fault_at(seed->line, "a seed needs its Commit tag")) : std::nullopt;
    }
    report_.dice = DiceProof{.commit = keyword(*commit), .nonces = nonces_};
    if (seed == nullptr) {
      return report_.result ? Fault(fault_at(commit->line, "the game is over, but has no Seed tag"))
                            : std::nullopt;
    }
    report_.dice->seed = keyword(*seed);
    if (const std::optional<DiceFault> fault = check_dice(game_, *report_.dice)) {
      return fault_at(fault->step ? step_lines_[*fault->step] : seed->line, fault->message);
    }
    return std::nullopt;
  }

  const std::vector<Tag>& tags_;
  const std::vector<Word>& words_;
  Game game_;
  MatchReport report_;
  std::vector<std::size_t> step_lines_;
  std::vector<Nullable<std::string>> nonces_;
  Side roller_ = Side::white;
};

}  // namespace

Expected<Record> read_record(std::string_view text) {
  if (text.size() > limits::http_body_bytes) {
    return Failure{
        fmt::format("a record is at most {} KiB", limits::http_body_bytes / limits::kib)};
  }
  record::Scanned scanned;
  const Fault unreadable = record::scan(text, scanned);
  // The version comes first: a newer format may explain any other fault.
  for (const Fault& fault :
       {check_version(scanned.tags), unreadable, check_no_repeats(scanned.tags)}) {
    if (fault) {
      return *fault;
    }
  }
  const Tag* rules = find_tag(scanned.tags, "rules");
  if (rules == nullptr) {
    return fault_at(1, "the record does not name its game; begin with a tag like [Rules \"rota\"]");
  }
  Expected<Game> game = new_game(keyword(*rules));
  if (!game) {
    return fault_at(rules->line, game.error().message);
  }
  return Reader(scanned, std::move(*game)).run();
}

}  // namespace ludus::protocol
