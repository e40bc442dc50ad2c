#include "server/core/matches/match.hpp"

#include "engine/catalog.hpp"
#include "protocol/describe.hpp"
#include "protocol/dice.hpp"
#include "protocol/digest.hpp"
#include "server/core/matches/clock.hpp"

namespace ludus::server {
namespace {

bool is_roll(const PlayedStep& played) {
  return played.step.action == Action::roll;
}

bool fits(const MatchRecord& record, const Game& game) {
  const auto rolls = static_cast<std::size_t>(std::ranges::count_if(game.history(), is_roll));
  const auto& seed = record.header.seed;
  const bool good_seed =
      seed && seed->size() == 2 * protocol::seed_bytes && protocol::is_hex(*seed);
  const auto& control = record.header.time_control;
  const bool good_control = control && (control->days || control->initial_ms);
  return rolls == record.nonces.size() && (game.dice() ? good_seed : !seed) &&
         (record.progress.clock ? good_control : !control) &&
         (record.header.result || !game.ending());
}

}  // namespace

Match::Match(MatchHeader terms, Game start, Millis now)
    : header(std::move(terms)),
      presence{{.absent_since = now}, {.absent_since = now}},
      game_(std::move(start)),
      progress_{.active_at = now},
      commit_(header.seed ? protocol::commit_to(*header.seed) : ""),
      turn_began_(now) {
  if (header.time_control) {
    progress_.clock = clock::make(*header.time_control);
  }
}

Expected<Match> Match::restore(MatchRecord record, Millis now) {
  auto game = replay(record.header.rules, record.header.from, record.steps);
  if (!game) {
    return Failure{"match " + record.header.id + " does not replay: " + game.error().message};
  }
  if (!fits(record, *game)) {
    return Failure{"the dice, clock or result of match " + record.header.id + " do not fit it"};
  }
  Match match(std::move(record.header), std::move(*game), now);
  match.progress_ = record.progress;
  match.nonces_ = std::move(record.nonces);
  match.chat = std::move(record.chat);
  match.turns_ = static_cast<int>(match.turns_since(0).size());
  std::size_t roll = 0;
  for (const PlayedStep& played : match.game_.history()) {
    if (!is_roll(played)) {
      continue;
    }
    if (const auto& nonce = match.nonces_[roll++]) {
      match.latest_nonces_[played.side] = *nonce;
    }
  }
  return match;
}

MatchRecord Match::record() const {
  return {header, progress_, protocol::played_steps(game_), nonces_, chat};
}

std::size_t Match::record_bytes() const {
  constexpr std::size_t per_header = 600;
  constexpr std::size_t per_step = 8;
  constexpr std::size_t per_nonce = 32;
  constexpr std::size_t per_line = 80;
  std::size_t bytes = per_header + (per_step * game_.ply()) + (per_nonce * nonces_.size());
  for (const ChatLine& line : chat) {
    bytes += per_line + line.author.name.size() + line.text.size();
  }
  return bytes + (header.from ? header.from->size() : 0);
}

protocol::MatchReport Match::report() const {
  protocol::MatchReport report{.match = id(),
                               .rules = header.rules,
                               .status = status(),
                               .players = on_wire(header.players),
                               .steps = protocol::played_steps(game_),
                               .sides = protocol::played_sides(game_),
                               .result = on_wire(header.result),
                               .created_at = header.created_at,
                               .time_control = on_wire(header.time_control),
                               .rated = header.rated,
                               .from = header.from};
  if (const auto dice = commitment()) {
    report.dice = protocol::DiceProof{dice->commit, dice->seed, nonces_};
  }
  return report;
}

std::optional<protocol::DiceCommitment> Match::commitment() const {
  if (!header.seed) {
    return std::nullopt;
  }
  return protocol::DiceCommitment{commit_, header.result ? header.seed : std::nullopt};
}

bool Match::holds(const std::string& player, Side side) const {
  return header.players[side] && header.players[side]->id == player;
}

std::optional<Side> Match::side_of(const std::string& player) const {
  for (const Side side : {game_.turn(), opponent(game_.turn())}) {
    if (holds(player, side)) {
      return side;
    }
  }
  return std::nullopt;
}

bool Match::is_bot(Side side) const {
  return header.players[side] && header.players[side]->bot;
}

bool Match::is_present(Side side) const {
  return presence[side].connections > 0 || is_bot(side);
}

bool Match::is_between_two() const {
  const auto& [white, black] = header.players;
  return white && black && !white->bot && !black->bot && white->id != black->id;
}

bool Match::is_correspondence() const {
  return header.time_control && header.time_control->days;
}

bool Match::stands(const Offer& offer) const {
  return offer.kind != OfferKind::rematch || is_correspondence() || is_present(offer.by);
}

bool Match::is_clock_held(Millis now) const {
  return progress_.clock && clock::is_held(*progress_.clock, now);
}

std::optional<std::size_t> Match::takeback_ply(Side side) const {
  const auto history = game_.history();
  std::size_t ply = history.size();
  const auto undo_steps_of = [&](Side mover) {
    while (ply > 0 && history[ply - 1].side == mover && !is_roll(history[ply - 1])) {
      --ply;
    }
  };
  undo_steps_of(opponent(side));
  const std::size_t before_reply = ply;
  undo_steps_of(side);
  return ply < before_reply ? std::optional(ply) : std::nullopt;
}

Millis Match::claimable_at(Millis grace) const {
  const Side mover = game_.turn();
  if (status() != Status::playing || is_present(mover) || !both_have_played() ||
      is_correspondence() || !is_between_two()) {
    return never;
  }
  return std::max(presence[mover].absent_since, progress_.active_at) + grace;
}

Millis Match::flag_at() const {
  return progress_.clock ? clock::flag_at(*progress_.clock, presence[game_.turn()].lag) : never;
}

Millis Match::deadline() const {
  return header.result ? never : std::min(deadline_of_play(), left_at());
}

Millis Match::left_at() const {
  const Side side = is_bot(Side::white) ? Side::black : Side::white;
  return header.fleeting && !is_present(side)
             ? presence[side].absent_since + limits::fleeting_absence
             : never;
}

Millis Match::deadline_of_play() const {
  if (both_have_played()) {
    return progress_.clock ? flag_at() : progress_.active_at + limits::idle_match_life;
  }
  Millis patience =
      is_correspondence() ? clock::initial_time(*header.time_control) : limits::invitation_life;
  if (is_correspondence() && status() == Status::waiting) {
    patience = std::max(patience, limits::lasting_seek_life);
  }
  return std::min(first_turn_ends(), progress_.active_at + patience);
}

Result Match::result_at_deadline() const {
  if (left_at() < deadline_of_play()) {
    return Result::aborted();
  }
  if (!both_have_played()) {
    return result_of_no_show();
  }
  return Result::decided(opponent(game_.turn()), progress_.clock ? "timeout" : "abandoned");
}

void Match::seat(Side side, Occupant occupant, Millis now) {
  header.players[side] = std::move(occupant);
  progress_.active_at = now;
}

StepPlayed Match::play(Step step, Millis now) {
  const Side mover = game_.turn();
  charge_clock(now);
  game_.play(step);
  ++progress_.seq;
  progress_.active_at = now;
  if (game_.turn() != mover) {
    ++turns_;
    turn_began_ = now;
    if (progress_.clock) {
      clock::credit_turn(*progress_.clock, *header.time_control);
    }
    run_clock(now);
  }
  return {.match = id(), .step = game_.write(step), .progress = progress_};
}

StepPlayed Match::roll(const std::optional<std::string>& nonce, Millis now) {
  if (nonce) {
    latest_nonces_[game_.turn()] = *nonce;
  }
  const std::vector<int> faces =
      protocol::throw_dice(*header.seed, nonces_.size(), latest_nonces_, *game_.dice());
  nonces_.emplace_back(nonce);
  StepPlayed entry = play(game_.roll(faces), now);
  entry.rolled = true;
  entry.nonce = nonce;
  return entry;
}

TakenBack Match::take_back(std::size_t ply, Millis now) {
  charge_clock(now);
  for (const Side side : turns_since(ply)) {
    --turns_;
    if (progress_.clock && both_have_played()) {  // The first two turns earn nothing.
      clock::revoke_turn(*progress_.clock, *header.time_control, side);
    }
  }
  game_.rewind(ply);
  header.offers.clear();
  ++progress_.seq;
  progress_.active_at = now;
  turn_began_ = now;
  run_clock(now);
  return {id(), static_cast<std::uint32_t>(ply), progress_};
}

void Match::finish(Result result, Millis now) {
  charge_clock(now);
  header.result = std::move(result);
  header.offers.clear();
  run_clock(now);
}

bool Match::recover_from_outage(Millis now) {
  first_turn_timed_from_.reset();
  for (const Side side : both_sides) {
    presence[side].absent_since = now;
  }
  if (!progress_.clock || !progress_.clock->running || is_bot(game_.turn())) {
    return false;
  }
  clock::hold(*progress_.clock, now);
  return true;
}

bool Match::release_clock(Millis now) {
  if (!is_clock_held(now) || !is_present(game_.turn())) {
    return false;
  }
  run_clock(now);
  return true;
}

std::vector<Side> Match::turns_since(std::size_t ply) const {
  std::vector<Side> turns;
  Side next = game_.turn();
  const auto history = game_.history();
  for (std::size_t later = history.size(); later > ply; --later) {
    if (const Side side = history[later - 1].side; side != std::exchange(next, side)) {
      turns.push_back(side);
    }
  }
  return turns;
}

bool Match::has_rolled(Side side) const {
  return std::ranges::any_of(game_.history(), [side](const PlayedStep& played) {
    return played.side == side && is_roll(played);
  });
}

void Match::charge_clock(Millis now) {
  if (progress_.clock) {
    clock::charge(*progress_.clock, now, presence[game_.turn()].lag);
  }
}

void Match::run_clock(Millis now) {
  if (progress_.clock) {
    const bool runs = both_have_played() && !header.result;
    clock::run(*progress_.clock, runs ? std::optional(game_.turn()) : std::nullopt, now);
  }
}

}  // namespace ludus::server
