#pragma once

#include "server/core/owners.hpp"

namespace ludus::server {

/// Who hears of what: hands each event of an owner to the owners that come after it.
class Reactions final : public PlayerListener, public MatchListener, public TournamentListener {
 public:
  explicit Reactions(Context& context) : owners_(context, *this) {}

  Owners& owners() { return owners_; }

 private:
  void welcoming(protocol::Welcome& welcome) override;
  void connection_resumed(const Connection& connection) override;
  void connection_arrived(const Connection& connection) override;
  void connection_leaving(const Connection& connection) override;
  void player_left(const std::string& player) override;
  void player_renamed(const Visitor& visitor) override;
  void name_replaced(const Identity& player) override;
  void blocks_changed(const std::string& blocker) override;
  void device_changing_hands(const Connection& connection) override;
  void player_practised(const Visitor& visitor) override;
  void player_becoming_bot(const std::string& player) override;
  void player_barred(const std::string& player) override;
  void player_deleted(const Identity& player) override;

  void match_opened(const LiveMatch& live) override;
  void summary_changed(const LiveMatch& live) override;
  void changed_unattended(const LiveMatch& live) override;
  void challenged(const LiveMatch& live) override;
  void invitation_closed(const LiveMatch& live, const std::string& invited) override;
  void match_began(const LiveMatch& live) override;
  void walked_out(const LiveMatch& live, Side side) override;
  void match_ended(const LiveMatch& live) override;
  bool is_shut_out(const LiveMatch& live, const std::string& player) override;
  std::optional<std::string> name_in(const MatchHeader& match, const std::string& player) override;
  Switches switches_in(const MatchHeader& match) override;

  void calendar_changed(const std::vector<protocol::Tournament>& calendar) override;

  Owners owners_;
};

}  // namespace ludus::server
