add_library(ludus_engine STATIC
  catalog.cpp
  core/arrangement.cpp
  core/game.cpp
  core/notation.cpp
  core/setup.cpp
  core/tidy_step.cpp
  evaluation/network.cpp
  evaluation/values.cpp
  puzzles/attempt.cpp
  puzzles/choice.cpp
  puzzles/finder.cpp
  puzzles/generator.cpp
  puzzles/plays.cpp
  puzzles/prover.cpp
  puzzles/puzzle.cpp
  puzzles/set_file.cpp
  puzzles/symmetry.cpp
  puzzles/traits.cpp
  search/analysis.cpp
  search/arena.cpp
  search/bot.cpp
  search/review.cpp
  search/run.cpp
  solve/morris_check.cpp
  solve/morris_endgames.cpp
  solve/morris_layout.cpp
  solve/morris_opening.cpp
  solve/morris_solver.cpp
  solve/solved_table.cpp
  solve/ur_layout.cpp
  solve/ur_solver.cpp)
target_link_libraries(ludus_engine PRIVATE Threads::Threads)
# Unrolls the loops over rows.
set_source_files_properties(solve/ur_solver.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
target_include_directories(ludus_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(ludus_engine PUBLIC cxx_std_20)

include(${PROJECT_SOURCE_DIR}/cmake/games.cmake)
include(games/catalog.cmake)
ludus_write_game_headers()

# The sets of puzzles in the games' folders are built in as one text.
file(GLOB puzzle_sets CONFIGURE_DEPENDS games/*/*.puzzles)
set(all_puzzles ${CMAKE_CURRENT_BINARY_DIR}/all.puzzles)
add_custom_command(
  OUTPUT ${all_puzzles}
  COMMAND ${CMAKE_COMMAND} -E cat ${puzzle_sets} > ${all_puzzles}
  DEPENDS ${puzzle_sets})
ludus_embed(ludus_engine puzzle_sets ${all_puzzles})

# Without this flag each count of a bitboard is a library call. It is public because positions are
# defined in headers.
option(LUDUS_POPCNT "On x86-64, use the POPCNT instruction (in processors since 2008)" ON)
if(LUDUS_POPCNT AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  target_compile_options(ludus_engine PUBLIC -mpopcnt)
endif()

add_subdirectory(disk)
