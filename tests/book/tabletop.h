// A few units on a bare field, under a plain book with some of its keys changed.
#pragma once

#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>
#include <gmock/gmock.h>

#include "gamestate/book/file/shelf.h"
#include "gamestate/scenario/edits.h"
#include "libai/rules/rule_sets.h"
#include "tests/support/by_notation.h"

namespace vedette::testing {

inline constexpr std::string_view kPlainBook = R"(
qualities = ["regular", "elite"]
[types]
foot = { strength = 4, move = 1, range = 2 }
horse = { arm = "horse", strength = 4, move = 2 }
guns = { arm = "guns", strength = 2, move = 1, range = 5, charges = false }
[terrain]
woods = { letter = "W", blocks_sight = true, ends_move = true }
river = { letter = "~", passable = "by road" }
hill = { letter = "H", height = 1 }
[shooting]
hits_on = 4
[close_combat]
hits_on = 4
[generals]
)";

inline void merge(Entry& table, const Entry& changes) {
  for (const Entry& member : changes.members()) {
    const Entry* const old = table.find(member.key());
    if (member.is_table() && old != nullptr && old->is_table()) {
      merge(table.open(member.key()), member);
    } else {
      table.set(member.key(), member);
    }
  }
}

/// `changes` is TOML, with a semicolon for each line break.
inline Entry plain_book_with(std::string changes) {
  std::ranges::replace(changes, ';', '\n');
  Entry book = parse_document(kPlainBook);
  merge(book, parse_document(changes));
  return book;
}

class Tabletop : public ByNotation<Tabletop> {
 public:
  /// `things` is like "blue foot d4 facing=E; red general d6; W d5; road d1-d8", on 8 by 8. Each
  /// side also has a unit in a corner, and neither breaks.
  Tabletop(const std::string& changes, const std::string& things)
      : ByNotation(battle_in(file_with(changes, things), "test")) {}

  Scene::Unit unit(int index) const { return battle().scene().units[index]; }
  /// The first that `things` gives for each side.
  Scene::Unit blue() const { return unit(1); }
  Scene::Unit red() const {
    return unit(1 + std::ssize(battle().scenario().armies[Side::blue].units));
  }

 private:
  static Entry file_with(const std::string& changes, const std::string& things) {
    Entry file = parse_document(R"(
      blue = { break_point = 1, units = [{ type = "foot", at = "a1", facing = "S" }] }
      red = { break_point = 1, units = [{ type = "foot", at = "h8", facing = "N" }] })");
    std::vector<std::string> ranks(8, "........");
    for (const std::string& thing : parts_of(things, ';')) {
      const std::vector<std::string> words = absl::StrSplit(thing, ' ', absl::SkipEmpty());
      if (words[0] == "road") {
        file.open("map").set("roads", words[1]);
      } else if (words[0].size() == 1) {
        ranks[7 - parse_square(words[1])->rank][parse_square(words[1])->file] = words[0][0];
      } else if (words[1] == "general") {
        file.open(words[0]).open("generals", Entry::Kind::list).add(Entry(words[2]));
      } else {
        Entry unit = Entry().set("type", words[1]).set("at", words[2]);
        for (std::size_t i = 3; i < words.size(); ++i) {
          const std::pair<std::string, std::string> key = absl::StrSplit(words[i], '=');
          unit.set(key.first, value_of(key.second));
        }
        file.open(words[0]).open("units", Entry::Kind::list).add(unit);
      }
    }
    file.open("map").set("terrain", absl::StrJoin(ranks, "\n"));
    return file.set("rules", plain_book_with(changes));
  }
};

}  // namespace vedette::testing
