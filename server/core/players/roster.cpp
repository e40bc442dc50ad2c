#include "server/core/players/roster.hpp"

#include "protocol/names.hpp"

namespace ludus::server {
namespace {

/// Marked, so that a key meets only its own kind.
std::vector<std::string> index_keys(const std::string& name) {
  if (protocol::is_guest_number(name)) {
    return {};
  }
  const protocol::NameKeys keys = protocol::keys_of(name);
  return {'c' + keys.caseless, 's' + keys.shape};
}

}  // namespace

Visitor& Roster::add(StoredPlayer stored) {
  Visitor& visitor = by_id_[stored.record.id];
  visitor = {std::move(stored.record), std::move(stored.receipts), std::move(stored.ratings),
             std::move(stored.exercises), std::move(stored.blocks)};
  index_name(visitor);
  release(visitor);
  return visitor;
}

void Roster::rename(Visitor& visitor, std::string name, std::optional<AccountRecord> account) {
  unindex_name(visitor);
  visitor.record.name = std::move(name);
  visitor.record.account = std::move(account);
  index_name(visitor);
}

Visitor* Roster::find(const std::string& id) {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : &found->second;
}

Visitor* Roster::find_account(const std::string& name) {
  const std::vector<Visitor*> accounts = named(accounts_, name);
  const auto best = std::ranges::max_element(accounts, {}, [&](const Visitor* account) {
    return protocol::likeness(name, account->record.name);
  });
  return best == accounts.end() ? nullptr : *best;
}

std::vector<Visitor*> Roster::named(const NameIndex& index, const std::string& name) {
  std::set<std::string> ids;
  for (const std::string& key : index_keys(name)) {
    for (auto entry = index.lower_bound({key, ""}); entry != index.end() && entry->first == key;
         ++entry) {
      ids.insert(entry->second);
    }
  }
  std::vector<Visitor*> visitors;
  visitors.reserve(ids.size());
  for (const std::string& id : ids) {
    visitors.push_back(&at(id));
  }
  return visitors;
}

std::size_t Roster::connected_count() const {
  return std::ranges::count_if(by_id_,
                               [](const auto& entry) { return !entry.second.connections.empty(); });
}

void Roster::let_go(const std::string& id) {
  Visitor& visitor = at(id);
  --visitor.holds;
  release(visitor);
}

void Roster::free_released() {
  releases_.free(by_id_, [this](const Visitor& visitor) { unindex_name(visitor); });
}

void Roster::index_name(const Visitor& visitor) {
  NameIndex& index = visitor.record.account ? accounts_ : guests_;
  for (const std::string& key : index_keys(visitor.record.name)) {
    index.emplace(key, visitor.id());
  }
}

void Roster::unindex_name(const Visitor& visitor) {
  NameIndex& index = visitor.record.account ? accounts_ : guests_;
  for (const std::string& key : index_keys(visitor.record.name)) {
    index.erase({key, visitor.id()});
  }
}

}  // namespace ludus::server
