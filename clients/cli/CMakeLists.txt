pkg_check_modules(editline REQUIRED IMPORTED_TARGET libedit)

# Everything but the command line, so that tests can link it.
add_library(ludus_cli STATIC
  commands/account.cpp
  commands/club.cpp
  commands/endgames.cpp
  commands/lobby.cpp
  commands/login.cpp
  commands/online.cpp
  commands/players.cpp
  commands/puzzles.cpp
  commands/records.cpp
  commands/review.cpp
  commands/search.cpp
  commands/shelf.cpp
  commands/solve.cpp
  draw/board.cpp
  draw/lists.cpp
  draw/markdown.cpp
  draw/panel.cpp
  draw/review.cpp
  draw/words.cpp
  engines/arena.cpp
  engines/bot.cpp
  engines/bot_match.cpp
  engines/outside.cpp
  engines/process.cpp
  engines/referee.cpp
  engines/service.cpp
  engines/ugi.cpp
  files.cpp
  input/command.cpp
  input/steps.cpp
  load/party.cpp
  load/run.cpp
  load/wire.cpp
  match/desk.cpp
  match/dice_audit.cpp
  match/local.cpp
  match/online.cpp
  match/orders.cpp
  match/presenter.cpp
  match/reviewing.cpp
  match/seeker.cpp
  net/address.cpp
  net/api.cpp
  net/identity.cpp
  net/session.cpp
  net/transport.cpp
  puzzles/history.cpp
  puzzles/sitting.cpp
  term/bell.cpp
  term/console.cpp
  term/editor.cpp
  term/progress.cpp
  term/secret.cpp
  term/style.cpp)
target_link_libraries(ludus_cli
  PUBLIC ludus_protocol fmt::fmt
  PRIVATE ludus_disk Boost::headers OpenSSL::SSL PkgConfig::editline Threads::Threads)

ludus_compile_together(ludus_cli transport editor load)

add_executable(ludus main.cpp)
target_link_libraries(ludus PRIVATE ludus_cli CLI11::CLI11)
target_compile_definitions(ludus PRIVATE LUDUS_VERSION="${PROJECT_VERSION}")

# The client only ever waits for people and the network, and compiles much faster this way.
foreach(target ludus_cli ludus)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
