find_package(doctest REQUIRED)

add_library(ludus_test_main STATIC support/main.cpp)
target_link_libraries(ludus_test_main PUBLIC doctest::doctest)
target_compile_definitions(ludus_test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

# ludus_test(NAME SOURCES … LIBRARIES …) adds a doctest program, which runs in the tests folder.
function(ludus_test name)
  cmake_parse_arguments(arg "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ludus_test_main ${arg_LIBRARIES})
  # Test bodies spend their time in the libraries, and compile much faster unoptimised.
  target_compile_options(${name} PRIVATE -O0)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  ludus_compile_together(${name})
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests)
endfunction()

# Loaded ahead of any sanitizer's runtime, so they must not use one.
foreach(shim clock_shim disk_shim ring_shim)
  add_library(${shim} MODULE support/${shim}.cpp)
  target_compile_options(${shim} PRIVATE -fno-sanitize=all)
  target_link_options(${shim} PRIVATE -fno-sanitize=all)
endforeach()

add_subdirectory(bench)
add_subdirectory(database)
add_subdirectory(engine)
add_subdirectory(protocol)
add_subdirectory(server)
add_subdirectory(simulation)
add_subdirectory(clients/cli)
add_subdirectory(fuzz)
