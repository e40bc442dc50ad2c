// Drives the hub through faults from a seed. LUDUS_SEEDS=FIRST-LAST chooses other seeds.

#include <cstdlib>
#include <deque>

#include <doctest/doctest.h>

#include "server/core/owner.hpp"
#include "server/store/journal_follower.hpp"
#include "tests/simulation/nuisance.hpp"
#include "tests/simulation/player.hpp"

namespace ludus::test {
namespace {

constexpr std::size_t compaction_floor = 5000;
constexpr std::size_t max_matches = 120;

class Simulation {
 public:
  Simulation(std::uint64_t seed, Tally& tally)
      : tally_(tally),
        rig_({.rate_limits = seed % 2 == 0,
              .claim_grace = 3s,
              .max_matches = max_matches,
              .compaction_floor = compaction_floor,
              .fresh_push_key = server::PushKey{"secret", "point"},
              .push_services = {"https://push.example"}},
             seed),
        witness_(tally),
        chance_(seed),
        nuisance_(rig_, chance_, tally) {
    for (int i = 0; i < 8; ++i) {
      players_.emplace_back(rig_, witness_, chance_, i < 6 ? "school" : "home");
    }
  }

  void run_with_faults(int rounds) {
    for (int round = 1; round <= rounds; ++round) {
      rig_.run_for(Millis(chance_.below(chance_.one_in(300) ? 90'000 : 100)));
      any_player().act();
      if (chance_.one_in(40)) {
        nuisance_.act();
      }
      REQUIRE(rig_.hub().counts().unfinished_matches <= max_matches);
      think();
      if (chance_.one_in(2)) {
        rig_.commit();
      }
      follow_journal();
      inject_fault();
      if (chance_.one_in(2)) {
        rig_.release();
      }
      if (round % 500 == 0) {
        witness_.check_store(rig_);
        witness_.check_ratings(rig_);
        witness_.check_progress(rig_);
        witness_.check_scorebooks(rig_);
        witness_.check_journal_size(rig_, compaction_floor);
      }
    }
  }

  /// Every request gets its answer. Then all leave, and time alone must end and free everything.
  void settle() {
    for (int round = 0; round < 4; ++round) {
      rig_.flush();
      answer_hints();
      for (SimulatedPlayer& player : players_) {
        if (rig_.is_connected(player.connection())) {
          player.read();
        }
      }
    }
    for (SimulatedPlayer& player : players_) {
      REQUIRE_FALSE((player.is_online() && player.is_waiting()));
      player.lose_link();
    }
    nuisance_.leave();
    witness_.check_store(rig_);
    for (int day = 0; day <= 60; ++day) {
      rig_.run_for(limits::day);
      rig_.flush();
    }
    const server::HubCounts left = rig_.hub().counts();
    REQUIRE(left.connections + left.players_in_memory + left.matches_in_memory + left.seekers == 0);
    witness_.check_scorebooks(rig_);
    rig_.crash(limits::used_club_life);
    rig_.run_for(limits::expiry_sweep);
    rig_.flush();
    const server::Snapshot journal = rig_.store().recover();
    REQUIRE(journal.matches.size() + journal.seeks.size() + journal.clubs.size() +
                journal.notices.size() ==
            0);
    REQUIRE(journal.push_key.has_value());
    REQUIRE(rig_.database().number("SELECT count(*) FROM reports") == 0);
    tally_["push"] += static_cast<int>(rig_.alerts.size());
    tally_["order obeyed"] +=
        static_cast<int>(std::ranges::count(rig_.orders_done, true, &server::OrderDone::obeyed));
    witness_.check_ratings(rig_);
    witness_.check_journal_size(rig_, compaction_floor);
    witness_.check_all_finished(rig_);
  }

 private:
  SimulatedPlayer& any_player() { return players_[chance_.below(players_.size())]; }

  void think() {
    if (!chance_.one_in(3)) {
      return;
    }
    for (const server::AskBot& job : std::exchange(rig_.bot_jobs, {})) {
      rig_.hub().bot_chose(job.turn, chance_.pick(job.game.legal()));
      ++tally_["bot step"];
    }
    answer_hints();
    rig_.do_password_jobs();
  }

  void answer_hints() {
    for (const server::AskHint& job : std::exchange(rig_.hint_jobs, {})) {
      rig_.hub().hint_found(job.request, job.game.write(job.game.legal().front()));
    }
  }

  /// Now and then the standby sleeps for so long that a compaction overtakes it.
  void follow_journal() {
    standby_sleeps_ = standby_sleeps_ != chance_.one_in(200);
    if (!standby_sleeps_ && chance_.one_in(2)) {
      REQUIRE(standby_.read_page(rig_.database()) != server::Following::undone);
    }
  }

  /// The sockets are resumed over many commits, so play and further faults meet them half-way.
  void fail_over() {
    server::Snapshot followed = standby_.finish(rig_.database());
    const server::Snapshot stored = rig_.store().recover();
    REQUIRE(followed.matches == stored.matches);
    REQUIRE(followed.clubs == stored.clubs);
    REQUIRE(followed.notices == stored.notices);
    REQUIRE(followed.push_key == stored.push_key);
    REQUIRE(server::ids_in(followed.seeks) == server::ids_in(stored.seeks));
    REQUIRE(followed.now == stored.now);
    REQUIRE(followed.revs_reserved == stored.revs_reserved);
    REQUIRE(followed.bytes == stored.bytes);
    tally_["failover while resuming"] += rig_.lookups_waiting() > 1 ? 1 : 0;
    rig_.lookup_slice = 1 + chance_.below(3);
    rig_.fail_over(std::move(followed));
    std::ranges::for_each(players_, &SimulatedPlayer::resend_all);
  }

  bool strikes(const char* fault, std::size_t odds) {
    const bool now = chance_.one_in(odds);
    tally_[fault] += now ? 1 : 0;
    return now;
  }

  void inject_fault() {
    SimulatedPlayer& player = any_player();
    if (strikes("lost link", 30)) {
      player.lose_link();
    } else if (strikes("crash", 300)) {
      rig_.crash(Millis(chance_.below(600'000)));
    } else if (strikes("failed commit", 300)) {
      rig_.fail_commit();
      std::ranges::for_each(players_, &SimulatedPlayer::resend_all);
    } else if (strikes("failover", rig_.lookups_waiting() > 1 ? 30 : 300)) {
      fail_over();
    } else if (strikes("sleep", 500)) {
      rig_.freeze_for(Millis(chance_.below(600'000)));
    } else if (player.is_online() && strikes("lag", 20)) {
      rig_.hub().lag_measured(player.connection(), Millis(chance_.below(3000)));
    } else if (strikes("second device", 1000)) {
      player.lose_link();
      player.share_identity_with(any_player());
    } else if (player.is_online() && strikes("ban", 1500)) {
      rig_.hub().set_ban(player.id(), true);
    } else if (!witness_.matches().empty() && strikes("ended by the operator", 500)) {
      rig_.hub().end_match(witness_.matches().back());
    } else if (!witness_.matches().empty() && strikes("order", 300)) {
      moderate(player.id());
    }
  }

  void moderate(const std::string& player) {
    using protocol::Measure;
    const std::vector<protocol::Order> orders{
        {Measure::rename, player, "Player " + std::to_string(chance_.below(1'000'000))},
        {.measure = Measure::silence, .subject = player, .minutes = 1},
        {Measure::delete_chat, chance_.pick(witness_.matches())}};
    rig_.hub().order(0, {.kind = server::HubCall::Kind::order, .order = chance_.pick(orders)});
  }

  Tally& tally_;
  Rig rig_;
  Witness witness_;
  Chance chance_;
  Nuisance nuisance_;
  std::deque<SimulatedPlayer> players_;
  server::JournalFollower standby_{5};
  bool standby_sleeps_ = false;
};

std::pair<std::uint64_t, std::uint64_t> seeds() {
  const char* chosen = std::getenv("LUDUS_SEEDS");
  const std::string range = chosen != nullptr ? chosen : "1-6";
  return {std::stoull(range), std::stoull(range.substr(range.find('-') + 1))};
}

}  // namespace

TEST_CASE("under faults nothing acknowledged is lost, and afterwards all settles") {
  Tally tally;
  const auto [first, last] = seeds();
  for (std::uint64_t seed = first; seed <= last; ++seed) {
    CAPTURE(seed);
    Simulation simulation(seed, tally);
    simulation.run_with_faults(5000);
    simulation.settle();
  }
  for (const std::string event : {"lost link",
                                  "crash",
                                  "rematch from a setup",
                                  "taken back to a setup",
                                  "failed commit",
                                  "failover",
                                  "failover while resuming",
                                  "sleep",
                                  "ban",
                                  "second device",
                                  "held clock",
                                  "move",
                                  "chat",
                                  "seek",
                                  "club point",
                                  "tournament point",
                                  "tournament board checked",
                                  "season kept",
                                  "homework done",
                                  "set_result",
                                  "add_result",
                                  "enter_code",
                                  "name_member",
                                  "set_host",
                                  "hint",
                                  "register",
                                  "sign_in",
                                  "refused: bad_token",
                                  "decline_challenge",
                                  "rated result checked",
                                  "bot step",
                                  "takeback",
                                  "rematch",
                                  "refused: stale",
                                  "block",
                                  "report_player",
                                  "report_chat",
                                  "report_name",
                                  "subscribe_push",
                                  "push",
                                  "order obeyed",
                                  "turn in the inbox",
                                  "result in the inbox",
                                  "nuisance served",
                                  "nuisance held up",
                                  "journal weighed",
                                  "progress checked",
                                  "strikes stored",
                                  "ended: line",
                                  "ended: home",
                                  "ended: resigned",
                                  "ended: agreed",
                                  "ended: timeout",
                                  "ended: abandoned",
                                  "ended: aborted"}) {
    CAPTURE(event);
    CHECK(tally[event] > 0);
  }
  MESSAGE("matches made: ", tally["create"], ", moves: ", tally["move"],
          ", crashes: ", tally["crash"], ", accounts: ", tally["register"]);
}

}  // namespace ludus::test
