ludus_test(protocol-tests
  SOURCES codec_test.cpp
    reasons_test.cpp dice_test.cpp fields_test.cpp page_test.cpp url_test.cpp word_list_test.cpp
  LIBRARIES ludus_protocol)

add_subdirectory(record)
