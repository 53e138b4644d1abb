#include "gamestate/migrations/endings.h"

#include "gamestate/scenario/document.h"
#include "gamestate/scenario/reader.h"

namespace vedette::migrations {
namespace {

std::string line_of_old_endings() { return document_text(with_old_endings({})); }

}  // namespace

Entry with_old_endings(Entry file) {
  file.set("endings", kOtherEndings);
  return file;
}

Entry current_save(Entry file) {
  const Entry* table = file.find(kSavedGameTable);
  if (table == nullptr || table->at("format").integer(1, INT32_MAX) > 1) return file;
  table->at("start").list();
  std::vector<Entry>& start = file.open(kSavedGameTable).open("start").parts();
  start.insert(start.begin(), Entry(line_of_old_endings()));
  return with_old_endings(std::move(file));
}

std::string current_recorded_scenario(const std::string& text, int format) {
  return format > 1 ? text : line_of_old_endings() + text;
}

}  // namespace vedette::migrations
