// What moderators can list of the things that only the hub has.

#include <algorithm>

#include "server/core/moderation/moderation.hpp"

namespace ludus::server {
namespace {

/// With one more than fits, if there is one, to show that there is another page.
template <class Item>
std::span<const Item> page_of(const std::vector<Item>& all, std::int64_t page) {
  const std::size_t first =
      std::min(static_cast<std::size_t>(page) * limits::moderation_page_size, all.size());
  return std::span(all).subspan(first,
                                std::min(limits::moderation_page_size + 1, all.size() - first));
}

}  // namespace

std::vector<protocol::MatchSummary> Moderation::list_matches(const HubCall& call) const {
  std::vector<const LiveMatch*> found;
  matches_.for_each([&](const LiveMatch& live) {
    const auto has_seat = [&](const std::string& id) { return live.match.side_of(id).has_value(); };
    if (!live.match.header.result && (call.subject.empty() || call.subject == live.id() ||
                                      std::ranges::any_of(*call.players, has_seat))) {
      found.push_back(&live);
    }
  });
  std::ranges::sort(found, std::greater(), &LiveMatch::serial);
  std::vector<protocol::MatchSummary> summaries;
  for (const LiveMatch* live : page_of(found, call.number)) {
    summaries.push_back(live->summary());
  }
  return summaries;
}

std::vector<protocol::ClubListing> Moderation::list_clubs(const HubCall& call) const {
  const std::string wanted = protocol::folded(call.subject);
  std::vector<const ClubRecord*> found;
  for (const std::string& id : clubs_.journalled()) {
    const ClubRecord& club = clubs_.find(id)->record;
    if (wanted.empty() || id == call.subject ||
        std::ranges::count(*call.players, club.host.id) > 0 ||
        protocol::folded(club.name).find(wanted) != std::string::npos) {
      found.push_back(&club);
    }
  }
  std::ranges::sort(found, std::greater(),
                    [](const ClubRecord* club) { return std::tie(club->used_at, club->id); });
  std::vector<protocol::ClubListing> listings;
  for (const ClubRecord* club : page_of(found, call.number)) {
    listings.push_back({club->id, club->name, on_wire(club->host),
                        static_cast<std::uint32_t>(club->members.size()),
                        club->tournament.has_value()});
  }
  return listings;
}

}  // namespace ludus::server
