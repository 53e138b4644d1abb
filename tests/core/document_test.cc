// Files as people save them, and files that are too much.
#include "gamestate/scenario/document.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gamestate/core/status.h"

namespace vedette {
namespace {

using ::testing::HasSubstr;

std::string refusal_of(const std::string& text) {
  return message_of(read_document(text, "mine.toml", [](const Entry& /*file*/) {}));
}

TEST(Document, NamesTheEncodingThatItCannotRead) {
  using namespace std::string_literals;
  for (const std::string& text : {"\xff\xfen\0=\0"s, "\xfe\xff\0n\0="s, "n\0=\0"s, "\0n\0="s}) {
    EXPECT_THAT(refusal_of(text), HasSubstr("UTF-16"));
  }
  EXPECT_THAT(refusal_of("name = \"Torrej\xf3n\"\n"), HasSubstr("Windows-1252"));
}

TEST(Document, NamesCurlyQuotesButAllowsThemInsideText) {
  EXPECT_THAT(refusal_of("turns = 3\nname = “The ford”\n"), HasSubstr("mine.toml:2"));
  EXPECT_THAT(refusal_of("turns = 3\nname = “The ford”\n"), HasSubstr("curly quotes"));
  EXPECT_THAT(refusal_of("name = \"The ford”\n"), HasSubstr("curly quotes"));
  EXPECT_EQ(refusal_of("name = \"The “Irish” Foot\"\n"), "");
}

TEST(Document, RefusesWhatIsBeyondItsLimits) {
  std::string dotted = "a";
  while (dotted.size() < 500'000) dotted += ".a";
  EXPECT_THAT(refusal_of("\n" + dotted + " = 1"), HasSubstr("mine.toml:2: the line is longer"));
  EXPECT_THAT(refusal_of("a = " + std::string(5000, '[')), HasSubstr("nested"));
  EXPECT_THAT(refusal_of(std::string(kLargestDocument + 1, '\n')),
              HasSubstr("larger than the limit"));
}

}  // namespace
}  // namespace vedette
