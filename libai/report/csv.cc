#include "libai/report/csv.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_replace.h>

#include "gamestate/core/text.h"

namespace vedette::report {

CsvLine& CsvLine::text(std::string_view text) {
  std::string cell = printable(text);
  const std::size_t first = cell.find_first_not_of(' ');
  if (first != std::string::npos && cell.find_first_of("=+-@") == first) cell.insert(0, "'");
  if (cell.find_first_of(",;\"") != std::string::npos) {
    cell = '"' + absl::StrReplaceAll(cell, {{"\"", "\"\""}}) + '"';
  }
  line_ += ',' + cell;
  return *this;
}

CsvLine& CsvLine::number(double number) {
  absl::StrAppendFormat(&line_, ",%.10g", number);
  return *this;
}

}  // namespace vedette::report
