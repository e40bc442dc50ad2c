#include "server/cluster/ledger.hpp"

#include <map>
#include <set>

#include <fmt/core.h>

namespace ludus::server {
namespace {

constexpr std::string_view other_changes = "other changes to matches";

struct Losses {
  std::size_t count = 0;
  std::set<std::string_view> ids;
};

std::string list_of(const std::set<std::string_view>& ids) {
  std::string list;
  std::size_t listed = 0;
  for (const std::string_view id : ids) {
    if (listed == limits::lost_ids_logged) {
      return fmt::format("{} and {} more", list, ids.size() - listed);
    }
    list.append(listed++ == 0 ? "" : " ").append(id);
  }
  return list;
}

}  // namespace

void Ledger::note(std::span<const Change> commit) {
  ++commits_;
  for (const Change& change : commit) {
    note_change(change);
  }
}

void Ledger::note_change(const Change& change) {
  if (const auto* entry = std::get_if<JournalEntry>(&change)) {
    note_entry(*entry);
  } else if (const auto* archived = std::get_if<MatchArchived>(&change)) {
    add(archived->again ? other_changes : "results of matches", archived->record.header.id);
  } else if (const auto* saved = std::get_if<PlayerSaved>(&change)) {
    add("changes to players", saved->record.id);
  } else if (const auto* ban = std::get_if<BanChanged>(&change)) {
    add("changes to bans", ban->player);
  } else if (const auto* reset = std::get_if<PasswordReset>(&change)) {
    add("resets of passwords", reset->player);
  } else if (const auto* deleted = std::get_if<AccountDeleted>(&change)) {
    add("deletions of accounts", deleted->player);
  } else if (const auto* exercise = std::get_if<ExerciseSaved>(&change)) {
    add("progress of players", exercise->player);
  } else if (const auto* block = std::get_if<BlockChanged>(&change)) {
    add("changes to blocks", block->player);
  } else if (const auto* filed = std::get_if<ReportFiled>(&change)) {
    add("reports", filed->report.accused.id);
  } else if (const auto* logged = std::get_if<ActionLogged>(&change)) {
    add("moderators' measures", logged->action.subject);
  }
}

void Ledger::note_entry(const JournalEntry& entry) {
  // A match that has steps is saved whole only by a compaction, which changes nothing.
  const auto* saved = std::get_if<MatchSaved>(&entry);
  if (saved != nullptr && saved->record.steps.empty()) {
    add(other_changes, saved->record.header.id);
  } else if (const auto* step = std::get_if<StepPlayed>(&entry)) {
    add("steps in matches", step->match);
  } else if (const auto* changed = std::get_if<MatchChanged>(&entry)) {
    add(other_changes, changed->header.id);
  } else if (const auto* taken_back = std::get_if<TakenBack>(&entry)) {
    add(other_changes, taken_back->match);
  } else if (const auto* said = std::get_if<LineSaid>(&entry)) {
    add("lines of chat in matches", said->match);
  } else if (const auto* club = std::get_if<ClubSaved>(&entry)) {
    add("changes to clubs", club->club.id);
  } else if (const auto* member = std::get_if<MemberSaved>(&entry)) {
    add("changes to clubs", member->club);
  } else if (const auto* round = std::get_if<RoundSaved>(&entry)) {
    add("changes to clubs", round->club);
  } else if (const auto* closed = std::get_if<ClubDeleted>(&entry)) {
    add("changes to clubs", closed->club);
  }
}

void Ledger::add(std::string_view kind, const std::string& id) {
  if (lines_.size() == limits::ledger_lines) {
    forgotten_ = lines_.front().commit;
    lines_.pop_front();
  }
  lines_.push_back({commits_, kind, id});
}

std::string Ledger::describe_last(std::uint64_t commits) const {
  const std::uint64_t kept = commits_ - std::min(commits, commits_);
  std::map<std::string_view, Losses> by_kind;
  for (const Line& line : lines_) {
    if (line.commit > kept) {
      ++by_kind[line.kind].count;
      by_kind[line.kind].ids.insert(line.id);
    }
  }
  std::string text;
  for (const auto& [kind, losses] : by_kind) {
    text += fmt::format("{}{}: {} ({})", text.empty() ? "" : "; ", kind, losses.count,
                        list_of(losses.ids));
  }
  if (forgotten_ > kept) {
    text += "; and more that is too old to name";
  }
  return text.empty() ? "no change to a match, a player or a club" : text;
}

}  // namespace ludus::server
