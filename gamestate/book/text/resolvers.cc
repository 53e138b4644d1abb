#include "gamestate/book/text/resolvers.h"

#include <absl/strings/str_split.h>

#include "gamestate/book/file/conditions.h"
#include "gamestate/book/file/shelf.h"
#include "gamestate/book/text/dice_calls.h"
#include "gamestate/book/text/narrator.h"
#include "gamestate/book/text/odds.h"
#include "gamestate/scenario/values.h"

namespace vedette::book {
namespace {

/// Each takes the place of any quality or terrain that the unit had.
void take_fact(const std::string& words, const Book& book, Stroke& stroke) {
  const Clause clause = read_clause(Entry(words), book);
  if (clause.is_denied) return;
  if (!std::has_single_bit(clause.any_of)) Query::fail(in_quotes(words) + " must be just one fact");
  Facts& facts = clause.is_of_target ? stroke.target : stroke.attacker;
  if (std::ranges::count(book.tags_of_qualities, clause.any_of) > 0)
    facts &= ~book.tags_of_qualities.front();
  if (clause.any_of > terrain_fact(0) && clause.any_of < kMoved) facts &= ~terrain_fact(0);
  facts |= clause.any_of;
}

Stroke stroke_in(const Query& query, const Book& book, Manner manner) {
  query.allow({"attacker", "target", "hits", "target_hits", "facts"});
  const auto troops = [&](const char* key) {
    return troops_for(book, book.types[query.choice<int>(key, names_of(book.types))], 0);
  };
  const auto facts = [](const Troops& unit, int left) {
    return unit.tags | terrain_fact(0) | (2 * left < unit.strength ? kBelowHalf : 0);
  };
  const Troops by = troops("attacker");
  const Troops on = troops("target");
  if (!book.attacks[manner].exists) Query::fail("the book has no such attack");
  if (manner == Manner::shooting && by.range == 0) Query::fail("that type does not shoot");
  const int strength = by.strength - query.integer("hits", 0, by.strength - 1, 0);
  const int left = on.strength - query.integer("target_hits", 0, on.strength - 1, 0);
  Stroke stroke{facts(by, strength),
                facts(on, left),
                manner,
                static_cast<std::uint8_t>(own_dice(book, manner, by, strength)),
                by.arms[manner].plus,
                static_cast<std::uint8_t>(left)};
  const std::vector<std::string> said =
      absl::StrSplit(query.Entry::text("facts", ""), ',', absl::SkipWhitespace());
  for (const std::string& words : said) take_fact(words, book, stroke);
  if ((stroke.attacker & kStrikingBack) != 0) return stroke;
  if (!by.arms[manner].attacks)
    Query::fail(R"(that type does not charge; for its reply, add the fact "striking back")");
  if ((stroke.attacker & kMoved) != 0 && !by.arms[manner].after_moving && !by.fires_first)
    Query::fail("that type cannot make this attack after moving");
  return stroke;
}

Fate fate_after(const Stroke& stroke, int hits, int losses) {
  return losses >= stroke.left ? Fate{.is_destroyed = true}
                               : Fate{.retreats = losses < hits, .losses = losses};
}

/// Calls `visit(number, chance)` for each number that has any.
void for_each_way(const Ways& ways, const auto& visit) {
  const auto total =
      static_cast<double>(std::accumulate(ways.begin(), ways.end(), std::uint64_t{0}));
  for (int number = 0; number <= kMostDice; ++number) {
    if (ways[number] > 0) visit(number, static_cast<double>(ways[number]) / total);
  }
}

Odds odds_of_stroke(const Book& book, const Stroke& stroke, const Throw& dice) {
  Odds odds{.notes = {"It throws " + working_of(book, stroke)}};
  if (stroke.manner == Manner::close_combat && book.strikes_back != StrikesBack::never &&
      (stroke.attacker & kStrikingBack) == 0)
    odds.notes.emplace_back(
        R"(This leaves out any reply; ask for that with the fact "striking back")");
  for_each_way(dice.ways_to_hit(), [&](int hits, double first) {
    for_each_way(ways_to_fail(hits, dice.saved_on), [&](int unsaved, double second) {
      for_each_way(ways_to_fail(unsaved, dice.steps_back_on), [&](int losses, double third) {
        const Fate fate = fate_after(stroke, unsaved, losses);
        const double chance = first * second * third;
        Odds::add(odds.summary, "target-" + fate.word(), chance);
        Odds::add(odds.outcomes, "the target " + fate.words(), chance);
        odds.on_defender.hits += chance * std::min<int>(losses, stroke.left);
      });
    });
  });
  return odds;
}

Resolution settle(const Book& book, Manner manner, const Query& query, Random* random) {
  const Stroke stroke = stroke_in(query, book, manner);
  const Throw thrown = throw_of(book, stroke);
  if (!thrown.can_hit()) Query::fail("no throw of its dice could hit that target (B8)");
  Resolution resolution{odds_of_stroke(book, stroke, thrown)};
  if (random == nullptr) return resolution;
  Dice dice(*random);
  const auto failures = [&](int count, int score, const char* purpose) {
    return count == 0 || score == kNever ? count : throw_for_failures(count, score, dice, purpose);
  };
  const int unsaved =
      failures(throw_for_hits(thrown, dice, "the hits"), thrown.saved_on, "the saves");
  const Fate fate =
      fate_after(stroke, unsaved, failures(unsaved, thrown.steps_back_on, "stepping back"));
  dice.say("The target " + fate.words());
  resolution.working = dice.working();
  resolution.result = "target-" + fate.word();
  return resolution;
}

}  // namespace

std::vector<Resolver> resolvers_for(const std::shared_ptr<const Book>& book) {
  const auto resolver = [&](std::string_view event, Manner manner) {
    return Resolver{book->book_name, event, [book, manner](const Query& query, Random* dice) {
                      return settle(*book, manner, query, dice);
                    }};
  };
  return {resolver("shot", Manner::shooting), resolver("charge", Manner::close_combat)};
}

std::vector<Resolver> resolvers() {
  std::vector<Resolver> all;
  for (const std::string_view name : built_in_book_names())
    std::ranges::move(resolvers_for(built_in_book(name)), std::back_inserter(all));
  return all;
}

}  // namespace vedette::book
