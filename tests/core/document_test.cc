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

TEST(Document, GivesTheCauseAndTheMendOfASlip) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"units = [\n  { at = 'c1',\n    hits = 1 },\n]\n",
            ":2: a unit, or anything else in { }, must be all on one line"},
           {"units = [{ at = 'c1', quality = elite }]\n", ":1: text needs quotes; write \"elite\""},
           {"turns = 3\nname = The ford\n", ":2: text needs quotes; write \"The ford\""},
           {"roads = [c2, c3]\n", "write \"c2\""},
           {"turns =\u00a0 3\n", ":1: this line has a no-break space"},
           {"turns = 3\r[map]\r", R"(expected '\n' after '\r')"},
           {"expendable = Yes\n", "write true or false"},
           {"units = [\n  { at = 'c1' }\n  { at = 'c2' },\n]\n", ":2: a comma is missing"},
           {"name = \"The ford\nturns = 3\n",
            ":1: the text that starts here has no closing quotes"},
           {"turns = 3\nterrain = \"\"\"\n....\n....\n",
            ":2: the text that starts here has no closing quotes"},
           {"roads = ['c2',\nturns = 3\n", ":1: the list that starts here is not closed"},
           {"roads = ['c2',\n", ":1: the list that starts here is not closed"},
           {"roads = ['c2' 'c3']\n", ":1: a comma is missing"},
           {"a = { name = 'Ω', at = c2 }\n", ":1: text needs quotes; write \"c2\""},
           {"a = { hits = 1 at = 'c2' }\n", "add the missing comma"},
           {"turns =\n8\n", ":1: the value is missing"},
           {"[map]\nturns: 8\n", ":2: \"turns: 8\" has no ="}}) {
    EXPECT_THAT(refusal_of(text), HasSubstr(cause)) << text;
  }
}

TEST(Names, AreGuessedOnlyWhenOneIsNear) {
  for (const char* word : {"calvary", "cavalr", "muskets", "bleu"}) {
    EXPECT_THAT(unknown_name("type", word, {"blue", "cavalry", "infantry-muskets"}),
                HasSubstr("did you mean"))
        << word;
  }
  EXPECT_EQ(unknown_name("type", "elephants", {"blue", "cavalry"}),
            R"(unknown type "elephants" (valid: blue, cavalry))");
}

TEST(Document, RefusesWhatIsBeyondItsLimits) {
  std::string dotted = "a";
  while (dotted.size() < 500'000) dotted += ".a";
  EXPECT_THAT(refusal_of("\n" + dotted + " = 1"),
              HasSubstr("mine.toml:2: keys and brackets are nested"));
  std::string tables = "a = ";
  for (int i = 0; i < 16; ++i) tables += "{ " + dotted.substr(0, 59) + " = ";
  EXPECT_THAT(refusal_of(tables), HasSubstr("nested"));
  EXPECT_THAT(refusal_of("[" + dotted + "]"), HasSubstr("nested"));
  EXPECT_THAT(refusal_of("a = [" + std::string(2'000'001, ',')), HasSubstr("values"));
  EXPECT_EQ(refusal_of("a = '" + dotted + "' # " + dotted), "");
  EXPECT_THAT(refusal_of("a = " + std::string(5000, '[')), HasSubstr("nested"));
  EXPECT_THAT(refusal_of(std::string(kLargestDocument + 1, '\n')),
              HasSubstr("larger than the limit"));
}

}  // namespace
}  // namespace vedette
