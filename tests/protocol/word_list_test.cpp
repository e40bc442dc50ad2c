#include "protocol/word_list.hpp"

#include <doctest/doctest.h>

namespace ludus::protocol {

TEST_CASE("a word list sees through disguises, and passes words that only contain its own") {
  const auto list = WordList::read("# Rude\r\n ass , \"Hell\";cul\rgo away\nscheiße\n\n💩\n");
  REQUIRE(list);
  for (const std::string text :
       {"ASS", "you ass!", "a$$", "h3ll", "HellBoy99", "ass42", "a s s", "h.e.l.l", "ｈｅｌｌ",
        "he\u200Bll", "Go   away", "SCHEISSE", "a💩"}) {
    CHECK_MESSAGE(list->occurs_in(text), text);
  }
  for (const std::string text : {"class", "Cassius", "hello", "Michelle", "Latrunculi", "a pass",
                                 "as sure", "he'll", "455", "go", "rude", "cúl", ""}) {
    CHECK_FALSE_MESSAGE(list->occurs_in(text), text);
  }
}

TEST_CASE("a wildcard in a word list is refused by its line") {
  CHECK(WordList::read("one\r\ntwo*").error().message.starts_with("line 2 has a wildcard"));
}

}  // namespace ludus::protocol
