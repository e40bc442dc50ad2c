add_library(ludus_engine INTERFACE)
target_include_directories(ludus_engine INTERFACE ${PROJECT_SOURCE_DIR})
