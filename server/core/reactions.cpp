#include "server/core/reactions.hpp"

#include "server/core/matches/watching.hpp"

namespace ludus::server {

void Reactions::welcoming(protocol::Welcome& welcome) {
  const std::string& player = welcome.player.id;
  for (const LiveMatch* live : owners_.matches.of(player)) {
    welcome.matches.push_back(live->id());
  }
  welcome.clubs = owners_.clubs.summaries_for(player);
  welcome.seeks = owners_.lobby.seeks().of(player);
  welcome.challenges = owners_.lobby.challenges().to(player);
  owners_.notices.add_to(welcome);
}

void Reactions::connection_resumed(const Connection& connection) {
  owners_.lobby.repeat_news(connection);
  owners_.notices.context().send(
      connection.id, protocol::Inbox{owners_.notices.inboxes().show(connection.visitor->id())});
}

void Reactions::connection_arrived(const Connection& connection) {
  owners_.lobby.seeks().seeker_arrived(connection);
}

void Reactions::connection_leaving(const Connection& connection) {
  stop_watching_everything(owners_.matches, connection);
  owners_.lobby.listings().unwatch(connection.id);
  owners_.clubs.leave(connection.id);
}

void Reactions::player_left(const std::string& player) {
  owners_.lobby.seeks().seeker_left(player);
  owners_.notices.inboxes().forget(player);
}

void Reactions::player_renamed(const Visitor& visitor) {
  owners_.lobby.seeks().rename(visitor.identity());
  owners_.clubs.rename(visitor);
  owners_.matches.rename(visitor.identity());
}

void Reactions::name_replaced(const Identity& player) {
  owners_.matches.replace_name(player);
  owners_.clubs.rename_everywhere(player);
  owners_.notices.rename(player);
}

void Reactions::blocks_changed(const std::string& blocker) {
  owners_.lobby.challenges().announce(blocker);
  owners_.lobby.seeks().try_those_of(blocker);
  owners_.notices.inboxes().touch(blocker);
}

void Reactions::device_changing_hands(const Connection& connection) {
  owners_.notices.unsubscribe(connection);
}

void Reactions::player_practised(const Visitor& visitor) {
  for (Club* club : owners_.clubs.of(visitor.id())) {
    mark_homework(owners_.clubs, *club, visitor);
  }
}

void Reactions::player_becoming_bot(const std::string& player) {
  owners_.lobby.seeks().withdraw_all(player);
}

void Reactions::player_barred(const std::string& player) {
  owners_.lobby.seeks().withdraw_all(player);
  owners_.clubs.bar(player);
  owners_.lobby.challenges().decline_all(player);
  owners_.matches.forfeit(player);
}

void Reactions::player_deleted(const Identity& player) {
  owners_.matches.erase_traces(player.id);
  owners_.clubs.rename_everywhere(player);
  owners_.notices.clear(player.id);
  owners_.notices.rename(player);
}

void Reactions::match_opened(const LiveMatch& live) {
  owners_.lobby.challenges().open(live);
  owners_.notices.note_opening(live);
  summary_changed(live);
}

void Reactions::summary_changed(const LiveMatch& live) {
  owners_.lobby.listings().update(live);
  owners_.clubs.relist(live);
  owners_.notices.note_change(live);
}

void Reactions::changed_unattended(const LiveMatch& live) {
  owners_.notices.note_change(live);
}

void Reactions::challenged(const LiveMatch& live) {
  owners_.notices.alerts().note_challenge(live);
}

void Reactions::invitation_closed(const LiveMatch& live, const std::string& invited) {
  owners_.lobby.challenges().close(live, invited);
  owners_.notices.inboxes().touch(invited);
}

void Reactions::match_began(const LiveMatch& live) {
  owners_.lobby.seeks().make_way_for(live.match);
  owners_.notices.alerts().note_beginning(live);
}

void Reactions::walked_out(const LiveMatch& live, Side side) {
  owners_.lobby.note_walkout(live.match, side);
}

void Reactions::match_ended(const LiveMatch& live) {
  owners_.notices.note_ending(live);
  summary_changed(live);
  owners_.clubs.score(live.match.header);
  owners_.tournaments.note_no_shows(live.match);
}

bool Reactions::is_shut_out(const LiveMatch& live, const std::string& player) {
  const Club* club = owners_.clubs.find(live.match.header.club);
  return club != nullptr && !club->admits(player);
}

std::optional<std::string> Reactions::name_in(const MatchHeader& match, const std::string& player) {
  const Club* club = owners_.clubs.find(match.club);
  const MemberRecord* member = club != nullptr ? find_member(club->record, player) : nullptr;
  return member != nullptr ? std::optional(member->player.name) : std::nullopt;
}

Switches Reactions::switches_in(const MatchHeader& match) {
  const Club* club = owners_.clubs.find(match.club);
  return club != nullptr ? club->record.switches : Switches{};
}

void Reactions::calendar_changed(const std::vector<protocol::Tournament>& calendar) {
  owners_.lobby.listings().show_tournaments(calendar);
  owners_.notices.inboxes().note_calendar(calendar);
}

}  // namespace ludus::server
