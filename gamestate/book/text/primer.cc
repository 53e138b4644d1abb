#include "gamestate/book/text/primer.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_split.h>

#include "gamestate/book/file/conditions.h"
#include "gamestate/book/text/narrator.h"

namespace vedette::book {
namespace {

using absl::StrFormat;
using Sentences = std::vector<std::string>;

struct Section {
  std::string_view heading;
  Sentences sentences;
};

std::string cells(const Book& book, int count) {
  return book.tiling == Tiling::hexes ? counted(count, "hex", "hexes") : counted(count, "square");
}

/// "on 3 or more if elite, or 4 or more otherwise".
std::string scores_in(const ScoreTable& table, const Book& book) {
  Sentences parts;
  for (const ScoreTable::Line& line : table.lines) {
    parts.push_back(StrFormat("%d or more %s %s", line.score,
                              (line.any_of & kTagFacts) != 0 ? "if" : "in",
                              names_in(line.any_of, book).front()));
  }
  if (table.otherwise != kNever)
    parts.push_back(StrFormat("%d or more%s", table.otherwise, parts.empty() ? "" : " otherwise"));
  return "on " + listed(parts, ", or ");
}

std::string orders_in(const Orders& orders) {
  Sentences parts;
  if (orders.dice > 0) {
    parts.push_back(orders.die_name == "average"
                        ? counted(orders.dice, "average die", "average dice")
                        : StrFormat("%d%s", orders.dice, orders.die_name));
  }
  if (orders.plus > 0) parts.push_back(std::to_string(orders.plus));
  if (orders.each_general > 0)
    parts.push_back(StrFormat("%d for each general", orders.each_general));
  return absl::StrJoin(parts, " + ");
}

Sentences the_turn(const Book& book) {
  return {book.fire_first == 0 ? ""
                               : StrFormat("First, each side's %s may shoot, and shoot at no other "
                                           "time; those that do can do nothing else in that turn.",
                                           listed(names_in(book.fire_first, book))),
          book.dices_for_initiative ? "Each side throws a die, and the higher goes first."
                                    : "The sides play in turn.",
          book.orders ? StrFormat("The number of units that a side may order is %s. To attack "
                                  "where it stands, a unit needs the order to hold.",
                                  orders_in(*book.orders))
                      : "Every unit may act.",
          "All of a side's moves come first, and then each unit may attack once."};
}

Sentences moving(const Book& book) {
  const char* const turning = book.turning == Turning::freely ? "any way" : "the way that it went";
  return {StrFormat("A unit moves through empty %s%s.",
                    book.tiling == Tiling::hexes ? "hexes" : "squares",
                    book.tiling == Tiling::hexes
                        ? ""
                        : (book.diagonals ? ", diagonally too" : ", but not diagonally")),
          book.has_facing ? StrFormat("It ends facing %s, and a turn on the spot counts as a move. "
                                      "It attacks only within the %d degrees to its front.",
                                      turning, book.front_arc)
                          : "It has no facing.",
          book.contact.stops_a_move ? "It stops on coming into contact with an enemy." : "",
          book.contact.pins ? "It cannot move away from contact." : "",
          book.contact.forbids_shooting ? "It cannot shoot while in contact." : ""};
}

std::string dice_in_words(const Attack& attack, int dice) {
  if (dice != kByStrength) return dice_text(dice);
  return StrFormat("a die for every %s of strength left",
                   attack.strength_a_die == 1 ? "point" : counted(attack.strength_a_die, "point"));
}

Sentences dice_for(const Book& book, Manner manner) {
  const Attack& attack = book.attacks[manner];
  const auto any_type = [&](auto&& has) {
    return std::ranges::any_of(book.types, [&](const UnitType& type) {
      return has(troops_for(book, type, 0).arms[manner]);
    });
  };
  const std::string dice =
      any_type([&](const Troops::Arms& arms) { return arms.dice != attack.dice; })
          ? "the dice of the unit's type"
          : dice_in_words(attack, attack.dice);
  const char* const unless = any_type([](const Troops::Arms& arms) { return arms.plus != 0; })
                                 ? ", unless the type says otherwise"
                                 : "";
  Sentences all{attack.hits_on == kTotal
                    ? StrFormat("Throw %s; the total is the hits%s.", dice, unless)
                    : StrFormat("Throw %s; each score of %d or more is a hit%s.", dice,
                                attack.hits_on, unless)};
  for (const Modifier& modifier : attack.modifiers)
    all.push_back(StrFormat("%s: %s.", capitalised(modifier.words), effect_of(modifier)));
  if (attack.saved_on.is_used())
    all.push_back("The target saves each hit " + scores_in(attack.saved_on, book) + '.');
  return all;
}

Sentences shooting(const Book& book) {
  Sentences all = dice_for(book, Manner::shooting);
  all.emplace_back(book.units_block_sight ? "Any unit blocks sight." : "Units do not block sight.");
  return all;
}

Sentences close_combat(const Book& book) {
  constexpr std::array kReplies{
      "The defender does not strike back.", "The defender strikes back at the same time.",
      "The defender strikes back at the same time, if the attacker is in its front."};
  constexpr std::array kRecoils{"", "If the defender stands, the attacker steps back.",
                                "Whichever loses more strength steps back."};
  constexpr std::array kAdvances{"", "The attacker may advance if the defender is gone.",
                                 "The attacker must advance if the defender is gone."};
  Sentences all = dice_for(book, Manner::close_combat);
  all.insert(all.end(), {kReplies[static_cast<int>(book.strikes_back)],
                         kRecoils[static_cast<int>(book.falls_back)],
                         kAdvances[static_cast<int>(book.advance)]});
  return all;
}

Sentences hits(const Book& book) {
  const auto halves = [](const Attack& attack) {
    return std::ranges::any_of(attack.modifiers, [](const Modifier& it) {
      return it.doublings < 0 || it.dice_doublings < 0;
    });
  };
  const bool is_driven = book.steps_back_on.is_used() || book.falls_back == FallsBack::loser;
  const std::string cost = book.blocked_retreat == kMostStrength
                               ? "is destroyed"
                               : "loses " + counted(book.blocked_retreat, "point");
  return {book.steps_back_on.is_used() ? StrFormat("Throw a die for each hit. The unit steps back "
                                                   "%s; otherwise it loses a point of strength.",
                                                   scores_in(book.steps_back_on, book))
                                       : "Each hit takes a point of strength.",
          "A unit with none left is destroyed.",
          std::ranges::any_of(book.attacks.values, halves)
              ? (book.rounds_halves_up ? "Halves round up." : "Halves round down.")
              : "",
          is_driven && book.blocked_retreat > 0
              ? "One that is driven back and cannot go " + cost + '.'
              : ""};
}

Sentences generals(const Book& book) {
  const Generals& he = book.generals;
  return {StrFormat("A general goes with his unit, or rides up to %s with no order.",
                    cells(book, he.move)),
          he.near == 0 ? "He is near only the unit that he is with."
                       : StrFormat("He is near any unit within %s.", cells(book, he.near)),
          he.falls_on == kNever
              ? ""
              : StrFormat("When his unit loses strength, he falls on %d or more.", he.falls_on),
          he.rallies_on == kNever
              ? ""
              : StrFormat("A unit that is near him and out of contact may be ordered to rally, and "
                          "regains a point on %d or more.",
                          he.rallies_on),
          "If he is alone, an enemy unit that stops on him captures him."};
}

std::vector<Section> sections_of(const Book& book) {
  std::vector<Section> all{{"The turn", the_turn(book)}, {"Moving", moving(book)}};
  if (book.attacks[Manner::shooting].exists) all.push_back({"Shooting", shooting(book)});
  if (book.attacks[Manner::close_combat].exists)
    all.push_back({"Close combat", close_combat(book)});
  all.push_back({"Hits", hits(book)});
  if (book.most_generals > 0) all.push_back({"Generals", generals(book)});
  for (Section& section : all) std::erase(section.sentences, "");
  return all;
}

std::string arms_of(const Book& book, Manner manner, const Troops& troops) {
  const auto dice = static_cast<std::uint8_t>(own_dice(book, manner, troops, troops.strength));
  return words_for(
             Throw(book, {.manner = manner, .dice = dice, .plus = troops.arms[manner].plus})) +
         (troops.arms[manner].dice == kByStrength
              ? StrFormat(", at full strength (%s)",
                          dice_in_words(book.attacks[manner], kByStrength))
              : "");
}

Sentences troop_facts(const Book& book, const UnitType& type, const Troops& troops) {
  const Troops::Arms& shot = troops.arms[Manner::shooting];
  const Troops::Arms& charge = troops.arms[Manner::close_combat];
  const auto when = [](const Troops::Arms& arms) {
    return arms.after_moving ? "even after moving" : "if it has not moved";
  };
  const bool fights = charge.attacks || book.strikes_back != StrikesBack::never;
  const bool has_long_range =
      (book.asked & kLongRange) != 0 && troops.long_range_from <= troops.range;
  return {StrFormat("strength %d", troops.strength),
          StrFormat("moves %d", troops.move),
          shot.attacks ? StrFormat("shoots up to %s %s, with %s", cells(book, troops.range),
                                   troops.fires_first ? "before the sides move" : when(shot),
                                   arms_of(book, Manner::shooting, troops))
                       : "",
          has_long_range ? StrFormat("long range from %d", troops.long_range_from) : "",
          fights ? StrFormat(
                       "%s, with %s",
                       charge.attacks ? StrFormat("charges %s", when(charge)) : "only strikes back",
                       arms_of(book, Manner::close_combat, troops))
                 : "",
          type.counts_for == 1 ? "" : StrFormat("counts as %d towards a break", type.counts_for)};
}

Sentences unit_facts(const Scenario& scenario, const Regiment& regiment) {
  return troop_facts(book_of(scenario), scenario.types[regiment.type],
                     troops_of(scenario, regiment));
}

Sentences terrain_facts(const Scenario& scenario, const TerrainType& terrain) {
  const Book& book = book_of(scenario);
  Sentences facts{
      terrain.footing == Footing::impassable ? "impassable" : "",
      terrain.footing == Footing::bridgeable ? "crossed only by a road" : "",
      terrain.figures[kEndsMove] != 0 ? "ends a move" : "",
      terrain.figures[kBlocksSight] != 0 ? "blocks sight" : "",
      terrain.figures[kHeight] > 0 ? StrFormat("height %d", terrain.figures[kHeight]) : ""};
  const auto names_it = [&](const Clause& clause) {
    return (clause.any_of & terrain_fact(terrain.row)) != 0;
  };
  for (const Manner manner : kManners) {
    const auto& modifiers = book.attacks[manner].modifiers;
    if (terrain.row > 0 && std::ranges::any_of(modifiers, [&](const Modifier& it) {
          return std::ranges::any_of(it.when, names_it);
        }))
      facts.emplace_back(manner == Manner::shooting ? "modifies shooting"
                                                    : "modifies close combat");
    const ScoreTable& saves = book.attacks[manner].saved_on;
    if (const int score = saves.score_for(terrain_fact(terrain.row)); score != saves.otherwise)
      facts.push_back(StrFormat("saves a hit from %s on %d or more",
                                manner == Manner::shooting ? "shooting" : "close combat", score));
  }
  return facts;
}

Primer primer_without_units(const Book& book) {
  Sentences heights{book.hills_block_sight ? "blocks sight from lower ground" : "",
                    book.climbing_ends_move ? "a climb ends a move" : "",
                    (book.asked & (kUphill | kOnAHill)) != 0 ? "modifies attacks" : ""};
  std::erase(heights, "");
  Primer primer{.credit = book.credit.empty() ? book.title : book.title + ": " + book.credit,
                .heights = absl::StrJoin(heights, "; "),
                .roads = "a step along one ignores the ground"};
  if (book.road_bonus > 0)
    primer.roads +=
        StrFormat("; a unit that keeps to it goes %s further", cells(book, book.road_bonus));
  for (const auto& [heading, sentences] : sections_of(book))
    primer.guide.push_back(StrFormat("%s. %s", heading, absl::StrJoin(sentences, " ")));
  return primer;
}

/// Under a heading, and broken to fit a terminal.
std::string item(const std::string& text) {
  constexpr std::size_t kWidth = 98;
  std::string lines;
  std::string line = " ";
  for (const absl::string_view word : absl::StrSplit(text, ' ')) {
    if (line.size() + word.size() >= kWidth) lines += std::exchange(line, "     ") + '\n';
    line += ' ' + std::string(word);
  }
  return lines + line + '\n';
}

}  // namespace

Primer primer_for(const Scenario& scenario) {
  Primer primer = primer_without_units(book_of(scenario));
  primer.describe(scenario, unit_facts, terrain_facts);
  return primer;
}

std::string sheet_for(const Book& book) {
  Scenario parade(book);
  for (const UnitType& type : book.types) parade.enlist(Side::blue, type.row, std::nullopt);
  const Primer primer = primer_for(parade);
  std::string sheet = primer.credit + "\n\nTypes\n";
  for (const UnitType& type : book.types) {
    Sentences tags = names_in(book.tags_of_types[type.row], book);
    std::erase(tags, type.name);
    sheet += item(StrFormat("%s%s: %s.", type.name,
                            tags.empty() ? "" : " (" + absl::StrJoin(tags, ", ") + ")",
                            primer.units[type.row]));
  }
  if (book.qualities.size() > 1)
    sheet += item("Qualities, the usual one first: " + listed(words_of(book.qualities)) + '.');
  sheet += "\nGround\n";
  for (const TerrainType& terrain : book.terrains) {
    const std::string& facts = primer.terrains[terrain.row];
    sheet += item(StrFormat("%c %s%s", terrain.letter, terrain.name,
                            facts.empty() ? "" : ": " + facts + '.'));
  }
  if (!primer.heights.empty()) sheet += item("High ground: " + primer.heights + '.');
  sheet += item("A road: " + primer.roads + '.');
  for (const auto& [heading, sentences] : sections_of(book)) {
    sheet += StrFormat("\n%s\n", heading);
    for (const std::string& sentence : sentences) sheet += item(sentence);
  }
  return sheet;
}

}  // namespace vedette::book
