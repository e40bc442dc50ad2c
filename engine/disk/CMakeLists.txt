# Solved tables as files, for the server and the terminal. It needs POSIX and libsodium, so it is a
# library apart from the engine, and is not installed with it.
add_library(ludus_disk STATIC default_folder.cpp endgame_file.cpp file.cpp table_file.cpp)
target_link_libraries(ludus_disk PUBLIC ludus_engine PRIVATE fmt::fmt PkgConfig::sodium)
