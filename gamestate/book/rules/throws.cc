#include "gamestate/book/rules/throws.h"

namespace vedette::book {
namespace {

/// By the number of d6, and then by their total.
constexpr auto kTotals = [] {
  std::array<std::array<std::uint64_t, 6 * kMostDice + 1>, kMostDice + 1> ways{{{1}}};
  for (int dice = 1; dice <= kMostDice; ++dice) {
    for (int total = 0; total <= 6 * (dice - 1); ++total) {
      for (const int face : kD6) ways[dice][total + face] += ways[dice - 1][total];
    }
  }
  return ways;
}();

}  // namespace

Ways ways_to_fail(int dice, int score) {
  const std::uint64_t failing = score - 1;
  Ways ways{1};
  for (int thrown = 0; thrown < dice; ++thrown) {
    for (int failed = thrown; failed >= 0; --failed) {
      ways[failed + 1] += ways[failed] * failing;
      ways[failed] *= 6 - failing;
    }
  }
  return ways;
}

Throw::Throw(const Book& book, const Stroke& stroke)
    : dice(stroke.dice),
      plus(stroke.plus),
      hits_on(book.attacks[stroke.manner].hits_on),
      rounds_up(book.rounds_halves_up),
      saved_on(book.attacks[stroke.manner].saved_on.score_for(stroke.target)),
      steps_back_on(book.steps_back_on.score_for(stroke.target)),
      most_hits(saved_on == kNever && steps_back_on == kNever ? stroke.left : kMostDice) {}

int Throw::hits_for(int shown) const {
  const int hits = shown + (hits_on == kTotal ? plus * count() : 0) + extra_hits;
  return std::min(most_hits, doubled(hits, doublings));
}

Ways Throw::ways_to_hit() const {
  Ways ways{};
  if (hits_on == kTotal) {
    for (int total = count(); total <= 6 * count(); ++total)
      ways[hits_for(total)] += kTotals[count()][total];
    return ways;
  }
  const Ways misses = ways_to_fail(count(), needed());
  for (int missed = 0; missed <= count(); ++missed)
    ways[hits_for(count() - missed)] += misses[missed];
  return ways;
}

Throw throw_of(const Book& book, const Stroke& stroke) {
  Throw dice(book, stroke);
  for (const Modifier& modifier : book.attacks[stroke.manner].modifiers) {
    if (modifier.applies(stroke.attacker, stroke.target)) dice.take(modifier);
  }
  return dice;
}

}  // namespace vedette::book
