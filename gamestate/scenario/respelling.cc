#include "gamestate/scenario/respelling.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include "gamestate/scenario/values.h"
#include "gamestate/scenario/writer.h"

namespace vedette {
namespace {

/// A rectangle takes in whichever of its cells can be entered, so it must stay a rectangle.
void keep_patches(const Entry& said, std::string_view key, const Scenario& scenario, Entry& keys) {
  if (said.find(key) == nullptr) return;
  Entry patches(Entry::Kind::list);
  for (const Patch& patch : read_patches(said.at(key), scenario)) patches.add(Entry(patch.text()));
  keys.set(key, patches.list().size() == 1 ? patches.list()[0] : patches);
}

void keep_piece(const Entry& said, const Scenario& scenario, Entry& keys) {
  if (!said.is_table() || !keys.is_table()) return;
  keep_patches(said, "enters", scenario, keys);
  if (said.find("enters") != nullptr && said.find("facing") == nullptr) keys.erase("facing");
  keys.erase("arrives");
  if (const Entry* turn = said.find("arrives")) keys.set("arrives", turn->integer(1, INT32_MAX));
}

/// Pairs each item of the file's list with the one that was written for it.
void for_each_item(const Entry& said, std::string_view key, Entry& table,
                   const std::function<void(const Entry&, Entry&)>& keep) {
  if (said.find(key) == nullptr || table.find(key) == nullptr) return;
  std::vector<Entry>& written = table.open(key).parts();
  const absl::Span<const Entry> items = said.at(key).one_or_more();
  for (std::size_t i = 0; i < std::min(items.size(), written.size()); ++i)
    keep(items[i], written[i]);
}

/// Types or terrains, with just the figures that the file gives: the rest go by `like`.
Entry kinds_as_said(const Entry& tables, Names names) {
  const auto name_for = [&](const std::string& word) {
    if (find_name(word, names)) return canonical(word);
    return std::string(spells(word, "town") ? "village" : "town");
  };
  Entry kinds;
  for (const Entry& table : tables.members()) {
    Entry& kind = kinds.open(name_for(table.key()));
    for (const Entry& member : table.members()) {
      const std::string key = absl::StrReplaceAll(canonical(member.key()), {{"-", "_"}});
      if (key == "letter") {
        kind.set(key, absl::AsciiStrToUpper(member.text()));
      } else if (key == "like") {
        kind.set(key, name_for(member.raw_text()));
      } else if (member.kind() == Entry::Kind::text) {
        const Entry value = value_of(member.raw_text());
        kind.set(key,
                 value.kind() == Entry::Kind::text ? Entry(canonical(value.raw_text())) : value);
      } else {
        kind.set(key, member);
      }
    }
  }
  return kinds;
}

}  // namespace

Entry respelt(const Entry& file, const Scenario& scenario) {
  Entry tidy = file_for(scenario);
  if (const Entry* types = file.find("types"))
    tidy.set("types", kinds_as_said(*types, names_of(scenario.types)));
  if (const Entry* terrains = file.find("terrain"))
    tidy.set("terrain", kinds_as_said(*terrains, names_of(scenario.terrains)));
  for_each_item(file.at("map"), "objectives", tidy.open("map"),
                [&](const Entry& said, Entry& keys) { keep_patches(said, "at", scenario, keys); });
  for_each_item(file, "events", tidy, [&](const Entry& said, Entry& keys) {
    if (const Entry* trigger = said.find("if"))
      keep_patches(*trigger, "enters", scenario, keys.open("if"));
  });
  for (const Side side : kSides) {
    const Entry& army = file.at(name_of(side));
    Entry& written = tidy.open(name_of(side));
    for (const char* zone : {"exits", "deployment"}) keep_patches(army, zone, scenario, written);
    for (const char* pieces : {"units", "generals"}) {
      for_each_item(army, pieces, written,
                    [&](const Entry& said, Entry& keys) { keep_piece(said, scenario, keys); });
    }
  }
  return tidy;
}

}  // namespace vedette
