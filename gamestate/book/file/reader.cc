#include "gamestate/book/file/reader.h"

#include <absl/strings/str_format.h>

#include <cmath>

#include "gamestate/book/file/conditions.h"
#include "gamestate/book/file/kinds.h"
#include "gamestate/book/file/vocabulary.h"
#include "gamestate/scenario/document.h"

namespace vedette::book {
namespace {

constexpr std::size_t kMostModifiers = 32;
constexpr int kMostChange = 20;

bool is_word(const Entry& entry, std::string_view word) {
  return entry.kind() == Entry::Kind::text && spells(entry.raw_text(), word);
}

/// With each number as a number, however it was typed, so that its identity is the same.
Entry tidied(Entry entry) {
  const std::string key = entry.key();
  const int line = entry.line();
  const bool is_words = find_name(key, {"name", "title", "credit", "letter", "when"}).has_value();
  if (entry.kind() == Entry::Kind::real) entry = Entry(std::llround(entry.number()));
  if (entry.kind() == Entry::Kind::text && !is_words &&
      value_of(entry.raw_text()).kind() != Entry::Kind::text)
    entry = value_of(entry.raw_text());
  entry.locate(key, line, 0);
  for (Entry& part : entry.parts()) part = tidied(std::move(part));
  return entry;
}

/// A part of the book that may be left out, with none but these keys.
const Entry& part_of(const Entry& book, std::string_view name, Names keys) {
  static const Entry nothing;
  const Entry* const part = book.find(name);
  if (part == nullptr) return nothing;
  part->allow(keys);
  return *part;
}

/// A score that some throws make and some do not.
int read_chance(const Entry& entry) {
  if (is_word(entry, "never")) return kNever;
  if (entry.score() == 1) entry.fail("every throw is 1 or more; give a score from 2 to 6");
  return entry.score();
}

void read_grid(const Entry& grid, Book& book) {
  book.tiling = grid.choice("cells", {"squares", "hexes"}, Tiling::squares);
  book.diagonals = grid.flag("diagonals");
  if (book.diagonals && book.tiling == Tiling::hexes)
    grid.at("diagonals").fail("hexes have no diagonals");
  book.has_facing = grid.flag("facing", true);
  for (const char* const key : {"front_arc", "turning"}) {
    if (!book.has_facing && grid.find(key) != nullptr)
      grid.at(key).fail(in_quotes(key) + " means nothing with facing = false");
  }
  if (book.has_facing) book.front_arc = book.tiling == Tiling::squares ? 90 : 120;
  if (const Entry* arc = grid.find("front_arc")) {
    book.front_arc = arc->integer(0, 360);
    if (std::ranges::count(std::array{60, 90, 120, 180}, book.front_arc) == 0)
      arc->fail(R"("front_arc" is 60, 90, 120 or 180 degrees)");
  }
  book.turning = grid.choice("turning", {"freely", "with-the-march"}, Turning::freely);
  book.geometry = Geometry(book.tiling, book.diagonals, book.front_arc);
}

Orders read_orders(const Entry& table, const Book& book) {
  constexpr std::array<std::string_view, 3> kDieNames{"d6", "d3", "average"};
  constexpr std::array kDice{kD6, Die{1, 1, 2, 2, 3, 3}, Die{2, 3, 3, 4, 4, 5}};
  if (tidied(table).kind() == Entry::Kind::integer)
    return {.dice = 0, .plus = table.integer(1, kMaxUnits)};
  if (!table.is_table())
    table.fail(
        R"("orders" is "all", a number, or a table: d3 + 2 is { dice = 1, die = "d3", plus = 2 })");
  table.allow({"dice", "die", "plus", "each_general"});
  const int die = table.choice("die", kDieNames, 0);
  const Orders orders{table.integer("dice", 0, kMostOrderDice, 0), kDice[die], kDieNames[die],
                      table.integer("plus", 0, kMaxUnits, 0),
                      table.integer("each_general", 0, 8, 0)};
  if (orders.dice + orders.plus + orders.each_general == 0)
    table.fail(R"(no unit could ever act; give "dice" or "plus")");
  if (orders.each_general > 0 && book.most_generals == 0)
    table.at("each_general").fail(R"("each_general" needs a [generals] table)");
  return orders;
}

void read_turn(const Entry& turn, Book& book) {
  book.dices_for_initiative = turn.choice("initiative", {"alternate", "dice"}, false);
  if (!book.dices_for_initiative) book.first = Side::blue;
  if (const Entry* orders = turn.find("orders"); orders != nullptr && !is_word(*orders, "all"))
    book.orders = read_orders(*orders, book);
  book.has_activation_dice = book.orders.has_value();
  if (const Entry* tags = turn.find("fire_first")) book.fire_first = read_tags(*tags, book);
}

/// A number to add, or else a doubling or a halving.
void read_change(const Entry* change, int& added, int& doublings) {
  if (change == nullptr) return;
  if (change->kind() != Entry::Kind::text ||
      value_of(change->raw_text()).kind() != Entry::Kind::text) {
    added = change->integer(-kMostChange, kMostChange);
    return;
  }
  const bool is_half = is_word(*change, "half") ||
                       (!is_word(*change, "double") && change->choice({"halved", "doubled"}) == 0);
  doublings = is_half ? -1 : 1;
}

Modifier read_modifier(const Entry& table, const Book& book) {
  table.allow({"when", "dice", "score", "hits"});
  Modifier modifier{.score = table.integer("score", -kMostChange, kMostChange, 0),
                    .line = table.line()};
  read_change(table.find("dice"), modifier.dice, modifier.dice_doublings);
  read_change(table.find("hits"), modifier.hits, modifier.doublings);
  if (table.members().size() == 1 && table.find("when") != nullptr)
    table.fail(R"(a modifier needs "dice", "score" or "hits")");
  std::vector<std::string> words;
  for (const Entry& clause : table.at("when").one_or_more(kMostClauses)) {
    modifier.when.push_back(read_clause(clause, book));
    words.push_back(clause.text());
  }
  modifier.words = words.empty() ? "always" : listed(words);
  return modifier;
}

/// One score for all, or a table of them by tag and terrain.
ScoreTable read_scores(const Entry* entry, const Book& book) {
  ScoreTable table;
  if (entry == nullptr) return table;
  if (!entry->is_table()) return {.otherwise = read_chance(*entry)};
  for (const Entry& line : entry->members()) {
    if (spells(line.key(), "otherwise")) {
      table.otherwise = read_chance(line);
    } else {
      if (is_word(line, "never")) line.fail(R"(leave out whatever never gets this throw)");
      table.lines.push_back({tag_or_terrain(line.key(), line, book), read_chance(line)});
    }
  }
  return table;
}

/// It comes before the types, whose dice are these unless they say.
void read_dice(const Entry& table, Attack& attack) {
  attack.exists = true;
  if (const Entry* dice = table.find("dice")) attack.dice = dice_in(*dice);
  attack.strength_a_die = table.integer("strength_a_die", 1, kMostStrength, 1);
  const Entry& score = table.at("hits_on");
  const bool is_total = is_word(score, "total");
  if (!is_total && refusal_in([&] { attack.hits_on = score.score(); }))
    score.fail(R"("hits_on" is a score from 1 to 6, or "total" if the dice add up to the hits)");
}

void read_modifiers(const Entry& table, Attack& attack, Book& book) {
  attack.saved_on = read_scores(table.find("saved_on"), book);
  const Entry* const modifiers = table.find("modifiers");
  if (modifiers == nullptr) return;
  for (const Entry& item : modifiers->one_or_more(kMostModifiers)) {
    const Modifier modifier = read_modifier(item, book);
    if (modifier.dice == 0 && modifier.score == 0 && modifier.hits == 0 &&
        modifier.doublings == 0 && modifier.dice_doublings == 0)
      continue;
    for (const Clause& clause : modifier.when) book.asked |= clause.any_of;
    attack.modifiers.push_back(modifier);
  }
}

/// The first word is for no, and the second for yes.
template <class Enum>
Enum word_or_flag(const Entry& table, std::string_view key, Names words) {
  bool is_so = false;
  const bool is_flag = !refusal_in([&] { is_so = table.flag(key); });
  return is_flag ? static_cast<Enum>(is_so) : table.choice(key, words, Enum{});
}

void read_effects(const Entry& combat, const Entry& hits, Book& book) {
  book.strikes_back =
      word_or_flag<StrikesBack>(combat, "strikes_back", {"never", "always", "to-its-front"});
  book.falls_back = combat.choice("falls_back", {"nobody", "attacker", "loser"}, FallsBack::nobody);
  book.advance = word_or_flag<Advance>(combat, "advance", {"never", "may", "must"});
  book.rounds_halves_up = hits.choice("halves", {"round-down", "round-up"}, true);
  book.steps_back_on = read_scores(hits.find("steps_back_on"), book);
  const Entry* const cost = hits.find("blocked_retreat");
  if (cost == nullptr) return;
  book.blocked_retreat = kMostStrength;
  if (!is_word(*cost, "destroyed") &&
      refusal_in([&] { book.blocked_retreat = cost->integer(0, kMostStrength); }))
    cost->fail(R"("blocked_retreat" is the strength that it costs, from 0 to 20, or "destroyed")");
}

void read_generals(const Entry& table, Book& book) {
  const auto chance = [&](const char* key) {
    return table.find(key) != nullptr ? read_chance(table.at(key)) : kNever;
  };
  book.generals = {table.integer("move", 0, kLongestMove, 3),
                   table.integer("near", 0, kLongestRange, 0), chance("falls_on"),
                   chance("rallies_on")};
}

void read_ground_and_contact(const Entry& table, Book& book) {
  const Entry& ground =
      part_of(table, "ground",
              {"road_bonus", "hills_block_sight", "units_block_sight", "climbing_ends_move"});
  book.road_bonus = ground.integer("road_bonus", 0, kMostRoadBonus, 0);
  book.hills_block_sight = ground.flag("hills_block_sight", true);
  book.units_block_sight = ground.flag("units_block_sight", true);
  book.climbing_ends_move = ground.flag("climbing_ends_move");
  const Entry& contact = part_of(table, "contact", {"stops_a_move", "forbids_shooting", "pins"});
  book.contact = {contact.flag("stops_a_move"), contact.flag("forbids_shooting"),
                  contact.flag("pins")};
}

void read_heading(const Entry& table, Book& book) {
  constexpr int kAnyFormat = 1'000'000;
  if (table.integer("format", 1, kAnyFormat, kBookFormat) > kBookFormat) {
    table.at("format").fail(
        absl::StrFormat("this book needs a newer Vedette; this one reads format %d", kBookFormat));
  }
  book.book_name = table.text("name", "house-rules");
  book.title = table.text("title", book.book_name);
  if (const Entry* credit = table.find("credit")) book.credit = credit->paragraph();
}

}  // namespace

std::shared_ptr<const Book> read_book(const Entry& table) {
  table.allow({"format", "name", "title", "credit", "qualities", "grid", "turn", "contact", "types",
               "terrain", "ground", "shooting", "close_combat", "hits", "generals"});
  const std::shared_ptr<Book> made = std::make_shared<Book>();
  Book& book = *made;
  read_heading(table, book);
  read_grid(part_of(table, "grid", {"cells", "diagonals", "facing", "front_arc", "turning"}), book);
  const Entry& shooting =
      part_of(table, "shooting", {"dice", "strength_a_die", "hits_on", "modifiers", "saved_on"});
  const Entry& combat = part_of(table, "close_combat",
                                {"dice", "strength_a_die", "hits_on", "modifiers", "saved_on",
                                 "strikes_back", "falls_back", "advance"});
  if (table.find("shooting") != nullptr) read_dice(shooting, book.attacks[Manner::shooting]);
  if (table.find("close_combat") != nullptr) read_dice(combat, book.attacks[Manner::close_combat]);
  read_kinds(table, book);
  read_generals(part_of(table, "generals", {"move", "near", "falls_on", "rallies_on"}), book);
  book.most_generals = table.find("generals") != nullptr ? kMaxGenerals : 0;
  read_turn(part_of(table, "turn", {"initiative", "orders", "fire_first"}), book);
  read_ground_and_contact(table, book);
  read_modifiers(shooting, book.attacks[Manner::shooting], book);
  read_modifiers(combat, book.attacks[Manner::close_combat], book);
  read_effects(combat, part_of(table, "hits", {"halves", "steps_back_on", "blocked_retreat"}),
               book);
  book.rules = kRuleSetName;
  book.book = std::make_shared<const Entry>(laid_out(tidied(table).set("format", kBookFormat)));
  book.self = made;
  complete_vocabulary(book);
  return made;
}

}  // namespace vedette::book
