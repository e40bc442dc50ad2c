add_executable(ludus-bench
  arena_bench.cpp
  costs_bench.cpp
  endgames_bench.cpp
  main.cpp
  plain_solver.cpp
  pressing_bench.cpp
  puzzle_trial.cpp
  puzzles_bench.cpp
  rules_bench.cpp
  search_bench.cpp
  sparring_bench.cpp
  table_bench.cpp
  tune/fit.cpp
  tune/self_play.cpp
  tune/table.cpp
  tune/tune.cpp)
target_link_libraries(ludus-bench PRIVATE ludus_disk ludus_protocol fmt::fmt)
set_target_properties(ludus-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_test(NAME search_nodes COMMAND ludus-bench search-nodes)
add_test(NAME plain_solver COMMAND ludus-bench morris-plain 6)

# Lets the fitting loops be vectorised.
set_source_files_properties(tune/fit.cpp
  PROPERTIES COMPILE_OPTIONS "-O3;-fno-math-errno;-fno-trapping-math")
