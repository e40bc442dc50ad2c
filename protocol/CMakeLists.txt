add_library(ludus_protocol STATIC
  decode.cpp
  decode_request.cpp
  describe.cpp
  dice.cpp
  digest.cpp
  encode.cpp
  json/plain_move.cpp
  json/reader.cpp
  json/writer.cpp
  names.cpp
  page.cpp
  phrasebook.cpp
  push_services.cpp
  reasons.cpp
  text.cpp
  url.cpp
  validate.cpp
  word_list.cpp)
target_link_libraries(ludus_protocol
  PUBLIC ludus_engine Boost::headers fmt::fmt
  PRIVATE Boost::url nlohmann_json::nlohmann_json PkgConfig::cmark PkgConfig::icu PkgConfig::sodium)

ludus_embed(ludus_protocol english_refusals languages/en/refusals.json)

add_subdirectory(record)
ludus_compile_together(ludus_protocol record url)
