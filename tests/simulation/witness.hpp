#pragma once

#include <map>
#include <set>
#include <string>

#include "protocol/requests.hpp"
#include "tests/server/rig.hpp"

namespace ludus::test {

/// How often each thing happened, to show that a run was not idle.
using Tally = std::map<std::string, int>;

/// Sees all that any client is told, and checks that it makes one story which the store keeps.
class Witness {
 public:
  explicit Witness(Tally& tally) : tally_(tally) {}

  void saw(const protocol::State& state);
  void saw(const protocol::Club& club);
  void saw(const protocol::Desk& desk);
  void saw(const std::vector<protocol::Notice>& inbox, const std::string& player);
  void asked(const std::string& player, const protocol::RequestBody& request);
  /// Whether a request may have revoked this player's tokens.
  bool may_have_left(const std::string& player) const { return leavers_.contains(player); }
  void acknowledged(const protocol::RequestBody& request, const protocol::Ok& ok);
  void practised(const std::string& player, const protocol::RequestBody& request,
                 const protocol::Ok& ok);
  void refused(const protocol::Error& error);

  /// With everything committed: the journal replays to the hub's state, and with the archive holds
  /// all that was seen.
  void check_store(Rig& rig) const;
  /// Once compaction has had its time, the journal takes no more than so many times what is live.
  void check_journal_size(Rig& rig, std::size_t floor) const;
  /// Each account's rating is what its rated results add up to, each counted once.
  void check_ratings(Rig& rig) const;
  /// Each lesson and puzzle that was acknowledged is stored once, with its first result.
  void check_progress(Rig& rig) const;
  /// Every match has exactly one result.
  void check_all_finished(Rig& rig) const;

  const std::vector<std::string>& matches() const { return ids_; }
  /// Each season that was ended is kept, and a finished tournament has its matches' results.
  void check_scorebooks(Rig& rig) const;
  /// A hosts' key and some cards.
  const std::vector<std::string>& codes() const { return codes_; }
  const std::string& latest_tournament() const { return latest_tournament_; }
  const std::string& latest_club() const { return latest_club_; }
  bool has_seen(const std::string& match) const { return stories_.contains(match); }

 private:
  struct Story {
    std::map<std::uint32_t, View> position_at_seq;
    std::map<std::uint64_t, std::uint32_t> seq_at_rev;
    std::set<std::uint32_t> moves_acknowledged;
    std::optional<protocol::Result> result;
    std::optional<std::uint64_t> first_finished_rev;
    std::optional<std::string> commit;
    std::optional<std::string> rematch;
    std::optional<std::string> from;  ///< Its setup, or "" for the usual start.
    bool is_fleeting = false;
  };

  /// It was asked to be, or is the rematch of one.
  bool is_fleeting(const std::string& match) const;
  Story& story_of(const std::string& match);
  void check_beginning(Story& story, const protocol::State& state);
  void check_result(Story& story, const protocol::State& state);
  static void check_record(const Story& story, const server::MatchRecord& record);

  Tally& tally_;
  std::map<std::string, Story> stories_;
  std::vector<std::string> ids_;
  std::map<std::string, std::map<std::string, bool>> results_;  ///< By player and exercise.
  std::set<std::string> leavers_;
  std::string latest_tournament_;
  std::vector<std::string> codes_{"none"};
  std::map<std::string, std::uint32_t> results_entered_;
  std::map<std::string, std::uint32_t> seasons_ended_;
  std::string latest_club_ = "none";
};

}  // namespace ludus::test
