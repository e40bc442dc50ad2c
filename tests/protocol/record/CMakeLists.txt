ludus_test(record-tests SOURCES record_test.cpp LIBRARIES ludus_protocol)
