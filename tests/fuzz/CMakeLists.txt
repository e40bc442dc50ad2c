# One program holds every target. Other presets only tell clang-tidy how its sources compile.
add_executable(ludus-fuzz EXCLUDE_FROM_ALL
  hub_target.cpp
  main.cpp
  text_targets.cpp
  ../simulation/witness.cpp)
target_link_libraries(ludus-fuzz PRIVATE doctest::doctest ludus_test_rig)
target_link_options(ludus-fuzz PRIVATE -fsanitize=fuzzer)
target_compile_definitions(ludus-fuzz PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
set_target_properties(ludus-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
ludus_compile_together(ludus-fuzz main)
# It is mostly doctest, whose coverage would only mislead the fuzzer.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS "-O0;-fno-sanitize=all")

# No target searches, and the search is the slowest part of the engine to compile.
if(CMAKE_CXX_FLAGS_DEBUG MATCHES fuzzer)
  get_target_property(sources ludus_engine SOURCES)
  list(FILTER sources EXCLUDE REGEX "^search/|^solve/|^puzzles/(finder|generator)|judge\\.cpp$|network\\.cpp$")
  set_target_properties(ludus_engine PROPERTIES SOURCES "${sources}")
endif()
