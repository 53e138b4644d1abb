#include "gamestate/scenario/values.h"

#include <absl/strings/str_format.h>

namespace vedette {
namespace {

std::string corner_of(const Scenario& scenario) {
  return name_of(Square{scenario.map.files - 1, scenario.map.ranks - 1});
}

Area read_patch(const Entry& entry, const Scenario& scenario) {
  const std::string text = canonical(entry.text());
  const std::size_t dash = text.find('-');
  if (dash == std::string::npos) return {read_stand(entry, scenario)};
  const std::optional<Square> a = parse_square(text.substr(0, dash));
  const std::optional<Square> b = parse_square(text.substr(dash + 1));
  if (!a || !b || !scenario.map.contains(*a) || !scenario.map.contains(*b)) {
    entry.fail(absl::StrFormat(R"(%s is no rectangle of this map, which is "a1-%s")",
                               in_quotes(entry.text()), corner_of(scenario)));
  }
  Area cells;
  for (int rank = std::min(a->rank, b->rank); rank <= std::max(a->rank, b->rank); ++rank) {
    for (int file = std::min(a->file, b->file); file <= std::max(a->file, b->file); ++file) {
      if (scenario.is_passable({file, rank})) cells.push_back({file, rank});
    }
  }
  if (cells.empty()) entry.fail("all of " + text + " is impassable");
  return cells;
}

}  // namespace

Square read_place(const Entry& entry, const Scenario& scenario) {
  const std::optional<Square> at = parse_square(entry.text());
  if (!at || !scenario.map.contains(*at)) {
    entry.fail(absl::StrFormat("%s is not on this map, which runs from a1 to %s",
                               in_quotes(entry.text()), corner_of(scenario)));
  }
  return *at;
}

Square read_stand(const Entry& entry, const Scenario& scenario) {
  const Square at = read_place(entry, scenario);
  if (scenario.is_passable(at)) return at;
  switch (scenario.terrain_at(at).footing) {
    case Footing::bridgeable: entry.fail(name_of(at) + " is a river, with no road over it");
    case Footing::deep: entry.fail(name_of(at) + " is a river, which no unit can enter");
    default: entry.fail(name_of(at) + " is impassable");
  }
}

Area read_area(const Entry& entry, const Scenario& scenario) {
  std::vector<bool> named(scenario.map.ground.size());
  for (const Entry& patch : entry.one_or_more()) {
    for (const Square at : read_patch(patch, scenario)) named[scenario.map.index(at)] = true;
  }
  Area area;
  for (int i = 0; i < std::ssize(named); ++i) {
    if (named[i]) area.push_back(scenario.map.square(i));
  }
  return area;
}

int read_facing(const Entry& entry, Tiling tiling) {
  const std::string word = entry.text();
  if (const std::optional<int> facing = parse_facing(tiling, word)) return *facing;
  if (parse_facing(Tiling::squares, word)) {
    entry.fail(in_quotes(word) + " is a corner of a hex; a unit faces N, NE, SE, S, SW or NW");
  }
  entry.fail(unknown_name("facing", word,
                          word.size() > 2 ? facing_names(tiling) : facing_letters(tiling)));
}

std::optional<Side> read_side_or_nobody(const Entry& entry) {
  if (canonical(entry.raw_text()) == "none") return std::nullopt;
  const int index = entry.choice({"blue", "red", "nobody"});
  return index < 2 ? std::optional(kSides[index]) : std::nullopt;
}

void read_figures(const Entry& table, const std::vector<Key>& keys, Figures& figures) {
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const Key& key = keys[i];
    if (key.is_flag) {
      figures[i] = table.flag(key.name, figures[i] != 0) ? 1 : 0;
    } else if (key.words.empty()) {
      figures[i] = table.integer(key.name, key.low, key.high, figures[i]);
    } else {
      figures[i] = table.choice(key.name, KeyOrder(key.words.begin(), key.words.end()), figures[i]);
    }
  }
}

void write_figures(const std::vector<Key>& keys, const Figures& figures, Entry& table) {
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const Entry number = keys[i].is_flag ? Entry(figures[i] != 0) : Entry(figures[i]);
    table.set(keys[i].name, keys[i].words.empty() ? number : Entry(keys[i].words[figures[i]]));
  }
}

void sort_keys(const Entry& table, Names language, const KeyOrder& rule_set, Entry& own,
               Source& source) {
  KeyOrder known(language.begin(), language.end());
  for (const std::string_view key : rule_set) {
    if (std::find(language.begin(), language.end(), key) == language.end()) known.push_back(key);
  }
  table.allow(known);
  if (source.line == 0) own.locate(table.key(), source.line = table.line(), 0);
  for (const Entry& member : table.members()) {
    source.key_lines[canonical(member.key())] = member.line();
    if (!find_name(member.key(), language)) own.set(member.key(), member);
  }
}

}  // namespace vedette
