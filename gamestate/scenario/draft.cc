#include "gamestate/scenario/draft.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <nlohmann/json.hpp>

#include "gamestate/core/status.h"
#include "gamestate/scenario/toml_text.h"

namespace vedette {
namespace {

using Json = nlohmann::ordered_json;
using toml_text::Parts;

/// No scenario comes near it.
constexpr int kDeepest = 8;

Json tree_of(const Entry& entry) {
  switch (entry.kind()) {
    case Entry::Kind::table: {
      Json table = Json::object();
      for (const Entry& member : entry.members()) table[member.key()] = tree_of(member);
      return table;
    }
    case Entry::Kind::list: {
      Json list = Json::array();
      for (const Entry& item : entry.list()) list.push_back(tree_of(item));
      return list;
    }
    case Entry::Kind::text: return entry.raw_text();
    case Entry::Kind::flag: return entry.flag();
    case Entry::Kind::integer: return entry.integer(INT32_MIN, INT32_MAX);
    default: return entry.number();
  }
}

bool fits_toml(const Json& value, int depth) {
  if (!value.is_structured()) return !value.is_null();
  return depth < kDeepest && std::all_of(value.begin(), value.end(), [&](const Json& part) {
           return fits_toml(part, depth + 1);
         });
}

/// JSON's escapes are all TOML's too.
std::string escaped(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string key_text(const std::string& key) {
  const auto bare = [](char c) { return absl::ascii_isalnum(c) || c == '_' || c == '-'; };
  return !key.empty() && std::all_of(key.begin(), key.end(), bare) ? key : escaped(key);
}

bool is_map(const Json& value) {
  if (!value.is_string()) return false;
  const auto& text = value.get_ref<const std::string&>();
  const auto plain = [](char c) {
    return c == '\n' || (absl::ascii_isprint(c) && c != '"' && c != '\\');
  };
  return text.ends_with('\n') && std::all_of(text.begin(), text.end(), plain);
}

std::string value_text(const Json& value) {
  if (!value.is_structured()) return escaped(value);
  Parts parts;
  for (const auto& item : value.items()) {
    parts.push_back((value.is_object() ? key_text(item.key()) + " = " : "") +
                    value_text(item.value()));
  }
  return value.is_object() ? toml_text::inline_table(parts)
                           : "[" + absl::StrJoin(parts, ", ") + "]";
}

std::string assignment(const std::string& key, const Json& value) {
  if (is_map(value)) return key + " = \"\"\"\n" + value.get<std::string>() + R"(""")";
  if (!value.is_array() || value.size() < 2 || !value[0].is_object()) {
    return key + " = " + value_text(value);
  }
  Parts items;
  for (const Json& item : value) items.push_back(value_text(item));
  return toml_text::long_list_key(key, items);
}

std::string table_text(const Json& table, const std::string& path) {
  std::string text = path.empty() ? "" : "\n[" + path + "]\n";
  std::string inner;
  for (const auto& item : table.items()) {
    const std::string key = key_text(item.key());
    if (item.value().is_object()) {
      inner += table_text(item.value(), path.empty() ? key : absl::StrFormat("%s.%s", path, key));
    } else {
      text += assignment(key, item.value()) + '\n';
    }
  }
  return text + inner;
}

}  // namespace

absl::StatusOr<Json> draft_of(std::string_view toml, std::string_view origin) {
  Json draft;
  VEDETTE_TRY(read_document(toml, origin, [&](const Entry& file) { draft = tree_of(file); }));
  return draft;
}

absl::StatusOr<std::string> toml_of(const Json& draft) {
  if (!draft.is_object() || !fits_toml(draft, 0)) {
    return bad_input("a scenario is a table, with no nulls, nested at most %d deep", kDeepest);
  }
  return table_text(draft, "");
}

}  // namespace vedette
