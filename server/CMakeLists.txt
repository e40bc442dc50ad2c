add_library(ludus_matching STATIC core/clubs/matching.cpp)
target_include_directories(ludus_matching PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(ludus_matching PRIVATE PkgConfig::lemon)
set_target_properties(ludus_matching PROPERTIES CXX_STANDARD 17)

add_library(ludus_core STATIC
  core/allowances.cpp
  core/capacity.cpp
  core/clubs/audience.cpp
  core/clubs/boards.cpp
  core/clubs/changes.cpp
  core/clubs/class_list.cpp
  core/clubs/club.cpp
  core/clubs/clubs.cpp
  core/clubs/codes.cpp
  core/clubs/format_2.cpp
  core/clubs/homework.cpp
  core/clubs/members.cpp
  core/clubs/membership.cpp
  core/clubs/pairing.cpp
  core/clubs/roman_names.cpp
  core/clubs/rounds.cpp
  core/clubs/scorebook.cpp
  core/clubs/scores.cpp
  core/clubs/showing.cpp
  core/context.cpp
  core/dispatch.cpp
  core/hub.cpp
  core/journal.cpp
  core/lobby/challenges.cpp
  core/lobby/inviting.cpp
  core/lobby/listings.cpp
  core/lobby/lobby.cpp
  core/lobby/seek_book.cpp
  core/lobby/seeking.cpp
  core/lobby/seeks.cpp
  core/lobby/strikes.cpp
  core/matches/alarms.cpp
  core/matches/audience.cpp
  core/matches/bots.cpp
  core/matches/changes.cpp
  core/matches/chat.cpp
  core/matches/clock.cpp
  core/matches/ending.cpp
  core/matches/keeping.cpp
  core/matches/match.cpp
  core/matches/matches.cpp
  core/matches/offers.cpp
  core/matches/opening.cpp
  core/matches/playing.cpp
  core/matches/position_key.cpp
  core/matches/rated.cpp
  core/matches/records.cpp
  core/matches/restoring.cpp
  core/matches/rooms.cpp
  core/matches/seating.cpp
  core/matches/state.cpp
  core/matches/watching.cpp
  core/matches/wire.cpp
  core/metering.cpp
  core/moderation/lists.cpp
  core/moderation/orders.cpp
  core/moderation/reports.cpp
  core/notices/alerts.cpp
  core/notices/inboxes.cpp
  core/notices/notices.cpp
  core/notices/requests.cpp
  core/notices/unseen.cpp
  core/players/accounts.cpp
  core/players/blocks.cpp
  core/players/glicko.cpp
  core/players/greeting.cpp
  core/players/names.cpp
  core/players/players.cpp
  core/players/progress.cpp
  core/players/ratings.cpp
  core/players/roster.cpp
  core/reactions.cpp
  core/routing.cpp
  core/tournaments/director.cpp
  core/tournaments/entering.cpp
  core/tournaments/terms.cpp
  core/tournaments/tournaments.cpp
  core/upkeep.cpp
  core/weight.cpp)
target_link_libraries(ludus_core PUBLIC ludus_protocol PRIVATE ludus_matching)

add_library(ludus_store STATIC
  store/backfill.cpp
  store/backup.cpp
  store/data_folder.cpp
  store/held_files.cpp
  store/journal_follower.cpp
  store/lease.cpp
  store/listings.cpp
  store/lookups.cpp
  store/moderation.cpp
  store/postgres.cpp
  store/queries.cpp
  store/replacement.cpp
  store/row_codec.cpp
  store/schema.cpp
  store/scorebooks.cpp
  store/showcase.cpp
  store/sqlite.cpp
  store/store.cpp
  store/subscriptions.cpp
  store/transfer.cpp)
target_link_libraries(ludus_store
  PUBLIC ludus_core
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::pq SQLite::SQLite3)

add_library(ludus_net STATIC
  net/addresses.cpp
  net/admin_socket.cpp
  net/event_loop.cpp
  net/gateway.cpp
  net/http.cpp
  net/http_session.cpp
  net/lan.cpp
  net/linger.cpp
  net/listener.cpp
  net/log.cpp
  net/outbox.cpp
  net/peer.cpp
  net/send_batch.cpp
  net/web_socket_session.cpp)
target_link_libraries(ludus_net
  PUBLIC ludus_protocol Threads::Threads
  PRIVATE PkgConfig::qrcodegen PkgConfig::uring spdlog::spdlog)

add_library(ludus_config STATIC
  config/admin_commands.cpp
  config/config_file.cpp
  config/command_line.cpp
  config/recurrence.cpp
  config/site_options.cpp)
target_link_libraries(ludus_config PUBLIC ludus_net PRIVATE ludus_core ludus_disk CLI11::CLI11 PkgConfig::toml)
target_compile_definitions(ludus_config PUBLIC LUDUS_VERSION="${PROJECT_VERSION}")

add_library(ludus_workers STATIC
  workers/committer.cpp
  workers/fair_pool.cpp
  workers/fair_queue.cpp
  workers/passwords.cpp
  workers/reviews.cpp
  workers/search_pool.cpp
  workers/shares.cpp
  workers/worker.cpp)
target_link_libraries(ludus_workers PUBLIC ludus_net ludus_store PRIVATE ludus_disk PkgConfig::sodium)

add_library(ludus_push STATIC
  push/courier.cpp
  push/pusher.cpp
  push/web_push.cpp)
target_link_libraries(ludus_push PUBLIC ludus_workers PRIVATE OpenSSL::Crypto PkgConfig::curl)

add_library(ludus_picture STATIC
  picture/canvas.cpp
  picture/pictures.cpp)
target_link_libraries(ludus_picture PUBLIC ludus_engine PRIVATE PkgConfig::png)

add_library(ludus_runtime STATIC
  runtime/backend.cpp
  runtime/gauges.cpp
  runtime/host.cpp
  runtime/standalone.cpp)
target_link_libraries(ludus_runtime PUBLIC ludus_workers)

add_library(ludus_cluster STATIC
  cluster/bus.cpp
  cluster/channel.cpp
  cluster/downlinks.cpp
  cluster/items.cpp
  cluster/leader.cpp
  cluster/lease_keeper.cpp
  cluster/ledger.cpp
  cluster/node.cpp
  cluster/standby.cpp)
target_link_libraries(ludus_cluster PUBLIC ludus_runtime PRIVATE PkgConfig::nats)

add_subdirectory(lessons)

add_executable(ludus-server
  api/admin.cpp
  api/admin_text.cpp
  api/assets.cpp
  api/club_routes.cpp
  api/device_routes.cpp
  api/game_routes.cpp
  api/hub_reader.cpp
  api/languages.cpp
  api/lesson_routes.cpp
  api/match_routes.cpp
  api/moderating.cpp
  api/moderation_routes.cpp
  api/origins.cpp
  api/page.cpp
  api/player_routes.cpp
  api/previews.cpp
  api/puzzle_routes.cpp
  api/record_routes.cpp
  api/review_route.cpp
  api/router.cpp
  api/site_routes.cpp
  api/spreadsheet.cpp
  main.cpp)
target_link_libraries(ludus-server
  PRIVATE ludus_cluster ludus_config ludus_lessons ludus_page ludus_picture ludus_push
    OpenSSL::Crypto PkgConfig::zlib)
ludus_embed(ludus-server openapi_json ${PROJECT_SOURCE_DIR}/protocol/openapi.json)
ludus_embed(ludus-server schema_json ${PROJECT_SOURCE_DIR}/protocol/schema.json)

ludus_compile_together(ludus_core)
ludus_compile_together(ludus_store)
ludus_compile_together(ludus_net web_socket_session)
ludus_compile_together(ludus_config)
ludus_compile_together(ludus_workers)
ludus_compile_together(ludus_push)
ludus_compile_together(ludus_picture)
ludus_compile_together(ludus_runtime)
ludus_compile_together(ludus_cluster)
ludus_compile_together(ludus-server)
