// Random bytes seldom get past a parser to the checks behind it, so this edits text by its words.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "gamestate/core/random.h"

namespace vedette::testing {

class Mutator {
 public:
  /// From these it learns words, lines, the values that each key takes and the keys found near it.
  /// It also knows some settings that no sample has.
  explicit Mutator(std::vector<std::string> samples);

  std::string mutate(std::string text, Random& random) const;

 private:
  struct Piece {
    std::size_t at = 0;
    std::size_t size = 0;
  };
  struct Setting {
    std::string key;
    Piece value;
  };

  static std::vector<Piece> words_in(const std::string& text);
  static std::vector<Piece> lines_in(const std::string& text);
  static std::vector<Setting> settings_in(const std::string& text);

  void learn_settings(const std::string& text);
  void change_word(std::string& text, Random& random) const;
  void change_line(std::string& text, Random& random) const;
  void change_setting(std::string& text, Random& random) const;

  std::vector<std::string> words_;
  std::vector<std::string> lines_;
  std::map<std::string, std::vector<std::string>> values_;
  std::map<std::string, std::vector<std::string>> companions_;
};

}  // namespace vedette::testing
