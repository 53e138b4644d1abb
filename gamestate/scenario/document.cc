#include "gamestate/scenario/document.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <toml++/toml.h>

#include <algorithm>

#include "gamestate/core/status.h"
#include "gamestate/scenario/proofreader.h"

namespace vedette {
namespace {

void check_format(const Entry& top, int newest) {
  const Entry* format = top.find("format");
  if (format && format->integer(1, 1'000'000) > newest) {
    format->fail(
        absl::StrFormat("this file needs a newer Vedette; this one reads format %d", newest));
  }
}

Entry entry_of(const toml::node& node, std::string_view key);

/// In the order in which they were written.
Entry members_of(const toml::table& table) {
  constexpr std::size_t kMostKeys = 1000;
  if (table.size() > kMostKeys) {
    throw Refusal({static_cast<int>(table.source().begin.line),
                   absl::StrFormat("a table has more than the limit of %d keys", kMostKeys)});
  }
  std::vector<std::pair<std::string_view, const toml::node*>> members;
  for (const auto& [name, value] : table) members.emplace_back(name.str(), &value);
  std::stable_sort(members.begin(), members.end(), [](const auto& a, const auto& b) {
    return a.second->source().begin < b.second->source().begin;
  });
  Entry entry;
  for (const auto& [name, value] : members) entry.add(entry_of(*value, name));
  return entry;
}

Entry entry_of(const toml::node& node, std::string_view key) {
  const auto line = static_cast<int>(node.source().begin.line);

  Entry entry(Entry::Kind::other);
  if (const auto* table = node.as_table()) entry = members_of(*table);
  if (const auto* text = node.as_string()) entry = Entry(text->get());
  if (const auto* flag = node.as_boolean()) entry = Entry(flag->get());
  if (const auto* whole = node.as_integer()) entry = Entry(whole->get());
  if (const auto* real = node.as_floating_point()) entry = Entry(real->get());
  if (const auto* array = node.as_array()) {
    entry = Entry(Entry::Kind::list);
    for (const toml::node& item : *array) entry.add(entry_of(item, key));
  }
  entry.locate(key, line, node.source().end.line);
  return entry;
}

std::string key_text(const std::string& key) {
  const auto bare = [](char c) { return absl::ascii_isalnum(c) || c == '_' || c == '-'; };
  return !key.empty() && std::all_of(key.begin(), key.end(), bare) ? key : toml_string(key);
}

std::string assignment(const Entry& entry);

std::string value_text(const Entry& entry) {
  std::vector<std::string> parts;
  switch (entry.kind()) {
    case Entry::Kind::table:
      for (const Entry& member : entry.members()) parts.push_back(assignment(member));
      return "{ " + absl::StrJoin(parts, ", ") + " }";
    case Entry::Kind::list:
      for (const Entry& item : entry.list()) parts.push_back(value_text(item));
      return entry.is_spread() && !parts.empty() ? "[\n  " + absl::StrJoin(parts, ",\n  ") + ",\n]"
                                                 : "[" + absl::StrJoin(parts, ", ") + "]";
    case Entry::Kind::text:
      return entry.is_spread() ? "\"\"\"\n" + entry.raw_text() + R"(""")"
                               : toml_string(entry.raw_text());
    case Entry::Kind::flag: return entry.flag() ? "true" : "false";
    default: return absl::StrFormat("%.15g", entry.number());
  }
}

std::string assignment(const Entry& entry) {
  return key_text(entry.key()) + " = " + value_text(entry);
}

bool is_section(const Entry& entry) { return entry.is_table() && entry.is_spread(); }

/// A table of nothing but sections needs no heading, and their names are the designer's own.
std::string section_text(const Entry& table, const std::string& path) {
  std::string keys;
  std::string lists;
  std::vector<const Entry*> sections;
  for (const Entry& member : table.members()) {
    if (is_section(member)) {
      sections.push_back(&member);
    } else if (path.empty() && !member.one_or_more().empty() &&
               is_section(member.one_or_more()[0])) {
      for (const Entry& item : member.list())
        lists += "\n[[" + key_text(member.key()) + "]]\n" + section_text(item, "");
    } else {
      keys += assignment(member) + '\n';
    }
  }
  const bool catalogue = !path.empty() && keys.empty() && !sections.empty();
  std::string text = path.empty() || catalogue ? keys : "\n[" + path + "]\n" + keys;
  for (const Entry* section : sections) {
    const std::string name = catalogue ? toml_string(section->key()) : key_text(section->key());
    text += section_text(*section, path.empty() ? name : absl::StrFormat("%s.%s", path, name));
  }
  return text + lists;
}

bool is_map(const std::string& text) {
  const auto plain = [](char c) {
    return c == '\n' || (absl::ascii_isprint(c) && c != '"' && c != '\\');
  };
  return text.ends_with('\n') && std::all_of(text.begin(), text.end(), plain);
}

/// Whatever is within a list keeps to one line.
void lay_out(Entry& entry, bool in_list) {
  const bool is_list = entry.kind() == Entry::Kind::list;
  for (Entry& part : entry.parts()) lay_out(part, in_list || is_list);
  const bool is_long = is_list && entry.list().size() > 1 && entry.list()[0].is_table();
  entry.spread(entry.kind() == Entry::Kind::text ? is_map(entry.raw_text())
                                                 : !in_list && (entry.is_table() || is_long));
}

}  // namespace

Entry laid_out(Entry file) {
  lay_out(file, false);
  // A list of tables at the top, such as the events, has a heading for each.
  for (Entry& member : file.parts()) {
    if (member.kind() != Entry::Kind::list || !std::ranges::all_of(member.list(), &Entry::is_table))
      continue;
    for (Entry& table : member.parts()) table.spread();
  }
  return file;
}

void check_limits(std::string_view text) {
  if (text.size() > kLargestDocument) {
    throw Refusal(
        {0, absl::StrFormat("the file is larger than the limit of %d MB", kLargestDocument >> 20)});
  }
  if (const std::string_view good = text.substr(0, length_of_utf8(text));
      good.size() < text.size()) {
    throw Refusal(
        {1 + static_cast<int>(std::ranges::count(good, '\n')),
         "the file is not in UTF-8 (it may be in Windows-1252 or UTF-16); save it as UTF-8"});
  }
  check_depth_and_count(text);
}

Entry parse_document(std::string_view text, int newest_format) {
  check_limits(text);
  try {
    Entry file = entry_of(toml::parse(text), "the file");
    check_format(file, newest_format);
    return file;
  } catch (const toml::parse_error& error) {
    const auto [line, column] = error.source().begin;
    throw Refusal(slip_in(text, line, column)
                      .value_or(Remark{static_cast<int>(line), printable(error.description())}));
  }
}

absl::Status read_document(std::string_view text, std::string_view origin,
                           const std::function<void(const Entry&)>& reader, int newest_format) {
  const std::optional<Remark> refusal =
      refusal_in([&] { reader(parse_document(text, newest_format)); });
  return refusal ? absl::InvalidArgumentError(refusal->located(origin)) : absl::OkStatus();
}

std::string document_text(const Entry& file) { return section_text(file, ""); }

std::string toml_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char byte : text) {
    if (byte == '\\' || byte == '"') quoted += '\\';
    quoted += absl::ascii_iscntrl(byte) ? absl::StrFormat("\\u%04x", byte) : std::string(1, byte);
  }
  return quoted + '"';
}

}  // namespace vedette
