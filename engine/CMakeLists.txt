add_library(ludus_engine STATIC
  catalog.cpp
  core/game.cpp
  core/notation.cpp
  games/latrunculi/latrunculi.cpp
  games/morris/judge.cpp
  games/morris/morris.cpp
  games/rota/rota.cpp
  games/scripta/judge.cpp
  games/scripta/scripta.cpp
  games/ur/judge.cpp
  games/ur/ur.cpp
  search/arena.cpp
  search/bot.cpp
  search/network.cpp
  search/plan.cpp
  search/review.cpp
  solve/table.cpp
  solve/ur_layout.cpp
  solve/ur_solver.cpp)
target_link_libraries(ludus_engine PRIVATE Threads::Threads)
# Unrolls the loops over rows.
set_source_files_properties(solve/ur_solver.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
target_include_directories(ludus_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(ludus_engine PUBLIC cxx_std_20)

foreach(game rota merils morris latrunculi scripta ur ur-masters)
  string(MAKE_C_IDENTIFIER ${game}_page name)
  ludus_embed(ludus_engine ${name} ${PROJECT_SOURCE_DIR}/docs/games/${game}.md)
endforeach()

foreach(path morris/merils morris/morris latrunculi/latrunculi scripta/scripta ur/ur ur/ur-masters)
  cmake_path(GET path FILENAME game)
  string(MAKE_C_IDENTIFIER ${game}_network name)
  ludus_embed(ludus_engine ${name} ${CMAKE_CURRENT_SOURCE_DIR}/games/${path}.network)
endforeach()

# Without this flag each count of a bitboard is a library call. It is public because positions are
# defined in headers.
option(LUDUS_POPCNT "On x86-64, use the POPCNT instruction (in processors since 2008)" ON)
if(LUDUS_POPCNT AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  target_compile_options(ludus_engine PUBLIC -mpopcnt)
endif()
