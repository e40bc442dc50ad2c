ludus_test(protocol-tests
  SOURCES codec_test.cpp dice_test.cpp
  LIBRARIES ludus_protocol)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/record/CMakeLists.txt)
  add_subdirectory(record)
endif()
