add_executable(ludus-bench main.cpp rules_bench.cpp)
target_link_libraries(ludus-bench PRIVATE ludus_engine fmt::fmt)
set_target_properties(ludus-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
