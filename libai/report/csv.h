// CSV in which users' text stays text.
#pragma once

#include <string>
#include <string_view>

namespace vedette::report {

/// One line of a CSV file.
class CsvLine {
 public:
  /// What a spreadsheet would take for a formula gets an apostrophe in front.
  CsvLine& text(std::string_view text);
  CsvLine& number(double number);
  std::string end() const { return line_.substr(1) + "\r\n"; }

 private:
  std::string line_;
};

}  // namespace vedette::report
