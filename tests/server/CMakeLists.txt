add_library(ludus_test_rig STATIC rig.cpp)
target_link_libraries(ludus_test_rig PUBLIC ludus_store)

ludus_test(server-tests
  SOURCES clock_test.cpp club_test.cpp lobby_test.cpp match_life_test.cpp peer_test.cpp store_test.cpp
  LIBRARIES ludus_net ludus_test_rig)
