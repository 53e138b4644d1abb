#include "libai/service/page/draft.h"

#include <absl/strings/str_format.h>

#include "gamestate/scenario/document.h"

namespace vedette {
namespace {

using Json = nlohmann::ordered_json;

/// No scenario comes near it.
constexpr int kDeepest = 8;

Entry entry_from(const Json& value, int depth) {
  if (value.is_null() || depth == kDeepest || (depth == 0 && !value.is_object())) {
    Entry().fail(
        absl::StrFormat("a scenario is a table, with no nulls, nested at most %d deep", kDeepest));
  }
  if (value.is_boolean()) return Entry(value.get<bool>());
  if (value.is_number()) return Entry(value.get<double>());
  if (value.is_string()) return Entry(value.get<std::string>());
  Entry entry(value.is_object() ? Entry::Kind::table : Entry::Kind::list);
  for (const auto& item : value.items()) {
    Entry part = entry_from(item.value(), depth + 1);
    part.locate(item.key(), 0, 0);
    entry.add(std::move(part));
  }
  return entry;
}

}  // namespace

Json draft_of(const Entry& file) {
  Json draft = file.is_table() ? Json::object() : Json::array();
  switch (file.kind()) {
    case Entry::Kind::table:
      for (const Entry& member : file.members()) draft[member.key()] = draft_of(member);
      return draft;
    case Entry::Kind::list:
      for (const Entry& item : file.list()) draft.push_back(draft_of(item));
      return draft;
    case Entry::Kind::text: return file.raw_text();
    case Entry::Kind::flag: return file.flag();
    case Entry::Kind::integer: return file.integer(INT32_MIN, INT32_MAX);
    default: return file.number();
  }
}

Entry file_of(const Json& draft) { return laid_out(entry_from(draft, 0)); }

}  // namespace vedette
