ludus_test(cli-tests
  SOURCES draw_test.cpp input_test.cpp net_test.cpp
  LIBRARIES ludus_cli)
