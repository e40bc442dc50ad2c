# Each game's folder has a test of its name.
get_target_property(game_tests ludus_engine GAME_FOLDERS)
list(TRANSFORM game_tests APPEND _test.cpp)

ludus_test(engine_test
  SOURCES
    bot_test.cpp
    catalog_test.cpp
    endgames_test.cpp
    every_game_test.cpp
    game_test.cpp
    known_values_test.cpp
    network_test.cpp
    outlook_test.cpp
    perfect_rota_test.cpp
    puzzles_test.cpp
    reconstructions_test.cpp
    review_test.cpp
    setup_property_test.cpp
    setup_test.cpp
    solve_test.cpp
    ${game_tests}
  LIBRARIES ludus_engine nlohmann_json::nlohmann_json)

# On its own, because it replaces operator new.
ludus_test(engine_allocation_test SOURCES allocation_test.cpp LIBRARIES ludus_engine)
