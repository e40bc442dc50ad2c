#pragma once

// Every size, depth, rate, queue and deadline of the server. docs/limits.md explains them.

#include <chrono>
#include <cstddef>
#include <cstdint>

namespace ludus::limits {

using namespace std::chrono_literals;
using Millis = std::chrono::milliseconds;

/// A burst that is allowed at once, after which one more is allowed at each interval.
struct Rate {
  int burst;
  Millis interval;
};

/// For one player, and for all players on one address together.
struct Rates {
  Rate player;
  Rate address;
};

/// How many jobs may wait for a thread.
struct Queue {
  std::size_t per_address;
  std::size_t in_all;
};

inline constexpr std::size_t kib = 1024;
inline constexpr Millis day = 24h;

// Messages.
inline constexpr std::size_t message_bytes = 16 * kib;
inline constexpr std::size_t json_depth = 16;
inline constexpr std::size_t request_id_chars = 128;
inline constexpr std::size_t key_chars = 128;
inline constexpr std::size_t name_chars = 24;
inline constexpr std::size_t chat_chars = 280;
inline constexpr std::size_t nonce_digits = 64;
inline constexpr std::size_t steps_per_move = 32;

// Matches.
inline constexpr int bot_levels = 5;
inline constexpr Millis min_initial_time = 1s;
inline constexpr Millis max_initial_time = 24h;
inline constexpr Millis max_increment = 1h;
inline constexpr int max_days_per_turn = 14;
inline constexpr std::size_t steps_per_match = 20'000;
inline constexpr std::size_t chat_lines_kept = 100;  ///< In each room of a match.
inline constexpr Millis lag_quota = 2s;
inline constexpr Millis lag_quota_per_turn = 100ms;
inline constexpr Millis return_after_outage = 20s;
inline constexpr Millis first_turn_timed = 60s;
inline constexpr Millis first_turn_untimed = 10min;
inline constexpr Millis first_turn_paired = 2min;    ///< Untimed, after quick pairing.
inline constexpr Millis first_turn_in_round = 3min;  ///< Untimed.
inline constexpr Millis no_show = 30s;  ///< Away before one's first turn, in a listed match.
inline constexpr Millis claim_grace = 60s;

// Walking out on quick pairings. `--rate-limits off` lifts the wait.
inline constexpr int free_strikes = 2;
inline constexpr Millis wait_per_strike = 2min;  ///< For each one beyond those.
inline constexpr Millis longest_pairing_wait = 15min;
inline constexpr Millis strike_life = 1h;  ///< From the latest.
/// An abort is the opponent's fault if they have been away, or to move, for this long.
inline constexpr Millis blamed_absence = 5s;
inline constexpr Millis blamed_delay = 30s;

// Records. A file's own size is `http_body_bytes`.
inline constexpr std::size_t variation_depth = 64;
inline constexpr std::size_t games_per_file = 5000;
inline constexpr std::size_t words_per_file = 400'000;
inline constexpr std::size_t unzipped_bytes = 4 * kib * kib;

// Lessons and puzzles.
inline constexpr std::size_t exercise_id_chars = 40;  ///< Of a lesson's step, or of a puzzle.
inline constexpr std::size_t puzzles_page_size = 50;
inline constexpr std::size_t course_bytes = 64 * kib;
inline constexpr std::size_t steps_per_course = 50;
inline constexpr std::size_t lesson_text_chars = 300;
inline constexpr int lesson_turns = 3;                ///< That a task may look ahead.
inline constexpr std::size_t lesson_moves = 32;       ///< In one attempt.
inline constexpr std::size_t lesson_search = 50'000;  ///< Steps tried to judge one attempt.
inline constexpr std::size_t lesson_ways = 20'000;    ///< Attempts that one step's check may try.

// Clubs.
inline constexpr std::size_t club_name_chars = 48;
inline constexpr std::size_t club_members = 120;
inline constexpr std::size_t club_matches_shown = 100;  ///< In each of its lists.
inline constexpr std::size_t club_removals_kept = 256;
inline constexpr std::size_t club_hosts = 4;
inline constexpr std::size_t boards_per_season = 3000;
inline constexpr std::size_t seasons_per_club = 100;
inline constexpr std::size_t homework_per_club = 12;
inline constexpr std::size_t homework_items = 30;
inline constexpr std::size_t season_records_bytes = 8 * kib * kib;  ///< In one download.
/// In a round too large to weigh every pair: how many places apart two may stand.
inline constexpr std::size_t pairing_reach = 24;

// Tournaments.
inline constexpr std::size_t tournament_players = 1000;
inline constexpr std::size_t boards_per_tournament = 20'000;
inline constexpr std::size_t tournaments = 200;  ///< Unfinished ones that players have announced.
inline constexpr std::size_t tournaments_per_account = 3;
inline constexpr std::size_t recurring_tournaments = 50;
inline constexpr int arena_minutes = 360;
inline constexpr int swiss_rounds = 20;
inline constexpr Millis tournament_notice = 30 * day;
inline constexpr Millis tournament_initial_time = 30min;
inline constexpr Millis tournament_increment = 30s;
inline constexpr Millis tournament_tick = 2s;
inline constexpr Millis arena_rest = 4s;           ///< Between a player's matches.
inline constexpr Millis arena_rematch_wait = 20s;  ///< For someone other than the last opponent.
inline constexpr Millis swiss_break = 15s;
inline constexpr Millis swiss_patience = 5min;  ///< For two players to be there.
inline constexpr std::size_t tournament_leaders_shown = 20;
inline constexpr std::size_t tournament_boards_shown = 6;
inline constexpr std::size_t tournament_boards_listed = 250;  ///< The latest, on its page.
inline constexpr std::size_t tournaments_in_lobby = 3;
inline constexpr std::size_t past_tournaments_listed = 20;

// Accounts.
inline constexpr std::size_t min_password_chars = 8;
inline constexpr std::size_t max_password_chars = 256;
inline constexpr std::size_t rated_rule_sets = 64;  ///< For each account.
inline constexpr int opening_turns = 6;  ///< After these, a rated match's position is not analysed.
inline constexpr int rating_window = 100;  ///< In quick pairing, at first.
inline constexpr int rating_window_per_second = 25;
inline constexpr Millis pairing_retry = 1s;

// Notices and pushes.
inline constexpr std::size_t notices_per_player =
    20;  ///< Of finished matches; the oldest gives way.
inline constexpr std::size_t notices_in_all = 20'000;
inline constexpr Millis notice_life = 30 * day;
inline constexpr Millis inbox_batch = 100ms;
inline constexpr Millis tournament_reminder = 10min;
inline constexpr Millis low_time = 6h;         ///< In correspondence.
inline constexpr Millis first_turn_push = 3s;  ///< Time for a player who is here to open the match.
inline constexpr std::size_t push_endpoint_bytes = 2 * kib;
inline constexpr std::size_t matches_per_push = 100;
/// For each recipient. Strangers can cause invitations, and must not use up the others.
inline constexpr Rate pushes{.burst = 60, .interval = 5s};
inline constexpr Rate pushed_invitations{.burst = 5, .interval = 10min};
inline constexpr Millis push_deadline = 10s;
inline constexpr Millis push_life = 3 * day;  ///< At the push service.
inline constexpr int push_retries = 3;
inline constexpr Millis first_push_retry = 2s;  ///< Each later one waits ten times as long.
inline constexpr Millis longest_push_retry = 1h;
inline constexpr std::size_t connections_per_push_service = 16;
inline constexpr Queue queued_pushes{.per_address = 2000, .in_all = 10'000};

// Moderation.
inline constexpr std::size_t blocks_per_player = 256;
inline constexpr std::size_t player_id_chars = 32;
inline constexpr std::size_t note_chars = 500;
inline constexpr std::size_t evidence_lines = chat_lines_kept;
inline constexpr std::size_t lost_names_kept = 8;
inline constexpr Rates reports{{.burst = 10, .interval = 10min}, {.burst = 200, .interval = 1min}};
inline constexpr Millis report_life = 180 * day;  ///< Also of the moderators' log.
inline constexpr Millis longest_silence = 365 * day;
inline constexpr std::size_t moderation_page_size = 50;
inline constexpr std::size_t moderation_pages = 200;
inline constexpr std::size_t search_chars = 200;
inline constexpr std::size_t operator_file_bytes = 256 * kib;  ///< A word list, or a page.
inline constexpr std::size_t server_name_chars = 48;
inline constexpr std::size_t contact_chars = 200;

// Expiry.
inline constexpr Millis invitation_life = day;
inline constexpr Millis idle_match_life = 30 * day;
inline constexpr Millis aborted_match_life = 7 * day;
inline constexpr Millis unused_guest_life = 30 * day;
inline constexpr Millis idle_club_life = 30 * day;  ///< With no members.
inline constexpr Millis used_club_life = 400 * day;
/// For an idle match or an empty club that is left behind at an address that is running out of
/// room.
inline constexpr Millis leftover_life = day;
inline constexpr Millis fleeting_absence = 1min;  ///< After which a fleeting match ends.
inline constexpr Millis absent_seek_life = 60s;
inline constexpr Millis lasting_seek_life = 7 * day;  ///< In correspondence; also of an open seat.
inline constexpr Millis transfer_code_life = 10min;
inline constexpr Millis key_life = day;
inline constexpr Millis expiry_sweep = 1h;

// For each player or connection. `--rate-limits off` lifts this group.
inline constexpr Rate requests{.burst = 1000, .interval = 5ms};
inline constexpr Rate wrong_passwords{.burst = 10, .interval = 30s};      ///< For each account.
inline constexpr Rate own_wrong_passwords{.burst = 10, .interval = 30s};  ///< From its own devices.
inline constexpr std::size_t challenges_per_player = 20;  ///< Received and not yet answered.
inline constexpr std::size_t matches_per_player = 50;
inline constexpr std::size_t seeks_per_player = 8;
inline constexpr std::size_t clubs_per_host = 10;
inline constexpr std::size_t connections_per_player = 32;
inline constexpr std::size_t watched_per_connection = 100;

// For each player, and for each address. `--rate-limits off` lifts these too.
inline constexpr Rates chat_lines{{.burst = 5, .interval = 2s}, {.burst = 1000, .interval = 25ms}};
inline constexpr Rates offers{{.burst = 6, .interval = 10s}, {.burst = 1200, .interval = 100ms}};
/// Those that need nobody's consent.
inline constexpr Rates takebacks{{.burst = 20, .interval = 2s}, {.burst = 1200, .interval = 50ms}};
inline constexpr Rates new_matches{{.burst = 60, .interval = 2s},
                                   {.burst = 2000, .interval = 200ms}};
inline constexpr Rates hints{{.burst = 10, .interval = 2s}, {.burst = 600, .interval = 50ms}};
inline constexpr Rates wrong_codes{{.burst = 10, .interval = 10s}, {.burst = 600, .interval = 2s}};
/// In KiB stored, or read from the archive.
inline constexpr Rates work{{.burst = 2 * 1024, .interval = 50ms},
                            {.burst = 16 * 1024, .interval = 4ms}};
/// Beyond this an address's requests wait, so that its bursts are spread thin.
inline constexpr Rate work_pace{.burst = 32, .interval = 1ms};
/// What each player may still do while their address has used up its own.
inline constexpr Rate scant_work{.burst = 32, .interval = 2s};
inline constexpr std::size_t sent_bytes_per_work_byte = 8;
inline constexpr std::size_t club_bytes_per_work_byte = 16;

// For each address, which a school of 200 may share. `--rate-limits off` lifts these too.
inline constexpr std::size_t sockets_per_address = 600;       ///< WebSockets.
inline constexpr std::size_t connections_per_address = 2000;  ///< With six for each browser.
inline constexpr std::size_t connections_told = 500;          ///< Beyond that, to be told so.
inline constexpr std::size_t http_bytes_per_address = 32 * kib * kib;      ///< Bodies under way.
inline constexpr Rate http_requests{.burst = 5000, .interval = 10ms};      ///< Upgrades count.
inline constexpr Rate address_requests{.burst = 10'000, .interval = 1ms};  ///< On its WebSockets.
/// What each WebSocket may still send while its address has used up those.
inline constexpr Rate scant_requests{.burst = 10, .interval = 500ms};
inline constexpr Rate password_requests{.burst = 600, .interval = 2s};
inline constexpr Rate new_guests{.burst = 1000, .interval = 1s};
inline constexpr Rate archived{.burst = 128 * 1024, .interval = 1s};  ///< In KiB.
inline constexpr std::size_t matches_per_address = 1000;  ///< Unfinished ones that it has opened.
inline constexpr std::size_t clubs_per_address = 100;
inline constexpr std::size_t lasting_seeks_per_address = 500;
inline constexpr std::size_t addresses_tracked = 100'000;  ///< Besides those with a connection.

// The server's capacity, unless its operator chooses another.
inline constexpr std::size_t usual_max_matches = 20'000;  ///< Unfinished ones.
inline constexpr std::size_t usual_max_clubs = 10'000;
inline constexpr std::size_t lasting_seeks = 20'000;

// What a player keeps; the oldest gives way.
inline constexpr std::size_t devices_per_player = 16;
inline constexpr std::size_t keys_per_player = 256;
inline constexpr std::size_t mutes_per_player = 256;
inline constexpr std::size_t lesson_steps_per_player = 400;
inline constexpr std::size_t puzzles_per_player = 1500;

// Lists.
inline constexpr std::size_t lobby_page_size = 20;
inline constexpr std::size_t lobby_pages = 50;
inline constexpr std::size_t lobby_seek_pools = 50;
inline constexpr Millis lobby_batch = 500ms;
inline constexpr std::size_t past_matches_page_size = 20;
inline constexpr std::size_t showcase_size = 200;  ///< The latest, among which some are notable.
inline constexpr std::size_t showcase_shown = 4;   ///< Of each kind.
inline constexpr std::size_t showcase_min_steps = 6;
inline constexpr std::size_t leaderboard_size = 100;
inline constexpr std::size_t leaderboard_rows_read = 6400;  ///< To pass over ratings that lie idle.
inline constexpr std::size_t rating_points = 200;
inline constexpr std::size_t frames_per_answer = 1000;

// Sockets.
inline constexpr std::size_t http_header_bytes = 8 * kib;
inline constexpr std::size_t http_body_bytes = 1024 * kib;  ///< Also the size of a record.
/// Between requests. Proxies keep a spare connection for up to two minutes, and fail a request that
/// they send on it just as the server closes it.
inline constexpr Millis http_idle = 130s;
inline constexpr Millis http_deadline = 15s;  ///< From a request's first byte; or for its answer.
inline constexpr Millis http_wait = 60s;      ///< For the server to come to a request.
inline constexpr Millis hello_deadline = 30s;
inline constexpr Millis ping_interval = 10s;
inline constexpr Millis dead_link = 25s;
inline constexpr Millis close_deadline = 2s;
inline constexpr Millis accept_backoff = 100ms;
inline constexpr std::size_t outbox_behind = 16;  ///< Messages; then new states replace old ones.
inline constexpr int unsent_kernel_bytes = 32 * kib;
/// Reading pauses until they are answered. Their answers can all come at once, and the largest, a
/// watch with both rooms' chat, has about 270 KiB. So this many must fit in `outbox_close_bytes`.
inline constexpr std::size_t unanswered_requests = 12;
inline constexpr std::size_t outbox_pause_bytes = 64 * kib;    ///< Reading pauses.
inline constexpr std::size_t outbox_close_bytes = 4096 * kib;  ///< The socket is closed.
inline constexpr std::size_t messages_per_write = 8;
inline constexpr std::size_t fan_out_slice = 32;  ///< Spectators written to in one turn.
inline constexpr Millis fan_out_pause{1};         ///< The longest that they wait for a request.
inline constexpr std::size_t admin_command_bytes = 4 * kib;

// Storage.
inline constexpr Millis heartbeat_live = 1s;    ///< While a clock or a first-turn timer runs.
inline constexpr Millis heartbeat_slow = 1min;  ///< While any other match is unfinished.
inline constexpr Millis stall = 2s;             ///< Waking later than this counts as an outage.
inline constexpr std::size_t matches_recovered_per_ms = 4;  ///< At the least, after an outage.
inline constexpr Millis storage_retry = 1s;
inline constexpr Millis storage_check = 1s;  ///< That the files are in place, and the log is short.
inline constexpr std::size_t write_ahead_log_bytes = 8 * kib * kib;  ///< A longer one is emptied.
inline constexpr Millis checkpoint_wait = 20ms;  ///< How long that waits for a reader.
inline constexpr Millis storage_busy = 2s;  ///< How long a commit waits for another program's lock.
/// The journal is compacted once its bytes are this many more than so many times the live ones.
inline constexpr std::size_t compaction_floor = 4 * kib * kib;
inline constexpr std::size_t journal_growth = 8;
inline constexpr std::size_t compaction_slice = 24 * kib;  ///< Rewritten at a time.
inline constexpr Millis compaction_pause = 10ms;
inline constexpr std::size_t erasure_slice = 100;  ///< Rows deleted or erased in one commit.
inline constexpr std::size_t journal_page = 500;   ///< Rows read at a time.
inline constexpr std::size_t lookup_slice = 1000;  ///< Answered between one commit and the next.
inline constexpr Millis commit_wait{5};            ///< For more moves, on a busy server.

inline constexpr std::size_t archive_reads_per_address = 2;  ///< At once. Others wait.
/// An archived match this long stays in memory for a while, so that it is not replayed again.
inline constexpr std::size_t long_match_steps = 500;
inline constexpr std::size_t remembered_matches = 32;
inline constexpr Millis remembered_match_life = 1min;
inline constexpr std::uint64_t revs_reserved = 1'000'000;
inline constexpr std::size_t full_check_bytes = 64 * kib * kib;  ///< Larger: live tables only.

// A cluster.
inline constexpr Millis lease_term = 4s;  ///< From its last renewal.
inline constexpr Millis lease_renewal = 1s;
inline constexpr Millis loop_silence = 30s;  ///< Then a hub's lease is no longer renewed.
inline constexpr Millis first_hub_wait =
    11s;  ///< Then a node that is starting listens without one.
inline constexpr std::size_t ledger_lines = 100'000;  ///< Changes that can be named if lost.
inline constexpr std::size_t lost_ids_logged = 100;   ///< Of each kind.
inline constexpr Millis idle_transaction = 3s;
inline constexpr Millis database_silence = 10s;
inline constexpr Millis migration_time = 1h;   ///< For this node's, or to wait for another's.
inline constexpr Millis cluster_beat = 250ms;  ///< Also how often a node tries for the lease.
inline constexpr Millis hub_silence = 3s;      ///< Then a gateway answers `unavailable`.
inline constexpr Millis gateway_silence = 5s;  ///< Then its players are absent.
inline constexpr std::size_t envelope_bytes = 256 * kib;
inline constexpr std::size_t unread_envelope_bytes = 64 * kib * kib;  ///< More are dropped.
inline constexpr std::size_t unsent_envelope_bytes = 64 * kib * kib;  ///< Likewise.

// Search.
inline constexpr Millis bot_turn = 1s;
inline constexpr Millis hint_time = 500ms;
inline constexpr Millis usual_analysis_time = 500ms;
inline constexpr Millis max_analysis_time = 2s;
inline constexpr Millis useful_analysis_time = 50ms;  ///< What one gets in a crowd...
inline constexpr Millis analysis_patience = 8s;       ///< ...unless it has waited this long.
inline constexpr Millis review_turn = 50ms;           ///< Then another address may go on.
inline constexpr Millis review_poll = 1s;             ///< How long a repeated request is held.
inline constexpr std::size_t kept_reviews = 1024;
inline constexpr std::size_t kept_review_bytes = 16 * kib * kib;

// Queues. That of the bots has one place for each unfinished match.
inline constexpr Queue queued_queries{.per_address = 512, .in_all = 2048};
inline constexpr Queue queued_analyses{.per_address = 256, .in_all = 1024};  ///< With hints.
inline constexpr Queue queued_reviews{.per_address = 128, .in_all = 512};
inline constexpr Queue queued_passwords{.per_address = 256, .in_all = 1024};
inline constexpr std::size_t matches_read_at_once = 2;
inline constexpr std::size_t asker_tag_bytes = 64;

}  // namespace ludus::limits
