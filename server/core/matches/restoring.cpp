// How matches come into memory, from the journal and the archive, and how they are kept there.

#include <fmt/core.h>

#include "protocol/text.hpp"
#include "server/core/matches/matches.hpp"
#include "server/core/weight.hpp"

namespace ludus::server {
namespace {

std::vector<MatchRecord> oldest_first(StoredMatches by_id) {
  std::vector<MatchRecord> records;
  records.reserve(by_id.size());
  for (auto& [id, record] : by_id) {
    records.push_back(std::move(record));
  }
  std::ranges::stable_sort(records, {},
                           [](const auto& record) { return record.header.created_at; });
  return records;
}

Expected<Match> unfinished_match_of(const MatchRecord& record, Roster& roster, Millis now) {
  const MatchHeader& header = record.header;
  for (const Side side : both_sides) {
    if (header.rated && header.players[side] && roster.find(header.players[side]->id) == nullptr) {
      return Failure{"a player of the rated match " + header.id + " is missing"};
    }
  }
  return Match::restore(record, now);
}

}  // namespace

void Matches::restore(Snapshot& snapshot) {
  const std::vector<std::string> earlier = ids_in(snapshot.set_aside);
  snapshot.matches.merge(snapshot.set_aside);
  for (MatchRecord& record : oldest_first(std::move(snapshot.matches))) {
    const std::string id = record.header.id;
    const bool was_aside = std::ranges::binary_search(earlier, id);
    const bool is_aside = !try_to_restore(std::move(record));
    if (is_aside != was_aside) {
      save_whole(id);
    }
  }
}

bool Matches::try_to_restore(MatchRecord record) {
  auto match = unfinished_match_of(record, players_.roster(), context().now());
  if (match) {
    add(std::move(*match));
    return true;
  }
  const std::size_t bytes = weight_of(record);
  live_bytes_ += bytes;
  const std::string id = record.header.id;
  set_aside_[id] = {std::move(record), match.error().message, bytes};
  return false;
}

std::optional<MatchRecord> Matches::find_set_aside(const std::string& id) const {
  const auto found = set_aside_.find(id);
  return found == set_aside_.end() ? std::nullopt : std::optional(found->second.record);
}

bool Matches::discard_set_aside(const std::string& id) {
  const auto entry = set_aside_.extract(id);
  if (entry) {
    live_bytes_ -= entry.mapped().bytes;
    context().journal(MatchClosed{id});
  }
  return !entry.empty();
}

std::vector<std::string> Matches::complaints() const {
  std::vector<std::string> causes;
  causes.reserve(set_aside_.size());
  for (const auto& [id, aside] : set_aside_) {
    causes.push_back(aside.cause);
  }
  return causes;
}

Error Matches::why_unknown(const std::string& id) const {
  if (set_aside_.contains(id)) {
    return {code::unknown_match, "what is stored of this match is damaged, so it is set aside"};
  }
  return {code::unknown_match,
          fmt::format("there is no match \"{}\" on this server", protocol::printable(id, 32))};
}

std::vector<std::string> Matches::journalled() const {
  std::vector<std::string> ids = ids_in(by_id_);
  std::ranges::copy(ids_in(set_aside_), std::back_inserter(ids));
  return ids;
}

void Matches::save_whole(const std::string& id) {
  if (const LiveMatch* live = find(id); live != nullptr && !live->match.header.result) {
    context().journal(MatchSaved{live->match.record()});
  } else if (auto record = find_set_aside(id)) {
    context().journal(MatchSetAside{std::move(*record)});
  }
}

std::optional<Failure> Matches::adopt(MatchRecord record) {
  if (has(record.header.id)) {
    return std::nullopt;
  }
  for (const auto& [lookups, rewrite] : late_rewrites_) {
    rewrite(record.header, record.chat);
  }
  auto match = Match::restore(std::move(record), context().now());
  if (!match) {
    return match.error();
  }
  LiveMatch& live = add(std::move(*match));
  if (live.match.game().ply() >= limits::long_match_steps) {
    remember(live);
  }
  release(live);
  return std::nullopt;
}

void Matches::remember(LiveMatch& live) {
  if (remembered_.size() == limits::remembered_matches) {
    forget_oldest_remembered();
  }
  live.remembered = true;
  remembered_.emplace_back(context().now() + limits::remembered_match_life, &live);
}

void Matches::forget_oldest_remembered() {
  LiveMatch& live = *remembered_.front().second;
  remembered_.pop_front();
  live.remembered = false;
  release(live);
}

void Matches::free_released() {
  releases_.free(by_id_, [](const LiveMatch& /*live*/) {});
  while (!late_rewrites_.empty() && late_rewrites_.front().first <= context().lookups_answered()) {
    late_rewrites_.pop_front();
  }
}

}  // namespace ludus::server
