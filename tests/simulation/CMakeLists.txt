ludus_test(simulation-tests
  SOURCES player.cpp simulation_test.cpp witness.cpp
  LIBRARIES ludus_test_rig)
