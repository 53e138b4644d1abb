// A scenario file from a few words, for the rule sets whose tests set positions up that way.
#pragma once

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include <map>
#include <stdexcept>

namespace vedette::testing {

inline std::vector<std::string> parts_of(std::string_view text, char separator) {
  return absl::StrSplit(std::string(text), separator, absl::SkipWhitespace());
}

/// The words are clauses with semicolons between them:
///
///   blue TYPE c2 hits=1           a unit, and its keys
///   red general c7
///   woods c3 c4                   likewise any other terrain, and `road`
///   height 2 c3 c4
///   objective c4 points=2
///   size 8 12                     files and ranks
///   [position] phase=fire         keys for a table of the file; `[top]` is for the file itself
///   opening                       no position at all
///
/// Unless they say otherwise, blue is giving orders with 9 points.
class Sketch {
 public:
  using Words = std::vector<std::string>;
  using Dictionary = std::map<std::string, std::string>;

  /// What differs from one rule set to the next.
  struct Dialect {
    std::string rules;
    absl::Span<const TerrainType> terrains;
    /// Of a board that is given no size.
    Square corner;
    /// Turns a word with no `=`, such as "NE", into one that has it.
    std::string (*spell_out)(const std::string& word);
    Dictionary short_types;
  };

  explicit Sketch(Dialect dialect) : dialect_(std::move(dialect)), corner_(dialect_.corner) {}

  void add(std::string_view words) {
    for (const std::string& clause : parts_of(words, ';')) add_clause(parts_of(clause, ' '));
  }

  bool has_units(const std::string& side) const { return units_.contains(side); }
  Square corner() const { return corner_; }

  /// Each unit has a line of its own, and the last table is left open for more keys.
  std::string file() const {
    std::string text = absl::StrCat(
        "rules = ", toml_string(dialect_.rules), look_up(tables_, "[top]"), table("[options]"),
        "\n[map]\nterrain = ", layer(terrain_, "."), "height = ", layer(heights_, "0"), "roads = [",
        roads_, "]\nobjectives = [", objectives_, "]");
    for (const std::string side : {"blue", "red"}) {
      absl::StrAppend(&text, table("[" + side + "]"), "\ngenerals = [", look_up(generals_, side),
                      "]\nunits = [\n", look_up(units_, side), "]");
    }
    return text + (tables_.contains("opening") ? "" : table("[position]", "\npoints = 9")) + "\n";
  }

 private:
  static std::string look_up(const Dictionary& dictionary, const std::string& key,
                             const std::string& other = "") {
    return dictionary.contains(key) ? dictionary.at(key) : other;
  }

  void add_clause(const Words& words) {
    const std::string& head = words[0];
    if (head == "blue" || head == "red") {
      add_figure(words);
    } else if (head == "objective") {
      objectives_ += "{ at = " + toml_string(words[1]) + keys_of(words, 2, ", ") + " },";
    } else if (head == "size") {
      corner_ = {std::stoi(words[1]) - 1, std::stoi(words[2]) - 1};
    } else if (head == "opening" || head[0] == '[') {
      tables_[head] += keys_of(words, 1, "\n");
    } else if (head == "height") {
      for (std::size_t i = 2; i < words.size(); ++i) heights_[words[i]] = words[1];
    } else if (head == "road") {
      for (std::size_t i = 1; i < words.size(); ++i) roads_ += toml_string(words[i]) + ",";
    } else {
      for (std::size_t i = 1; i < words.size(); ++i) terrain_[words[i]] = symbol_of(head);
    }
  }

  void add_figure(const Words& words) {
    const std::string keys = "at = " + toml_string(words[2]) + keys_of(words, 3, ", ") + " },\n";
    if (words[1] == "general") {
      generals_[words[0]] += "{ " + keys;
    } else {
      const std::string type = look_up(dialect_.short_types, words[1], words[1]);
      units_[words[0]] += absl::StrCat("{ type = ", toml_string(type), ", ", keys);
    }
  }

  char symbol_of(const std::string& terrain) const {
    for (const TerrainType& each : dialect_.terrains) {
      if (each.name == terrain) return each.letter;
    }
    throw std::runtime_error("no clause begins with " + terrain);
  }

  std::string keys_of(const Words& words, std::size_t first, const char* separator) const {
    std::string keys;
    for (std::size_t i = first; i < words.size(); ++i) {
      const bool whole = words[i].find('=') != std::string::npos;
      const Words parts = parts_of(whole ? words[i] : dialect_.spell_out(words[i]), '=');
      const std::string& value = parts[1];
      const bool bare = absl::ascii_isdigit(value[0]) || value == "true" || value == "false";
      absl::StrAppend(&keys, separator, parts[0], " = ", bare ? value : toml_string(value));
    }
    return keys;
  }

  std::string table(const std::string& heading, const std::string& usual_keys = "") const {
    return "\n" + heading + look_up(tables_, heading, usual_keys);
  }

  std::string layer(const Dictionary& cells, const std::string& other) const {
    std::string text = "'''\n";
    for (int rank = corner_.rank; rank >= 0; --rank) {
      for (int file = 0; file <= corner_.file; ++file) {
        text += look_up(cells, name_of(Square{file, rank}), other);
      }
      text += '\n';
    }
    return text + "'''\n";
  }

  Dialect dialect_;
  Square corner_;
  Dictionary terrain_, heights_, units_, generals_, tables_;
  std::string roads_, objectives_;
};

}  // namespace vedette::testing
