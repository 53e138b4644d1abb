#include "gamestate/book/file/kinds.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_format.h>

#include "gamestate/book/file/conditions.h"
#include "gamestate/book/rules/troops.h"
#include "gamestate/scenario/values.h"

namespace vedette::book {
namespace {

constexpr std::size_t kMostTypes = 16;
constexpr std::size_t kMostQualities = 8;
constexpr std::size_t kLongestTag = 40;
constexpr int kMostWeight = 4;

/// What a map can be drawn with.
constexpr std::array<std::string_view, 15> kLooks{
    "clear", "woods",     "town",      "village", "house", "river",   "ford",      "marsh",
    "rough", "chaparral", "enclosure", "hedge",   "wall",  "redoubt", "impassable"};

/// One that a modifier can name without being misread.
std::string checked_name(std::string_view typed, const Entry& where) {
  std::string name = canonical(typed);
  if (name.empty() || name.size() > kLongestTag || printable(name) != name ||
      value_of(name).kind() != Entry::Kind::text)
    where.fail(in_quotes(typed) + " will not do; a name is a word or two, of up to 40 letters");
  if (is_reserved(name))
    where.fail(in_quotes(typed) + " would be misread in a modifier; give another name");
  return name;
}

/// It is added if it is new.
Facts tag_called(std::string_view typed, const Entry& where, Book& book) {
  const std::string name = checked_name(typed, where);
  const auto index = std::ranges::find(book.tags, name) - book.tags.begin();
  if (index == kMostTags)
    where.fail(
        absl::StrFormat("a book has at most %d types, arms, qualities and tags in all", kMostTags));
  if (index == std::ssize(book.tags)) book.tags.push_back(name);
  return tag_fact(static_cast<int>(index));
}

void read_qualities(const Entry& table, Book& book) {
  const Entry usual("regular");
  const Entry& list = table.find("qualities") != nullptr ? table.at("qualities") : usual;
  for (const Entry& name : list.one_or_more(kMostQualities)) {
    if (find_name(name.text(), book.qualities))
      name.fail(in_quotes(name.text()) + " is given twice");
    book.tags_of_qualities.push_back(tag_called(name.text(), name, book));
    book.qualities.emplace_back(book.tags.back());
  }
  if (book.qualities.empty()) list.fail(R"("qualities" names none; leave it out if all are alike)");
}

Figures read_type_figures(const Entry& table, const Book& book) {
  Figures figures(book.type_keys.size());
  figures[kMove] = figures[kCharges] = figures[kChargesAfterMoving] = 1;
  figures[kShootingDice] = book.attacks[Manner::shooting].dice;
  figures[kCombatDice] = book.attacks[Manner::close_combat].dice;
  Entry numbers = table;
  for (const TypeFigure dice : {kShootingDice, kCombatDice}) {
    const std::string_view key = book.type_keys[dice].name;
    if (const Entry* said = table.find(key)) numbers.set(key, dice_in(*said));
  }
  table.at("strength");
  read_figures(numbers, book.type_keys, figures);
  if (figures[kRange] > 0 && !book.attacks[Manner::shooting].exists)
    table.at("range").fail(R"(a "range" needs a [shooting] table)");
  return figures;
}

void read_type(const Entry& table, Book& book) {
  NameList keys = names_of(book.type_keys);
  keys.insert(keys.end(), {"arm", "tags", "counts_for"});
  table.allow(keys);
  const std::string name = checked_name(table.key(), table);
  if (find_name(name, names_of(book.types)) || find_name(name, book.qualities))
    table.fail(in_quotes(name) + " is already a type or a quality");
  const Branch arm = table.choice("arm", kBranchNames, Branch::foot);
  Facts tags = tag_called(name, table, book);
  tags |= tag_called(kBranchNames[static_cast<int>(arm)], table, book);
  if (const Entry* more = table.find("tags")) {
    for (const Entry& tag : more->one_or_more(kMostTags)) tags |= tag_called(tag.text(), tag, book);
  }
  book.types.push_back({.name = name,
                        .row = static_cast<int>(book.types.size()),
                        .figures = read_type_figures(table, book),
                        .branch = arm,
                        .counts_for = table.integer("counts_for", 0, kMostWeight, 1)});
  book.tags_of_types.push_back(tags);
  book.lines_of_types.push_back(table.line());
}

void read_types(const Entry& tables, Book& book) {
  constexpr int kMostPlus = 6;

  book.type_keys = {{"strength", {}, 1, kMostStrength},
                    {"move", {}, 0, kLongestMove},
                    {"range", {}, 0, kLongestRange},
                    {"long_range_from", {}, 0, kLongestRange},
                    {"shooting_dice", {}, 0, kMostDice},
                    {"shooting_plus", {}, -kMostPlus, kMostPlus},
                    {"combat_dice", {}, 0, kMostDice},
                    {"combat_plus", {}, -kMostPlus, kMostPlus},
                    Key::flag("charges"),
                    Key::flag("charges_after_moving"),
                    Key::flag("shoots_after_moving")};
  if (tables.members().empty()) tables.fail("a book needs at least one type");
  if (tables.members().size() > kMostTypes) tables.fail_for_length(kMostTypes);
  for (const Entry& table : tables.members()) read_type(table, book);
}

Footing read_footing(const Entry& table, bool blocks_sight) {
  const Entry* const passable = table.find("passable");
  const bool is_text = passable != nullptr && passable->kind() == Entry::Kind::text;
  if (is_text && spells(passable->raw_text(), "by-road")) return Footing::bridgeable;
  bool is_open = true;
  if (refusal_in([&] { is_open = table.flag("passable", true); }))
    table.at("passable").fail(R"("passable" is true, false or "by road")");
  if (!is_open) return Footing::impassable;
  return blocks_sight ? Footing::wooded : Footing::firm;
}

std::string_view look_of(const Entry& table, const TerrainType& terrain) {
  if (const Entry* look = table.find("looks_like")) return kLooks[look->choice(kLooks)];
  if (const std::optional<int> own = find_name(terrain.name, kLooks)) return kLooks[*own];
  if (terrain.footing == Footing::bridgeable) return "river";
  if (terrain.footing == Footing::impassable) return "impassable";
  if (terrain.figures[kHeight] > 0) return "clear";
  return terrain.figures[kBlocksSight] != 0 ? "woods" : "rough";
}

void read_terrain(const Entry& table, Book& book) {
  NameList keys = names_of(book.terrain_keys);
  keys.insert(keys.end(), {"letter", "passable", "closed_to", "looks_like"});
  table.allow(keys);
  TerrainType terrain{.name = checked_name(table.key(), table),
                      .row = static_cast<int>(book.terrains.size()),
                      .figures = Figures(book.terrain_keys.size())};
  if (find_name(terrain.name, names_of(book.terrains))) {
    table.fail(in_quotes(terrain.name) +
               R"( is already a terrain; "clear", whose letter is ".", needs no line)");
  }
  if (terrain.row == kMostTerrains)
    table.fail(absl::StrFormat("a book has at most %d terrains, with clear", kMostTerrains));
  terrain.letter = read_letter(table.at("letter"), book.terrains);
  read_figures(table, book.terrain_keys, terrain.figures);
  terrain.footing = read_footing(table, terrain.figures[kBlocksSight] != 0);
  terrain.looks_like = look_of(table, terrain);
  if (const Entry* tags = table.find("closed_to")) {
    const Facts closed = read_tags(*tags, book);
    for (const Facts quality : book.tags_of_qualities) {
      if ((closed & quality) != 0)
        tags->fail("ground is closed to types, arms and tags, but not to a quality");
    }
    for (const UnitType& type : book.types) {
      if ((book.tags_of_types[type.row] & closed) != 0) terrain.closed_to.push_back(type.row);
    }
  }
  book.terrains.push_back(std::move(terrain));
}

}  // namespace

int dice_in(const Entry& entry) {
  if (entry.kind() == Entry::Kind::text && spells(entry.raw_text(), "strength")) return kByStrength;
  int dice = 0;
  if (refusal_in([&] { dice = entry.integer(1, kMostDice); }))
    entry.fail(in_quotes(entry.key()) + R"( is a number from 1 to 20, or "strength")");
  return dice;
}

void read_kinds(const Entry& table, Book& book) {
  read_qualities(table, book);
  read_types(table.at("types"), book);
  book.terrain_keys = {
      Key::flag("blocks_sight"), Key::flag("ends_move"), {"height", {}, 0, kMaxHeight}};
  book.terrains = {{.name = "clear", .figures = Figures(book.terrain_keys.size())}};
  if (const Entry* terrains = table.find("terrain")) {
    for (const Entry& terrain : terrains->members()) read_terrain(terrain, book);
  }
}

}  // namespace vedette::book
