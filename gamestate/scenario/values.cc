#include "gamestate/scenario/values.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "gamestate/scenario/events.h"

namespace vedette {
namespace {

std::string corner_of(const Scenario& scenario) {
  return name_of(Square{scenario.map.files - 1, scenario.map.ranks - 1});
}

/// It gives a faulty item its own line.
void add_patches(const Entry& item, const Scenario& scenario, std::vector<Patch>& patches) {
  const std::vector<Patch> more = patches_in(item.text());
  if (more.empty()) {
    item.fail(absl::StrFormat(
        R"(%s is no cell like "c2" or rectangle like "c1-d2"; this map runs from a1 to %s)",
        in_quotes(item.text()), corner_of(scenario)));
  }
  for (const Patch& patch : more) {
    patches.push_back(patch);
    if (scenario.map.contains(patch.from) && scenario.map.contains(patch.to)) continue;
    item.fail(in_quotes(patch.text()) +
              (patch.from == patch.to
                   ? " is not on this map, which runs from a1 to " + corner_of(scenario)
                   : " is no rectangle of this map, which is \"a1-" + corner_of(scenario) + '"'));
  }
}

Area cells_of(const Entry& entry, const Scenario& scenario,
              const std::function<Area(const Patch&)>& cells_in) {
  std::vector<bool> named(scenario.map.ground.size());
  for (const Patch& patch : read_patches(entry, scenario)) {
    for (const Square at : cells_in(patch)) named[scenario.map.index(at)] = true;
  }
  Area area;
  for (int i = 0; i < std::ssize(named); ++i) {
    if (named[i]) area.push_back(scenario.map.square(i));
  }
  return area;
}

constexpr int kFaces = 6;

/// "5", "1-3", "4+" or "1, 5-6".
Scores scores_in(const Entry& text) {
  const std::string runs = absl::StrReplaceAll(
      canonical(absl::StrReplaceAll(text.text(),
                                    {{" or ", ","}, {" and ", ","}, {"..", "-"}, {"+", "-6"}})),
      {{"-to-", "-"}, {",-", ","}, {"-,", ","}});
  Scores scores = 0;
  for (const auto& run : absl::StrSplit(runs, ',')) {
    const bool is_sound = (run.size() == 1 || (run.size() == 3 && run[1] == '-')) &&
                          run.front() >= '1' && run.front() <= run.back() && run.back() <= '6';
    if (!is_sound)
      text.fail(in_quotes(text.text()) +
                R"( does not give scores on a d6, like "1-3", 5 or [1, 6])");
    for (char face = run.front(); face <= run.back(); ++face) scores |= 1 << (face - '1');
  }
  return scores;
}

}  // namespace

std::vector<Patch> read_patches(const Entry& entry, const Scenario& scenario) {
  std::vector<Patch> patches;
  for (const Entry& item : entry.one_or_more(kMostPatches)) {
    add_patches(item, scenario, patches);
    if (patches.size() > kMostPatches) entry.fail_for_length(kMostPatches);
  }
  return patches;
}

Square read_place(const Entry& entry, const Scenario& scenario) {
  const std::vector<Patch> patches = read_patches(entry, scenario);
  if (patches.size() != 1 || patches[0].from != patches[0].to)
    entry.fail(in_quotes(entry.key()) + " takes just one cell here");
  return patches[0].from;
}

Square require_footing(Square at, const Entry& entry, const Scenario& scenario) {
  const auto is_open = [](const TerrainType& it) { return it.footing < Footing::bridgeable; };
  if (scenario.is_passable(at) || may_become(scenario, at, is_open)) return at;
  switch (scenario.terrain_at(at).footing) {
    case Footing::bridgeable: entry.fail(name_of(at) + " is a river, with no road over it");
    case Footing::deep: entry.fail(name_of(at) + " is a river, which no unit can enter");
    default: entry.fail(name_of(at) + " is impassable");
  }
}

Square read_stand(const Entry& entry, const Scenario& scenario) {
  return require_footing(read_place(entry, scenario), entry, scenario);
}

Area read_area(const Entry& entry, const Scenario& scenario) {
  return cells_of(entry, scenario, [&](const Patch& patch) {
    if (patch.from == patch.to) return Area{require_footing(patch.from, entry, scenario)};
    Area cells = patch.cells();
    std::erase_if(cells, [&](Square at) { return !scenario.is_passable(at); });
    if (cells.empty()) entry.fail("all of " + patch.text() + " is impassable");
    return cells;
  });
}

Area read_any_cells(const Entry& entry, const Scenario& scenario) {
  return cells_of(entry, scenario, [](const Patch& patch) { return patch.cells(); });
}

std::optional<int> find_kind(std::string_view word, Names known) {
  const std::optional<int> index = find_name(word, known);
  if (index || !find_name(word, {"town", "village"})) return index;
  return find_name(canonical(word) == "town" ? "village" : "town", known);
}

char read_letter(const Entry& entry, absl::Span<const TerrainType> others) {
  const std::string text = entry.text();
  if (text.size() != 1 || !absl::ascii_isgraph(text[0]) || text.find_first_of("\"\\,;") == 0) {
    entry.fail(
        R"("letter" must be one letter or sign, but not a quote, backslash, comma or semicolon)");
  }
  const char letter = absl::ascii_toupper(text[0]);
  for (const TerrainType& other : others) {
    if (other.letter == letter) entry.fail(in_quotes(text) + " already stands for " + other.name);
  }
  return letter;
}

int read_terrain_name(const Entry& entry, const Scenario& scenario) {
  const NameList known = names_of(scenario.terrains);
  const std::optional<int> index = find_kind(entry.text(), known);
  return index ? *index : entry.choice(known);
}

double read_worth(const Entry& table) {
  const Entry* const entry = table.find("worth");
  if (entry == nullptr) return 1;
  const double worth =
      entry->kind() == Entry::Kind::text ? share_in(entry->text()).value_or(0) : entry->number();
  const bool is_a_win = worth > 0.5 && worth <= 1;
  if (!is_a_win) entry->fail(R"("worth" is the winner's score, above 0.5 and up to 1 (S21))");
  return worth;
}

Scores read_scores(const Entry& entry) {
  Scores scores = 0;
  for (const Entry& item : entry.one_or_more(kFaces)) {
    scores |=
        item.kind() == Entry::Kind::text ? scores_in(item) : 1 << (item.integer(1, kFaces) - 1);
  }
  if (scores == 0) entry.fail(in_quotes(entry.key()) + " has no score");
  return scores;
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
      figures[i] = table.choice(key.name, NameList(key.words.begin(), key.words.end()), figures[i]);
    }
  }
}

void write_figures(const std::vector<Key>& keys, const Figures& figures, Entry& table) {
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const Entry number = keys[i].is_flag ? Entry(figures[i] != 0) : Entry(figures[i]);
    table.set(keys[i].name, keys[i].words.empty() ? number : Entry(keys[i].words[figures[i]]));
  }
}

void sort_keys(const Entry& table, Names language, const NameList& rule_set, Entry& own,
               Source& source) {
  NameList known(language.begin(), language.end());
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
