# Installed for find_package(ludus).
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/ludus-targets.cmake)
