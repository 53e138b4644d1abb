#include "tools/common/report_kinds.h"

namespace vedette {
namespace {

bool has(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

bool is_our_page(std::string_view text) {
  return text.starts_with("<!doctype html>") &&
         has(text, R"(content="default-src 'none'; style-src 'unsafe-inline'">)");
}

bool has_sheets(std::string_view page) { return has(page, R"( class="sheet")"); }

FileKind starting(std::string_view name, std::string_view start) {
  return {name, [start](std::string_view text) { return text.starts_with(start); }};
}

}  // namespace

FileKind handout_kind() {
  return {"handout", [](std::string_view text) { return is_our_page(text) && has_sheets(text); }};
}

const std::vector<std::pair<std::string, FileKind>>& study_reports() {
  static const std::vector<std::pair<std::string, FileKind>> reports{
      {"report.html",
       {"study's report",
        [](std::string_view text) { return is_our_page(text) && !has_sheets(text); }}},
      {"games.csv", starting("study's list of games", "game,winner,score,luck,")},
      {"notable.jsonl", starting("record", R"({"kind":"vedette-record",)")},
      {"variants.csv", starting("study's list of variants", "variant,games,measure,")},
      {"openings.csv", starting("study's list of openings", "table,probability,rank,")},
      {"openings.json", starting("study's list of openings", "{\n  \"side\": ")}};
  return reports;
}

}  // namespace vedette
