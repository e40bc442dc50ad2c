ludus_test(engine_test
  SOURCES
    bot_test.cpp
    catalog_test.cpp
    every_game_test.cpp
    game_test.cpp
    known_values_test.cpp
    latrunculi_test.cpp
    morris_test.cpp
    network_test.cpp
    perfect_rota_test.cpp
    review_test.cpp
    rota_test.cpp
    scripta_test.cpp
    solve_test.cpp
    ur_test.cpp
  LIBRARIES ludus_engine nlohmann_json::nlohmann_json)

# On its own, because it replaces operator new.
ludus_test(engine_allocation_test SOURCES allocation_test.cpp LIBRARIES ludus_engine)
