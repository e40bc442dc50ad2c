#include "server/core/journal.hpp"

namespace ludus::server {

void JournalReplay::add(JournalEntry entry) {
  ++snapshot_.entries;
  std::visit([this](auto& content) { this->apply(std::move(content)); }, entry);
}

Expected<Snapshot> JournalReplay::finish() && {
  if (!broken_.empty()) {
    return Failure{"entries of match " + *broken_.begin() + " are missing from the journal"};
  }
  for (const auto& [id, record] : snapshot_.matches) {
    snapshot_.now = std::max(snapshot_.now, record.progress.active_at);
  }
  return std::move(snapshot_);
}

MatchRecord* JournalReplay::find(const std::string& match) {
  const auto found = snapshot_.matches.find(match);
  if (found == snapshot_.matches.end()) {
    broken_.insert(match);
    return nullptr;
  }
  return &found->second;
}

void JournalReplay::apply(StepPlayed entry) {
  MatchRecord* record = find(entry.match);
  if (record == nullptr) {
    return;
  }
  if (entry.progress.seq != record->progress.seq + 1) {
    broken_.insert(entry.match);
  }
  record->steps.push_back(std::move(entry.step));
  if (entry.rolled) {
    record->nonces.emplace_back(std::move(entry.nonce));
  }
  record->progress = entry.progress;
}

void JournalReplay::apply(MatchSaved entry) {
  const std::string id = entry.record.header.id;
  broken_.erase(id);
  snapshot_.matches[id] = std::move(entry.record);
}

void JournalReplay::apply(MatchChanged entry) {
  if (MatchRecord* record = find(entry.header.id)) {
    record->header = std::move(entry.header);
    record->progress = entry.progress;
  }
}

void JournalReplay::apply(LineSaid entry) {
  if (MatchRecord* record = find(entry.match)) {
    add_line(record->chat, std::move(entry.line));
  }
}

void JournalReplay::apply(const MatchClosed& entry) {
  broken_.erase(entry.match);
  snapshot_.matches.erase(entry.match);
}

void JournalReplay::apply(SeekSaved entry) {
  const std::string id = entry.seek.id;
  snapshot_.seeks[id] = std::move(entry.seek);
}

void JournalReplay::apply(const SeekClosed& entry) {
  snapshot_.seeks.erase(entry.seek);
}

void JournalReplay::apply(ClubSaved entry) {
  const std::string id = entry.club.id;
  snapshot_.clubs[id] = std::move(entry.club);
}

void JournalReplay::apply(const ClubDeleted& entry) {
  snapshot_.clubs.erase(entry.club);
}

void JournalReplay::apply(const Heartbeat& entry) {
  snapshot_.now = entry.now;
  snapshot_.revs_reserved = entry.revs_reserved;
}

}  // namespace ludus::server
