add_library(ludus_test_rig STATIC rig.cpp)
target_link_libraries(ludus_test_rig PUBLIC ludus_store)

ludus_test(server-tests
  SOURCES
    allowance_test.cpp
    capacity_test.cpp
    channel_test.cpp
    clock_test.cpp
    club_test.cpp
    fairness_test.cpp
    journal_test.cpp
    lobby_test.cpp
    match_life_test.cpp
    moderation_test.cpp
    names_test.cpp
    fleeting_test.cpp
    notices_test.cpp
    pairing_test.cpp
    teacher_test.cpp
    tournament_test.cpp
    commit_pace_test.cpp peer_test.cpp
    ratings_test.cpp
    sqlite_test.cpp
  LIBRARIES ludus_cluster ludus_test_rig)

ludus_test(workers-tests SOURCES fair_queue_test.cpp web_push_test.cpp LIBRARIES ludus_push)
ludus_test(lessons-tests SOURCES lessons_test.cpp LIBRARIES ludus_lessons)

# tests/e2e/cluster/store.test.js runs this on PostgreSQL too.
ludus_test(store-tests SOURCES store_test.cpp LIBRARIES ludus_store)
